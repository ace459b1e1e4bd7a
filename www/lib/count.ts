import type { Tally } from '#core';
import { aSignal, aString, check, checkOptions, isWhole } from './arguments.js';
import { call } from './call.js';
import { loadEngine } from './loader.js';
import { Pace } from './pace.js';
import { type PackedBoard, packBoard, packSize } from './pack.js';
import type { Board, Work } from './types.js';
import { cores } from './workers/host.js';
import { run } from './workers/pool.js';

/** How far a count has come. */
export interface Progress {
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
  /** The solutions found so far. */
  counted: bigint;
  /** An estimate, or `null` until there is one. */
  secondsLeft: number | null;
  /** One line of text from which `resume` goes on. */
  checkpoint: string;
}

export interface CountOptions extends Work {
  /** The default is the number of cores. 0 runs in slices on the calling thread. */
  workers?: number | undefined;
  /** Called up to ten times a second, and at the end. If it throws, the count stops and rejects with that error. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** A checkpoint of the same count, whatever the number of workers that made it. */
  resume?: string | undefined;
}

const MOST_WORKERS = 1024;
const PROGRESS_MILLISECONDS = 100;
/** A count with no more free rows than this ends before a second worker could start. */
const FREE_ROWS_FOR_ONE_WORKER = 12;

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

function countAtOnce(board: PackedBoard): bigint {
  return call((scope) => scope.board(board).count());
}

async function countInWorkers(board: PackedBoard, unique: boolean, options: unknown): Promise<bigint> {
  const { resume, ...checked } = checkOptions(options, {
    signal: aSignal,
    workers: check<number>((value) => isWhole(value, 0, MOST_WORKERS), `a whole number from 0 to ${MOST_WORKERS}`),
    onProgress: check<(progress: Progress) => void>((value) => typeof value === 'function', 'a function'),
    resume: aString,
  });
  const scope = loadEngine().open();
  try {
    const { Plan, Tally } = scope.core;
    const tally = scope.guard(() => scope.own(new Tally(scope.own(new Plan(scope.board(board), unique)), resume)));
    await shareOut(tally, { board, unique }, checked);
    return tally.solutions();
  } finally {
    scope.close();
  }
}

/** Keeps one batch of units under way for each worker, until the tally is whole. */
async function shareOut(
  tally: Tally,
  subject: { board: PackedBoard; unique: boolean },
  { signal, workers = cores(), onProgress }: CountOptions,
): Promise<void> {
  signal?.throwIfAborted();
  const lanes = tally.freeRows() <= FREE_ROWS_FOR_ONE_WORKER ? 1 : Math.max(workers, 1);
  const name = tally.name();
  const pace = new Pace(lanes);
  const unitsLeft = (): number => tally.units() - tally.unitsDone();

  let reportedAt = performance.now();
  const report = (): void => {
    reportedAt = performance.now();
    onProgress?.({
      fraction: unitsLeft() === 0 ? 1 : tally.unitsDone() / tally.units(),
      counted: tally.solutions(),
      secondsLeft: pace.secondsFor(unitsLeft()),
      checkpoint: tally.checkpoint(),
    });
  };

  // Each lane has a signal of its own, as Node warns of a leak when one has more than ten listeners.
  const stoppers = Array.from({ length: lanes }, () => new AbortController());
  const stop = (reason: unknown): void => {
    for (const stopper of stoppers) stopper.abort(reason);
  };
  const forwardAbort = (): void => stop(signal?.reason);

  const runLane = async (lane: AbortController): Promise<void> => {
    for (;;) {
      const [start, end] = tally.claim(pace.batchSize(unitsLeft())) ?? [];
      if (start === undefined || end === undefined) return;
      const began = performance.now();
      const sum = await run('countUnits', { ...subject, name, start, end }, { signal: lane.signal, workers });
      lane.signal.throwIfAborted();
      tally.record(start, end, sum);
      pace.record(end - start, performance.now() - began);
      if (unitsLeft() > 0 && performance.now() - reportedAt >= PROGRESS_MILLISECONDS) report();
    }
  };

  signal?.addEventListener('abort', forwardAbort);
  try {
    await Promise.all(stoppers.map(runLane));
    report();
  } catch (error) {
    stop(error);
    throw error;
  } finally {
    signal?.removeEventListener('abort', forwardAbort);
  }
}
