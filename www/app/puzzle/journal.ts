// Every game, the best times and the streak. Nothing else holds a move.
//
// Each change starts from what storage holds, so two tabs play the same games.

import type { Level } from 'nqueens-wasm';
import * as v from 'valibot';
import { integer, validItems } from '../state/schema.js';
import { type GetStorage, Stored } from '../state/storage.js';
import { type Day, dailyPuzzle, dayOf, isSame, type Puzzle, today } from './daily.js';
import type { Game, Moves, Result } from './game.js';
import { GAME, hasMoves, isUnderWay, LEVELS, moved, newGame, RESULT, resultOf, stepped } from './game.js';
import { type Choice, choose } from './model.js';
import { DRAFTS_1, ENTRY_1, joinDrafts } from './upgrade.js';

const CONTENTS = v.pipe(
  v.object({
    /** The one with the latest move first. */
    games: validItems(GAME),
    /** The games, in version 1. */
    entries: validItems(ENTRY_1),
    bests: validItems(v.object({ level: v.picklist(LEVELS), size: integer(1), ...RESULT.entries })),
    /** The days whose puzzle was solved in time. */
    days: validItems(integer()),
    /** Whether attacked squares are dimmed. */
    dims: v.fallback(v.boolean(), true),
  }),
  v.transform(({ games, entries, ...rest }) => ({ games: [...games, ...entries], ...rest })),
);
type Contents = v.InferOutput<typeof CONTENTS>;

/** Only the clocks of puzzles that were looked at and never played are forgotten. */
const MOST_UNPLAYED = 60;

/** A time with no hints beats any with hints. */
export function beats(result: Result, other: Result): boolean {
  return result.hints > 0 === other.hints > 0 ? result.seconds < other.seconds : result.hints === 0;
}

export class Journal {
  readonly #stored: Stored<Contents>;

  constructor(storage: GetStorage) {
    this.#stored = new Stored(storage, 'nqueens-puzzles', 2, CONTENTS);
    const old = new Stored(storage, 'nqueens-mode-puzzle', 2, DRAFTS_1);
    const { drafts } = old.value;
    if (drafts.length === 0) return;
    const dims = drafts[0]?.states[drafts[0].index]?.dims ?? true;
    this.#stored.update({ games: joinDrafts(this.games, drafts), dims });
    // The later version makes a tab of the old page say that it is not saving.
    if (this.isDurable) old.update({ drafts: [] });
  }

  get isDurable(): boolean {
    return this.#stored.isDurable;
  }

  get games(): Game[] {
    return this.#stored.value.games;
  }

  get dims(): boolean {
    return this.#stored.value.dims;
  }

  set dims(dims: boolean) {
    this.#stored.update({ dims });
  }

  /** Whether no puzzle was ever solved here. */
  get isNewcomer(): boolean {
    return this.#stored.value.bests.length === 0;
  }

  /** How many days in a row were solved, up to today. Today's puzzle does not break the run until the day is over. */
  get streak(): number {
    const days = new Set(this.#stored.value.days);
    const last = days.has(today()) ? today() : today() - 1;
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  }

  /** Whether a day's puzzle was solved in time to count for the streak. */
  hasSolved(day: Day): boolean {
    return this.#stored.value.days.includes(day);
  }

  best(level: Level): Contents['bests'][number] | undefined {
    return this.#stored.value.bests.find((best) => best.level === level);
  }

  game(puzzle: Puzzle): Game {
    return this.games.find((game) => isSame(game, puzzle)) ?? newGame(puzzle);
  }

  /** What to greet a player with: the tab's puzzle on the day of its choice, else a game under way, else today's puzzle. */
  toResume(choice: Choice): Choice {
    if (choice.day === today()) return choice;
    const games = [choice.day === undefined ? undefined : this.game(choice), this.games.find(hasMoves)];
    return choose(games.find((game) => game && isUnderWay(game)) ?? dailyPuzzle(today()));
  }

  /** Keeps the result of a link beside the player's own, unless it is the player's own. */
  addRival(puzzle: Puzzle, rival: Result): void {
    const game = this.game(puzzle);
    const { seconds, hints } = resultOf(game);
    if (!game.solved || seconds !== rival.seconds || hints !== rival.hints) this.#keep({ ...game, rival });
  }

  addTime(puzzle: Puzzle, milliseconds: number): void {
    this.#play(puzzle, (game) => ({ ...game, milliseconds: game.milliseconds + Math.round(milliseconds) }));
  }

  addHint(puzzle: Puzzle): void {
    this.#play(puzzle, (game) => ({ ...game, hints: game.hints + 1 }));
  }

  move(puzzle: Puzzle, moves: Moves): void {
    this.#play(puzzle, (game) => moved(game, moves));
  }

  step(puzzle: Puzzle, by: -1 | 1): void {
    this.#play(puzzle, (game) => stepped(game, by));
  }

  /** Ends a game with the move that solves it. */
  solve(puzzle: Puzzle, { queens, crosses }: Moves): void {
    const game = this.game(puzzle);
    if (game.solved) return;
    const { level, size } = puzzle;
    const [result, best, day] = [resultOf(game), this.best(level), dayOf(puzzle)];
    const { bests, days } = this.#stored.value;
    this.#keep({ ...game, queens, crosses, undo: [], redo: [], solved: true });
    if (!best || beats(result, best)) {
      this.#stored.update({ bests: [...bests.filter((other) => other.level !== level), { level, size, ...result }] });
    }
    // A game that runs past midnight still counts for its day.
    if (day !== undefined && game.begun <= day && today() <= day + 1) this.#stored.update({ days: [...days, day] });
  }

  /** A win is final. */
  #play(puzzle: Puzzle, change: (game: Game) => Game): void {
    const game = this.game(puzzle);
    if (!game.solved) this.#keep(change(game));
  }

  #keep(game: Game): void {
    const stored = this.games;
    const at = stored.findIndex((other) => isSame(other, game));
    // Only a move brings a game to the front. Every move gives it a new list of steps.
    const keepsPlace = stored[at]?.undo === game.undo;
    const games = keepsPlace ? stored.with(at, game) : [game, ...stored.filter((_, index) => index !== at)];
    let unplayed = 0;
    const isKept = (game: Game): boolean =>
      game.solved || hasMoves(game) || game.undo.length + game.redo.length > 0 || ++unplayed <= MOST_UNPLAYED;
    this.#stored.update({ games: games.filter(isKept) });
  }
}
