// The methods of the textbooks, a step at a time.

import type { Method, Notation, SearchStep, Slide, Statistics } from '#core';
import { aNumberUpTo, aSeed, aString, check, checkOptions, isWhole } from './arguments.js';
import { hold, iterate, onBoard } from './call.js';
import { QueensError } from './error.js';
import { limits } from './limits.js';
import { packBoard } from './pack.js';
import type { Board, Seeded } from './types.js';

export type { Method, Notation, SearchStep, Slide, Statistics, TreeNode } from '#core';

/** A method and its settings. The default seed is 0, and only the local searches draw on it. */
export interface SearchOptions extends Seeded {
  /** The default is `'backtracking'`. */
  method?: Method | undefined;
  /** For `'hill-climbing'`: the level moves that it may make one after another, up to 1,000. The default is none. */
  sideways?: number | undefined;
  /** How slides and refusals name squares, rows and columns. The default is `'numbers'`. */
  notation?: Notation | undefined;
}

/** A run that can go to any step, and show it. */
export interface Replay {
  /**
   * Goes towards a step, forwards or back, and says how far it came. It stops early at the end of the run, at each
   * solution on the way, and after `budget` steps: call it again to go on. Either number may be `Infinity`.
   */
  seek(step: number, budget?: number): Statistics;
  /** What to show of the step that has been reached. */
  slide(): Slide;
  /** Frees the run's memory at once. */
  close(): void;
}

const checks = { method: aString, seed: aSeed, sideways: aNumberUpTo(limits.sidewaysMoves), notation: aString };
const aStep = check<number>((value) => value === Infinity || isWhole(value, 0, Infinity), 'a whole number from 0');

function readOptions(options: unknown): [method: string, seed: bigint, sideways: number, notation: string] {
  const { method = 'backtracking', seed = 0n, sideways = 0, notation = 'numbers' } = checkOptions(options, checks);
  return [method, seed, sideways, notation];
}

/**
 * The steps of a textbook method, lazily. The size is at most 64. `docs/guides/learning.md` defines each method.
 *
 * The default method is backtracking: down the rows, and in each row from left to right. In a tree search the board's
 * queens stand throughout, and if they clash, the only step rejects one of them. A local search starts from them, and ends
 * with `'solution'` or `'stuck'`.
 *
 * @example trace(4).next().value // { kind: 'place', square: [0, 0] }
 * @example [...trace(8, { method: 'hill-climbing', seed: 1, sideways: 100 })].at(-1) // { kind: 'solution' }
 */
export function trace(board: Board, options?: SearchOptions): IterableIterator<SearchStep> {
  const [packed, settings] = [packBoard(board), readOptions(options)];
  return iterate((scope) => scope.own(scope.board(packed).trace(...settings)));
}

/**
 * The run that `trace` gives, at step 0, for a program that shows it or counts its steps. Steps that are passed over
 * make no objects, so they cost far less than in `trace`.
 *
 * @example replay(8).seek(Infinity).placed // 113
 */
export function replay(board: Board, options?: SearchOptions): Replay {
  const [packed, settings] = [packBoard(board), readOptions(options)];
  const run = hold((scope) => scope.own(scope.board(packed).replay(...settings)));
  let isClosed = false;
  const use: typeof run.use = (body) => {
    if (isClosed) throw new QueensError('invalid-input', 'the replay is closed: start another');
    return run.use(body);
  };
  return {
    seek: (step, budget = Infinity) =>
      use((handle) => handle.seek(aStep(step, 'the step'), aStep(budget, 'the budget'))),
    slide: () => use((handle) => handle.slide()),
    close() {
      isClosed = true;
      run.close();
    },
  };
}

/**
 * The pairs of queens that share a row, a column or a diagonal, whatever stands between them: the cost that the local
 * searches lower.
 *
 * @example attackingPairs([0, 1, 2, 0]) // 4
 */
export function attackingPairs(board: Board): number {
  return onBoard(board, (position) => position.attackingPairs());
}
