// The board as a keyboard and a screen reader meet it: unseen elements that lie over the canvas.

import type { Square } from 'nqueens-wasm';
import { make } from '../base/make.js';
import { type Scene, spokenName } from './model/scene.js';
import type { View } from './model/view.js';

/** Past this size there is one focusable window in place of a cell for each square. */
const LARGEST_GRID = 32;

/** What the user may do with the board. */
export interface Access {
  label: string;
  /** A picture takes no focus and has no cells. */
  picture: boolean;
  playable: boolean;
  zoomable: boolean;
  /** In a puzzle a drag makes crosses. */
  puzzle: boolean;
}

export class Cells {
  readonly #parent: HTMLElement;
  #element: HTMLElement = make('div');
  #cells: HTMLElement[] = [];
  /** The spoken names of the cells, each made when it is first needed. */
  #names: string[] = [];
  #isBrief = false;
  #shape = '';
  #size = 1;
  #cursor: Square = [0, 0];

  constructor(parent: HTMLElement) {
    this.#parent = parent;
    parent.append(this.#element);
  }

  /** The square that keys act on. */
  get cursor(): Square {
    return this.#cursor;
  }

  get isGrid(): boolean {
    return this.#cells.length > 0;
  }

  /** Whether the canvas must draw the cursor, as no cell can show the focus. */
  get needsDrawnCursor(): boolean {
    return !this.isGrid && this.#element.matches(':focus-visible');
  }

  squareOf(target: EventTarget | null): Square | undefined {
    const index = this.#cells.indexOf(target as HTMLElement);
    return index < 0 ? undefined : [Math.floor(index / this.#size), index % this.#size];
  }

  moveCursor(square: Square): void {
    this.#cellAtCursor()?.setAttribute('tabindex', '-1');
    this.#cursor = square;
    this.#cellAtCursor()?.setAttribute('tabindex', '0');
  }

  focus(options?: FocusOptions): void {
    (this.#cellAtCursor() ?? this.#element).focus(options);
  }

  update(scene: Scene, { label, picture, playable }: Access, describer: () => (square: Square) => string): void {
    const { size, queens } = scene.position;
    const role = picture ? 'img' : size > LARGEST_GRID ? 'application' : 'grid';
    if (this.#shape !== `${role} ${size}`) this.#build(role, size);
    this.#element.setAttribute('aria-label', label);
    if (!this.isGrid) return;
    this.#element.setAttribute('aria-readonly', String(!playable));
    const describe = describer();
    // A puzzle's "row 6" is the one that is labelled 6, so its cells must not number the rows in another way.
    const isBrief = scene.notation === 'grid';
    if (isBrief !== this.#isBrief) this.#names = [];
    this.#isBrief = isBrief;
    this.#cells.forEach((cell, index) => {
      const square: Square = [Math.floor(index / size), index % size];
      this.#names[index] ??= spokenName(size, square, isBrief);
      const name = `${this.#names[index]}: ${describe(square)}`;
      if (cell.getAttribute('aria-label') === name) return;
      cell.setAttribute('aria-label', name);
      cell.toggleAttribute('data-movable', queens.has(square) && !scene.given?.has(square));
    });
  }

  /** Keeps each cell over its square while the board is zoomed. */
  follow({ size, top, left, span }: View): void {
    if (!this.isGrid) return;
    const percent = (squares: number): string => (span < size ? `${(100 * squares) / span}%` : '');
    const [width, height] = [percent(size), percent(size)];
    Object.assign(this.#element.style, { top: percent(-top), left: percent(-left), width, height });
  }

  #cellAtCursor(): HTMLElement | undefined {
    return this.#cells[this.#cursor[0] * this.#size + this.#cursor[1]];
  }

  #build(role: string, size: number): void {
    const hadFocus = this.#element.matches(':focus-within');
    const element = make('div', role === 'grid' ? { role } : { role, class: 'window' });
    this.#cells = [];
    this.#names = [];
    for (let row = 0; role === 'grid' && row < size; row++) {
      const cells = Array.from({ length: size }, () => make('div', { role: 'gridcell', tabindex: '-1' }));
      this.#cells.push(...cells);
      element.append(make('div', { role: 'row' }, ...cells));
    }
    if (role === 'application') element.tabIndex = 0;
    this.#element.remove();
    this.#parent.append(element);
    this.#element = element;
    this.#shape = `${role} ${size}`;
    this.#size = size;
    this.moveCursor([0, 0]);
    if (hadFocus) this.focus({ preventScroll: true });
  }
}

export type Command = 'act' | 'undo' | 'redo' | 'zoom-in' | 'zoom-out' | 'fit' | 'next-queen' | 'previous-queen';

const PLAIN: Record<string, Command> = {
  ' ': 'act',
  Enter: 'act',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  '0': 'fit',
  n: 'next-queen',
  p: 'previous-queen',
};

/** A command, the square to move the cursor to, or nothing for a key that belongs to the page. */
export function readKey(event: KeyboardEvent, [row, column]: Square, size: number): Command | Square | undefined {
  if (event.altKey) return undefined;
  const { key, shiftKey } = event;
  const last = size - 1;
  if (event.ctrlKey || event.metaKey) {
    if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
    if (key === 'y') return 'redo';
    if (key === 'Home') return [0, 0];
    return key === 'End' ? [last, last] : undefined;
  }
  const moves: Record<string, Square> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, last), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, last)],
    Home: [row, 0],
    End: [row, last],
    PageUp: [0, column],
    PageDown: [last, column],
  };
  return moves[key] ?? PLAIN[key];
}
