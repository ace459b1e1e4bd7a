// Joins the two copies of each game that version 1 kept: an entry in the journal, and the states in the mode's drafts.

import * as v from 'valibot';
import { integer, validItems } from '../state/schema.js';
import { keyOf, type Puzzle, today } from './daily.js';
import type { Game, Moves } from './game.js';
import { difference, fits, GAME, hasMoves, MOVES, moved, newGame, PUZZLE, RESULT, stepped } from './game.js';

/** An entry named its puzzle by a key, such as `easy 8 412`. */
export const ENTRY_1 = v.pipe(
  v.looseObject({ key: v.string() }),
  v.transform((entry): unknown => {
    const [level, size, seed] = entry.key.split(' ');
    return { ...entry, level, size: Number(size), seed: Number(seed) };
  }),
  GAME,
);

const EXTRAS = {
  touched: v.optional(integer()),
  result: v.optional(RESULT),
  rival: v.optional(RESULT),
  dims: v.boolean(),
};
const STATE = v.pipe(
  v.object({ ...PUZZLE.entries, ...MOVES.entries, ...EXTRAS }),
  v.check((state) => fits(state, state.size)),
);
/** The latest first. The states of a draft were its undo history, which ran through several puzzles. */
export const DRAFTS_1 = v.object({ drafts: validItems(v.object({ index: integer(), states: validItems(STATE) })) });
type Drafts = v.InferOutput<typeof DRAFTS_1>['drafts'];
type State = v.InferOutput<typeof STATE>;

/** Every board that a draft held is on the way of Undo or Redo in its puzzle's game, and every win stands. */
export function joinDrafts(games: Game[], drafts: Drafts): Game[] {
  const states = drafts.toReversed().flatMap((draft) => draft.states);
  const latestFirst = drafts.flatMap(({ states, index }) => states.slice(0, index + 1).reverse());
  const puzzles = [...latestFirst.filter(hasMoves).slice(0, 1), ...games, ...states];
  return [...new Map(puzzles.map((puzzle) => [keyOf(puzzle), puzzle]))].map(([key, puzzle]) => {
    const isOwn = (other: Puzzle): boolean => keyOf(other) === key;
    const own = states.filter(isOwn);
    // The journal has the last move, unless it had forgotten the puzzle.
    const game = games.find(isOwn) ?? { ...newGame(puzzle), begun: own[0]?.touched ?? today() };
    const rival = own.findLast(({ rival }) => rival)?.rival ?? game.rival;
    return { ...join(game, own, hasMoves(game) ? game : (latestFirst.find(isOwn) ?? game)), rival };
  });
}

function join(game: Game, states: State[], shown: Moves): Game {
  const win = states.find(({ result }) => result);
  if (game.solved) return game;
  if (win?.result) {
    const { seconds, hints } = win.result;
    return { ...game, queens: win.queens, crosses: win.crosses, solved: true, milliseconds: 1000 * seconds, hints };
  }
  const isShown = (moves: Moves): boolean => !hasMoves(difference(moves, shown));
  let joined = states.reduce(moved, { ...game, queens: [], crosses: [] });
  while (states.some(isShown) && !isShown(joined) && joined.undo.length > 0) joined = stepped(joined, -1);
  return moved(joined, shown);
}
