import type { Position } from 'nqueens-wasm';
import 'nqueens-wasm/element';

export function follow(onMove: (position: Position) => void): void {
  const board = document.createElement('n-queens-board');
  board.position = 'Q';
  board.addEventListener('change', (event) => onMove(event.detail.position));
  // @ts-expect-error Not a board.
  board.position = true;
}
