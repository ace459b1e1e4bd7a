// One count, which saves as it goes and keeps going in a hidden tab.

import { count, countUnique, type Progress } from 'nqueens-wasm';
import type { Store, Subject } from './store.js';

const SAVE_MILLISECONDS = 1000;
/** Sooner than this, the time left mostly reflects how long the workers took to start. */
const WARM_MILLISECONDS = 1000;

export interface Result {
  total: bigint;
  /** The time of all its sittings together. */
  seconds: number;
}

/** Goes on from the saved count of this subject, if there is one. Stopping, or closing the page, saves all that is done. */
export async function runCount(
  subject: Subject,
  store: Store,
  { workers, signal, onProgress }: { workers: number; signal: AbortSignal; onProgress: (progress: Progress) => void },
): Promise<Result> {
  const saved = store.find(subject);
  const start = performance.now();
  const elapsed = (): number => (saved?.seconds ?? 0) + (performance.now() - start) / 1000;
  let latest: Progress | undefined;
  let savedAt = Number.NEGATIVE_INFINITY;
  const save = (): void => {
    if (!latest || latest.fraction === 1) return;
    savedAt = performance.now();
    store.save({ ...subject, checkpoint: latest.checkpoint, fraction: latest.fraction, seconds: elapsed() });
  };

  const ended = new AbortController();
  addEventListener('pagehide', save, { signal: ended.signal });
  stayAwake(ended.signal);
  try {
    const total = await (subject.unique ? countUnique : count)(subject.size, {
      workers,
      signal,
      resume: saved?.checkpoint,
      onProgress(progress) {
        latest = progress;
        if (performance.now() - savedAt >= SAVE_MILLISECONDS) save();
        onProgress(performance.now() - start < WARM_MILLISECONDS ? { ...progress, secondsLeft: null } : progress);
      },
    });
    const seconds = elapsed();
    store.discard(subject);
    if (!saved && !subject.unique) store.time({ size: subject.size, workers, seconds });
    return { total, seconds };
  } finally {
    save();
    ended.abort();
  }
}

/** Chrome does not freeze a hidden tab that holds a lock. Where there are no locks, the count does without. */
function stayAwake(until: AbortSignal): void {
  const released = new Promise((resolve) => until.addEventListener('abort', resolve));
  navigator.locks?.request('nqueens-count', { mode: 'shared' }, () => released).catch(() => {});
}
