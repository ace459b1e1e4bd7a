// How long a count will take here, from short counts on this device.

import { count, type Progress } from 'nqueens-wasm';
import { within } from '../../base/within.js';
import { WARM_SECONDS } from '../words.js';
import type { SavedCount, Store, Timing } from './store.js';

export interface Estimate {
  seconds: number;
  workers: number;
  /** The name of the GPU, if it makes the count shorter. */
  gpu?: string | undefined;
}

/** The user is asked before a count that takes longer. */
export const LONG_SECONDS = 30;
const FIRST_TIMED = 12;
/** A GPU that has shown no pace after this long is left out of the estimate. */
const MOST_TRIAL_MILLISECONDS = 15_000;

/** About how many times as long a size takes as the one before it, fitted to the core-hours in the benchmarks. */
function growth(size: number): number {
  return 5 + 0.65 * (size - 18);
}

/** A shorter or smaller count is mostly start-up and messages, and says little about a long one. */
function isUseful({ size, seconds }: Timing): boolean {
  return size >= 17 && seconds >= 0.4;
}

/** Times the workers on one size after another, up to the first that takes long enough to estimate from. */
export async function measure(store: Store, workers: number, signal: AbortSignal): Promise<Timing> {
  // Starts the workers, and lets the browser optimise the counter.
  await count(FIRST_TIMED + 2, { workers, signal });
  for (let size = FIRST_TIMED; ; size++) {
    const start = performance.now();
    await count(size, { workers, signal, gpu: 'never' });
    const timing = { size, workers, seconds: (performance.now() - start) / 1000 };
    store.time(timing);
    if (isUseful(timing)) return timing;
  }
}

/** For an empty board. The workers are measured first, unless the store has a timing. */
export async function estimateFor(
  wanted: number,
  { store, workers, gpu }: { store: Store; workers: number; gpu: string | undefined },
  signal: AbortSignal,
): Promise<Estimate> {
  const known = store.timings.findLast((timing) => timing.workers === workers && isUseful(timing));
  let { size, seconds } = known ?? (await measure(store, workers, signal));
  while (size < wanted) seconds *= growth(++size);
  while (size > wanted) seconds /= growth(size--);
  const onGpu = gpu && seconds > LONG_SECONDS ? await secondsOnGpu(size, workers, signal) : Infinity;
  // A count does not use a GPU that is slower than one worker.
  return onGpu > seconds * workers ? { seconds, workers } : { seconds: 1 / (1 / seconds + 1 / onGpu), workers, gpu };
}

/** The short counts that time the workers never wake the GPU, so this lets it begin the count until its pace is known. */
async function secondsOnGpu(size: number, workers: number, signal: AbortSignal): Promise<number> {
  const start = performance.now();
  let seconds = Infinity;
  const onProgress = ({ gpu, secondsLeft }: Progress): void => {
    if (gpu !== null && secondsLeft !== null) seconds = secondsLeft + (performance.now() - start) / 1000;
    if (gpu === null || secondsLeft !== null) throw new Error('the trial is over');
  };
  // The error above ends the count, and a GPU that cannot count simply adds nothing.
  await within(MOST_TRIAL_MILLISECONDS, signal, (signal) =>
    count(size, { workers, gpu: 'always', signal, onProgress }).catch(() => {}),
  );
  return seconds;
}

/** In seconds. There is no estimate until the count has run for a while. */
export function timeLeft({ fraction, seconds }: SavedCount): number | undefined {
  return fraction > 0 && seconds >= WARM_SECONDS ? (seconds * (1 - fraction)) / fraction : undefined;
}
