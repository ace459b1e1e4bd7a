// The game in Play.

import * as v from 'valibot';
import {
  DEFAULT_SIZE,
  fitsInLink,
  holdsGiven,
  LARGEST_PLAYABLE,
  LARGEST_SEED,
  LARGEST_SIZE,
  TOO_LARGE_FOR_LINK,
} from '../state/link.js';
import type { Model } from '../state/model.js';
import { hasValidSquares, integer, SQUARES } from '../state/schema.js';
import { counted, grouped } from '../words.js';

const ASSISTS = ['conflicts', 'attacks', 'heatmap', 'none'] as const;

const GAME = v.object({
  size: integer(1, LARGEST_SIZE),
  queens: SQUARES,
  blocked: SQUARES,
  /** Those of the queens that are locked. */
  given: SQUARES,
  /** The seed of the puzzle that gave `given`, which a link may name. */
  puzzle: v.optional(integer(0, LARGEST_SEED)),
  /** For a board too large to list its queens: the seed of the solution on it, or 0 for the unseeded one. */
  solution: v.optional(integer(0, LARGEST_SEED)),
  assist: v.picklist(ASSISTS),
});
export type Game = v.InferOutput<typeof GAME>;

/** An empty board, with the settings of another game. */
export function newGame({ assist }: Pick<Game, 'assist'>, size: number): Game {
  return { size, queens: [], blocked: [], given: [], assist };
}

export function isHuge({ size }: Game): boolean {
  return size > LARGEST_PLAYABLE;
}

export function isUntouchedPuzzle({ queens, blocked, given }: Game): boolean {
  return given.length > 0 && queens.length === given.length && blocked.length === 0;
}

export const model: Model<Game> = {
  name: 'play',
  title: 'Play',
  largest: LARGEST_SIZE,
  initial: newGame({ assist: 'conflicts' }, DEFAULT_SIZE),
  settings: ['assist'],

  // Version 1 also stored the tool.
  version: 2,
  schema: v.pipe(GAME, v.check<Game>(hasValidSquares), v.check<Game>(holdsGiven)),

  toLink: ({ size, puzzle, solution, assist, queens, blocked, given }) => {
    return { size, puzzle, solution, show: assist !== 'conflicts' && assist, queens, blocked, given };
  },
  fromLink: (fields) => ({
    ...fields.board(),
    puzzle: fields.number('puzzle', 0, LARGEST_SEED),
    solution: fields.number('solution', 0, LARGEST_SEED),
    assist: fields.choice('show', ASSISTS) ?? 'conflicts',
  }),
  leftOut: (game) => (isHuge(game) || fitsInLink(game) ? undefined : TOO_LARGE_FOR_LINK),

  resize: newGame,
  describe({ size, queens, blocked, puzzle, solution }) {
    if (solution !== undefined) return `A solution of size ${grouped(size)}`;
    if (queens.length + blocked.length === 0) return undefined;
    const name = puzzle === undefined ? 'A board' : `Puzzle ${grouped(puzzle)}`;
    return `${name} of size ${grouped(size)}, with ${counted(queens.length, 'queen')}`;
  },

  inbox: { label: 'Open in Play', receive: (game, board) => ({ ...newGame(game, board.size), ...board }) },
};
