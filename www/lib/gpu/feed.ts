// Carries submissions from a query to a GPU, and reports back. The module decides all else.

import type { GpuAdapter, Query } from '#core';
import type { Scope } from '../engine.js';
import { QueensError } from '../error.js';
import { connect, type Link } from './link.js';

/** What a GPU shares with the workers of the same query. */
export interface Team {
  scope: Scope;
  query: Query;
  inWorkers: boolean;
  /** Aborts when the query ends, after which it may not be touched. */
  signal: AbortSignal;
  /** Says that the query has changed. */
  notify(): void;
  /** Resolves at the next change. */
  changed(): Promise<void>;
}

const now = (): number => performance.now() / 1000;

/** Lets a GPU take part in the query, or refuses with the cause. */
export async function joinGpu({ scope, query, inWorkers, signal }: Team): Promise<Link> {
  const found: [Link, GpuAdapter] | Error = await connect(inWorkers, signal).catch((error) => error);
  signal.throwIfAborted();
  if (!Array.isArray(found)) throw new QueensError('unsupported', `there is no GPU to count on: ${found.message}`);
  const [link, adapter] = found;
  try {
    scope.guard(() => query.addGpu(adapter));
    return link;
  } catch (error) {
    link.close();
    throw error;
  }
}

/** Counts on the GPU that has joined, and on a new device after each loss, for as long as the module wants. */
export async function countOnGpu(team: Team, first: Link): Promise<void> {
  const { query, inWorkers, signal } = team;
  for (let link: Link | undefined = first; ; link = undefined) {
    try {
      link ??= (await connect(inWorkers, signal))[0];
      signal.throwIfAborted();
      await link.call('open', query.gpuSetup());
      return await feed(team, link);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof WebAssembly.RuntimeError) throw error;
      const goesOn = query.loseGpu((error as Error).message);
      team.notify();
      if (!goesOn) return;
    } finally {
      link?.close();
    }
  }
}

async function feed({ query, signal, notify, changed }: Team, link: Link): Promise<void> {
  const reports: Promise<Uint32Array>[] = [];
  while (!signal.aborted) {
    for (let submission = query.nextSubmission(now()); submission; submission = query.nextSubmission(now())) {
      const report = link.call('run', submission);
      // After a loss, only the oldest is awaited.
      report.catch(() => {});
      reports.push(report);
    }
    const goesOn = query.handIn();
    notify();
    if (!goesOn) return;
    const report = await (reports.shift() ?? changed());
    if (report && !signal.aborted) query.receiveReport(report, now());
  }
}
