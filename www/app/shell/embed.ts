// The two lines that put the board on show in another page.

import { format, type Position, type Square } from 'nqueens-wasm';
import type { FlatPosition } from '../worker/judged.js';

const MOST_SQUARES = 2000;
const LARGEST_UNZOOMED = 32;

/**
 * Names the script beside this page, so that the lines work wherever the page is hosted. Others cannot load a script
 * from this device, so for a local page the lines name a copy, which the user puts beside their own page.
 */
export function embeddedScript(): { source: string; isLocal: boolean; download: string | undefined } {
  const path = document.querySelector<HTMLMetaElement>('meta[name=embed-script]')?.content ?? '';
  const { href, protocol, hostname } = new URL(path, location.href);
  const served = /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname);
  const isLocal = served || protocol === 'file:';
  return { source: isLocal ? 'nqueens.js' : href, isLocal, download: served ? href : undefined };
}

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
export function boardTag(board: Element, contents: Position | FlatPosition, locked = false): string | undefined {
  const { size, queens, blocked } = contents;
  const isSmall = Array.isArray(queens) && Array.isArray(blocked) && queens.length + blocked.length <= MOST_SQUARES;
  const assist = board.getAttribute('assist');
  const others = {
    assist: assist !== 'conflicts' && assist,
    locked,
    zoomable: size > LARGEST_UNZOOMED,
    controls: true,
  };
  return isSmall ? positionTag('n-queens-board', { size, queens, blocked }, others) : undefined;
}
