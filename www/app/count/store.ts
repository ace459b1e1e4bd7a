// The counts of this device, finished or not, which all its tabs share. `docs/reference/formats.md` gives the format.

import { limits, type Position } from 'nqueens-wasm';
import * as v from 'valibot';
import { emptyBoard, isEmpty, type Subject, sameSubject, subjectSchema } from '../position/position.js';
import { integer, validItems } from '../state/schema.js';
import { type GetStorage, Stored } from '../state/storage.js';

/** The time spent on a count, over all its stops and resumptions. */
const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(1e12));
const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** In decimal, as JSON has no bigint. */
const total = v.pipe(v.string(), v.regex(/^\d{1,40}$/));

const CONTENTS = v.object({
  counts: validItems(subjectSchema(limits.countedSize, { checkpoint: v.string(), fraction, seconds })),
  totals: validItems(subjectSchema(limits.countedSize, { total, seconds })),
  timings: validItems(v.object({ size: integer(1, limits.countedSize), workers: integer(), seconds })),
});
type Contents = v.InferOutput<typeof CONTENTS>;
export type SavedCount = Contents['counts'][number];
export type Total = Contents['totals'][number];
/** How long a whole count of all solutions took, on the workers alone. */
export type Timing = Contents['timings'][number];

export const KEY = 'nqueens-count';

const MOST_POSITION_TOTALS = 50;

/** The counts of positions have an entry of their own, as the first release would take them for empty boards. */
export class Store {
  readonly #empty: Stored<Contents>;
  readonly #positions: Stored<Contents>;
  readonly #onChange: () => void;

  /** `onChange` is told of what this tab stores. */
  constructor(storage: GetStorage, onChange = (): void => {}) {
    this.#onChange = onChange;
    this.#empty = new Stored(storage, KEY, 1, CONTENTS);
    this.#positions = new Stored(storage, `${KEY}-positions`, 1, CONTENTS);
  }

  /** Whether the last changes reached storage. */
  get isDurable(): boolean {
    return this.#empty.isDurable && this.#positions.isDurable;
  }

  get counts(): SavedCount[] {
    return [...this.#empty.value.counts, ...this.#positions.value.counts];
  }

  /** Those of empty boards by size, and then those of positions, the latest first. */
  get totals(): Total[] {
    return [...this.#empty.value.totals, ...this.#positions.value.totals];
  }

  get timings(): Timing[] {
    return this.#empty.value.timings;
  }

  find(subject: Subject): SavedCount | undefined {
    return this.counts.find((saved) => sameSubject(saved, subject));
  }

  totalOf(subject: Subject): Total | undefined {
    return this.totals.find((total) => sameSubject(total, subject));
  }

  /** Keeps whichever checkpoint is further on, as another tab may be running the same count. */
  save(count: SavedCount): void {
    if ((this.find(count)?.fraction ?? 0) > count.fraction) return;
    this.#update(count, ({ counts }) => ({ counts: [count, ...without(counts, count)] }));
  }

  discard(subject: Subject): void {
    this.#update(subject, ({ counts }) => ({ counts: without(counts, subject) }));
  }

  finish(done: Total): void {
    this.#update(done, ({ counts, totals }) => {
      const all = [done, ...without(totals, done)];
      return {
        counts: without(counts, done),
        totals: isEmpty(done) ? all.sort(bySize) : all.slice(0, MOST_POSITION_TOTALS),
      };
    });
  }

  time(timing: Timing): void {
    const others = this.timings.filter(({ size, workers }) => size !== timing.size || workers !== timing.workers);
    this.#update(emptyBoard(timing.size), () => ({ timings: [...others, timing].sort(bySize) }));
  }

  #update(position: Position, change: (contents: Contents) => Partial<Contents>): void {
    const entry = isEmpty(position) ? this.#empty : this.#positions;
    entry.update(change(entry.value));
    this.#onChange();
  }
}

const bySize = (a: { size: number }, b: { size: number }): number => a.size - b.size;

function without<T extends Subject>(list: T[], subject: Subject): T[] {
  return list.filter((entry) => !sameSubject(entry, subject));
}
