// What stands on the board, and the moves that change it.

import {
  type Board,
  limits,
  type Notation,
  type Position,
  QueensError,
  type Square,
  toPosition,
  type Verdict,
  Wording,
} from 'nqueens-wasm';
import { grouped } from '../../base/words.js';
import { isLine, SquareSet } from './squares.js';

/** An immutable position. A move yields the next one, so the undo history is a list of these. */
export class PackedPosition {
  readonly size: number;
  readonly queens: SquareSet;
  readonly blocked: SquareSet;
  /** The squares that the player has crossed out, which no rule heeds. No cross lies under a queen or on a blocked square. */
  readonly crosses: SquareSet;
  readonly #verdicts: { [Name in Notation]?: Verdict } = {};

  constructor(queens: SquareSet, blocked = new SquareSet(queens.size), crosses = new SquareSet(queens.size)) {
    this.size = queens.size;
    this.queens = queens;
    this.blocked = blocked;
    this.crosses = crosses.without(queens).without(blocked);
  }

  /** Throws a `QueensError` for anything that is no board. */
  static from(board: Board): PackedPosition {
    // An empty board is made without the module, so that an element exists even where the module cannot be compiled.
    if (typeof board === 'number' && isDrawable(board)) return new PackedPosition(new SquareSet(board));
    // `toPosition` makes an array for each queen, which takes too long at a million. Columns and sorted squares are read here.
    return fromColumns(board) ?? fromSorted(board) ?? (fromSorted(toPosition(board)) as PackedPosition);
  }

  /** Judged on first use, as a board that only shows a position may never need it. */
  verdict(notation: Notation): Verdict {
    this.#verdicts[notation] ??= new Wording(notation, this.size).verdict(this.toPosition());
    return this.#verdicts[notation];
  }

  toPosition(): Position {
    return { size: this.size, queens: this.queens.toSquares(), blocked: this.blocked.toSquares() };
  }

  equals(other: PackedPosition): boolean {
    const parts = ['queens', 'blocked', 'crosses'] as const;
    return this.size === other.size && parts.every((part) => this[part].equals(other[part]));
  }

  withCrosses(crosses: SquareSet): PackedPosition {
    return new PackedPosition(this.queens, this.blocked, crosses);
  }

  withQueenToggled(square: Square): PackedPosition {
    return new PackedPosition(this.queens.toggled(square), this.blocked, this.crosses);
  }

  /** Blocking a square lifts the queen on it. */
  withBlockToggled(square: Square): PackedPosition {
    const lifts = this.queens.has(square) && !this.blocked.has(square);
    const queens = lifts ? this.queens.toggled(square) : this.queens;
    return new PackedPosition(queens, this.blocked.toggled(square), this.crosses);
  }
}

/** Refuses a size whose verdict alone would freeze the page. */
export function checkDrawable(size: number): number {
  if (size <= limits.drawnSize) return size;
  throw new QueensError(
    'too-large',
    `size ${grouped(size)} is too large to draw: the limit is ${grouped(limits.drawnSize)}`,
  );
}

function isDrawable(size: number): boolean {
  return Number.isInteger(size) && size >= 1 && size <= limits.drawnSize;
}

function fromColumns(board: Board): PackedPosition | undefined {
  if (!(board instanceof Int32Array)) return undefined;
  const size = checkDrawable(toPosition(board.length).size);
  const keys = new Float64Array(size);
  let count = 0;
  for (let row = 0; row < size; row++) {
    const column = board[row] as number;
    if (column < -1 || column >= size) return undefined;
    if (column >= 0) keys[count++] = row * size + column;
  }
  return new PackedPosition(new SquareSet(size, keys.subarray(0, count)));
}

/** Reads a `Position` whose squares are sorted and valid. For any other value it leaves the package to sort or refuse it. */
function fromSorted(board: Board): PackedPosition | undefined {
  const position = board as Position | null;
  if (!Array.isArray(position?.queens) || !Array.isArray(position.blocked)) return undefined;
  const size = checkDrawable(toPosition({ ...position, queens: [], blocked: [] }).size);
  const [queens, blocked] = [sortedSet(size, position.queens), sortedSet(size, position.blocked)];
  return queens && blocked && new PackedPosition(queens, blocked);
}

function sortedSet(size: number, squares: Square[]): SquareSet | undefined {
  const keys = new Float64Array(squares.length);
  let last = -1;
  for (let index = 0; index < squares.length; index++) {
    const square = squares[index];
    if (square?.length !== 2 || !isLine(square[0], size) || !isLine(square[1], size)) return undefined;
    const key = square[0] * size + square[1];
    if (key <= last) return undefined;
    last = key;
    keys[index] = key;
  }
  return new SquareSet(size, keys);
}
