// A judged board in a form that crosses from a worker in a moment, even with a million queens.

import { type Position, type Square, type Verdict, validate } from 'nqueens-wasm';
import { SquareSet } from '../../base/position.js';

/** Each list holds a row and a column for each of its squares. */
export interface FlatPosition {
  size: number;
  queens: Uint32Array;
  blocked: Uint32Array;
}

export interface JudgedBoard extends FlatPosition {
  status: Verdict['status'];
  message: string;
  /** The queens of the first conflicts: enough to draw, and to say. */
  conflicts: Square[][];
}

const MOST_CONFLICTS = 100;
const MOST_QUEENS_IN_CONFLICT = 10;

export function toJudged(position: Position): JudgedBoard {
  const { status, message, conflicts } = validate(position);
  const shorten = (queens: Square[]): Square[] =>
    queens.filter((_, index) => index < MOST_QUEENS_IN_CONFLICT || index === queens.length - 1);
  return {
    size: position.size,
    queens: flatten(position.queens),
    blocked: flatten(position.blocked),
    status,
    message,
    conflicts: conflicts.slice(0, MOST_CONFLICTS).map(({ queens }) => shorten(queens)),
  };
}

function flatten(squares: Square[]): Uint32Array {
  const flat = new Uint32Array(2 * squares.length);
  squares.forEach(([row, column], index) => {
    flat[2 * index] = row;
    flat[2 * index + 1] = column;
  });
  return flat;
}

export function unflatten(flat: Uint32Array): Square[] {
  return new SquareSet(flat).toSquares();
}

export function toSquares({ size, queens, blocked }: FlatPosition): Position {
  return { size, queens: unflatten(queens), blocked: unflatten(blocked) };
}
