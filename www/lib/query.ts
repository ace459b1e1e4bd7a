// Runs a query of the module in workers. The module says what to count and in which batches; this only carries them.

import type { Query, QueryProgress } from '#core';
import { onAbort } from './abort.js';
import { aNumberUpTo, aSignal, check } from './arguments.js';
import type { Scope } from './engine.js';
import { loadEngine } from './loader.js';
import type { Work } from './types.js';
import { cores } from './workers/host.js';
import { run } from './workers/pool.js';

export type { QueryProgress };

/** Options of every function that counts in workers. */
export interface QueryOptions extends Work {
  /** The default is the number of cores. 0 runs in slices on the calling thread. */
  workers?: number | undefined;
  /** Called up to ten times a second, and at the end. If it throws, the work stops and rejects with that error. */
  onProgress?: ((progress: QueryProgress) => void) | undefined;
}

const MOST_WORKERS = 1024;
const PROGRESS_MILLISECONDS = 100;

export const queryChecks = {
  signal: aSignal,
  workers: aNumberUpTo(MOST_WORKERS),
  onProgress: check<(progress: QueryProgress) => void>((value) => typeof value === 'function', 'a function'),
};

/** Opens a query and gives its answer. `extra` is what to report beside the progress. */
export async function ask<Answer>(
  open: (scope: Scope) => Query,
  options: QueryOptions,
  extra?: (query: Query) => object,
): Promise<Answer> {
  const { signal, workers = cores(), onProgress } = options;
  const scope = loadEngine().open();
  // The first failure ends the batches of all other workers too.
  const stopper = new AbortController();
  const stopListening = onAbort(signal, () => stopper.abort(signal?.reason));
  try {
    scope.guard(() => scope.checkVectors());
    const query = scope.guard(() => scope.own(open(scope)));
    signal?.throwIfAborted();

    let reportedAt = performance.now();
    const report = (isOver: boolean): void => {
      if (!onProgress || (!isOver && performance.now() - reportedAt < PROGRESS_MILLISECONDS)) return;
      const progress = query.progress();
      // Only the last report says that all is done.
      if (!isOver && progress.fraction === 1) return;
      reportedAt = performance.now();
      onProgress({ ...progress, ...extra?.(query) });
    };

    const usage = { milliseconds: 0 };
    const keepBusy = async (plan: unknown): Promise<void> => {
      for (let units = query.claim(); units; units = query.claim()) {
        const began = performance.now();
        const batch = await run('countUnits', { plan, units }, { signal: stopper.signal, workers, usage });
        stopper.signal.throwIfAborted();
        query.record(batch, (performance.now() - began) / 1000);
        report(false);
      }
    };

    for (;;) {
      await Promise.all(Array(query.share(workers)).fill(query.plan()).map(keepBusy));
      const answer: Answer | undefined = scope.guard(() => query.step());
      if (answer === undefined) continue;
      report(true);
      return answer;
    }
  } catch (error) {
    stopper.abort(error);
    throw error;
  } finally {
    stopListening();
    scope.close();
  }
}
