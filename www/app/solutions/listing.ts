// The solutions of one subject by their index, and their total. Workers find both, and what they find is kept.

import { count, countClasses, type Solution, solutionsAt } from 'nqueens-wasm';
import { isEmpty, positionOf, type Subject } from '../position/position.js';
import type { JobProgress } from '../shell/notices.js';
import { Latest } from '../turns.js';
import { ask } from '../worker/client.js';

/** With more rows free, the total takes too long to count unasked, and the gallery goes on without it. */
const MOST_FREE_ROWS = 18;
/**
 * The further a solution is, the more it costs to reach, and so the more of its neighbours come with it: on either side
 * this share of its index, within these bounds.
 */
const NEIGHBOURS = { share: 0.25, least: 32, most: 4096 };
const MOST_CHUNKS = 16;
/** A fetch that is no longer wanted gets this long to finish, as stopping it can cost a new worker. */
const GRACE_MILLISECONDS = 200;

export type Classes = Awaited<ReturnType<typeof countClasses>>;

interface Job {
  progress?: JobProgress;
}

interface JobOptions {
  signal: AbortSignal;
  onProgress(progress: JobProgress): void;
}

interface Chunk {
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
  readonly #counts = new Latest();
  readonly #fetches = new Latest();
  readonly #chunks: Chunk[] = [];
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
    const chunk = this.#chunks.find((chunk) => holds(chunk, index));
    return chunk?.solutions[index - chunk.start];
  }

  /** Takes note of solutions from an index on. */
  keep(start: number, solutions: Solution[]): void {
    const [selected = 0] = this.#wanted;
    if (this.#chunks.push({ start, solutions }) <= MOST_CHUNKS) return;
    this.#chunks.splice(holds(this.#chunks[0] as Chunk, selected) ? 1 : 0, 1);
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
    if (isStale())
      setTimeout(() => this.fetching === fetching && isStale() && this.#fetches.cancel(), GRACE_MILLISECONDS);
  }

  /** Lets `want` fetch. */
  start(): void {
    this.isStopped = false;
    this.failure = undefined;
  }

  stop(): void {
    this.isStopped = true;
    this.#fetches.cancel();
    this.#counts.cancel();
    this.fetching = this.counting = undefined;
  }

  async count(): Promise<void> {
    if (this.counting || (isEmpty(this.subject) ? this.classes : this.total) !== undefined) return;
    const { size, unique } = this.subject;
    const job: Job = {};
    this.counting = job;
    await this.#run(this.#counts, job, async (options) => {
      if (isEmpty(this.subject)) {
        this.classes = await countClasses(size, { ...options, gpu: 'never' });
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
    const job: typeof this.fetching = { start, end };
    this.fetching = job;
    await this.#run(this.#fetches, job, async (options) => {
      const { size, unique } = this.subject;
      const found = await (unique
        ? classesAt(size, start, end, options)
        : solutionsAt(positionOf(this.subject), start, end - start, options));
      this.keep(start, found);
      if (start + found.length === end) return;
      this.#beyond = start + found.length;
      // After a jump past the end of the list, only a count can say where it ends.
      if (this.#beyond === 0 || this.get(this.#beyond - 1)) this.total = this.#beyond;
      else void this.count();
    });
    if (this.fetching !== job) return;
    this.fetching = undefined;
    void this.#fetchWanted();
    this.#onChange();
  }

  #run(series: Latest, job: Job, work: (options: JobOptions) => Promise<void>): Promise<void> {
    const start = (signal: AbortSignal): Promise<void> => {
      const onProgress = (progress: JobProgress): void => {
        job.progress = progress;
        queueMicrotask(() => signal.aborted || this.#onChange());
      };
      return work({ signal, onProgress });
    };
    return series.run(start, { failed: (error) => (this.failure = error) });
  }
}

function holds({ start, solutions }: Chunk, index: number): boolean {
  return index >= start && index < start + solutions.length;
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
