// Compiles the embedded module on first use, unless the host has supplied its own.

import { check, checkOptions } from './arguments.js';
import { Engine } from './engine.js';
import { QueensError } from './error.js';

/** Settings for hosts that forbid the defaults. */
export interface Configuration {
  /** `nqueens-wasm/nqueens.wasm` as a `WebAssembly.Module`, for a host that does not compile one from bytes. */
  // Node's types have no `WebAssembly`, and those of the DOM give a module no members.
  module?: object | undefined;
  /** Where the page serves `nqueens-wasm/worker.js`, for a Content-Security-Policy that forbids `blob:` workers. */
  workerUrl?: string | URL | undefined;
}

let engine: Engine | undefined;
let workerUrl: string | URL | undefined;

/** Supplies the module or the worker script. Most hosts need neither; those that do call this before anything else. */
export function configure(configuration: Configuration): void {
  const given = checkOptions(configuration, {
    module: check<WebAssembly.Module>((value) => value instanceof WebAssembly.Module, 'a WebAssembly.Module'),
    workerUrl: check<string | URL>((value) => typeof value === 'string' || value instanceof URL, 'a URL'),
  });
  if (given.module) engine = new Engine(given.module);
  workerUrl = given.workerUrl ?? workerUrl;
}

export function configuredWorkerUrl(): string | URL | undefined {
  return workerUrl;
}

/** The engine of this thread. */
export function loadEngine(): Engine {
  engine ??= new Engine(compile());
  return engine;
}

function compile(): WebAssembly.Module {
  if (typeof WebAssembly !== 'object') {
    throw new QueensError(
      'unsupported',
      'WebAssembly is missing or switched off here: switch it on, or use another browser',
    );
  }
  // fflate fills its tables as it loads. With `require` the bundler puts that off until now, which brings a page's
  // first paint forward by about 8 ms. A worker is sent the compiled module, and so never fills them.
  const bytes = (require('./unpack.js') as typeof import('./unpack.js')).unpack();
  try {
    return new WebAssembly.Module(bytes);
  } catch (error) {
    const fault = `the WebAssembly module cannot be compiled here: ${remedyFor(error, bytes)}`;
    throw Object.assign(new QueensError('unsupported', fault), { cause: error });
  }
}

function remedyFor(error: unknown, bytes: BufferSource): string {
  if (!WebAssembly.validate(bytes)) return 'it needs WebAssembly SIMD, which every current browser has';
  // Until version 115, Chrome compiled no more than 4 KB synchronously on the main thread.
  const remedy =
    error instanceof RangeError
      ? 'use Chrome 115 or later'
      : "add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy";
  return `${remedy}, or pass a compiled module to configure`;
}
