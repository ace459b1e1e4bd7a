import type { Solutions } from '#core';
import { aBoolean, check, checkOptions, checkSize, grouped, isWhole, tooLarge } from './arguments.js';
import type { Scope } from './engine.js';
import { limits } from './limits.js';
import { loadEngine } from './loader.js';
import { packBoard } from './pack.js';
import { type List, openList } from './tasks/list.js';
import type { Board, Solution } from './types.js';

export interface ListOptions {
  /**
   * How many solutions to leave out, from 0; at or past the end, nothing is listed. Whole branches are skipped by
   * counting them, so this takes at most as long as a few counts of the board. With `unique` each is found in turn.
   */
  start?: number | bigint | undefined;
  /** Keeps the least solution of each class under rotation and reflection. The board must be empty. */
  unique?: boolean | undefined;
}

/** More than any board that can be listed has solutions, and the most that the module takes. */
const FURTHEST_START = (1n << 128n) - 1n;

const aWholeNumber = check<number | bigint>(
  (value) => (typeof value === 'bigint' ? value >= 0n : isWhole(value, 0, Number.MAX_SAFE_INTEGER)),
  'a whole number from 0, as a bigint if it is 2^53 or more',
);

export function anIndex(value: unknown, place: string): bigint {
  const index = aWholeNumber(value, place);
  return index < FURTHEST_START ? BigInt(index) : FURTHEST_START;
}

/** The most solutions that cross from the module at once. */
const LARGEST_BLOCK = 1024;

/**
 * The lists that have a search in the module, the one used last at the end. JavaScript does not say when an
 * iterator is dropped, so only the last few keep their search. If an older list is read again, it opens a new search
 * after its last solution.
 */
const open = new Map<List, { scope: Scope; search: Solutions }>();
const MOST_OPEN = 8;

function close(list: List): void {
  open.get(list)?.scope.close();
  open.delete(list);
}

/** Calls the module with the search of a list. */
function withSearch<T>(list: List, use: (search: Solutions) => T): T {
  const kept = open.get(list);
  const scope = kept?.scope ?? loadEngine().open();
  open.delete(list);
  try {
    return scope.guard(() => {
      scope.checkVectors();
      const search = kept?.search ?? openList(scope, list);
      const result = use(search);
      open.set(list, { scope, search });
      if (open.size > MOST_OPEN) close(open.keys().next().value as List);
      return result;
    });
  } catch (error) {
    scope.close();
    throw error;
  }
}

function nextBlock(list: List, most: number): Uint8Array {
  return withSearch(list, (search) => {
    for (;;) {
      const block = search.step(most);
      if (block) return block;
    }
  });
}

/** The solution whose columns start at a place in a block. */
export function solutionIn(block: Uint8Array, start: number, size: number): Solution {
  const solution: Solution = new Array(size);
  for (let row = 0; row < size; row++) solution[row] = block[start + row] as number;
  return solution;
}

function* listed(list: List, size: number): Generator<Solution, void> {
  try {
    for (let most = 1; ; most = Math.min(2 * most, LARGEST_BLOCK)) {
      const block = nextBlock(list, most);
      if (block.length === 0) return;
      list.start = { floor: solutionIn(block, block.length - size, size), skip: 1n };
      for (let start = 0; start < block.length; start += size) yield solutionIn(block, start, size);
    }
  } finally {
    close(list);
  }
}

/**
 * The solutions that contain the board's queens and avoid its blocked squares, in lexicographic order. They are found
 * on the calling thread as they are asked for, in ever larger batches.
 *
 * The size is at most 64, with at most 32 rows free.
 *
 * @example [...solutions(4)] // [[1, 3, 0, 2], [2, 0, 3, 1]]
 * @example solutions(8, { start: 91 }).next().value // [7, 3, 0, 2, 5, 1, 6, 4]
 */
export function solutions(board: Board, options?: ListOptions): IterableIterator<Solution> {
  const packed = packBoard(board);
  const { start = 0n, unique = false } = checkOptions(options, { start: anIndex, unique: aBoolean });
  const list = { board: packed, unique, start: { floor: [], skip: start } };
  // The search opens at once, so that bad input is refused by the call and not by the first `next`.
  const size = withSearch(list, (search) => search.size());
  return listed(list, size);
}

/**
 * Every solution of an empty board as rows of text, as the classic interview question asks, in lexicographic order of
 * columns. `n` is at most 14; `solutions` lists larger boards one solution at a time.
 *
 * @example solveNQueens(4) // [['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]
 */
export function solveNQueens(n: number): string[][] {
  if (checkSize(n) > limits.gradedSize) {
    const fault = `size ${grouped(n)} is too large for a list of every solution`;
    throw tooLarge(fault, `${limits.gradedSize}; use solutions, which is lazy`);
  }
  const rows = Array.from({ length: n }, (_, column) => `${'.'.repeat(column)}Q`.padEnd(n, '.'));
  return Array.from(solutions(n), (solution) => solution.map((column) => rows[column] as string));
}
