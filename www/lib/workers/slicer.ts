// Runs tasks on one thread in turns, so that none starves another and messages get through between slices.

import type { Engine, Scope } from '../engine.js';
import { type Refusal, toRefusal } from '../error.js';
import { type TaskName, tasks } from '../tasks/index.js';
import type { Task } from '../tasks/task.js';
import { soon } from './host.js';

export type Order = { kind: 'run'; id: number; name: string; input: unknown } | { kind: 'cancel'; id: number };
export type Result = { kind: 'done'; id: number; output: unknown } | { kind: 'refused'; id: number; refusal: Refusal };

/** Work that cannot pause. Its input and output are plain data, and it may call the package's synchronous functions. */
export type BlockingJob = (input: never) => unknown;

/** The page's jobs, by name. The package has none. The thread that asks and the worker that answers hold the same. */
export const blockingJobs: Record<string, BlockingJob> = {};

const SLICE_MILLISECONDS = 8;

interface Running {
  scope: Scope;
  steps: Generator<void, unknown>;
}

export class Slicer {
  readonly #engine: () => Engine;
  readonly #report: (result: Result) => void;
  /** By id, in the order of their next turns. */
  readonly #running = new Map<number, Running>();
  #scheduled = false;

  constructor(engine: () => Engine, report: (result: Result) => void) {
    this.#engine = engine;
    this.#report = report;
  }

  send(order: Order): void {
    if (order.kind === 'cancel') {
      this.#running.get(order.id)?.scope.close();
      this.#running.delete(order.id);
      return;
    }
    const job = blockingJobs[order.name];
    if (job) {
      perform(order.id, job, order.input).then(this.#report);
      return;
    }
    const scope = this.#engine().open();
    const task = tasks[order.name as TaskName] as Task<unknown, unknown>;
    this.#running.set(order.id, { scope, steps: task(scope, order.input) });
    this.#schedule();
  }

  #schedule(): void {
    if (this.#scheduled || this.#running.size === 0) return;
    this.#scheduled = true;
    soon(() => {
      this.#scheduled = false;
      const [next] = this.#running;
      if (next) this.#takeTurn(...next);
      this.#schedule();
    });
  }

  #takeTurn(id: number, running: Running): void {
    this.#running.delete(id);
    const result = slice(id, running);
    if (result) {
      running.scope.close();
      this.#report(result);
    } else {
      this.#running.set(id, running);
    }
  }
}

async function perform(id: number, job: BlockingJob, input: unknown): Promise<Result> {
  try {
    return { kind: 'done', id, output: await job(input as never) };
  } catch (error) {
    return { kind: 'refused', id, refusal: toRefusal(error) };
  }
}

function slice(id: number, { scope, steps }: Running): Result | undefined {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  try {
    return scope.guard(() => {
      scope.checkVectors();
      let step = steps.next();
      while (!step.done && performance.now() < deadline) step = steps.next();
      return step.done ? { kind: 'done', id, output: step.value } : undefined;
    });
  } catch (error) {
    return { kind: 'refused', id, refusal: toRefusal(error) };
  }
}
