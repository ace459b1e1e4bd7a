// The solutions of one subject by their index, and their total. Workers find both, and what they find is kept.

import { count, countClasses, type Solution, solutionsAt } from 'nqueens-wasm';
import { isEmpty, positionOf, type Subject } from '../position/position.js';
import type { JobProgress } from '../shell/notices.js';
import { ask } from '../worker/client.js';

/** With more rows free, the total takes too long to count unasked, and the gallery goes on without it. */
const MOST_FREE_ROWS = 18;
/**
 * The further a solution is, the more it costs to reach, and so the more of its neighbours come with it: on either side
 * this share of its index, within these bounds.
 */
const NEIGHBOURS = { share: 0.25, least: 32, most: 4096 };
const MOST_STRETCHES = 16;
/** A fetch that is no longer wanted may still end, as stopping it can cost a new worker. */
const GRACE_MILLISECONDS = 200;

export type Classes = Awaited<ReturnType<typeof countClasses>>;

export interface Job {
  controller: AbortController;
  progress?: JobProgress;
}

interface Watched {
  signal: AbortSignal;
  onProgress(progress: JobProgress): void;
}

interface Stretch {
  start: number;
  solutions: Solution[];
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
  fetching: (Job & { start: number; end: number }) | undefined;
  isStopped = true;
  readonly #onChange: () => void;
  readonly #stretches: Stretch[] = [];
  #wanted: number[] = [];
  /** No solution has this index, or a later one. */
  #beyond = Infinity;

  /** `onChange` is called as the work advances, and never from within a call to the listing. */
  constructor(subject: Subject, onChange: () => void) {
    this.subject = subject;
    this.#onChange = onChange;
  }

  get isQuicklyCounted(): boolean {
    return this.subject.size - this.subject.queens.length <= MOST_FREE_ROWS;
  }

  get(index: number): Solution | undefined {
    const stretch = this.#stretches.find((stretch) => holds(stretch, index));
    return stretch?.solutions[index - stretch.start];
  }

  /** Takes note of solutions from an index on. */
  keep(start: number, solutions: Solution[]): void {
    const [selected = 0] = this.#wanted;
    if (this.#stretches.push({ start, solutions }) <= MOST_STRETCHES) return;
    this.#stretches.splice(holds(this.#stretches[0] as Stretch, selected) ? 1 : 0, 1);
  }

  /** Names the solutions that are needed now, most urgent first. */
  want(indices: number[]): void {
    this.#wanted = indices;
    const { fetching } = this;
    if (!fetching) return void this.#fetchWanted();
    const isStale = (): boolean => {
      const index = this.#firstMissing() ?? -1;
      return index < fetching.start || index >= fetching.end;
    };
    if (isStale()) setTimeout(() => isStale() && fetching.controller.abort(), GRACE_MILLISECONDS);
  }

  /** Lets `want` fetch. */
  start(): void {
    this.isStopped = false;
    this.failure = undefined;
  }

  stop(): void {
    this.isStopped = true;
    for (const job of [this.fetching, this.counting]) job?.controller.abort();
    this.fetching = this.counting = undefined;
  }

  async count(): Promise<void> {
    if (this.counting || (isEmpty(this.subject) ? this.classes : this.total) !== undefined) return;
    const { size, unique } = this.subject;
    const job: Job = { controller: new AbortController() };
    this.counting = job;
    await this.#run(job, async (options) => {
      if (isEmpty(this.subject)) {
        this.classes = await countClasses(size, options);
        const terms = Object.entries(this.classes).map(([members, n]) => Number(n) * (unique ? 1 : Number(members)));
        this.total = terms.reduce((sum, term) => sum + term);
      } else {
        this.total = Number(await count(positionOf(this.subject), options));
      }
    });
    if (this.counting !== job) return;
    this.counting = undefined;
    this.#onChange();
  }

  #firstMissing(): number | undefined {
    return this.#wanted.find((index) => index < (this.total ?? this.#beyond) && !this.get(index));
  }

  async #fetchWanted(): Promise<void> {
    const index = this.#firstMissing();
    if (index === undefined || this.failure || this.isStopped) return;
    const reach = Math.min(Math.max(NEIGHBOURS.least, Math.floor(index * NEIGHBOURS.share)), NEIGHBOURS.most);
    const [start, end] = [this.get(index - 1) ? index : Math.max(0, index - reach), index + reach];
    const job = { controller: new AbortController(), start, end };
    this.fetching = job;
    await this.#run(job, async (options) => {
      const { size, unique } = this.subject;
      const found = await (unique
        ? classesAt(size, start, end, options)
        : solutionsAt(positionOf(this.subject), start, end - start, options));
      this.keep(start, found);
      if (start + found.length === end) return;
      this.#beyond = start + found.length;
      // Only a count says where a list ends that was jumped past.
      if (this.#beyond === 0 || this.get(this.#beyond - 1)) this.total = this.#beyond;
      else void this.count();
    });
    if (this.fetching !== job) return;
    this.fetching = undefined;
    void this.#fetchWanted();
    this.#onChange();
  }

  async #run(job: Job, work: (options: Watched) => Promise<void>): Promise<void> {
    const { signal } = job.controller;
    const onProgress = (progress: JobProgress): void => {
      job.progress = progress;
      queueMicrotask(() => signal.aborted || this.#onChange());
    };
    try {
      await work({ signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
  }
}

function holds({ start, solutions }: Stretch, index: number): boolean {
  return index >= start && index < start + solutions.length;
}

/** As `solutionsAt` with `unique`, which reports no progress, and starts from the first class at each call. */
async function classesAt(size: number, start: number, end: number, options: Watched): Promise<Solution[]> {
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
