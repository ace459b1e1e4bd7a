import { call } from './call.js';
import { packBoard } from './pack.js';
import type { Board, Position, Verdict } from './types.js';

/**
 * Whether a board has exactly `size` queens, none attacking another or standing on a blocked square.
 *
 * @example isValid([3, 1, 4, 2, 0]) // true
 */
export function isValid(board: Board): boolean {
  const packed = packBoard(board);
  return call((scope) => scope.board(packed).isSolved());
}

/**
 * Says whether a board is solved, and if not, why. Time and memory are linear in the size.
 *
 * @example validate([1, 3, 5, 2, 4, 0]).conflicts // [{ kind: 'antidiagonal', queens: [[3, 2], [5, 0]] }]
 */
export function validate(board: Board): Verdict {
  const packed = packBoard(board);
  return call((scope) => scope.board(packed).validate());
}

/**
 * Any form of board as a `Position`, checked and sorted.
 *
 * @example toPosition([1, -1]) // { size: 2, queens: [[0, 1]], blocked: [] }
 */
export function toPosition(board: Board): Position {
  const packed = packBoard(board);
  return call((scope) => scope.board(packed).toPosition());
}
