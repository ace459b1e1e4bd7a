// One versioned entry in the browser's storage.

/** Gives `localStorage` or the like. Where storage is forbidden, even that throws. */
export type GetStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

/** Works on in memory where storage is full or forbidden, or holds a later version, which is left as it is. */
export class Slot<T extends object> {
  readonly key: string;
  /** Whether the last change reached storage. */
  isDurable = true;
  readonly #storage: GetStorage;
  readonly #version: number;
  readonly #revive: (stored: Record<string, unknown>) => T;
  #text: string | null = null;
  #value: T;

  /** `revive` takes any record of this version or an earlier one, even `{}`, and keeps what is sound in it. */
  constructor(storage: GetStorage, key: string, version: number, revive: (stored: Record<string, unknown>) => T) {
    this.key = key;
    this.#storage = storage;
    this.#version = version;
    this.#revive = revive;
    this.#value = revive({});
  }

  /** Read afresh each time, so that a change starts from what another tab has written. */
  get value(): T {
    try {
      const text = this.isDurable ? this.#storage().getItem(this.key) : this.#text;
      if (text === this.#text) return this.#value;
      this.#text = text;
      const stored = JSON.parse(text ?? '{}');
      if (stored.version > this.#version) this.isDurable = false;
      else this.#value = this.#revive(stored);
    } catch {
      // Forbidden or damaged: what is in memory stands.
    }
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    this.isDurable = false;
    try {
      const stored = /^\{"version":(\d+)/.exec(this.#storage().getItem(this.key) ?? '')?.[1];
      if (Number(stored) > this.#version) return;
      const text = JSON.stringify({ version: this.#version, ...value });
      this.#storage().setItem(this.key, text);
      this.#text = text;
      this.isDurable = true;
    } catch {
      // Full or forbidden.
    }
  }
}
