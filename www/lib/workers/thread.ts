// Starts one worker, with whichever API the host has.

import source from 'embedded:worker';
import { configuredWorkerUrl } from '../loader.js';
import { builtin } from './host.js';
import type { FromWorker, ToWorker } from './serve.js';

export interface Thread {
  post(message: ToWorker): void;
  /** Whether the thread keeps the process alive. */
  keepAlive(keep: boolean): void;
  stop(): void;
}

let blobUrl: string | undefined;

/** Throws, or calls `onDeath` before any message, where workers are missing or forbidden. */
export function startThread(onMessage: (message: FromWorker) => void, onDeath: () => void): Thread {
  const threads = builtin('node:worker_threads');
  if (threads) {
    // Without `execArgv` the worker would run the process's own preloads and flags again.
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker.on('message', onMessage).on('error', onDeath).on('exit', onDeath);
    return {
      post: (message) => worker.postMessage(message),
      keepAlive: (keep) => (keep ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  }
  const worker = new Worker(configuredWorkerUrl() ?? embeddedUrl());
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath();
  };
  return { post: (message) => worker.postMessage(message), keepAlive() {}, stop: () => worker.terminate() };
}

function embeddedUrl(): string {
  blobUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  return blobUrl;
}
