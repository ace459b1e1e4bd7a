// An instance of the WebAssembly module, and the lifetime of what a call allocates in it.

import evaluateGlue from 'embedded:glue';
import type * as Bindings from '#core';
import { fromRefusal, QueensError, type Refusal } from './error.js';
import type { PackedBoard } from './pack.js';
import { heapBytes } from './workers/host.js';

/** What `src/wasm` exports. */
export type Core = typeof Bindings;

/** Wasm memory never shrinks, so an instance that has grown past this is left to the garbage collector. */
const MOST_IDLE_BYTES = 256 << 20;

interface Instance {
  core: Core;
  memory: WebAssembly.Memory;
  /** What the check of its vector code found, once that has run. */
  isSound?: boolean;
  hasTrapped?: boolean;
}

/** Holds one instance at a time, and replaces it after a trap or a huge board. */
export class Engine {
  readonly module: WebAssembly.Module;
  #instance: Instance | undefined;

  constructor(module: WebAssembly.Module) {
    this.module = module;
  }

  /** Starts a call. It keeps its instance to the end, even if the engine has moved on to another. */
  open(): Scope {
    if (!this.#instance || this.#instance.hasTrapped) this.#instance = instantiate(this.module);
    const instance = this.#instance;
    return new Scope(instance, () => {
      const isSpent = instance.hasTrapped || instance.memory.buffer.byteLength > MOST_IDLE_BYTES;
      if (isSpent && this.#instance === instance) this.#instance = undefined;
    });
  }
}

function instantiate(module: WebAssembly.Module): Instance {
  const core = evaluateGlue();
  const { memory } = core.initSync({ module });
  core.setUp(heapBytes);
  return { core, memory };
}

/** Says why the module trapped. Any cause but a failed allocation is a bug. */
function explainTrap(core: Core, trap: Error): string {
  const panic = core.takePanic();
  if (!panic && core.ranOutOfMemory()) return 'the WebAssembly module ran out of memory: try a smaller board';
  const cause = panic?.replace('\n', ' ') ?? trap.message;
  return `this is a bug in nqueens-wasm, so please report it with the input that caused it: ${cause}`;
}

/** One call into the module. It frees all that it owns when it closes. */
export class Scope {
  readonly core: Core;
  readonly #instance: Instance;
  readonly #onClose: () => void;
  #owned: { free(): void }[] = [];

  constructor(instance: Instance, onClose: () => void) {
    this.core = instance.core;
    this.#instance = instance;
    this.#onClose = onClose;
  }

  /** Comes before a search or a count. Once for each instance, it checks their vector code against plain code. */
  checkVectors(): void {
    this.#instance.isSound ??= this.core.vectorsAreSound();
    if (this.#instance.isSound) return;
    const fault = 'this browser computes WebAssembly SIMD wrongly, as Safari did before version 17.2';
    throw new QueensError('unsupported', `${fault}: update it, or use another`);
  }

  /** Takes charge of an object that lives in the module's memory. */
  own<T extends { free(): void }>(object: T): T {
    this.#owned.push(object);
    return object;
  }

  /** Moves a board into the module, which checks what the types cannot: repeated squares, and text. */
  board(packed: PackedBoard): Bindings.PositionHandle {
    return this.own(this.looseBoard(packed));
  }

  /** As `board`, but the caller must free the board or hand it on. `size` is for text that does not show its own. */
  looseBoard(packed: PackedBoard, size?: number): Bindings.PositionHandle {
    const { PositionHandle } = this.core;
    if ('text' in packed) return PositionHandle.fromText(packed.text, size);
    if ('columns' in packed) return PositionHandle.fromColumns(packed.columns);
    return PositionHandle.fromSquares(packed.size, packed.queens, packed.blocked);
  }

  /** Runs code that calls the module, and turns its refusals and traps into `QueensError`s. */
  guard<T>(call: () => T): T {
    try {
      return call();
    } catch (thrown) {
      if (thrown instanceof WebAssembly.RuntimeError) {
        this.#instance.hasTrapped = true;
        throw new QueensError('unsupported', explainTrap(this.core, thrown));
      }
      throw isRefusal(thrown) ? fromRefusal(thrown) : thrown;
    }
  }

  close(): void {
    // A trap runs no destructors, so the objects may still be borrowed. They go with their instance.
    if (!this.#instance.hasTrapped) for (const object of this.#owned) object.free();
    this.#owned = [];
    this.#onClose();
  }
}

function isRefusal(thrown: unknown): thrown is Refusal {
  return thrown instanceof Object && Object.getPrototypeOf(thrown) === Object.prototype && 'code' in thrown;
}
