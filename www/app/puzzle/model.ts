// Which puzzle a tab shows. Its game is in the journal.

import { limits } from 'nqueens-wasm';
import * as v from 'valibot';
import { LARGEST_SEED, LinkError } from '../state/link.js';
import type { Model } from '../state/model.js';
import { integer } from '../state/schema.js';
import { dailyPuzzle, dayOf, type Puzzle, today } from './daily.js';
import { LEVELS, PUZZLE, RESULT, type Result } from './game.js';

const CHOICE = v.object({
  ...PUZZLE.entries,
  /** The `Day` on which it was chosen or last played. It is absent until the tab has shown a puzzle. */
  day: v.optional(integer()),
  /** The result that came with its link. */
  rival: v.optional(RESULT),
});
export type Choice = v.InferOutput<typeof CHOICE>;

export function choose({ size, level, seed }: Puzzle): Choice {
  return { size, level, seed, day: today() };
}

/** The fields of a link that names a puzzle on any day. No move is ever in one, so that none gives the solution away. */
export function linkFields({ size, level, seed }: Puzzle, result: Result | undefined) {
  return { size, level, seed, time: result?.seconds, hints: result?.hints || undefined };
}

export const model: Model<Choice> = {
  name: 'puzzle',
  title: 'Puzzle',
  largest: limits.levelledSize,
  get initial() {
    return dailyPuzzle(today());
  },
  storesOwnWork: true,

  version: 1,
  schema: CHOICE,

  // The address of today's puzzle has no date, so that a bookmark of it opens each day's.
  toLink: (choice) => (dayOf(choice) === today() && !choice.rival ? {} : linkFields(choice, choice.rival)),
  fromLink(fields) {
    const { size } = fields;
    const [level, seed] = [fields.choice('level', LEVELS), fields.number('seed', 0, LARGEST_SEED)];
    const [seconds, hints = 0] = [fields.number('time'), fields.number('hints')];
    if (level === undefined && seed === undefined) return choose(dailyPuzzle(today()));
    if (level === undefined || seed === undefined) throw new LinkError(`it has no ${level ? 'seed' : 'level'}`);
    if (size < limits.leastLevelledSize) {
      throw new LinkError(`Puzzle starts at size ${limits.leastLevelledSize}, not ${size}`);
    }
    return { ...choose({ size, level, seed }), rival: seconds === undefined ? undefined : { seconds, hints } };
  },

  // The size is part of a puzzle's name, and there is never anything to lose by leaving one.
  resize: (choice) => choice,
  describe: () => undefined,
};
