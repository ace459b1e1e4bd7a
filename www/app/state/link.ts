// The fragment of an address, which names a mode and holds that mode's fields. `docs/reference/formats.md` gives the format.

import { limits, type Position, type Square } from 'nqueens-wasm';
import { grouped, quote } from '../words.js';

/** A larger board can be solved, checked and viewed, but takes no moves, and its squares stay out of the address. */
export const LARGEST_PLAYABLE = 10_000;
export const LARGEST_SIZE = limits.drawnSize;
export const LARGEST_SEED = 2 ** 32 - 1;
export const DEFAULT_SIZE = 8;
export const TOO_LARGE_FOR_LINK =
  'This position is too large for a link, so the link opens an empty board of its size.';
export const MOST_SQUARES = 20_000;
const LONGEST_LINK = 1_000_000;

/** A position, and those of its queens that are locked. */
interface LinkedBoard extends Position {
  given: Square[];
}

/** What a mode puts in a link. A field that is `undefined`, `false` or an empty list is left out. */
export type LinkFields = Partial<LinkedBoard> & Record<string, string | number | boolean | Square[] | undefined>;

/** The fields that each mode uses in a link of version 1, which may also hold those of the other modes. */
const VERSION_1: Record<string, string[]> = {
  play: ['puzzle', 'solution', 'queens', 'blocked', 'given'],
  check: ['queens', 'blocked'],
  learn: ['at'],
  solutions: ['at', 'unique'],
  count: ['unique'],
};
const LISTS = ['queens', 'blocked', 'given'] as const;

/** Says what is wrong with a link. */
export class LinkError extends Error {}

/** A seed that is short enough to read out. It is never 0, nor the seed of a day's puzzle. */
export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 9999);
}

export function fitsInLink({ size, queens, blocked }: Position): boolean {
  return size <= LARGEST_PLAYABLE && queens.length + blocked.length <= MOST_SQUARES;
}

export function writeLink(mode: string, fields: LinkFields): string {
  const { size, queens = [], blocked = [], given = [], ...rest } = fields;
  const board = { size: size ?? DEFAULT_SIZE, queens, blocked, given };
  const squares = queens.length + blocked.length > 0 && fitsInLink(board) && { sum: checksum(board), ...board };
  const parts = Object.entries<LinkFields[string]>({ size, ...rest, ...squares }).flatMap(([name, value]) => {
    const text = Array.isArray(value) ? writeSquares(value) : value === true ? '1' : value;
    return text === undefined || text === false || text === '' ? [] : [[name, String(text)]];
  });
  // The version is required and comes last, so a link that is cut short at any place is refused.
  return `#${new URLSearchParams([['mode', mode], ...parts, ['v', '2']])}`;
}

/**
 * Takes off what a sentence may leave on a link: a full stop or the like, and a closing bracket or quotation mark. Three
 * dots are too many to go, as they say that the link was shortened.
 */
export function withoutPunctuation(fragment: string): string {
  return fragment.replace(/([.,;:!?)\]>'"’”。]|%22|%3E|%E2%80%9[9D]|%E3%80%82){1,2}$/i, '');
}

/** The fields of a link. Each is taken once, so that what is left over can be refused. Only a `LinkError` is thrown. */
export class Fields {
  readonly mode: string;
  readonly size: number;
  readonly #values = new Map<string, string>();

  constructor(fragment: string) {
    if (fragment.length > LONGEST_LINK) throw new LinkError('it is too long');
    for (const [name, value] of new URLSearchParams(fragment.replace(/^#/, ''))) {
      if (this.#values.has(name)) throw new LinkError(`it has ${quote(name)} twice`);
      this.#values.set(name, value);
    }
    const version = this.text('v');
    if (!version) throw new LinkError('it has no version, and so may have been cut short');
    if (version !== '1' && version !== '2') {
      throw new LinkError(`it has version ${quote(version)}, and this page reads 1 and 2`);
    }
    this.mode = this.text('mode') ?? 'play';
    this.size = this.number('size', 1, LARGEST_SIZE) ?? DEFAULT_SIZE;
    if (version === '1') this.#upgradeVersion1();
  }

  text(name: string): string | undefined {
    const value = this.#values.get(name);
    this.#values.delete(name);
    return value;
  }

  number(name: string, least = 0, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new LinkError(`its ${name} is ${quote(text)}, not a whole number from ${least} to ${grouped(most)}`);
  }

  flag(name: string): boolean {
    return this.number(name, 0, 1) === 1;
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    if (text === undefined || choices.includes(text as Choice)) return text as Choice | undefined;
    throw new LinkError(`its ${name} is ${quote(text)}, not one of ${choices.join(', ')}`);
  }

  squares(name: string): Square[] {
    const words = this.text(name)?.split('.') ?? [];
    if (words.length > MOST_SQUARES) throw new LinkError('its board is too large');
    const squares = words.map((word): Square => {
      const [row, column] = /^\d+-\d+$/.test(word) ? word.split('-').map(Number) : [];
      if (row !== undefined && column !== undefined && row < this.size && column < this.size) return [row, column];
      throw new LinkError(`${quote(word)} is not a square of its board`);
    });
    if (new Set(squares.map(String)).size < squares.length) throw new LinkError('it lists a square twice');
    return squares.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }

  /** Takes `queens`, `blocked` and `given`, and checks them against `sum`. */
  board(): LinkedBoard {
    const [queens = [], blocked = [], given = []] = LISTS.map((name) => this.squares(name));
    const board = { size: this.size, queens, blocked, given };
    const sum = this.text('sum');
    if (sum !== undefined && sum !== checksum(board)) throw new LinkError('it was cut short or altered');
    if (queens.length + blocked.length > 0 && !fitsInLink(board)) throw new LinkError('its board is too large');
    if (!holdsGiven(board)) throw new LinkError('a given queen is not among its queens');
    return board;
  }

  checkNoneLeft(): void {
    for (const name of this.#values.keys()) throw new LinkError(`it has an unknown part, ${quote(name)}`);
  }

  /** Checks every field of a link of version 1, and then keeps only those that its mode uses. */
  #upgradeVersion1(): void {
    const values = [...this.#values];
    this.board();
    for (const name of ['puzzle', 'solution']) this.number(name, 0, LARGEST_SEED);
    this.number('at');
    this.flag('unique');
    this.checkNoneLeft();
    const used = Object.hasOwn(VERSION_1, this.mode) ? VERSION_1[this.mode] : [];
    for (const [name, value] of values) if (used?.includes(name)) this.#values.set(name, value);
  }
}

/** Whether every given queen is among the queens. */
export function holdsGiven({ queens, given }: LinkedBoard): boolean {
  const placed = new Set(given.length > 0 ? queens.map(String) : []);
  return given.every((square) => placed.has(String(square)));
}

function writeSquares(squares: Square[]): string {
  return squares.map(([row, column]) => `${row}-${column}`).join('.');
}

/** The 32-bit FNV-1a hash of the position, in base 36. */
function checksum(board: LinkedBoard): string {
  const text = [board.size, ...LISTS.map((name) => writeSquares(board[name]))].join('/');
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
