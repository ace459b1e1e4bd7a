import type { Counter } from '#core';
import type { Core, Scope } from '../engine.js';
import type { PackedBoard } from '../pack.js';
import { steps } from './task.js';

export interface Batch {
  board: PackedBoard;
  unique: boolean;
  /** Equal for the batches of equal counts. */
  name: string;
  start: number;
  end: number;
}

/** Counters between batches, newest last. Their tables are worth keeping, for a few counts at once. */
const resting = new WeakMap<Core, { name: string; counter: Counter }[]>();
const MOST_RESTING = 4;

/** Sums a range of the units of a count. */
export function* countUnits(scope: Scope, { board, unique, name, start, end }: Batch): Generator<void, bigint> {
  const { core } = scope;
  const counters = resting.get(core) ?? [];
  resting.set(core, counters);
  const place = counters.findIndex((entry) => entry.name === name);
  const kept = place < 0 ? undefined : counters.splice(place, 1)[0]?.counter;
  const counter = kept ?? new core.Counter(scope.own(new core.Plan(scope.board(board), unique)));
  // Whether the batch ends or is cancelled, the counter is fit for the next one.
  scope.own({
    free() {
      if (counters.push({ name, counter }) > MOST_RESTING) counters.shift()?.counter.free();
    },
  });
  counter.assign(start, end);
  return yield* steps(counter);
}
