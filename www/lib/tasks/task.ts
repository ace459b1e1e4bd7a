import type { Scope } from '../engine.js';

/**
 * Work that runs in a worker, or in slices where there is none. It yields at least every few milliseconds. Its input
 * and output are plain data, and it may be run again from the start if its worker dies. So whatever it keeps on a thread
 * between runs, as counting keeps its tables, may only make it faster.
 */
export type Task<Input, Output> = (scope: Scope, input: Input) => Generator<void, Output>;

/** Steps a Rust `Job` until it is ready, yielding between steps. */
export function* steps<T>(job: { step(): T | undefined }): Generator<void, T> {
  for (;;) {
    const output = job.step();
    if (output !== undefined) return output;
    yield;
  }
}
