// Judging and converting one board.

import type { Deduction, Line, Notation } from '#core';
import { call, onBoard } from './call.js';
import { unpackPositions } from './pack.js';
import type { Board, Position, Square, Verdict } from './types.js';

/**
 * Whether a board has exactly `size` queens, none attacking another or standing on a blocked square.
 *
 * @example isValid([3, 1, 4, 2, 0]) // true
 */
export function isValid(board: Board): boolean {
  return onBoard(board, (position) => position.isSolved());
}

/**
 * Says whether a board is solved, and if not, why. Time and memory are linear in the size.
 *
 * @example validate([1, 3, 5, 2, 4, 0]).conflicts // [{ kind: 'antidiagonal', queens: [[3, 2], [5, 0]] }]
 */
export function validate(board: Board): Verdict {
  return onBoard(board, (position) => position.validate('numbers'));
}

/**
 * Any form of board as a `Position`, checked and sorted.
 *
 * @example toPosition([1, -1]) // { size: 2, queens: [[0, 1]], blocked: [] }
 */
export function toPosition(board: Board): Position {
  return unpackPositions(onBoard(board, (position) => position.flatten()))[0] as Position;
}

/**
 * The eight rotations and reflections, repeats included: the board itself; turned clockwise by one, two and three
 * quarters; and mirrored left to right, top to bottom, in the diagonal and in the antidiagonal.
 *
 * @example symmetries([1, -1, -1, -1])[1].queens // [[1, 3]]
 */
export function symmetries(board: Board): Position[] {
  return unpackPositions(onBoard(board, (position) => position.symmetries()));
}

/**
 * The way by which the elements of this package name squares and get messages in a notation. It is no part of the API, and
 * may change in any release.
 *
 * @internal
 */
export class Wording {
  readonly notation: Notation;
  readonly #size: number;

  constructor(notation: Notation, size: number) {
    this.notation = notation;
    this.#size = size;
  }

  square([row, column]: Readonly<Square>): string {
    return call(({ core }) => core.nameOf(this.notation, this.#size, row, column));
  }

  line(line: Line): string {
    const { row, column } = line as { row?: number; column?: number };
    return call(({ core }) => core.nameOf(this.notation, this.#size, row, column));
  }

  verdict(position: Position): Verdict {
    return onBoard(position, (board) => board.validate(this.notation));
  }

  firstDeduction(position: Position): Deduction | undefined {
    return onBoard(position, (board, scope) => scope.own(board.deduce(this.notation)).step());
  }
}
