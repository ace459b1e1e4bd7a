// Runs tasks on one thread in turns, so that none starves another and messages get through between slices.
//
// A task that is under way holds memory, so only a few are, and the others wait. The youngest of them starts next: a call
// that has had little work is likely to be short. So that endless tasks cannot keep it out, it may also take the place of
// one that is over twice its age. That one starts again later, and as it has aged, it then keeps its place for longer.

import type { Engine, Scope } from '../engine.js';
import { type Refusal, toRefusal } from '../error.js';
import { type Job, type TaskName, tasks } from '../tasks.js';
import { soon } from './host.js';

/** `age` is the milliseconds of work that the task's call has had, in earlier tasks and in earlier starts of this one. */
type Run = { kind: 'run'; id: number; name: string; input: unknown; age: number };
export type Order = Run | { kind: 'cancel'; id: number };
export type Result =
  | { kind: 'done'; id: number; output: unknown; milliseconds?: number }
  | { kind: 'refused'; id: number; refusal: Refusal };

/** Work that cannot pause. Its input and output are plain data, and it may call the package's synchronous functions. */
export type BlockingJob = (input: never) => unknown;

/** The page's jobs, by name. The package has none. The thread that asks and the worker that answers hold the same. */
export const blockingJobs: Record<string, BlockingJob> = {};

const SLICE_MILLISECONDS = 8;
export const MOST_RUNNING = 4;
/** A task keeps its place at least until it is this old. */
const TRIAL_MILLISECONDS = 50;

interface Running {
  order: Run;
  /** The time that it has worked since it last started. */
  milliseconds: number;
  scope: Scope;
  /** It is opened in the first slice. */
  job?: Job<unknown>;
}

export class Slicer {
  readonly #engine: () => Engine;
  readonly #report: (result: Result) => void;
  /** By id, in the order of their next turns. */
  readonly #running = new Map<number, Running>();
  readonly #waiting = new Map<number, Run>();
  #scheduled = false;

  constructor(engine: () => Engine, report: (result: Result) => void) {
    this.#engine = engine;
    this.#report = report;
  }

  send(order: Order): void {
    if (order.kind === 'cancel') {
      this.#stop(order.id);
      this.#waiting.delete(order.id);
      return;
    }
    const job = blockingJobs[order.name];
    if (job) {
      perform(order.id, job, order.input).then(this.#report);
      return;
    }
    this.#waiting.set(order.id, order);
    this.#startYoungest();
    this.#schedule();
  }

  /** Starts the youngest task that waits, if there is a place for it or it may take one. */
  #startYoungest(): void {
    const order = least(this.#waiting.values(), ({ age }) => age);
    if (!order) return;
    // Only the task that has the least work to lose is ever put back, so the others always get on.
    const rival = least(this.#running.values(), ({ milliseconds }) => milliseconds);
    if (rival && this.#running.size >= MOST_RUNNING) {
      const age = rival.order.age + rival.milliseconds;
      if (age <= Math.max(TRIAL_MILLISECONDS, 2 * order.age)) return;
      this.#stop(rival.order.id);
      this.#waiting.set(rival.order.id, { ...rival.order, age });
    }
    this.#waiting.delete(order.id);
    this.#running.set(order.id, { order, milliseconds: 0, scope: this.#engine().open() });
  }

  #stop(id: number): void {
    this.#running.get(id)?.scope.close();
    this.#running.delete(id);
  }

  #schedule(): void {
    if (this.#scheduled || this.#running.size + this.#waiting.size === 0) return;
    this.#scheduled = true;
    soon(() => {
      this.#scheduled = false;
      this.#startYoungest();
      const [next] = this.#running;
      if (next) this.#takeTurn(...next);
      this.#schedule();
    });
  }

  /** Runs a task for one slice, and then puts it last in line or reports its result. */
  #takeTurn(id: number, running: Running): void {
    const began = performance.now();
    let result: Result | undefined;
    try {
      const output = running.scope.guard(() => work(running, began + SLICE_MILLISECONDS));
      running.milliseconds += performance.now() - began;
      if (output !== undefined) result = { kind: 'done', id, output, milliseconds: running.milliseconds };
    } catch (error) {
      result = { kind: 'refused', id, refusal: toRefusal(error) };
    }
    this.#running.delete(id);
    if (!result) return void this.#running.set(id, running);
    running.scope.close();
    this.#report(result);
  }
}

/** Steps a task's job until it gives its output or the time is up. */
function work(running: Running, deadline: number): unknown {
  const { scope, order } = running;
  scope.checkVectors();
  running.job ??= tasks[order.name as TaskName](scope, order.input as never);
  for (;;) {
    const output = running.job.step();
    if (output !== undefined || performance.now() >= deadline) return output;
  }
}

/** The item with the least measure. Of equal ones it gives the last. */
function least<T>(items: Iterable<T>, measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  for (const item of items) if (best === undefined || measure(item) <= measure(best)) best = item;
  return best;
}

async function perform(id: number, job: BlockingJob, input: unknown): Promise<Result> {
  try {
    return { kind: 'done', id, output: await job(input as never) };
  } catch (error) {
    return { kind: 'refused', id, refusal: toRefusal(error) };
  }
}
