// What stands on the board, in a form that stays small and quick at a million queens.

import { type Board, type Notation, Picture, type Position, type Square, type Verdict, Wording } from 'nqueens-wasm';

/** An immutable position. A move yields the next one, so the undo history is a list of these. */
export class PackedPosition {
  readonly size: number;
  readonly queens: SquareSet;
  readonly blocked: SquareSet;
  /** The squares that the player has crossed out, which no rule heeds. No cross lies under a queen or on a blocked square. */
  readonly crosses: SquareSet;
  readonly #verdicts: { [Name in Notation]?: Verdict } = {};

  constructor(size: number, queens = new SquareSet(), blocked = new SquareSet(), crosses = new SquareSet()) {
    this.size = size;
    this.queens = queens;
    this.blocked = blocked;
    this.crosses = crosses.without(queens).without(blocked);
  }

  /**
   * Throws a `QueensError` for anything that is no board, or is too large to draw. It also takes a packed position, which
   * is how the page hands a huge one to its board without a pause.
   */
  static from(board: Board | PackedPosition): PackedPosition {
    if (board instanceof PackedPosition) return board;
    const { size, queens, blocked } = Picture.flatten(board);
    return new PackedPosition(size, new SquareSet(queens), new SquareSet(blocked));
  }

  /** Judged on first use, as a board that only shows a position may never need it. */
  verdict(notation: Notation): Verdict {
    this.#verdicts[notation] ??= new Wording(notation, this.size).verdict(this.toPosition());
    return this.#verdicts[notation];
  }

  toPosition(): Position {
    return { size: this.size, queens: this.queens.toSquares(), blocked: this.blocked.toSquares() };
  }

  /** The number of queens and blocked squares. */
  get count(): number {
    return this.queens.count + this.blocked.count;
  }

  equals(other: PackedPosition): boolean {
    const parts = ['queens', 'blocked', 'crosses'] as const;
    return this.size === other.size && parts.every((part) => this[part].equals(other[part]));
  }

  with({ queens = this.queens, blocked = this.blocked, crosses = this.crosses }): PackedPosition {
    return new PackedPosition(this.size, queens, blocked, crosses);
  }
}

/** An immutable set of squares. */
export class SquareSet {
  /** A row and a column for each square, in reading order. */
  readonly pairs: Uint32Array;

  constructor(pairs: Uint32Array = new Uint32Array()) {
    this.pairs = pairs;
  }

  get count(): number {
    return this.pairs.length / 2;
  }

  at(index: number): Square {
    return [this.pairs[2 * index] as number, this.pairs[2 * index + 1] as number];
  }

  /** The index of the first square at or after this one. */
  indexFrom([row, column]: Readonly<Square>): number {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const square = this.at(middle);
      if ((square[0] - row || square[1] - column) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  has(square: Readonly<Square>): boolean {
    const [row, column] = this.at(this.indexFrom(square));
    return row === square[0] && column === square[1];
  }

  /** The set with this square added if it was absent, and taken out if it was present. */
  toggled(square: Readonly<Square>): SquareSet {
    const start = 2 * this.indexFrom(square);
    const [added, end] = this.has(square) ? [[], start + 2] : [square, start];
    const pairs = new Uint32Array(this.pairs.length + added.length - (end - start));
    pairs.set(this.pairs.subarray(0, start));
    pairs.set(added, start);
    pairs.set(this.pairs.subarray(end), start + added.length);
    return new SquareSet(pairs);
  }

  without(other: SquareSet): SquareSet {
    return new SquareSet(this.pairs.filter((_, place) => !other.has(this.at(place >> 1))));
  }

  equals(other: SquareSet): boolean {
    return this.count === other.count && this.pairs.every((line, place) => line === other.pairs[place]);
  }

  /** The square nearest to a place, if there is one within `reach`. It searches outwards, and stops when rows are too far. */
  nearest(y: number, x: number, reach: number): Square | undefined {
    const { pairs, count } = this;
    const middle = this.indexFrom([Math.ceil(y), 0]);
    let best = -1;
    let least = reach * reach;
    for (const step of [1, -1]) {
      for (let index = step > 0 ? middle : middle - 1; index >= 0 && index < count; index += step) {
        const down = (pairs[2 * index] as number) - y;
        const across = (pairs[2 * index + 1] as number) - x;
        if (down * down >= least) break;
        if (down * down + across * across >= least) continue;
        least = down * down + across * across;
        best = index;
      }
    }
    return best < 0 ? undefined : this.at(best);
  }

  toSquares(): Square[] {
    const squares: Square[] = [];
    for (let index = 0; index < this.count; index++) squares.push(this.at(index));
    return squares;
  }
}
