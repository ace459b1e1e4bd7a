// The one game of a puzzle, as plain data. The clues are not in it, as the size, the level and the seed give them.

import { type Level, limits, type Square } from 'nqueens-wasm';
import * as v from 'valibot';
import { LARGEST_SEED } from '../state/link.js';
import { hasValidSquares, integer, SQUARES } from '../state/schema.js';
import { type Puzzle, today } from './daily.js';

export const LEVELS: Level[] = ['easy', 'medium', 'hard'];
/** How a puzzle was solved. */
export const RESULT = v.object({ seconds: integer(), hints: integer() });
export type Result = v.InferOutput<typeof RESULT>;
export const PUZZLE = v.object({
  size: integer(limits.leastLevelledSize, limits.levelledSize),
  level: v.picklist(LEVELS),
  seed: integer(0, LARGEST_SEED),
});

/** The player's own queens and crosses. A step of Undo has the same form, and lists those that it adds or removes. */
export const MOVES = v.object({ queens: SQUARES, crosses: SQUARES });
export type Moves = v.InferOutput<typeof MOVES>;

export const GAME = v.pipe(
  v.object({
    ...PUZZLE.entries,
    ...MOVES.entries,
    /** In both lists the next step is the last. */
    undo: v.fallback(v.array(MOVES), []),
    redo: v.fallback(v.array(MOVES), []),
    /** The `Day` on which it was first opened. */
    begun: integer(),
    milliseconds: v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
    hints: integer(),
    solved: v.boolean(),
    /** The result that came with the last link to it. */
    rival: v.optional(RESULT),
  }),
  v.check((game) => fits(game, game.size)),
  // A damaged step costs the history, and not the board.
  v.transform((game) =>
    [...game.undo, ...game.redo].every((step) => fits(step, game.size)) ? game : { ...game, undo: [], redo: [] },
  ),
);
export type Game = v.InferOutput<typeof GAME>;

const MOST_STEPS = 1000;

export function newGame({ size, level, seed }: Puzzle): Game {
  const empty = { queens: [], crosses: [], undo: [], redo: [] };
  return { size, level, seed, ...empty, begun: today(), milliseconds: 0, hints: 0, solved: false };
}

export function fits({ queens, crosses }: Moves, size: number): boolean {
  return hasValidSquares({ size, queens, blocked: crosses });
}

export function hasMoves({ queens, crosses }: Moves): boolean {
  return queens.length + crosses.length > 0;
}

export function isUnderWay(game: Game): boolean {
  return hasMoves(game) && !game.solved;
}

export function resultOf({ milliseconds, hints }: Game): Result {
  return { seconds: Math.floor(milliseconds / 1000), hints };
}

/** What is in one and not in both. That gives the step between two boards, and also takes a board over a step. */
export function difference(a: Moves, b: Moves): Moves {
  const differing = (left: Square[], right: Square[]): Square[] =>
    [...without(left, right), ...without(right, left)].sort((p, q) => p[0] - q[0] || p[1] - q[1]);
  return { queens: differing(a.queens, b.queens), crosses: differing(a.crosses, b.crosses) };
}

export function without(squares: Square[], others: Square[]): Square[] {
  return squares.filter((square) => !others.some((other) => other[0] === square[0] && other[1] === square[1]));
}

/** The game after a move, which can be undone. */
export function moved(game: Game, { queens, crosses }: Moves): Game {
  const step = difference(game, { queens, crosses });
  return hasMoves(step) ? { ...game, queens, crosses, undo: [...game.undo, step].slice(-MOST_STEPS), redo: [] } : game;
}

/** The game after Undo, or Redo. */
export function stepped(game: Game, by: -1 | 1): Game {
  const [from, to] = by < 0 ? (['undo', 'redo'] as const) : (['redo', 'undo'] as const);
  const step = game[from].at(-1);
  return step
    ? { ...game, ...difference(game, step), [from]: game[from].slice(0, -1), [to]: [...game[to], step] }
    : game;
}
