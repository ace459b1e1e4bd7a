// Lets the user set a position on the stage: what a click does, and Clear.

import { type Position, validate } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { byId, onFirstClick, show } from '../dom.js';
import type { Stage } from '../shell/stage.js';
import { tap } from '../words.js';
import { emptyBoard, isEmpty, positionOf } from './position.js';

const LABELS = { queen: 'Places a queen', block: 'Blocks a square' };
export type Tool = keyof typeof LABELS;

/** Fills a fieldset with the choice of what a click does. It is never stored, so a page always opens ready to place a queen. */
export function chooseTool(id: string, onChange: (tool: Tool) => void): void {
  const choices = Object.entries(LABELS).map(([tool, label]) => {
    const radio = Object.assign(make('input', { type: 'radio', name: id }), { checked: tool === 'queen' });
    radio.addEventListener('change', () => onChange(tool as Tool));
    return make('label', {}, radio, label);
  });
  const legend = make('legend', {}, `A ${tap().toLowerCase()} on the board`);
  byId(id).append(legend, make('div', { class: 'segments' }, ...choices));
}

/** The mode's panel has the fieldset `#NAME-tool`, which this fills, and the button `#NAME-clear`. */
export class Editor {
  readonly #name: string;
  readonly #stage: Stage;
  #tool = 'queen';
  /** The position on the stage as JSON, while the editor is open. */
  #onBoard: string | undefined;

  constructor(name: string, stage: Stage, onChange: (position: Position) => void) {
    this.#name = name;
    this.#stage = stage;
    chooseTool(`${name}-tool`, (tool) => {
      this.#tool = tool;
      stage.setLook({ playable: true, tool });
    });
    stage.board.addEventListener('change', ({ detail }) => {
      if (this.#onBoard === undefined) return;
      this.#onBoard = JSON.stringify(positionOf(detail.position));
      onChange(detail.position);
    });
    onFirstClick(`${name}-clear`, () => {
      onChange(emptyBoard(stage.size));
      stage.board.focus({ preventScroll: true });
    });
  }

  /** Shows the position on the stage if `isOpen`. A board that shows the position already is left alone, and so keeps its cursor. */
  show(position: Position, isOpen = true): void {
    show(`${this.#name}-tool`, isOpen);
    show(`${this.#name}-clear`, !isEmpty(position));
    const wanted = isOpen ? JSON.stringify(position) : undefined;
    if (isOpen && wanted !== this.#onBoard)
      this.#stage.show(position.size, position, { playable: true, tool: this.#tool });
    this.#onBoard = wanted;
  }

  hide(): void {
    this.#onBoard = undefined;
  }
}

/** The message about a position's conflict, if it has one. */
export function clashIn(position: Position): string | undefined {
  const verdict = position.queens.length > 0 ? validate(position) : undefined;
  return verdict?.status === 'conflict' ? verdict.message : undefined;
}
