// A running count holds a lock. That tells other tabs of it, and Chrome does not freeze a hidden tab that holds one.

import { keyOf, type Subject } from '../position/position.js';
import { KEY } from './store.js';

const nameOf = (subject: Subject): string => `${KEY} ${keyOf(subject)}`;

/** Holds the lock until the signal aborts. In a browser with no locks, the count runs without one. */
export function holdLock(subject: Subject, until: AbortSignal, onStolen: () => void): void {
  const released = new Promise((resolve) => until.addEventListener('abort', resolve));
  const held = navigator.locks?.request(nameOf(subject), { mode: 'shared' }, () => released);
  held?.catch(({ name }) => name === 'AbortError' && onStolen());
}

/** Stops a count that runs in another tab. */
export function stealLock(subject: Subject): Promise<void> {
  return navigator.locks.request(nameOf(subject), { steal: true }, () => {});
}

/** Knows which counts are running in other tabs. */
export class Running {
  readonly #onChange: () => void;
  readonly #names = new Set<string>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  has(subject: Subject): boolean {
    return this.#names.has(nameOf(subject));
  }

  /** Looks for counts that have started. `own` is the one that this tab runs, or has just ended. */
  async refresh(own?: Subject): Promise<void> {
    const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
    for (const { name = '', mode } of held) {
      const isNew = mode === 'shared' && name.startsWith(`${KEY} `) && !this.#names.has(name);
      if (isNew && name !== (own && nameOf(own))) void this.#follow(name);
    }
  }

  /** The lock comes free however the count ends, even with a crash of its tab. */
  async #follow(name: string): Promise<void> {
    this.#names.add(name);
    this.#onChange();
    await navigator.locks.request(name, () => {}).catch(() => {});
    this.#names.delete(name);
    this.#onChange();
  }
}
