// The solutions of one subject by their index, and their total. Workers find both, and what they find is kept.

import { count, countClasses, type Solution, solutionsAt } from 'nqueens-wasm';
import { isEmpty, positionOf, type Subject } from '../position/position.js';
import type { JobProgress } from '../shell/notices.js';
import { ask } from '../worker/client.js';

/**
 * The further a solution is, the more it costs to reach, and so the more of its neighbours come with it: on either side
 * this share of its index, within these bounds.
 */
const NEIGHBOURS = { share: 0.25, least: 32, most: 4096 };
/** Past this many, all solutions are forgotten except those that are wanted now. */
const MOST_KEPT = 100_000;
/** A fetch that is no longer wanted gets this long to finish, as stopping it can cost a new worker. */
const GRACE_MILLISECONDS = 200;

export type Classes = Awaited<ReturnType<typeof countClasses>>;

interface JobOptions {
  signal: AbortSignal;
  onProgress(progress: JobProgress): void;
}

/** A count or a fetch that is under way. */
class Job extends AbortController {
  progress: JobProgress | undefined;
}

export class Listing {
  readonly subject: Subject;
  /** How many there are, once that is known. */
  total: number | undefined;
  /** Known after the count of an empty board. */
  classes: Classes | undefined;
  /** Why the work ended. */
  failure: unknown;
  counting: Job | undefined;
  fetching: Job | undefined;
  isStopped = true;
  readonly #onChange: () => void;
  #found = new Map<number, Solution | undefined>();
  #wanted: number[] = [];
  /** The indices of the last fetch. */
  #range = { start: 0, end: 0 };
  /** No solution has this index, or a later one. */
  #beyond = Infinity;

  /** `onChange` is called as the work advances, and never from within a call to the listing. */
  constructor(subject: Subject, onChange: () => void) {
    this.subject = subject;
    this.#onChange = onChange;
  }

  get(index: number): Solution | undefined {
    return this.#found.get(index);
  }

  /** Takes note of solutions from an index on. */
  keep(start: number, solutions: Solution[]): void {
    if (this.#found.size > MOST_KEPT) this.#found = new Map(this.#wanted.map((index) => [index, this.get(index)]));
    for (const [offset, solution] of solutions.entries()) this.#found.set(start + offset, solution);
  }

  /** Names the solutions that are needed now, most urgent first. */
  want(indices: number[]): void {
    this.#wanted = indices;
    this.#fetchWanted();
    const [job, { start, end }] = [this.fetching, this.#range];
    const isStale = (index = this.#firstMissing() ?? -1): boolean => index < start || index >= end;
    if (job && isStale()) setTimeout(() => isStale() && job.abort(), GRACE_MILLISECONDS);
  }

  /** Lets `want` fetch. */
  start(): void {
    this.isStopped = false;
    this.failure = undefined;
  }

  stop(): void {
    this.isStopped = true;
    for (const job of [this.fetching, this.counting]) job?.abort();
    this.fetching = this.counting = undefined;
  }

  count(): void {
    if (this.counting || (isEmpty(this.subject) ? this.classes : this.total) !== undefined) return;
    const { size, unique } = this.subject;
    void this.#run('counting', async (options) => {
      if (isEmpty(this.subject)) {
        this.classes = await countClasses(size, { ...options, gpu: 'never' });
        const terms = Object.entries(this.classes).map(([members, n]) => Number(n) * (unique ? 1 : Number(members)));
        this.total = terms.reduce((sum, term) => sum + term);
      } else {
        this.total = Number(await count(positionOf(this.subject), options));
      }
    });
  }

  #firstMissing(): number | undefined {
    return this.#wanted.find((index) => index < (this.total ?? this.#beyond) && !this.get(index));
  }

  #fetchWanted(): void {
    const index = this.#firstMissing();
    if (index === undefined || this.fetching || this.failure || this.isStopped) return;
    const reach = Math.min(Math.max(NEIGHBOURS.least, Math.floor(index * NEIGHBOURS.share)), NEIGHBOURS.most);
    const [start, end] = [this.get(index - 1) ? index : Math.max(0, index - reach), index + reach];
    this.#range = { start, end };
    void this.#run('fetching', async (options) => {
      const found = await (this.subject.unique
        ? classesAt(this.subject.size, start, end, options)
        : solutionsAt(positionOf(this.subject), start, end - start, options));
      this.keep(start, found);
      if (start + found.length === end) return;
      this.#beyond = start + found.length;
      // After a jump past the end of the list, only a count can say where it ends.
      if (this.#beyond === 0 || this.get(this.#beyond - 1)) this.total = this.#beyond;
      else this.count();
    });
  }

  async #run(kind: 'counting' | 'fetching', work: (options: JobOptions) => Promise<void>): Promise<void> {
    const job = new Job();
    this[kind] = job;
    const onProgress = (progress: JobProgress): void => {
      job.progress = progress;
      queueMicrotask(() => job.signal.aborted || this.#onChange());
    };
    await work({ signal: job.signal, onProgress }).catch((error) => {
      if (!job.signal.aborted) this.failure = error;
    });
    if (this[kind] !== job) return;
    this[kind] = undefined;
    this.#fetchWanted();
    this.#onChange();
  }
}

/** Used in place of `solutionsAt` with `unique`, which reports no progress and starts over at each call. */
async function classesAt(size: number, start: number, end: number, options: JobOptions): Promise<Solution[]> {
  let first: { passed: number; time: number } | undefined;
  for (;;) {
    const passed = await ask('walkClasses', { size, start, end }, options.signal);
    if (typeof passed !== 'number') return passed;
    first ??= { passed, time: performance.now() };
    const perSecond = (1000 * (passed - first.passed)) / (performance.now() - first.time);
    const secondsLeft = perSecond > 0 ? (start - passed) / perSecond : null;
    options.onProgress({ fraction: passed / start, secondsLeft });
  }
}
