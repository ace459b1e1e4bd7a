// The counts of this device, finished or not, which all its tabs share. `docs/page.md` gives the format.

import { limits } from 'nqueens-wasm';
import { isEmpty, isSound, SUBJECT_SHAPES, type Subject, sameSubject } from '../position/position.js';
import { isBetween, isRecord, isText, isWhole, type Shape } from '../state/shape.js';
import { type GetStorage, Slot } from '../state/slot.js';

export interface SavedCount extends Subject {
  checkpoint: string;
  fraction: number;
  /** The time spent on it so far. */
  seconds: number;
}

export interface Total extends Subject {
  /** In decimal, as JSON has no bigint. */
  total: string;
  /** The time of all its sittings together. */
  seconds: number;
}

/** How long a whole count of all solutions took. */
export interface Timing {
  size: number;
  workers: number;
  seconds: number;
}

interface Contents {
  counts: SavedCount[];
  totals: Total[];
  timings: Timing[];
}

export const KEY = 'nqueens-count';

/** The counts of positions have an entry of their own, as a page that knows none would take them for empty boards. */
export const POSITIONS_KEY = `${KEY}-positions`;
const MOST_POSITION_TOTALS = 50;

export class Store {
  readonly #empty: Slot<Contents>;
  readonly #positions: Slot<Contents>;

  constructor(storage: GetStorage) {
    this.#empty = new Slot(storage, KEY, 1, revive);
    this.#positions = new Slot(storage, POSITIONS_KEY, 1, revive);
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

  /** Keeps whichever is further on, as another tab may be running the same count. */
  save(count: SavedCount): void {
    if ((this.find(count)?.fraction ?? 0) > count.fraction) return;
    change(this.#slotOf(count), ({ counts }) => ({ counts: [count, ...without(counts, count)] }));
  }

  discard(subject: Subject): void {
    change(this.#slotOf(subject), ({ counts }) => ({ counts: without(counts, subject) }));
  }

  finish(total: Total): void {
    change(this.#slotOf(total), ({ counts, totals }) => {
      const all = [total, ...without(totals, total)];
      const kept = isEmpty(total) ? all.sort((a, b) => a.size - b.size) : all.slice(0, MOST_POSITION_TOTALS);
      return { counts: without(counts, total), totals: kept };
    });
  }

  time(timing: Timing): void {
    const others = this.timings.filter(({ size, workers }) => size !== timing.size || workers !== timing.workers);
    change(this.#empty, () => ({ timings: [...others, timing].sort((a, b) => a.size - b.size) }));
  }

  #slotOf(subject: Subject): Slot<Contents> {
    return isEmpty(subject) ? this.#empty : this.#positions;
  }
}

function change(slot: Slot<Contents>, changes: (contents: Contents) => Partial<Contents>): void {
  const { value } = slot;
  slot.value = { ...value, ...changes(value) };
}

function without<T extends Subject>(list: T[], subject: Subject): T[] {
  return list.filter((entry) => !sameSubject(entry, subject));
}

const timed = { size: isWhole(1, limits.countedSize), seconds: isBetween(0, 1e12) };
const isSavedCount = isRecord<SavedCount>(
  { ...timed, ...SUBJECT_SHAPES, checkpoint: isText, fraction: isBetween(0, 1) },
  isSound,
);
const isTotal = isRecord<Total>(
  { ...timed, ...SUBJECT_SHAPES, total: isText },
  (done) => isSound(done) && /^\d{1,40}$/.test(done.total),
);
const isTiming = isRecord<Timing>({ ...timed, workers: isWhole(0) });

/** The count of an empty board may leave out its lists of squares. */
function revive({ counts, totals, timings }: Record<string, unknown>): Contents {
  const sound = <T>(list: unknown, shape: Shape<T>): T[] => (Array.isArray(list) ? list.filter(shape) : []);
  const filled = (list: unknown): unknown =>
    Array.isArray(list) && list.map((entry) => ({ queens: [], blocked: [], ...entry }));
  return {
    counts: sound(filled(counts), isSavedCount),
    totals: sound(filled(totals), isTotal),
    timings: sound(timings, isTiming),
  };
}
