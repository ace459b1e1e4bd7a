// One count, which saves as it goes and keeps going in a hidden tab.

import { type CountOptions, count, countUnique, type Progress } from 'nqueens-wasm';
import { isEmpty, positionOf, type Subject } from '../position/position.js';
import { askToPersist } from '../state/storage.js';
import { WARM_SECONDS } from '../words.js';
import { holdLock } from './locks.js';
import type { Store } from './store.js';

const SAVE_MILLISECONDS = 1000;
/** A count that has taken this long is worth asking the browser to keep. */
const PERSIST_AFTER_SECONDS = 60;

interface Settings extends CountOptions {
  workers: number;
  onProgress(progress: Progress): void;
  /** Another tab wants the count stopped. */
  onStop(): void;
}

/** Goes on from the saved count of this subject, if there is one. Stopping, or closing the page, saves all that is done. */
export async function runCount(subject: Subject, store: Store, settings: Settings): Promise<bigint> {
  const { onProgress, onStop, ...rest } = settings;
  const saved = store.find(subject);
  const start = performance.now();
  const elapsed = (): number => (saved?.seconds ?? 0) + (performance.now() - start) / 1000;
  let latest: Progress | undefined;
  let usedGpu = false;
  let savedAt = -Infinity;
  const save = (): void => {
    if (!latest || latest.fraction === 1) return;
    savedAt = performance.now();
    store.save({ ...subject, checkpoint: latest.checkpoint, fraction: latest.fraction, seconds: elapsed() });
    if (elapsed() >= PERSIST_AFTER_SECONDS) askToPersist();
  };

  const ended = new AbortController();
  addEventListener('pagehide', save, { signal: ended.signal });
  holdLock(subject, ended.signal, onStop);
  try {
    const options: CountOptions = {
      ...rest,
      resume: saved?.checkpoint,
      onProgress(progress) {
        // The saved checkpoint may hold sums that were just withdrawn, so it goes even if it is further on.
        const hasNewFault = progress.gpuWarning !== (latest?.gpuWarning ?? null);
        if (hasNewFault) store.discard(subject);
        latest = progress;
        usedGpu ||= progress.gpu !== null;
        if (hasNewFault || performance.now() - savedAt >= SAVE_MILLISECONDS) save();
        onProgress(performance.now() - start < 1000 * WARM_SECONDS ? { ...progress, secondsLeft: null } : progress);
      },
    };
    const total = await (subject.unique ? countUnique(subject.size, options) : count(positionOf(subject), options));
    const seconds = elapsed();
    store.finish({ ...subject, total: String(total), seconds });
    const timesWorkers = !saved && !usedGpu && !subject.unique && isEmpty(subject);
    if (timesWorkers) store.time({ size: subject.size, workers: rest.workers, seconds });
    return total;
  } finally {
    save();
    ended.abort();
  }
}
