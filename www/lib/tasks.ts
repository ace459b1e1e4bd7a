// Every task that a worker can be asked for, by name.
//
// A task opens a job, which runs in a worker, or in slices where there is none. Its input and output are plain data, and
// it may be run again from the start if its worker dies. So whatever it keeps on a thread between runs, as counting keeps
// its tables, may only make it faster.

import type { Counter, Cursor, Level, Solutions } from '#core';
import type { Core, Scope } from './engine.js';
import type { PackedBoard } from './pack.js';
import type { Hint, Position } from './types.js';

/** Work that pauses at least every few milliseconds. Each step gives `undefined` until the work is done. */
export interface Job<Output> {
  step(): Output | undefined;
}

export const tasks = { countUnits, generate, hint, list, solve };

export type TaskName = keyof typeof tasks;
export type Input<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type Output<Name extends TaskName> = ReturnType<(typeof tasks)[Name]> extends Job<infer Result> ? Result : never;

/** The columns of a solution, or no columns if there is none. A typed array crosses from a worker without a copy. */
function solve(scope: Scope, { board, seed }: { board: PackedBoard; seed: bigint | undefined }): Job<Uint32Array> {
  return scope.own(scope.board(board).solve(seed));
}

function generate(scope: Scope, input: { board: PackedBoard; seed: bigint; level: Level | undefined }): Job<Position> {
  return scope.own(scope.board(input.board).generate(input.seed, input.level));
}

/** The exact hint if it is found within the time limit. After that, the best hint so far, as soon as there is one. */
function hint(scope: Scope, { board, timeLimit }: { board: PackedBoard; timeLimit: number | undefined }): Job<Hint> {
  const search = scope.own(scope.board(board).hint(timeLimit !== undefined));
  if (timeLimit === undefined) return search;
  const deadline = performance.now() + timeLimit;
  return {
    step() {
      const exact = search.step();
      const best = exact ?? (performance.now() < deadline ? undefined : search.bestSoFar());
      return best && { ...best, proven: exact !== undefined };
    },
  };
}

export interface List {
  board: PackedBoard;
  unique: boolean;
  start: Cursor;
}

export function openList(scope: Scope, { board, unique, start }: List): Solutions {
  return scope.own(new scope.core.Solutions(scope.board(board), unique, start));
}

/** The first solutions of a list, in blocks that hold the columns of one after another. */
function list(scope: Scope, wanted: List & { limit: number }): Job<{ size: number; blocks: Uint8Array[] }> {
  const solutions = openList(scope, wanted);
  const found = { size: solutions.size(), blocks: [] as Uint8Array[] };
  let left = wanted.limit;
  return {
    step() {
      if (left === 0) return found;
      const block = solutions.step(Math.min(left, 4096));
      if (!block) return undefined;
      found.blocks.push(block);
      left -= block.length / found.size;
      return block.length === 0 ? found : undefined;
    },
  };
}

/** Counters between batches, newest last. Their tables are worth keeping, for a few plans at once. */
const idle = new WeakMap<Core, { name: string; counter: Counter }[]>();
const MOST_IDLE = 4;

/** Counts a batch for `Query.record`. The plan and the units are plain data from the same query. */
function countUnits(scope: Scope, { plan, units }: { plan: unknown; units: unknown }): Job<unknown> {
  const counters = idle.get(scope.core) ?? [];
  idle.set(scope.core, counters);
  const name = JSON.stringify(plan);
  const place = counters.findIndex((entry) => entry.name === name);
  const kept = place < 0 ? undefined : counters.splice(place, 1)[0]?.counter;
  const counter = kept ?? new scope.core.Counter(plan);
  // Whether the batch ends or is cancelled, the counter is fit for the next one.
  scope.own({
    free() {
      if (counters.push({ name, counter }) > MOST_IDLE) counters.shift()?.counter.free();
    },
  });
  counter.assign(units);
  return counter;
}
