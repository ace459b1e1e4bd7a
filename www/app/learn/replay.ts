// The steps of backtracking, which can be taken back as well as forwards.

import { type Square, trace } from 'nqueens-wasm';

const KINDS = ['place', 'reject', 'remove', 'solution'] as const;
export type Kind = (typeof KINDS)[number];

export interface Step {
  kind: Kind;
  square: Square;
  /** For a rejected square: the queen that attacks it. */
  attacker: Square;
}

/** The search may run for ever, so only this many steps are kept to go back through. */
const REMEMBERED = 1 << 22;

/** A step takes one word, in which each field has six bits: kind, row, column, attacker's row, attacker's column. */
function pack(kind: Kind, [row, column]: Square = [0, 0], attacker: Square = [0, 0]): number {
  return (KINDS.indexOf(kind) << 24) | (row << 18) | (column << 12) | (attacker[0] << 6) | attacker[1];
}

function unpack(word: number): Step {
  const field = (shift: number): number => (word >> shift) & 63;
  return { kind: KINDS[field(24)] as Kind, square: [field(18), field(12)], attacker: [field(6), field(0)] };
}

export class Replay {
  /** The queen of each row after the steps taken, or -1. */
  readonly columns: Int32Array;
  readonly tallies: Record<Kind, number> = { place: 0, reject: 0, remove: 0, solution: 0 };
  readonly #source: ReturnType<typeof trace>;
  readonly #words = new Uint32Array(REMEMBERED);
  #taken = 0;
  /** One ahead of the furthest step taken, unless the search has ended. */
  #known = 0;

  constructor(size: number) {
    this.columns = new Int32Array(size).fill(-1);
    this.#source = trace(size);
    this.#learn();
  }

  get taken(): number {
    return this.#taken;
  }

  get last(): Step | undefined {
    return this.#taken === 0 ? undefined : this.#step(this.#taken - 1);
  }

  get canGoForward(): boolean {
    return this.#taken < this.#known;
  }

  get canGoBack(): boolean {
    return this.#taken > 0 && this.#known - this.#taken < REMEMBERED - 2;
  }

  /** Takes a step, and gives its kind; nothing at the end of the search. */
  forward(): Kind | undefined {
    if (!this.canGoForward) return undefined;
    const step = this.#step(this.#taken++);
    this.#apply(step, 1);
    if (this.#taken === this.#known) this.#learn();
    return step.kind;
  }

  back(): void {
    if (this.canGoBack) this.#apply(this.#step(--this.#taken), -1);
  }

  close(): void {
    this.#source.return?.();
  }

  #step(index: number): Step {
    return unpack(this.#words[index % REMEMBERED] as number);
  }

  #learn(): void {
    const { done, value } = this.#source.next();
    if (!done) this.#words[this.#known++ % REMEMBERED] = pack(value.kind, value.square, value.attacker);
  }

  #apply({ kind, square: [row, column] }: Step, direction: 1 | -1): void {
    this.tallies[kind] += direction;
    if (kind === 'place') this.columns[row] = direction > 0 ? column : -1;
    if (kind === 'remove') this.columns[row] = direction > 0 ? -1 : column;
  }
}
