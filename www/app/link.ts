// Where the page is, and that place as the fragment of an address. `docs/page.md` gives the format.

import type { Square } from 'nqueens-wasm';

export const MODES = ['play', 'check', 'learn', 'solutions', 'count'] as const;
export type ModeName = (typeof MODES)[number];

export const LARGEST_SIZE = 1_000_000;
/** A larger board can be solved, checked and viewed, but takes no moves, and its squares stay out of the address. */
export const LARGEST_PLAYABLE = 10_000;
export const LARGEST_SEED = 2 ** 32 - 1;
const MOST_SQUARES = 20_000;
const LONGEST_LINK = 1_000_000;
const VERSION = '1';

export interface Place {
  mode: ModeName;
  size: number;
  queens: Square[];
  blocked: Square[];
  /** Those of `queens` that a puzzle gave. */
  given: Square[];
  /** The seed of that puzzle. */
  puzzle?: number | undefined;
  /** For a board too large to spell out: the seed of the solution on it, or 0 for the unseeded one. */
  solution?: number | undefined;
  /** The step in Learn, or the index in Solutions. */
  at: number;
  /** Whether a symmetry class counts as one. */
  unique: boolean;
}

/** Says what is wrong with a link. */
export class LinkError extends Error {}

export function emptyPlace(mode: ModeName = 'play', size = 8): Place {
  return {
    mode,
    size,
    queens: [],
    blocked: [],
    given: [],
    puzzle: undefined,
    solution: undefined,
    at: 0,
    unique: false,
  };
}

export function fitsInLink({ size, queens, blocked }: Pick<Place, 'size' | 'queens' | 'blocked'>): boolean {
  return size <= LARGEST_PLAYABLE && queens.length + blocked.length <= MOST_SQUARES;
}

export function writeLink(place: Place): string {
  const lists = fitsInLink(place) ? (['queens', 'blocked', 'given'] as const).filter((name) => place[name].length) : [];
  const fields = [
    ['v', VERSION],
    ['mode', place.mode],
    ['size', place.size],
    ['at', place.at || undefined],
    ['unique', place.unique ? 1 : undefined],
    ['puzzle', place.puzzle],
    ['solution', place.solution],
    // The sum stands before the squares, so that a link which is cut short still has it.
    ['sum', lists.length > 0 ? checksum(place) : undefined],
    ...lists.map((name) => [name, writeSquares(place[name])]),
  ];
  return `#${fields.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)).join('&')}`;
}

/** Throws a `LinkError`, and nothing else, for a link that it cannot read in full. */
export function readLink(fragment: string): Place {
  if (fragment.length > LONGEST_LINK) throw new LinkError('it is too long');
  const text = fragment.replace(/^#/, '');
  if (text === '') return emptyPlace();
  const fields = new Fields(text);
  const version = fields.take('v');
  if (version === undefined) throw new LinkError('it has no version');
  if (version !== VERSION) throw new LinkError(`it has version ${quote(version)}, and this page reads ${VERSION}`);
  const name = fields.take('mode') ?? 'play';
  const mode = MODES.find((known) => known === name);
  if (!mode) throw new LinkError(`there is no mode ${quote(name)}`);
  const size = fields.number('size', 1, LARGEST_SIZE) ?? emptyPlace().size;
  const place: Place = {
    mode,
    size,
    queens: fields.squares('queens', size),
    blocked: fields.squares('blocked', size),
    given: fields.squares('given', size),
    puzzle: fields.number('puzzle', 0, LARGEST_SEED),
    solution: fields.number('solution', 0, LARGEST_SEED),
    at: fields.number('at', 0, Number.MAX_SAFE_INTEGER) ?? 0,
    unique: fields.number('unique', 0, 1) === 1,
  };
  const sum = fields.take('sum');
  fields.checkNoneLeft();
  if (sum !== undefined && sum !== checksum(place)) throw new LinkError('it was cut short or altered');
  if (place.queens.length + place.blocked.length > 0 && !fitsInLink(place))
    throw new LinkError('its board is too large');
  const queens = new Set(place.queens.map(String));
  if (!place.given.every((square) => queens.has(String(square)))) throw new LinkError('a given queen is missing');
  return place;
}

/** The fields of a link. Each is taken once, so that what is left over can be refused. */
class Fields {
  readonly #values = new Map<string, string>();

  constructor(text: string) {
    for (const [name, value] of new URLSearchParams(text)) {
      if (this.#values.has(name)) throw new LinkError(`it has ${quote(name)} twice`);
      this.#values.set(name, value);
    }
  }

  take(name: string): string | undefined {
    const value = this.#values.get(name);
    this.#values.delete(name);
    return value;
  }

  number(name: string, least: number, most: number): number | undefined {
    const text = this.take(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new LinkError(
      `its ${name} is ${quote(text)}, not a whole number from ${least} to ${most.toLocaleString('en')}`,
    );
  }

  squares(name: string, size: number): Square[] {
    const words = this.take(name)?.split('.') ?? [];
    if (words.length > MOST_SQUARES) throw new LinkError('its board is too large');
    const squares = words.map((word): Square => {
      const [row, column] = /^\d+-\d+$/.test(word) ? word.split('-').map(Number) : [];
      if (row !== undefined && column !== undefined && row < size && column < size) return [row, column];
      throw new LinkError(`${quote(word)} is not a square of its board`);
    });
    if (new Set(squares.map(String)).size < squares.length) throw new LinkError('it lists a square twice');
    return squares.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }

  checkNoneLeft(): void {
    for (const name of this.#values.keys()) throw new LinkError(`it has an unknown part, ${quote(name)}`);
  }
}

function writeSquares(squares: Square[]): string {
  return squares.map(([row, column]) => `${row}-${column}`).join('.');
}

/** The 32-bit FNV-1a hash of the position, in base 36. */
function checksum({ size, queens, blocked, given }: Place): string {
  const text = [size, ...[queens, blocked, given].map(writeSquares)].join('/');
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

function quote(text: string): string {
  return `“${text.length > 20 ? `${text.slice(0, 20)}…` : text}”`;
}
