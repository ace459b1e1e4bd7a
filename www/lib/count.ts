import type { Classes, Query } from '#core';
import { aString, checkOptions } from './arguments.js';
import { search } from './call.js';
import type { Scope } from './engine.js';
import { type PackedBoard, packBoard, packSize } from './pack.js';
import { ask, type QueryOptions, type QueryProgress, queryChecks } from './query.js';
import type { Board } from './types.js';

/** How far a count has come. */
export interface Progress extends QueryProgress {
  /** One line of text from which `resume` goes on. */
  checkpoint: string;
}

export interface CountOptions extends Omit<QueryOptions, 'onProgress'> {
  /** Called up to ten times a second, and at the end. If it throws, the count stops and rejects with that error. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** A checkpoint of the same count, whatever the number of workers that made it. */
  resume?: string | undefined;
}

/**
 * The number of solutions of an empty board, as the classic interview question asks. It blocks, so `n` is at most 20.
 *
 * @example totalNQueens(8) // 92
 */
export function totalNQueens(n: number): number {
  return Number(countAtOnce(packSize(n)));
}

/** As `count`, on the calling thread. It blocks and cannot be aborted, so at most 20 rows may be free. */
export function countSync(board: Board): bigint {
  return countAtOnce(packBoard(board));
}

/**
 * Counts the solutions that contain the board's queens and avoid its blocked squares, in workers. The size is at most
 * 28 for an empty board, and 64 for any other.
 *
 * @example await count(18) // 666090624n
 */
export async function count(board: Board, options?: CountOptions): Promise<bigint> {
  return countInWorkers(packBoard(board), false, options);
}

/**
 * Counts the solutions of an empty board up to rotation and reflection. `n` is at most 28.
 *
 * @example await countUnique(8) // 12n
 */
export async function countUnique(n: number, options?: CountOptions): Promise<bigint> {
  return countInWorkers(packSize(n), true, options);
}

/**
 * The classes of an empty board's solutions under rotation and reflection, by their number of members. `n` is at most 28.
 *
 * @example await countClasses(8) // { 1: 0n, 2: 0n, 4: 1n, 8: 11n }
 */
export async function countClasses(n: number, options?: QueryOptions): Promise<Record<1 | 2 | 4 | 8, bigint>> {
  const board = packSize(n);
  const open = (scope: Scope): Query => scope.core.Query.classes(scope.board(board));
  const { ofOne, ofTwo, ofFour, ofEight } = await ask<Classes>(open, checkOptions(options, queryChecks));
  return { 1: ofOne, 2: ofTwo, 4: ofFour, 8: ofEight };
}

/**
 * For each square, as `heat[row][column]`, the number of the board's solutions that have a queen on it, counted in
 * workers. Each row and each column adds up to the board's count.
 *
 * It takes as long as a few counts. The size is at most 28 for an empty board, and 64 for any other.
 *
 * @example (await heatmap(8))[0] // [4n, 8n, 16n, 18n, 18n, 16n, 8n, 4n]
 */
export async function heatmap(board: Board, options?: QueryOptions): Promise<bigint[][]> {
  const packed = packBoard(board);
  return ask((scope) => scope.core.Query.heatmap(scope.board(packed)), checkOptions(options, queryChecks));
}

function countAtOnce(board: PackedBoard): bigint {
  return search((scope) => scope.board(board).count());
}

function countInWorkers(board: PackedBoard, unique: boolean, options: unknown): Promise<bigint> {
  const { resume, ...checked } = checkOptions(options, { ...queryChecks, resume: aString });
  const open = (scope: Scope): Query => scope.core.Query.count(scope.board(board), unique, resume);
  return ask(open, checked, (query) => ({ checkpoint: query.checkpoint() }));
}
