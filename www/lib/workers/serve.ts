// What a worker does, in a browser or in Node.

import { Engine } from '../engine.js';
import { Device, type GpuOrder, type GpuReply, obey } from '../gpu/device.js';
import { builtin } from './host.js';
import { type Order, type Result, Slicer } from './slicer.js';

/** A worker answers `start`, its first message, and each `ping` with `alive`. One that holds a GPU gets only `gpu`. */
export type ToWorker = Order | GpuOrder | { kind: 'start'; module: WebAssembly.Module } | { kind: 'ping' };
export type FromWorker = Result | GpuReply | { kind: 'alive' };

/** Answers the pool's messages from now on. `onStart` gets the compiled module. */
export function serve(onStart?: (module: WebAssembly.Module) => void): void {
  const parent = builtin('node:worker_threads')?.parentPort;
  const device = new Device();
  let slicer: Slicer | undefined;

  function post(message: FromWorker): void {
    // A typed array, such as a solution of a million queens, is handed over and not copied.
    const output = 'output' in message ? message.output : undefined;
    const transfer = ArrayBuffer.isView(output) ? [output.buffer as ArrayBuffer] : [];
    if (parent) parent.postMessage(message, transfer);
    else postMessage(message, { transfer });
  }

  function receive(message: ToWorker): void {
    if (message.kind === 'start') {
      const engine = new Engine(message.module);
      // A worker that may not instantiate the module fails here, before the pool counts on it.
      engine.open().close();
      onStart?.(message.module);
      slicer = new Slicer(() => engine, post);
    }
    if (message.kind === 'start' || message.kind === 'ping') post({ kind: 'alive' });
    else if (message.kind === 'gpu') obey(device, message).then(post);
    else slicer?.send(message);
  }

  if (parent) {
    parent.on('message', receive);
  } else {
    addEventListener('message', (event) => receive(event.data));
    addEventListener('messageerror', () => {
      throw new Error('this worker cannot receive the module');
    });
  }
}
