// Keeps slow work from holding up the page, and from landing after something newer.

import { soon } from '#pool';
import type { Host } from './mode.js';
import type { JobProgress } from './shell/notices.js';

/** Resolves once waiting events have been handled. Unlike a timer, it is not slowed in a hidden tab. */
export function yieldToEvents(): Promise<void> {
  return new Promise(soon);
}

/** Resolves once the next frame has been painted. Other threads finish that after this one, so it waits a frame more. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Says what is under way, beside a Stop button, until the job ends. */
export type Announce = (words: string, progress?: JobProgress) => void;

interface Endings {
  /** The job threw. A job that has been cancelled never counts as failed. */
  failed(error: unknown, signal: AbortSignal): unknown;
  /** The user pressed Stop, and the job has been cancelled. */
  stopped?(): void;
  /** The job succeeded or failed, and was not cancelled. */
  ended?(): void;
}

/** Runs abortable jobs, of which only the newest matters. */
export class Latest {
  readonly #host: Pick<Host, 'working'> | undefined;
  #controller = new AbortController();

  /** Only jobs that announce themselves need a `host`. */
  constructor(host?: Pick<Host, 'working'>) {
    this.#host = host;
  }

  /** Cancels the job before, and runs this one. It gives the job's result, or nothing if it failed or was cancelled. */
  async run<T>(
    job: (signal: AbortSignal, announce: Announce) => Promise<T>,
    { failed, stopped, ended }: Endings,
  ): Promise<T | undefined> {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const stop = (): void => {
      this.cancel();
      stopped?.();
    };
    let result: T | undefined;
    try {
      result = await job(signal, (words, progress) => signal.aborted || this.#host?.working({ words, progress, stop }));
    } catch (error) {
      if (!signal.aborted) await failed(error, signal);
    }
    if (signal.aborted) return undefined;
    this.#host?.working();
    ended?.();
    return result;
  }

  cancel(): void {
    this.#controller.abort();
  }
}
