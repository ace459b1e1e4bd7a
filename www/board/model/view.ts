// The part of the board that is in view.

import type { Square } from 'nqueens-wasm';
import type { SquareSet } from '../../base/position.js';

/** A place in the view: from 0 to 1 across, and from 0 to 1 down. */
export interface Point {
  x: number;
  y: number;
}

export const CENTRE: Point = { x: 0.5, y: 0.5 };
const FEWEST_SQUARES_ACROSS = 8;

/** A drag is sampled this many times as it crosses one square. */
const STEPS_IN_SQUARE = 8;
/** A place this far from the middle of its square, across and down together, is in a corner. */
const CORNER = 0.65;

/** A square window on the board. `top`, `left` and `span` count squares, and may have fractions. */
export class View {
  readonly size: number;
  top = 0;
  left = 0;
  span: number;

  constructor(size: number) {
    this.size = size;
    this.span = size;
  }

  get isZoomed(): boolean {
    return this.span < this.size;
  }

  get isClosest(): boolean {
    return this.span <= FEWEST_SQUARES_ACROSS;
  }

  /** The factor by which a button or a key zooms. */
  get step(): number {
    return this.size > 1000 ? 4 : 2;
  }

  /** The squares that a line through these places crosses, in order. One whose corner it only clips is left out. */
  squaresAlong(places: Point[]): Square[] {
    const squares = new Map<string, Square>();
    places.forEach((to, index) => {
      const from = places[index - 1] ?? to;
      const steps = Math.ceil(STEPS_IN_SQUARE * this.span * Math.hypot(to.x - from.x, to.y - from.y)) || 1;
      for (let step = 1; step <= steps; step++) {
        const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
        const square = this.squareAt({ x, y });
        const offCentre = (start: number, share: number): number => Math.abs(((start + share * this.span) % 1) - 0.5);
        const isWellIn = index === 0 || offCentre(this.left, x) + offCentre(this.top, y) < CORNER;
        if (square && isWellIn) squares.set(`${square}`, square);
      }
    });
    return [...squares.values()];
  }

  squareAt({ x, y }: Point): Square | undefined {
    if (!(x >= 0 && x < 1 && y >= 0 && y < 1)) return undefined;
    return [Math.floor(this.top + y * this.span), Math.floor(this.left + x * this.span)];
  }

  /** Where the middle of a square is. */
  pointOf([row, column]: Readonly<Square>): Point {
    return { x: (column + 0.5 - this.left) / this.span, y: (row + 0.5 - this.top) / this.span };
  }

  /**
   * The place of the nearest of some squares, if one is in view and within `reach`, a share of the view. A huge board is
   * nearly all empty, and a pixel is hundreds of squares wide, so zooming in must head for a queen to find one.
   */
  snap(point: Point, squares: SquareSet, reach: number): Point {
    const { top, left, span } = this;
    const square = squares.nearest(top + point.y * span - 0.5, left + point.x * span - 0.5, reach * span);
    const place = square && this.pointOf(square);
    return place && this.squareAt(place) ? place : point;
  }

  /** Magnifies by `factor`, keeping what is at `anchor` in place. */
  zoom(factor: number, anchor = CENTRE): void {
    const span = Math.min(this.size, Math.max(FEWEST_SQUARES_ACROSS, this.span / factor));
    const shrunk = this.span - span;
    this.span = span;
    this.#moveTo(this.top + anchor.y * shrunk, this.left + anchor.x * shrunk);
  }

  /** Drags the board by a share of the view. */
  pan(x: number, y: number): void {
    this.#moveTo(this.top - y * this.span, this.left - x * this.span);
  }

  centreOn([row, column]: Readonly<Square>): void {
    this.#moveTo(row + 0.5 - this.span / 2, column + 0.5 - this.span / 2);
  }

  /** Pans no further than it takes to show the whole of a square. */
  include([row, column]: Readonly<Square>): void {
    const nearest = (start: number, line: number): number => Math.min(line, Math.max(start, line + 1 - this.span));
    this.#moveTo(nearest(this.top, row), nearest(this.left, column));
  }

  #moveTo(top: number, left: number): void {
    const within = (start: number): number => Math.max(0, Math.min(this.size - this.span, start));
    this.top = within(top);
    this.left = within(left);
  }
}
