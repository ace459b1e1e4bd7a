// The board as a keyboard and a screen reader meet it: unseen elements that lie over the canvas.

import type { Square } from 'nqueens-wasm';
import { make } from '../base/make.js';
import { type Scene, spokenName } from './model/scene.js';
import type { View } from './model/view.js';

/** Past this size there is one focusable window in place of a cell for each square. */
const LARGEST_GRID = 32;

export class Cells {
  #element: HTMLElement = make('div');
  #cells: HTMLElement[] = [];
  #shape = '';
  #size = 1;
  /** The square that keys act on. `moveCursor` sets it. */
  cursor: Square = [0, 0];

  constructor(parent: HTMLElement) {
    parent.append(this.#element);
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
    this.cursor = square;
    this.#cellAtCursor()?.setAttribute('tabindex', '0');
  }

  focus(options?: FocusOptions): void {
    (this.#cellAtCursor() ?? this.#element).focus(options);
  }

  update(scene: Scene, describer: () => (square: Square) => string): void {
    const { size, queens } = scene.position;
    const role = scene.thumbnail ? 'img' : size > LARGEST_GRID ? 'application' : 'grid';
    if (this.#shape !== `${role} ${size}`) this.#build(role, size);
    this.#element.setAttribute('aria-label', scene.label);
    if (!this.isGrid) return;
    this.#element.setAttribute('aria-readonly', String(!scene.tool));
    const describe = describer();
    // A puzzle's "row 6" is the one that is labelled 6, so its cells must not number the rows in another way.
    const isBrief = scene.notation === 'grid';
    this.#cells.forEach((cell, index) => {
      const square: Square = [Math.floor(index / size), index % size];
      const name = `${spokenName(size, square, isBrief)}: ${describe(square)}`;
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
    return this.#cells[this.cursor[0] * this.#size + this.cursor[1]];
  }

  #build(role: string, size: number): void {
    const hadFocus = this.#element.matches(':focus-within');
    const element = make('div', role === 'grid' ? { role } : { role, class: 'window' });
    this.#cells = [];
    for (let row = 0; role === 'grid' && row < size; row++) {
      const cells = Array.from({ length: size }, () => make('div', { role: 'gridcell', tabindex: '-1' }));
      this.#cells.push(...cells);
      element.append(make('div', { role: 'row' }, ...cells));
    }
    if (role === 'application') element.tabIndex = 0;
    this.#element.replaceWith(element);
    this.#element = element;
    this.#shape = `${role} ${size}`;
    this.#size = size;
    this.moveCursor([0, 0]);
    if (hadFocus) this.focus({ preventScroll: true });
  }
}
