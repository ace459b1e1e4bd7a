import type { Solution } from './types.js';

/** V8 keeps an array that is made much longer than this as a dictionary, which is many times slower to fill. */
const LONGEST_PART = 1 << 24;

/** A solution from the module as a plain array. `Array.from` goes through an iterator, and is slower too. */
export function toSolution(columns: Uint32Array): Solution {
  if (columns.length > LONGEST_PART) {
    const parts = Array.from({ length: Math.ceil(columns.length / LONGEST_PART) }, (_, part) =>
      toSolution(columns.subarray(part * LONGEST_PART, (part + 1) * LONGEST_PART)),
    );
    return ([] as Solution).concat(...parts);
  }
  const solution: Solution = new Array(columns.length);
  for (let row = 0; row < columns.length; row++) solution[row] = columns[row] as number;
  return solution;
}
