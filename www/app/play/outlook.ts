// The outlook: whether a position can be finished, and in how many ways. It stands in the box under the verdict.

import { count, limits, type Position, solve } from 'nqueens-wasm';
import { within } from '../../base/within.js';
import type { Tone } from '../dom.js';
import { counted, grouped } from '../words.js';

/** This runs after every move, unasked, so it may not keep the processor busy for long. */
const SOLVE_MILLISECONDS = 10_000;
const COUNT_MILLISECONDS = 3000;
/** With more rows free than this, no count would end in that time. */
const MOST_FREE_ROWS = 24;
/** With no more than this, a count has a fair chance to end, and gets every core. Any other gets one. */
const MOST_FREE_ROWS_IN_REACH = 18;

/** What the box says. While `busy`, work is under way, and the box offers Stop. */
export interface Report {
  words: string;
  tone?: Tone;
  busy?: boolean;
}

/** Reports what is known as it becomes known. Only a proof is ever called a dead end. */
export async function lookAhead(
  position: Position,
  signal: AbortSignal,
  report: (outlook: Report) => void,
): Promise<void> {
  const { size, queens, blocked } = position;
  const solution = await within(SOLVE_MILLISECONDS, signal, (signal) => solve(position, { signal }));
  if (solution === undefined) return report({ words: 'The search took too long to tell whether this can be finished' });
  if (solution === null) {
    const verdict = queens.length > 0 ? 'Dead end: no way to finish' : 'No solution exists';
    report({ words: verdict, tone: 'bad' });
    if (blocked.length === 0) return;
    const unblocked = await within(SOLVE_MILLISECONDS, signal, (signal) => solve({ size, queens }, { signal }));
    const cause = `because of the blocked ${blocked.length > 1 ? 'squares' : 'square'}`;
    if (unblocked) report({ words: `${verdict}, ${cause}`, tone: 'bad' });
    return;
  }
  const freeRows = size - queens.length;
  const canFinish: Report = { words: 'This can be finished', tone: 'good' };
  if (size > limits.searchedSize || freeRows > MOST_FREE_ROWS) return report(canFinish);

  let found = 0n;
  const onProgress = (progress: { counted: bigint; fraction: number }): void => {
    found = progress.counted;
    if (progress.fraction < 1) report({ words: `${canFinish.words}: counting the ways…`, tone: 'good', busy: true });
  };
  const workers = freeRows > MOST_FREE_ROWS_IN_REACH ? 1 : undefined;
  const ways = await within(COUNT_MILLISECONDS, signal, (signal) =>
    count(position, { signal, onProgress, workers, gpu: 'never' }),
  );
  if (ways !== undefined) report({ words: `${counted(ways, 'way')} to finish`, tone: 'good' });
  else report(found > 1n ? { words: `At least ${grouped(found)} ways to finish`, tone: 'good' } : canFinish);
}
