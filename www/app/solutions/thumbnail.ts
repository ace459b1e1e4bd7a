import type { NQueensBoard } from 'nqueens-wasm/element';

/** A small picture of a board, for a control that has a name of its own. */
export function thumbnail(): NQueensBoard {
  const board = document.createElement('n-queens-board');
  board.setAttribute('thumbnail', '');
  board.setAttribute('assist', 'none');
  board.setAttribute('aria-hidden', 'true');
  return board;
}
