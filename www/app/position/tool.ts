// The choice of what a click on the board does, which reads the same in every mode.

import { make } from '../../base/make.js';
import { byId } from '../dom.js';
import { tap } from '../words.js';

const LABELS = { queen: 'Places a queen', block: 'Blocks a square' };
export type Tool = keyof typeof LABELS;

/** Fills a fieldset with the choice. It is never stored, so a page always opens ready to place a queen. */
export function chooseTool(id: string, onChange: (tool: Tool) => void): void {
  const choices = Object.entries(LABELS).map(([tool, label]) => {
    const radio = Object.assign(make('input', { type: 'radio', name: id }), { checked: tool === 'queen' });
    radio.addEventListener('change', () => onChange(tool as Tool));
    return make('label', {}, radio, label);
  });
  const legend = make('legend', {}, `A ${tap().toLowerCase()} on the board`);
  byId(id).append(legend, make('div', { class: 'segments' }, ...choices));
}
