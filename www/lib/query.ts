// Runs a query of the module in workers. The module says what to count and in which batches; this only carries them.

import type { Query, QueryProgress } from '#core';
import { onAbort } from './abort.js';
import { aNumberUpTo, aSignal, check } from './arguments.js';
import type { Scope } from './engine.js';
import { countOnGpu, joinGpu, type Team } from './gpu/feed.js';
import type { Link } from './gpu/link.js';
import { loadEngine } from './loader.js';
import type { Work } from './types.js';
import { cores } from './workers/host.js';
import { run } from './workers/pool.js';
import { MOST_RUNNING } from './workers/slicer.js';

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

/** When a count uses a GPU. */
export type GpuUse = 'auto' | 'never' | 'always';

/** Opens a query and gives its answer. `extra` is what to report beside the progress. */
export async function ask<Answer>(
  open: (scope: Scope) => Query,
  options: QueryOptions & { gpu?: GpuUse },
  extra?: (query: Query) => object,
): Promise<Answer> {
  const { signal, workers = cores(), onProgress, gpu = 'never' } = options;
  const scope = loadEngine().open();
  // The first failure ends the batches of all other workers too.
  const stopper = new AbortController();
  const stopListening = onAbort(signal, () => stopper.abort(signal?.reason));
  const stop = (error: unknown): void => stopper.abort(error);
  try {
    scope.guard(() => scope.checkVectors());
    const query = scope.guard(() => scope.own(open(scope)));
    const needsGpu = scope.guard(() => query.chooseGpu(gpu));
    signal?.throwIfAborted();

    let reportedAt = performance.now();
    const report = (isOver: boolean): void => {
      // After a GPU's fault, the checkpoint that the caller has may be wrong, so the next one does not wait.
      const warnings = query.newGpuWarnings();
      for (const warning of warnings) console.warn(warning);
      const isDue = isOver || warnings.length > 0 || performance.now() - reportedAt >= PROGRESS_MILLISECONDS;
      if (!onProgress || !isDue) return;
      const progress = query.progress();
      // Only the last report says that all is done.
      if (!isOver && progress.fraction === 1) return;
      reportedAt = performance.now();
      onProgress({ ...progress, ...extra?.(query) });
    };

    const idle: (() => void)[] = [];
    const wakeIdle = (): void => {
      for (const wake of idle.splice(0)) wake();
    };
    onAbort(stopper.signal, wakeIdle);
    const changed = (): Promise<void> => new Promise((wake) => idle.push(wake));
    const notify = (): void => {
      wakeIdle();
      try {
        report(false);
      } catch (error) {
        stop(error);
      }
    };
    const team: Team = { scope, query, inWorkers: workers > 0, signal: stopper.signal, notify, changed };
    const startGpu = (link: Link): void => void countOnGpu(team, link).catch(stop);
    if (needsGpu) startGpu(await joinGpu(team));

    let hasLooked = false;
    let age = 0;
    const countBatch = async (plan: unknown, units: unknown): Promise<void> => {
      const began = performance.now();
      let seconds = 0;
      const onWork = (milliseconds: number): void => {
        age += milliseconds;
        // Sharing a thread slows a batch by this factor at most. The rest is waiting, which a shorter batch would not
        // lessen. If it counted, the batches of a call behind others would shrink to one unit each.
        seconds = Math.min(performance.now() - began, MOST_RUNNING * milliseconds) / 1000;
      };
      const batch = await run('countUnits', { plan, units }, { signal: stopper.signal, workers, age, onWork });
      stopper.signal.throwIfAborted();
      query.record(batch, seconds);
    };
    const keepBusy = async (plan: unknown): Promise<void> => {
      for (;;) {
        stopper.signal.throwIfAborted();
        const units = query.claim();
        if (!units) {
          if (!query.awaitsGpu()) return;
          await changed();
          continue;
        }
        await countBatch(plan, units);
        stopper.signal.throwIfAborted();
        if (!hasLooked && query.wantsGpu()) {
          hasLooked = true;
          // With no GPU to be had, the workers simply go on.
          joinGpu(team).then(startGpu, () => {});
        }
        notify();
      }
    };

    for (;;) {
      stopper.signal.throwIfAborted();
      await Promise.all(Array(query.share(workers)).fill(query.plan()).map(keepBusy));
      const answer: Answer | undefined = scope.guard(() => query.step());
      if (answer === undefined) continue;
      report(true);
      return answer;
    }
  } finally {
    stopper.abort();
    stopListening();
    scope.close();
  }
}
