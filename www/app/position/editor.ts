// Lets the user set a position on the stage: what a click does, and Clear.

import { type Position, validate } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { byId, firstClickOnly, onClick, show } from '../dom.js';
import type { Stage } from '../shell/stage.js';
import { tap } from '../words.js';
import { emptyBoard, isEmpty, positionOf } from './position.js';

const TOOLS = { queen: 'A queen', block: 'A blocked square' };

/** The mode's panel has the fieldset `#NAME-tool`, which this fills, and the button `#NAME-clear`. */
export class Editor {
  readonly #name: string;
  readonly #stage: Stage;
  #tool = 'queen';
  #size = 0;
  /** The position on the stage as JSON, while the editor is open. */
  #onBoard: string | undefined;

  constructor(name: string, stage: Stage, onChange: (position: Position) => void) {
    this.#name = name;
    this.#stage = stage;
    const choices = Object.entries(TOOLS).map(([tool, label]) => {
      const radio = make('input', { type: 'radio', name: `${name}-tool` });
      radio.checked = tool === this.#tool;
      radio.addEventListener('change', () => {
        this.#tool = tool;
        stage.setLook({ playable: true, tool });
      });
      return make('label', {}, radio, label);
    });
    byId(`${name}-tool`).append(
      make('legend', {}, `A ${tap().toLowerCase()} on the board sets or lifts`),
      make('div', { class: 'segments' }, ...choices),
    );
    stage.board.addEventListener('change', ({ detail }) => {
      if (this.#onBoard === undefined) return;
      this.#onBoard = JSON.stringify(positionOf(detail.position));
      onChange(detail.position);
    });
    const clear = (): void => {
      onChange(emptyBoard(this.#size));
      stage.board.focus({ preventScroll: true });
    };
    onClick(`${name}-clear`, firstClickOnly(clear));
  }

  /** Shows the position on the stage if `isOpen`. A board that shows the position already is left alone, and so keeps its cursor. */
  show(position: Position, isOpen = true): void {
    this.#size = position.size;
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
