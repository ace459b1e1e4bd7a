// A board's solutions in lexicographic order: listed on the calling thread, or found by their index in workers.

import type { Cursor, Query, Solutions } from '#core';
import {
  aBoolean,
  aNumberUpTo,
  aSeed,
  check,
  checkOptions,
  checkSize,
  grouped,
  isWhole,
  tooLarge,
} from './arguments.js';
import { finish, type Held, hold } from './call.js';
import type { Scope } from './engine.js';
import { limits } from './limits.js';
import { packBoard } from './pack.js';
import { ask, type QueryOptions, queryChecks } from './query.js';
import { type List, openList } from './tasks.js';
import type { Board, Seeded, Solution } from './types.js';
import { run } from './workers/pool.js';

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

function anIndex(value: unknown, place: string): bigint {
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
const open = new Map<List, Held<Solutions>>();
const MOST_OPEN = 8;

function close(list: List): void {
  open.get(list)?.close();
  open.delete(list);
}

function searchOf(list: List): Held<Solutions> {
  const search =
    open.get(list) ??
    hold((scope) => {
      scope.checkVectors();
      return openList(scope, list);
    });
  open.delete(list);
  open.set(list, search);
  if (open.size > MOST_OPEN) close(open.keys().next().value as List);
  return search;
}

/** The solution whose columns start at a place in a block. */
function solutionIn(block: Uint8Array, start: number, size: number): Solution {
  const solution: Solution = new Array(size);
  for (let row = 0; row < size; row++) solution[row] = block[start + row] as number;
  return solution;
}

function* listed(list: List, size: number): Generator<Solution, void> {
  try {
    for (let most = 1; ; most = Math.min(2 * most, LARGEST_BLOCK)) {
      const block = searchOf(list).use((search) => finish({ step: () => search.step(most) }));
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
  const size = searchOf(list).use((search) => search.size());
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

/**
 * The solution with an index, from 0, in lexicographic order, or `null` past the end. It is found in workers, in the
 * time of a few counts of the board at most. The limits are those of `solutions`.
 *
 * @example await solutionAt(8, 91) // [7, 3, 0, 2, 5, 1, 6, 4]
 */
export async function solutionAt(
  board: Board,
  index: number | bigint,
  options?: QueryOptions,
): Promise<Solution | null> {
  return (await solutionsAt(board, index, 1, checkOptions(options, queryChecks)))[0] ?? null;
}

/**
 * As `solutionAt`, with the solutions that follow: `length` in all, at most 1,000,000, and fewer at the end of the list.
 *
 * With `unique`, which is as for `solutions`, one worker finds each earlier solution in turn, and reports no progress.
 *
 * @example await solutionsAt(6, 2, 5) // [[3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]]
 */
export async function solutionsAt(
  board: Board,
  index: number | bigint,
  length: number,
  options?: QueryOptions & { unique?: boolean | undefined },
): Promise<Solution[]> {
  const packed = packBoard(board);
  const skip = anIndex(index, 'the index');
  const limit = aNumberUpTo(limits.boards)(length, 'the length');
  const { unique = false, ...checked } = checkOptions(options, { ...queryChecks, unique: aBoolean });
  const locate = (scope: Scope): Query => scope.core.Query.locate(scope.board(packed), skip);
  const start = unique ? { floor: [], skip } : await ask<Cursor>(locate, checked);
  return listInWorker({ board: packed, unique, start }, limit, checked);
}

/**
 * A solution, each equally likely, or `null` if there is none. It is found in workers, in the time of a few counts of
 * the board, and has the limits of `count` and `solutions`. With no seed, each call draws its own.
 *
 * @example isValid(await sample(12, { seed: 1850 })) // true
 */
export async function sample(board: Board, options?: QueryOptions & Seeded): Promise<Solution | null> {
  const packed = packBoard(board);
  const drawn = BigInt(Math.floor(Math.random() * 2 ** 53));
  const { seed = drawn, ...checked } = checkOptions(options, { seed: aSeed, ...queryChecks });
  const start = await ask<Cursor>((scope) => scope.core.Query.sample(scope.board(packed), seed), checked);
  return (await listInWorker({ board: packed, unique: false, start }, 1, checked))[0] ?? null;
}

/**
 * The index of a solution among those of the board `within`, by default the empty one: the inverse of `solutionAt`.
 * A board that is not one of those solutions is refused.
 *
 * @example await rank([7, 3, 0, 2, 5, 1, 6, 4]) // 91n
 */
export async function rank(solution: Board, options?: QueryOptions & { within?: Board | undefined }): Promise<bigint> {
  const packed = packBoard(solution);
  const { within, ...checked } = checkOptions(options, { within: packBoard, ...queryChecks });
  const open = (scope: Scope): Query => scope.core.Query.rank(scope.board(packed), within && scope.looseBoard(within));
  return ask(open, checked);
}

async function listInWorker(wanted: List, limit: number, { signal, workers }: QueryOptions): Promise<Solution[]> {
  const { size, blocks } = await run('list', { ...wanted, limit }, { signal, workers });
  return blocks.flatMap((block) =>
    Array.from({ length: block.length / size }, (_, index) => solutionIn(block, index * size, size)),
  );
}
