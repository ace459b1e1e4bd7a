// How long a count will take here, from a short count on this device.

import { count } from 'nqueens-wasm';
import { WARM_SECONDS } from '../words.js';
import type { SavedCount, Store, Timing } from './store.js';

/** A shorter or smaller count is mostly start-up and messages, and says little about a long one. */
const LEAST_USEFUL = { seconds: 0.4, size: 17 };
const FIRST_TIMED = 12;

/** About how many times as long a size takes as the one before it, fitted to the core-hours in the benchmarks. */
function growth(size: number): number {
  return 5 + 0.65 * (size - 18);
}

function isUseful({ size, seconds }: Timing): boolean {
  return size >= LEAST_USEFUL.size && seconds >= LEAST_USEFUL.seconds;
}

/** Times the workers on one size after another, up to the first that takes long enough to estimate from. */
export async function measure(
  store: Store,
  workers: number,
  signal: AbortSignal,
  onTiming: () => void,
): Promise<Timing> {
  // Starts the workers, and lets the browser optimise the counter.
  await count(FIRST_TIMED + 2, { workers, signal });
  for (let size = FIRST_TIMED; ; size++) {
    const start = performance.now();
    await count(size, { workers, signal, gpu: 'never' });
    const timing = { size, workers, seconds: (performance.now() - start) / 1000 };
    store.time(timing);
    onTiming();
    if (isUseful(timing)) return timing;
  }
}

export function latestUsefulTiming(store: Store, workers: number): Timing | undefined {
  return store.timings.findLast((timing) => timing.workers === workers && isUseful(timing));
}

/** In seconds. There is no estimate until the count has run for a while. */
export function timeLeft({ fraction, seconds }: SavedCount): number | undefined {
  return fraction > 0 && seconds >= WARM_SECONDS ? (seconds * (1 - fraction)) / fraction : undefined;
}

/** The seconds that another size would take. */
export function extrapolate({ size, seconds }: Timing, wanted: number): number {
  let estimate = seconds;
  for (let step = size + 1; step <= wanted; step++) estimate *= growth(step);
  for (let step = size; step > wanted; step--) estimate /= growth(step);
  return estimate;
}
