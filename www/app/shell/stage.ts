// The one board of the page, whose attributes each mode sets for itself.

import type { Board, Position } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { PackedPosition, SquareSet } from '../../base/position.js';
import { byId, show } from '../dom.js';
import { NumberField } from '../field.js';
import { fitsInLink, LARGEST_PLAYABLE, MOST_SQUARES } from '../state/link.js';
import { afterPaint, yieldToEvents } from '../turns.js';
import { grouped } from '../words.js';
import { type FlatPosition, type JudgedBoard, toSquares } from '../worker/judged.js';

/** The attributes of the board. Without `playable` it is read-only. What one mode sets does not reach the next. */
type Look = { playable?: boolean } & Record<string, string | boolean>;

/** What is on the board. A large one is given as flat arrays, which need no copying. */
export type Contents = Position | FlatPosition;

/** Past this size the squares are too small for a finger, so the board can zoom. */
const LARGEST_UNZOOMED = 20;
const LARGEST_WITHOUT_FINDER = 100;

export class Stage {
  readonly board = byId<NQueensBoard>('board');
  size = 0;
  readonly #row = new NumberField(
    'row',
    () => ({ least: 0, most: this.size - 1 }),
    (row) => this.#goToRow(row),
  );
  readonly #onChange: () => void;
  #look: Look = {};
  /** The board on show, if it is too large to be asked for its `position`. */
  #large: JudgedBoard | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.board.addEventListener('change', () => this.#changed());
  }

  get contents(): Contents {
    return this.#large ?? this.board.position;
  }

  /** What is on the board, if that is small enough for a link, and so for any mode. */
  get position(): Position | undefined {
    const position = this.size <= LARGEST_PLAYABLE && !this.#large ? this.board.position : undefined;
    return position && fitsInLink(position) ? position : undefined;
  }

  /** Leave out `board` for an empty board, which is drawn without waiting for the module. */
  show(size: number, board: Board = size, look: Look = {}): void {
    this.size = size;
    byId('stage').classList.toggle('large', size > LARGEST_UNZOOMED);
    show('row-finder', size > LARGEST_WITHOUT_FINDER);
    this.setLook(look);
    this.board.position = board;
    this.#large = undefined;
    this.#changed();
  }

  /** Changes the look, and leaves the position. */
  setLook({ playable = false, ...wanted }: Look): void {
    // Judging a huge board would hold up the page, so that is left to the worker.
    const huge = this.size > LARGEST_PLAYABLE && { readonly: true, assist: 'none' };
    const look: Look = { readonly: !playable, zoomable: this.size > LARGEST_UNZOOMED, ...wanted, ...huge };
    for (const name of Object.keys({ ...this.#look, ...look })) {
      const value = look[name] ?? false;
      if (typeof value === 'boolean') this.board.toggleAttribute(name, value);
      else if (value !== this.board.getAttribute(name)) this.board.setAttribute(name, value);
    }
    this.#look = look;
  }

  /** Shows a board that the worker has judged. It returns the position, if that is small enough for a link. */
  async showJudged(judged: JudgedBoard, signal: AbortSignal): Promise<Position | undefined> {
    const { size, queens, blocked } = judged;
    const position = queens.length + blocked.length <= 2 * MOST_SQUARES ? toSquares(judged) : undefined;
    if (position && fitsInLink(position)) {
      this.show(size, position);
      return position;
    }
    await yieldToEvents();
    signal.throwIfAborted();
    const packed = new PackedPosition(size, new SquareSet(queens), new SquareSet(blocked));
    this.show(size, packed as unknown as Board, { assist: 'none' });
    this.#large = judged;
    this.#changed();
    // Drawing the queens takes a whole frame, so the conflicts wait for the next.
    await afterPaint();
    signal.throwIfAborted();
    if (judged.conflicts.length > 0)
      this.board.marks = judged.conflicts.map((squares) => ({ kind: 'attack', squares }));
    return undefined;
  }

  #changed(): void {
    this.#row.set(undefined);
    this.#onChange();
  }

  #goToRow(row: number): void {
    const { queens } = this.contents;
    const numbers = Array.isArray(queens) ? queens.flat() : queens;
    const place = numbers.findIndex((number, index) => number === row && index % 2 === 0);
    const column = place < 0 ? undefined : numbers[place + 1];
    this.board.reveal([row, column ?? 0]);
    this.#row.say(column === undefined ? 'That row has no queen.' : `Its queen is in column ${grouped(column)}.`);
  }
}
