// What differs between Node, Deno, Bun and browsers. Features are detected, never runtimes.

interface Builtins {
  'node:worker_threads': typeof import('node:worker_threads');
  'node:os': typeof import('node:os');
  'node:v8': typeof import('node:v8');
}

/** The heap of a browser on a desktop, for a host that does not tell. */
const USUAL_HEAP_BYTES = 2 ** 32;

/** A module of Node's, where there is one. An `import` of it would break browser builds. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined {
  return globalThis.process?.getBuiltinModule?.(name) as Builtins[Name] | undefined;
}

export function cores(): number {
  return builtin('node:os')?.availableParallelism?.() ?? (globalThis.navigator?.hardwareConcurrency || 1);
}

/** The size to which this thread's JavaScript heap may grow. */
export function heapBytes(): number {
  return builtin('node:v8')?.getHeapStatistics?.().heap_size_limit || USUAL_HEAP_BYTES;
}

/** Calls back after waiting messages and events, without the delay that a timer has in a hidden tab. */
export function soon(callback: () => void): void {
  if (typeof setImmediate === 'function') {
    setImmediate(callback);
  } else if (typeof MessageChannel === 'function') {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      callback();
    };
    port2.postMessage(undefined);
  } else {
    setTimeout(callback);
  }
}

/** Repeats a callback without keeping the process alive. It returns the function that stops it. */
export function repeat(callback: () => void, milliseconds: number): () => void {
  const timer = setInterval(callback, milliseconds);
  if (typeof timer === 'object') timer.unref();
  else (globalThis as { Deno?: { unrefTimer(timer: number): void } }).Deno?.unrefTimer(timer);
  return () => clearInterval(timer);
}
