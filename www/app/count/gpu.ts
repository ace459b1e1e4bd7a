// The device's GPU: its name, and what it adds to the estimate of a long count.

import { count } from 'nqueens-wasm';
import { findAdapter } from '#pool';

/** A GPU that has shown no pace after this long is left out of the estimate. */
const MOST_TRIAL_MILLISECONDS = 15_000;

/** The name of the device's GPU. An adapter that runs on the CPU is none, since no count would use it. */
export async function nameOfGpu(): Promise<string | undefined> {
  const adapter = await findAdapter();
  return adapter?.isSoftware === false ? adapter.name : undefined;
}

/**
 * The seconds that a size takes with the GPU beside the workers, given those that the workers take alone. The short
 * counts that time the workers never wake the GPU, so this lets it begin the count itself until its pace is known.
 */
export async function secondsWithGpu(
  size: number,
  workers: number,
  secondsWithout: number,
  signal: AbortSignal,
): Promise<number> {
  const trial = new AbortController();
  signal.addEventListener('abort', () => trial.abort(), { signal: trial.signal });
  const timer = setTimeout(() => trial.abort(), MOST_TRIAL_MILLISECONDS);
  const start = performance.now();
  let alone = Number.POSITIVE_INFINITY;
  await count(size, {
    workers,
    gpu: 'always',
    signal: trial.signal,
    onProgress({ gpu, secondsLeft }) {
      if (gpu !== null && secondsLeft !== null) alone = secondsLeft + (performance.now() - start) / 1000;
      if (gpu === null || secondsLeft !== null) trial.abort();
    },
    // The trial ends in an abort, and a GPU that cannot count simply adds nothing.
  }).catch(() => {});
  clearTimeout(timer);
  signal.throwIfAborted();
  // A GPU that is slower than one worker is let go.
  return alone > secondsWithout * workers ? secondsWithout : 1 / (1 / secondsWithout + 1 / alone);
}
