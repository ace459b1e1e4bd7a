// Prints six puzzles on a page, and their solutions on the next.

import { draw, generate, type Position, solveSync } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { LARGEST_SEED } from '../state/link.js';
import type { Puzzle } from './daily.js';
import { kindOf, RULE } from './wording.js';

const PUZZLES_ON_A_PAGE = 6;

/** The puzzles are `first` and those with the next numbers. */
export async function printWorksheet(first: Puzzle, signal: AbortSignal): Promise<void> {
  const { size, level } = first;
  const page = (title: string, words: string): HTMLElement =>
    make('section', {}, make('h2', {}, `${title}: ${kindOf(first).toLowerCase()}`), make('p', {}, words));
  const puzzles = page('N-Queens', `${RULE} No queen may stand on a hatched square. You never need to guess.`);
  const solutions = page('Solutions', 'Each puzzle has exactly one solution.');
  const start = Math.min(first.seed, LARGEST_SEED + 1 - PUZZLES_ON_A_PAGE);
  for (let seed = start; seed < start + PUZZLES_ON_A_PAGE; seed++) {
    const clues = await generate(size, { level, seed, signal });
    const queens = solveSync(clues)?.map((column, row) => [row, column]) as Position['queens'];
    puzzles.append(figure(clues, seed));
    solutions.append(figure({ ...clues, queens }, seed));
  }
  document.querySelector('#puzzle-worksheet')?.remove();
  const sheet = document.body.appendChild(make('div', { id: 'puzzle-worksheet' }, puzzles, solutions));
  // A phone's browser may lay out the pages after `print` has returned, so the sheet stays until the page is next used.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => sheet.remove(), { once: true });
  print();
}

function figure(board: Position, seed: number): HTMLElement {
  const picture = make('figure');
  picture.innerHTML = draw(board, { coordinates: 'algebraic', assist: 'none' });
  picture.append(make('figcaption', {}, `Puzzle ${seed}`));
  return picture;
}
