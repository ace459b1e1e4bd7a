import type { Counter } from '#core';
import type { Core, Scope } from '../engine.js';
import { steps } from './task.js';

/** Counters between batches, newest last. Their tables are worth keeping, for a few plans at once. */
const idle = new WeakMap<Core, { name: string; counter: Counter }[]>();
const MOST_IDLE = 4;

/** Counts a batch for `Query.record`. The plan and the units are plain data from the same query. */
export function* countUnits(
  scope: Scope,
  { plan, units }: { plan: unknown; units: unknown },
): Generator<void, unknown> {
  const { core } = scope;
  const counters = idle.get(core) ?? [];
  idle.set(core, counters);
  const name = JSON.stringify(plan);
  const place = counters.findIndex((entry) => entry.name === name);
  const kept = place < 0 ? undefined : counters.splice(place, 1)[0]?.counter;
  const counter = kept ?? new core.Counter(plan);
  // Whether the batch ends or is cancelled, the counter is fit for the next one.
  scope.own({
    free() {
      if (counters.push({ name, counter }) > MOST_IDLE) counters.shift()?.counter.free();
    },
  });
  counter.assign(units);
  return yield* steps(counter);
}
