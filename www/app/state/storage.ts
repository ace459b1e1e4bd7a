// One versioned entry in the browser's storage. Everything that the page stores is read and written here.

import * as v from 'valibot';

/** Gives `localStorage` or the like. It is a function, because even naming storage throws where that is forbidden. */
export type GetStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

const ENTRY = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));

/** The value stays in memory alone if storage is full or forbidden, or holds a later version, which is never touched. */
export class Stored<T extends object> {
  /** Whether the last change reached storage. */
  isDurable = true;
  readonly #storage: GetStorage;
  readonly #key: string;
  readonly #version: number;
  readonly #schema: v.GenericSchema<unknown, T>;
  /** The text that was last read or written, which need not be parsed again. */
  #text: string | null = null;
  #value: T;

  /** `schema` must take an entry of this version or any earlier one, and `{}`, and keep whatever in it is undamaged. */
  constructor(storage: GetStorage, key: string, version: number, schema: v.GenericSchema<unknown, T>) {
    this.#storage = storage;
    this.#key = key;
    this.#version = version;
    this.#schema = schema;
    this.#value = v.parse(schema, {});
  }

  /** It is read afresh each time, and so follows what other tabs write. */
  get value(): T {
    try {
      const entry = this.isDurable ? this.#readIfChanged() : undefined;
      if (this.#isLater(entry)) this.isDurable = false;
      else if (entry) this.#value = v.parse(this.#schema, entry);
    } catch {
      // Storage is forbidden, so the value in memory stands.
    }
    return this.#value;
  }

  /** Replaces some fields, and keeps the others as the last tab to write left them. */
  update(changes: Partial<T>): void {
    this.#value = { ...this.value, ...changes };
    this.isDurable = false;
    try {
      if (this.#isLater(this.#readIfChanged())) return;
      const text = JSON.stringify({ version: this.#version, ...this.#value });
      this.#storage().setItem(this.#key, text);
      this.#text = text;
      this.isDurable = true;
    } catch {
      // Storage is full or forbidden, which `isDurable` now tells.
    }
  }

  /** Gives nothing if the entry is damaged or was seen before. One of a later version is given every time. */
  #readIfChanged(): Record<string, unknown> | undefined {
    const text = this.#storage().getItem(this.#key);
    if (text === this.#text) return undefined;
    const result = v.safeParse(ENTRY, text ?? '{}');
    const entry = result.success ? result.output : undefined;
    if (!this.#isLater(entry)) this.#text = text;
    return entry;
  }

  #isLater(entry: Record<string, unknown> | undefined): boolean {
    return Number(entry?.version) > this.#version;
  }
}

let hasAskedToPersist = false;

/**
 * Asks the browser to keep the storage, which Safari otherwise deletes after seven days without a visit. Firefox puts the
 * question to the user, so it is asked only once in a visit, and only when there is something that is hard to get back.
 */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A page on plain HTTP has no `navigator.storage`. A refusal leaves the storage as it was.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** A channel to the other tabs. Firefox refuses one where cookies are blocked, and then no tab knows of another. */
export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}
