// A player's attempt at a puzzle. The clues are not in it, as the size, the level and the seed give them.

import { type Level, limits } from 'nqueens-wasm';
import * as v from 'valibot';
import { LARGEST_SEED, LinkError } from '../state/link.js';
import type { Model } from '../state/model.js';
import { hasValidSquares, integer, SQUARES } from '../state/schema.js';
import { dailyPuzzle, type Puzzle, today } from './daily.js';
import { LEVEL_NAMES, nameOf } from './wording.js';

export const LEVELS = Object.keys(LEVEL_NAMES) as Level[];

export const RESULT = v.object({ seconds: integer(), hints: integer() });

const ATTEMPT = v.object({
  size: integer(limits.leastLevelledSize, limits.levelledSize),
  level: v.picklist(LEVELS),
  seed: integer(0, LARGEST_SEED),
  /** The player's own, without those that are given. */
  queens: SQUARES,
  crosses: SQUARES,
  /** The `Day` on which it was chosen or last played. It is absent if the puzzle was only opened from a link. */
  touched: v.optional(integer()),
  /** Present once the moves solve the puzzle. */
  result: v.optional(RESULT),
  /** The result that came with a link. */
  rival: v.optional(RESULT),
  /** Whether attacked squares are dimmed. */
  dims: v.boolean(),
});
export type Attempt = v.InferOutput<typeof ATTEMPT>;
export type Moves = Pick<Attempt, 'queens' | 'crosses'>;

export function newAttempt({ size, level, seed }: Puzzle, { dims }: Pick<Attempt, 'dims'>): Attempt {
  return { size, level, seed, queens: [], crosses: [], touched: today(), dims };
}

export function hasMoves({ queens, crosses }: Moves): boolean {
  return queens.length + crosses.length > 0;
}

/** Whether it is from an earlier day, and is solved or has no moves. Today's puzzle may then take its place. */
export function isStale(attempt: Attempt): boolean {
  const { touched = today(), result } = attempt;
  return touched < today() && (result !== undefined || !hasMoves(attempt));
}

export function hasValidMoves({ size, queens, crosses }: Moves & { size: number }): boolean {
  return hasValidSquares({ size, queens, blocked: crosses });
}

export const model: Model<Attempt> = {
  name: 'puzzle',
  title: 'Puzzle',
  largest: limits.levelledSize,
  get initial() {
    return newAttempt(dailyPuzzle(today()), { dims: true });
  },
  settings: ['dims'],

  version: 1,
  schema: v.pipe(ATTEMPT, v.check<Attempt>(hasValidMoves)),

  // No move is ever in a link, not even in the address bar, so that no link gives the solution away.
  toLink({ size, level, seed, rival, result = rival }) {
    return { size, level, seed, time: result?.seconds, hints: result?.hints || undefined };
  },
  fromLink(fields, own) {
    const { size } = fields;
    const [level, seed] = [fields.choice('level', LEVELS), fields.number('seed', 0, LARGEST_SEED)];
    const [seconds, hints = 0] = [fields.number('time'), fields.number('hints')];
    if (level === undefined && seed === undefined) return newAttempt(dailyPuzzle(today()), own);
    if (level === undefined || seed === undefined) throw new LinkError(`it has no ${level ? 'seed' : 'level'}`);
    if (size < limits.leastLevelledSize) {
      throw new LinkError(`Puzzle starts at size ${limits.leastLevelledSize}, not ${size}`);
    }
    const rival = seconds === undefined ? undefined : { seconds, hints };
    return { ...newAttempt({ size, level, seed }, own), touched: undefined, rival };
  },
  leftOut(attempt) {
    if (attempt.result) return 'The link and the exports give the puzzle and your time, and not the solution.';
    return hasMoves(attempt) ? 'The link and the exports give the puzzle, and not your moves.' : undefined;
  },

  resize(attempt, wanted) {
    const size = Math.min(Math.max(wanted, limits.leastLevelledSize), limits.levelledSize);
    return size === attempt.size ? attempt : newAttempt({ ...attempt, size }, attempt);
  },
  describe: (attempt) => (hasMoves(attempt) ? `${nameOf(attempt)}${attempt.result ? ', solved' : ''}` : undefined),
};
