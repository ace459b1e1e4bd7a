// Runs a job in the page's own worker. A job cannot be interrupted, so aborting one ends its worker.

import source from 'embedded:page-worker';
import { type Input, type JobName, type Output, perform, type Reply } from './jobs.js';

/** A resting worker is let go after this long, and with it the memory of the largest board that it held. */
const REST_MILLISECONDS = 15_000;

let scriptUrl: string | undefined;
let resting: { worker: Worker; timer: ReturnType<typeof setTimeout> } | undefined;

export async function ask<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  signal: AbortSignal,
): Promise<Output<Name>> {
  signal.throwIfAborted();
  const worker = wake() ?? (await start());
  // Where the host forbids workers, a slow page is better than none.
  const reply = worker ? await exchange(worker, { name, input }, signal) : await perform(name, input);
  signal.throwIfAborted();
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.output as Output<Name>;
}

function start(): Promise<Worker | undefined> {
  return new Promise<Worker | undefined>((resolve) => {
    scriptUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const worker = new Worker(scriptUrl);
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => resolve(undefined);
  }).catch(() => undefined);
}

function wake(): Worker | undefined {
  const worker = resting?.worker;
  clearTimeout(resting?.timer);
  resting = undefined;
  return worker;
}

function rest(worker: Worker): void {
  wake()?.terminate();
  resting = { worker, timer: setTimeout(() => wake()?.terminate(), REST_MILLISECONDS) };
}

function exchange(worker: Worker, order: object, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve) => {
    const settle = (reply: Reply, fit: boolean): void => {
      signal.removeEventListener('abort', abort);
      worker.onmessage = null;
      worker.onerror = null;
      if (fit) rest(worker);
      else worker.terminate();
      resolve(reply);
    };
    const abort = (): void => settle({ failure: 'stopped' }, false);
    if (signal.aborted) return settle({ failure: 'stopped' }, true);
    signal.addEventListener('abort', abort);
    worker.onmessage = ({ data }) => settle(data, true);
    worker.onerror = () => settle({ failure: 'the work stopped, most likely for lack of memory' }, false);
    worker.postMessage(order);
  });
}
