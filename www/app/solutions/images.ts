// The ways to turn and flip a solution.

import type { Solution, Square } from 'nqueens-wasm';

export interface Image {
  name: string;
  columns: Solution;
}

/** Where each motion takes a square, on a board whose last row and column are `last`. */
const MOTIONS: [name: string, move: (row: number, column: number, last: number) => Square][] = [
  ['As listed', (row, column) => [row, column]],
  ['Turned a quarter clockwise', (row, column, last) => [column, last - row]],
  ['Turned half way round', (row, column, last) => [last - row, last - column]],
  ['Turned a quarter anticlockwise', (row, column, last) => [last - column, row]],
  ['Mirrored left to right', (row, column, last) => [row, last - column]],
  ['Mirrored top to bottom', (row, column, last) => [last - row, column]],
  ['Mirrored in the diagonal', (row, column) => [column, row]],
  ['Mirrored in the antidiagonal', (row, column, last) => [last - column, last - row]],
];

/** The distinct members of a solution's symmetry class, starting with itself. */
export function imagesOf(solution: Solution): Image[] {
  const images = new Map<string, Image>();
  for (const [name, move] of MOTIONS) {
    const squares = solution.map((column, row) => move(row, column, solution.length - 1));
    const columns = squares.sort((a, b) => a[0] - b[0]).map(([, column]) => column);
    if (!images.has(String(columns))) images.set(String(columns), { name, columns });
  }
  return [...images.values()];
}
