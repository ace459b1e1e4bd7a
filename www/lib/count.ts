import type { Classes, Query } from '#core';
import { aString, checkOptions, oneOf } from './arguments.js';
import { search } from './call.js';
import type { Scope } from './engine.js';
import { type PackedBoard, packBoard, packSize } from './pack.js';
import { ask, type GpuUse, type QueryOptions, type QueryProgress, queryChecks } from './query.js';
import type { Board } from './types.js';

/** How far a count of classes has come. */
export interface ClassesProgress extends QueryProgress {
  /** The name of the adapter that is counting, or `null` while no GPU is at work. */
  gpu: string | null;
  /** What has gone wrong with the GPU, if anything. The count goes on, but may have taken back some of its progress. */
  gpuWarning: string | null;
}

/** How far a count has come. */
export interface Progress extends ClassesProgress {
  /** One line of text from which `resume` goes on. Keep the latest, even if an earlier one was further on. */
  checkpoint: string;
}

export interface ClassesOptions<Report = ClassesProgress> extends Omit<QueryOptions, 'onProgress'> {
  /** Called up to ten times a second, and at the end. If it throws, the count stops and rejects with that error. */
  onProgress?: ((progress: Report) => void) | undefined;
  /**
   * With `'auto'`, the default, a real GPU joins a long count of an empty board and stays if it is faster than a worker.
   * `'always'` counts on whatever adapter there is, and is refused if there is none or the board does not suit it.
   */
  gpu?: GpuUse | undefined;
}

export interface CountOptions extends ClassesOptions<Progress> {
  /** A checkpoint of the same count, whatever the workers or the GPU that made it. */
  resume?: string | undefined;
}

const countChecks = { ...queryChecks, gpu: oneOf('auto', 'never', 'always') };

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
export async function countClasses(n: number, options?: ClassesOptions): Promise<Record<1 | 2 | 4 | 8, bigint>> {
  const board = packSize(n);
  const open = (scope: Scope): Query => scope.core.Query.classes(scope.board(board));
  const checked = checkOptions(options, countChecks);
  const classes = await ask<Classes>(open, { gpu: 'auto', ...checked }, (query) => query.gpuStatus());
  const { ofOne, ofTwo, ofFour, ofEight } = classes;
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
  const { resume, ...checked } = checkOptions(options, { ...countChecks, resume: aString });
  const open = (scope: Scope): Query => scope.core.Query.count(scope.board(board), unique, resume);
  return ask(open, { gpu: 'auto', ...checked }, (query) => ({ ...query.gpuStatus(), checkpoint: query.checkpoint() }));
}
