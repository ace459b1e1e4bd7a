// Solutions by their index in lexicographic order.

import type { Cursor, Query } from '#core';
import { aBoolean, aNumberUpTo, aSeed, checkOptions } from './arguments.js';
import type { Scope } from './engine.js';
import { limits } from './limits.js';
import { anIndex, solutionIn } from './list.js';
import { packBoard } from './pack.js';
import { ask, type QueryOptions, queryChecks } from './query.js';
import type { List } from './tasks/list.js';
import type { Board, Seeded, Solution } from './types.js';
import { run } from './workers/pool.js';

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
  return list({ board: packed, unique, start }, limit, checked);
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
  return (await list({ board: packed, unique: false, start }, 1, checked))[0] ?? null;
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

async function list(wanted: List, limit: number, { signal, workers }: QueryOptions): Promise<Solution[]> {
  const { size, blocks } = await run('list', { ...wanted, limit }, { signal, workers });
  return blocks.flatMap((block) =>
    Array.from({ length: block.length / size }, (_, index) => solutionIn(block, index * size, size)),
  );
}
