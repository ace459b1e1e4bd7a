// Reads the attributes of a board. Each refusal names the attribute at fault.

import { hasFlag, POSITION_ATTRIBUTES, refusal } from '../base/attributes.js';
import type { Field } from './field.js';

const FLAGS = ['locked', 'readonly', 'controls', 'zoomable', 'thumbnail', 'puzzle', 'disabled'];
export const ATTRIBUTES = [...POSITION_ATTRIBUTES, ...FLAGS, 'assist', 'tool', 'coordinates', 'label', 'name'];

/** How a board looks, and what its user may do. */
export type Settings = ReturnType<typeof readSettings>;

export function readSettings(element: Field, size: number) {
  const [puzzle, thumbnail] = [hasFlag(element, 'puzzle'), hasFlag(element, 'thumbnail')];
  const assists = ['conflicts', 'none', 'attacks', 'dim', 'heatmap'];
  const tool = readChoice(element, 'tool', ['queen', 'block'] as const);
  const coordinates = readChoice(element, 'coordinates', ['numbers', 'algebraic', 'none']);
  const isPlayable = !hasFlag(element, 'readonly') && !thumbnail && !element.matches(':disabled');
  return {
    label:
      element.getAttribute('label') || element.labels[0]?.textContent?.trim() || `N-Queens board, ${size} by ${size}`,
    assist: readChoice(element, 'assist', assists, puzzle ? 'dim' : 'conflicts'),
    coordinates: thumbnail ? 'none' : coordinates,
    /** What a tap does. It is `undefined` if the user may make no moves. */
    tool: isPlayable ? (puzzle ? ('cycle' as const) : tool) : undefined,
    controls: hasFlag(element, 'controls') && !thumbnail,
    zoomable: hasFlag(element, 'zoomable') && !thumbnail,
    thumbnail,
  };
}

function readChoice<T extends string>(element: Element, name: string, values: readonly T[], usual = values[0]): T {
  const value = (element.getAttribute(name)?.trim().toLowerCase() || usual) as T;
  if (!values.includes(value)) throw refusal(name, `"${value.slice(0, 40)}" is not one of ${values.join(', ')}`);
  return value;
}
