// The synchronous ways into the module. `workers/pool.ts` has the asynchronous one.

import type { PositionHandle } from '#core';
import type { Scope } from './engine.js';
import { loadEngine } from './loader.js';
import { packBoard } from './pack.js';
import type { Job } from './tasks.js';

/** Calls the module on this thread, and frees what the call allocated. */
export function call<T>(body: (scope: Scope) => T): T {
  const scope = loadEngine().open();
  try {
    return scope.guard(() => body(scope));
  } finally {
    scope.close();
  }
}

/** As `call`, for a question about one board. */
export function onBoard<T>(board: unknown, body: (position: PositionHandle, scope: Scope) => T): T {
  const packed = packBoard(board);
  return call((scope) => body(scope.board(packed), scope));
}

/** As `call`, for a search or a count: their vector code is checked first. */
export function search<T>(body: (scope: Scope) => T): T {
  return call((scope) => {
    scope.checkVectors();
    return body(scope);
  });
}

/** Runs a job to its end without pausing. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const output = job.step();
    if (output !== undefined) return output;
  }
}

/** An object that stays in the module's memory from one call to the next, until it is closed. */
export interface Held<T> {
  use<Result>(body: (object: T) => Result): Result;
  close(): void;
}

export function hold<T>(open: (scope: Scope) => T): Held<T> {
  const scope = loadEngine().open();
  try {
    const object = scope.guard(() => open(scope));
    return { use: (body) => scope.guard(() => body(object)), close: () => scope.close() };
  } catch (error) {
    scope.close();
    throw error;
  }
}

/**
 * A lazy iterator over the module. `open` runs at once, so that bad input is refused by the call and not by the first
 * `next`. Each step of what it opens gives an item, and after the last one `undefined`.
 */
export function iterate<T>(open: (scope: Scope) => { step(): T | undefined }): IterableIterator<T> {
  const scope = loadEngine().open();
  function* items(): Generator<T | undefined, void> {
    try {
      const steps = scope.guard(() => open(scope));
      const next = (): T | undefined => steps.step();
      yield;
      for (let item = scope.guard(next); item !== undefined; item = scope.guard(next)) yield item;
    } finally {
      scope.close();
    }
  }
  const iterator = items();
  iterator.next();
  return iterator as IterableIterator<T>;
}
