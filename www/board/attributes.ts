// Reads the attributes of a board. Each refusal names the attribute at fault.

import type { Board } from 'nqueens-wasm';
import { hasFlag, POSITION_ATTRIBUTES, readOne, readPosition, refusal } from '../base/attributes.js';
import { checkDrawable, PackedPosition } from './model/position.js';

const FLAGS = ['locked', 'readonly', 'controls', 'zoomable', 'thumbnail', 'puzzle'] as const;
/** The values of each attribute, with the default first. */
const CHOICES = {
  assist: ['conflicts', 'none', 'attacks', 'dim', 'heatmap'],
  tool: ['queen', 'block'],
  coordinates: ['numbers', 'algebraic', 'none'],
} as const;
export const ATTRIBUTES = [...POSITION_ATTRIBUTES, ...FLAGS, ...Object.keys(CHOICES), 'label', 'name', 'disabled'];

export type Settings = Record<(typeof FLAGS)[number], boolean> & {
  [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number];
};

export function readSettings(element: Element): Settings {
  const flags = FLAGS.map((name) => [name, hasFlag(element, name)]);
  const choices = Object.entries<readonly string[]>(CHOICES).map(([name, values]) => {
    const usual = name === 'assist' && hasFlag(element, 'puzzle') ? 'dim' : (values[0] as string);
    const value = element.getAttribute(name)?.trim().toLowerCase() || usual;
    if (!values.includes(value)) throw refusal(name, `"${value.slice(0, 40)}" is not one of ${values.join(', ')}`);
    return [name, value];
  });
  return Object.fromEntries([...flags, ...choices]);
}

export function readStart(element: Element): PackedPosition {
  const position = readPosition(element, checkDrawable);
  // A bare size needs no call of the module.
  return PackedPosition.from(position.queens.length + position.blocked.length === 0 ? position.size : position);
}

/** The `value` of a board: any board, or text on a board of this size. */
export function readValue(value: Board, size: number): PackedPosition {
  return PackedPosition.from(typeof value === 'string' ? (readOne(value, size) ?? size) : value);
}
