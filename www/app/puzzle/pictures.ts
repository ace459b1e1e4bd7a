// What Puzzle shows beside the game: the rule, the board that is shared, and a win.

import type { Mark, Position, Square } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { make } from '../../base/make.js';

const CAPTION = { font: '600 36px system-ui, sans-serif', line: 56, margin: 28 };
const WAVE = { stepMilliseconds: 55, milliseconds: 750 };

/** A queen, all that she attacks, and a safe place for the next. */
export function rulePicture(): HTMLElement {
  const label = 'A queen attacks along her row, her column and both diagonals';
  const board = make('n-queens-board', { size: '5', queens: 'a1', assist: 'dim', thumbnail: '', label });
  const ends: Square[] = [
    [0, 0],
    [0, 4],
    [4, 4],
  ];
  const attacks = ends.map((end): Mark => ({ kind: 'attack', squares: [[4, 0], end] }));
  board.marks = [...attacks, { kind: 'reject', squares: ends }, { kind: 'hint', squares: [[2, 1]] }];
  return board;
}

/** An unseen board with the clues alone. It must be in the document, to take the page's colours. */
export function cluesBoard(clues: Position): NQueensBoard {
  const attributes = { hidden: '', puzzle: '', assist: 'conflicts', coordinates: 'algebraic' };
  return Object.assign(make('n-queens-board', attributes), { position: clues });
}

/** A board as a PNG, with some lines of text under it. */
export async function captioned(board: NQueensBoard, lines: string[]): Promise<Blob> {
  const picture = await createImageBitmap(await board.toBlob());
  const { width, height } = picture;
  const { font, line, margin } = CAPTION;
  const canvas = new OffscreenCanvas(width, height + lines.length * line + 2 * margin);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const { backgroundColor, color } = getComputedStyle(document.documentElement);
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, width, canvas.height);
  context.drawImage(picture, 0, 0);
  Object.assign(context, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
  for (const [index, text] of lines.entries()) {
    context.fillText(text, width / 2, height + margin + (index + 0.5) * line, width - 2 * margin);
  }
  return canvas.convertToBlob();
}

/** A wave of light runs down the queens. */
export function celebrate(board: NQueensBoard): void {
  if (!matchMedia('(prefers-reduced-motion: no-preference)').matches) return;
  const { size, queens } = board.position;
  const { left, top, width } = board.getBoundingClientRect();
  const side = width / size;
  const frames = { opacity: [0, 1, 0], scale: [0.4, 1.15, 1.9] };
  for (const [row, column] of queens) {
    const halo = document.body.appendChild(make('div', { class: 'puzzle-halo' }));
    Object.assign(halo.style, { left: `${left + column * side}px`, top: `${top + row * side}px`, width: `${side}px` });
    const timing = { delay: row * WAVE.stepMilliseconds, duration: WAVE.milliseconds, easing: 'ease-out' };
    halo.animate(frames, timing).onfinish = () => halo.remove();
  }
  board.animate({ scale: [1, 1.025, 1] }, { duration: WAVE.milliseconds, easing: 'ease-in-out' });
}
