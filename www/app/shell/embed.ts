// The HTML that shows a board or a search in another page.

import { format, type Position, type Square } from 'nqueens-wasm';
import type { Contents } from './stage.js';

const MOST_SQUARES = 2000;
const LARGEST_UNZOOMED = 32;

/** The HTML of an element that shows a position. An attribute whose value is falsy is left out. */
export function positionTag(element: string, position: Position, others: Record<string, unknown>): string {
  const { size } = position;
  const algebraic = (queens: Square[]): string => (queens.length > 0 ? format({ size, queens }, 'algebraic') : '');
  const values = { size, queens: algebraic(position.queens), blocked: algebraic(position.blocked), ...others };
  const attributes = Object.entries<unknown>(values)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? name : `${name}="${value}"`));
  return `<${element} ${attributes.join(' ')}></${element}>`;
}

/** Gives nothing if the board is too large. `locked` locks every queen, so it suits a puzzle only before the first move. */
export function boardTag(board: Element, contents: Contents, locked = false): string | undefined {
  const { size, queens, blocked } = contents;
  if (!Array.isArray(queens) || !Array.isArray(blocked) || queens.length + blocked.length > MOST_SQUARES) return;
  const assist = board.getAttribute('assist') !== 'conflicts' && board.getAttribute('assist');
  const others = { assist, locked, zoomable: size > LARGEST_UNZOOMED, controls: true };
  return positionTag('n-queens-board', { size, queens, blocked }, others);
}
