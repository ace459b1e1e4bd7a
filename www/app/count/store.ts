// What the Count mode keeps between visits, in local storage. `docs/page.md` gives the format.

/** Which count is meant. */
export interface Subject {
  size: number;
  unique: boolean;
}

export interface SavedCount extends Subject {
  checkpoint: string;
  fraction: number;
  /** The time spent on it so far. */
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
  timings: Timing[];
}

export const LARGEST_COUNTED = 28;
const KEY = 'nqueens-count';
const VERSION = 1;

export function sameSubject(a: Subject, b: Subject): boolean {
  return a.size === b.size && a.unique === b.unique;
}

/** Works on in memory where storage is full or forbidden, or holds a later version, which is left as it is. */
export class Store {
  /** Whether the last change reached storage. */
  isDurable = true;
  #contents: Contents = { counts: [], timings: [] };

  get counts(): SavedCount[] {
    return this.#load().counts;
  }

  get timings(): Timing[] {
    return this.#load().timings;
  }

  find(subject: Subject): SavedCount | undefined {
    return this.counts.find((saved) => sameSubject(saved, subject));
  }

  /** Keeps whichever is further on, as another tab may be running the same count. */
  save(count: SavedCount): void {
    if ((this.find(count)?.fraction ?? 0) > count.fraction) return;
    this.#change({ counts: [count, ...this.counts.filter((saved) => !sameSubject(saved, count))] });
  }

  discard(subject: Subject): void {
    this.#change({ counts: this.counts.filter((saved) => !sameSubject(saved, subject)) });
  }

  time(timing: Timing): void {
    const others = this.timings.filter(({ size, workers }) => size !== timing.size || workers !== timing.workers);
    this.#change({ timings: [...others, timing].sort((a, b) => a.size - b.size) });
  }

  /** Read afresh each time, so that two tabs do not undo each other's changes. */
  #load(): Contents {
    try {
      const stored = this.isDurable ? JSON.parse(localStorage.getItem(KEY) ?? 'null') : undefined;
      if (stored?.version > VERSION) this.isDurable = false;
      if (stored?.version !== VERSION) return this.#contents;
      this.#contents = { counts: stored.counts.filter(isSavedCount), timings: stored.timings.filter(isTiming) };
    } catch {
      // Forbidden or damaged: what is in memory stands.
    }
    return this.#contents;
  }

  #change(changes: Partial<Contents>): void {
    this.#contents = { ...this.#contents, ...changes };
    try {
      if (holdsLaterVersion()) return;
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...this.#contents }));
      this.isDurable = true;
    } catch {
      this.isDurable = false;
    }
  }
}

function holdsLaterVersion(): boolean {
  return Number(/^\{"version":(\d+)/.exec(localStorage.getItem(KEY) ?? '')?.[1]) > VERSION;
}

function isBetween(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && value >= least && value <= most;
}

function hasSizeAndTime(entry: Partial<Timing> | null): boolean {
  return (
    Number.isInteger(entry?.size) && isBetween(entry?.size, 1, LARGEST_COUNTED) && isBetween(entry?.seconds, 0, 1e12)
  );
}

function isSavedCount(entry: SavedCount): boolean {
  if (!hasSizeAndTime(entry)) return false;
  return typeof entry.unique === 'boolean' && typeof entry.checkpoint === 'string' && isBetween(entry.fraction, 0, 1);
}

function isTiming(entry: Timing): boolean {
  return hasSizeAndTime(entry) && Number.isInteger(entry.workers);
}
