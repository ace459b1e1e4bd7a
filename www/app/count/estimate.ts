// How long a count will take here, from a short count on this device.

import { count } from 'nqueens-wasm';
import type { Store, Timing } from './store.js';

/** A shorter count is mostly start-up, and says little about a long one. */
const TELLING_SECONDS = 0.4;
const FIRST_TIMED = 12;
/** On record, a smaller size that took long was most likely held up. */
const LEAST_TELLING_SIZE = 16;

/** About how many times as long a size takes as the one before it. */
function growth(size: number): number {
  return 7 + 0.25 * (size - 18);
}

/** Times one size after another, up to the first that takes long enough to tell. */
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
    await count(size, { workers, signal });
    const timing = { size, workers, seconds: (performance.now() - start) / 1000 };
    store.time(timing);
    onTiming();
    if (timing.seconds >= TELLING_SECONDS) return timing;
  }
}

/** The best timing on record to scale from. */
export function basis(store: Store, workers: number): Timing | undefined {
  return store.timings.findLast(
    (timing) => timing.workers === workers && timing.size >= LEAST_TELLING_SIZE && timing.seconds >= TELLING_SECONDS,
  );
}

export function scale({ size, seconds }: Timing, wanted: number): number {
  let estimate = seconds;
  for (let step = size + 1; step <= wanted; step++) estimate *= growth(step);
  for (let step = size; step > wanted; step--) estimate /= growth(step);
  return estimate;
}
