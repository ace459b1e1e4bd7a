import type { Solution } from './types.js';

/** A solution from the module as a plain array. `Array.from` goes through an iterator, and is many times slower. */
export function toSolution(columns: Uint32Array): Solution {
  const solution: Solution = new Array(columns.length);
  for (let row = 0; row < columns.length; row++) solution[row] = columns[row] as number;
  return solution;
}
