// Asks the package for hints, solutions and heatmaps, and words its answers.

import { heatmap, hint, type Mark, type Position, type Square, solve, type Wording } from 'nqueens-wasm';
import { PackedPosition } from '../base/position.js';
import { within } from '../base/within.js';
import { sentence } from '../base/words.js';
import type { Game } from './model/game.js';

/** An answer: words, and what to do to the board. */
export interface Advice {
  words: string;
  marks?: Mark[];
  next?: PackedPosition;
  heat?: bigint[][];
  /** Gives the part of this advice that still holds after a move, if any does. */
  after?: ((position: PackedPosition) => Advice | undefined) | undefined;
  /** What to say when asked again. */
  more?: Advice | undefined;
}

/** A heatmap is counted unasked after every move, so it is given up after this time. */
const HEAT_MILLISECONDS = 8000;
/** A hint may take two searches, and one for the cause of a dead end. Together they stay under a second. */
const HINT_MILLISECONDS = 300;
const CAUSE_MILLISECONDS = 150;
const MOST_NAMED = 4;
/** A search that takes longer than this says that it is under way. */
const SLOW_MILLISECONDS = 300;

/** A heatmap is counted beside a hint or a solution, and those two replace each other. */
export type Topic = 'advice' | 'heat';

/** Runs the searches of a board, so that no answer lands on a newer position. */
export class Adviser {
  readonly #searches = new Map<Topic, AbortController>();

  /** Whether a search was started and not stopped since. It may have ended. */
  wasAsked(topic: Topic): boolean {
    return this.#searches.has(topic);
  }

  /** Gives `undefined` if the search was stopped. An error becomes advice that holds its message. */
  async ask(
    topic: Topic,
    advise: (signal: AbortSignal) => Promise<Advice>,
    onSlow: () => void,
  ): Promise<Advice | undefined> {
    const search = new AbortController();
    this.stop(topic);
    this.#searches.set(topic, search);
    const slow = setTimeout(() => search.signal.aborted || onSlow(), SLOW_MILLISECONDS);
    const advice = await advise(search.signal).catch((error): Advice => ({ words: sentence(error) }));
    clearTimeout(slow);
    return search.signal.aborted ? undefined : advice;
  }

  stop(...topics: Topic[]): void {
    for (const topic of topics) {
      this.#searches.get(topic)?.abort();
      this.#searches.delete(topic);
    }
  }
}

export async function adviseHint(game: Game, signal: AbortSignal): Promise<Advice> {
  const { position: packed, wording } = game;
  const position = packed.toPosition();
  const options = { signal, timeLimit: HINT_MILLISECONDS };
  let answer = await hint(position, options);
  if (answer.kind === 'impossible') {
    const cause = (await isDueToBlocked({ ...position, queens: [] }, signal))
      ? 'The blocked squares leave'
      : 'This board has';
    return { words: `${cause} no solution, wherever the queens stand.` };
  }
  if (answer.kind === 'remove' && answer.squares.some((square) => game.isFixed(square))) {
    answer = await hint(withGivenForced(position, game.start), options);
    const isHopeless = answer.kind === 'impossible' || answer.squares.some((square) => game.isFixed(square));
    if (isHopeless) return { words: 'No solution keeps the given queens.' };
  }
  const { kind, squares, proven } = answer;
  if (kind === 'solved') return { words: 'Nothing is left to do: the board is solved.' };
  if (kind === 'place')
    return { words: `Try a queen on ${list(squares, wording)}.`, marks: [{ kind: 'hint', squares }] };
  const advice = adviseLifting(packed, squares, proven, wording);
  return { ...advice, words: `${proven ? await deadEnd(position, signal) : ''}${advice.words}` };
}

/** Advice to lift some queens. It stays on show after a move that only lifts queens, until all of these are gone. */
export function adviseLifting(position: PackedPosition, squares: Square[], fewest: boolean, wording: Wording): Advice {
  const several = squares.length > 1;
  const caveat = fewest ? (several ? ' No fewer will do.' : '') : ' Fewer may be enough.';
  return {
    words: `Lift the queen${several ? 's' : ''} on ${list(squares, wording)}, and the rest can be finished.${caveat}`,
    marks: [{ kind: 'reject', squares }],
    after(next) {
      const left = squares.filter((square) => next.queens.has(square));
      const holds =
        next.blocked.equals(position.blocked) && next.queens.toSquares().every((queen) => position.queens.has(queen));
      const isFollowed = position.queens.count - next.queens.count === squares.length - left.length;
      return holds && left.length > 0 ? adviseLifting(next, left, fewest && isFollowed, wording) : undefined;
    },
  };
}

/** Whether a position that cannot be finished could be, were no square blocked. */
async function isDueToBlocked(position: Position, signal: AbortSignal): Promise<boolean> {
  if (position.blocked.length === 0) return false;
  return !!(await within(CAUSE_MILLISECONDS, signal, (signal) => solve({ ...position, blocked: [] }, { signal })));
}

async function deadEnd(position: Position, signal: AbortSignal): Promise<string> {
  if (!(await isDueToBlocked(position, signal))) return '';
  return `The blocked square${position.blocked.length > 1 ? 's make' : ' makes'} this a dead end. `;
}

/** Blocks the rest of each given queen's row, so that no solution does without that queen. */
function withGivenForced({ size, queens, blocked }: Position, start: PackedPosition): Position {
  const squares = new Map(blocked.map((square) => [square[0] * size + square[1], square]));
  for (const [row, given] of start.queens.toSquares()) {
    for (let column = 0; column < size; column++) if (column !== given) squares.set(row * size + column, [row, column]);
  }
  return { size, queens, blocked: [...squares.values()] };
}

export async function adviseSolution({ position }: Game, signal: AbortSignal): Promise<Advice> {
  const solution = await solve(position.toPosition(), { signal });
  if (solution) return { words: '', next: PackedPosition.from(solution).with({ blocked: position.blocked }) };
  const cause = await deadEnd(position.toPosition(), signal);
  if (position.queens.count === 0) return { words: `${cause}This board has no solution.` };
  return { words: `${cause}No solution keeps these queens. A hint shows which to lift.` };
}

export async function adviseHeat({ position }: Game, signal: AbortSignal): Promise<Advice> {
  const heat = await within(HEAT_MILLISECONDS, signal, (signal) => heatmap(position.toPosition(), { signal }));
  return heat ? { words: '', heat } : { words: 'There are too many solutions for a heatmap. Place a few more queens.' };
}

export function list(squares: Square[], wording: Wording): string {
  const names = squares.slice(0, MOST_NAMED).map((square) => wording.square(square));
  if (squares.length > MOST_NAMED) names.push(`${squares.length - MOST_NAMED} more`);
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names.join('');
}
