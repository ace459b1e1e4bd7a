// What Undo cannot take back: the time and the hints spent on each puzzle, the best times, and the streak.
//
// Each change starts from what storage holds, so two tabs add to the same record.

import type { Level } from 'nqueens-wasm';
import * as v from 'valibot';
import { integer, SQUARES, validItems } from '../state/schema.js';
import { type GetStorage, Stored } from '../state/storage.js';
import { type Day, dayOf, keyOf, type Puzzle, today } from './daily.js';
import { hasValidMoves, LEVELS, type Moves, RESULT } from './model.js';
import type { Result } from './wording.js';

/** One puzzle that was opened. Only its first solution counts: after that, nothing in it changes. */
const ENTRY = v.object({
  key: v.string(),
  /** The `Day` on which it was first opened. */
  begun: integer(),
  milliseconds: v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
  hints: integer(),
  solved: v.boolean(),
  queens: SQUARES,
  crosses: SQUARES,
});
type Entry = v.InferOutput<typeof ENTRY>;

const CONTENTS = v.object({
  /** The latest first. */
  entries: validItems(ENTRY),
  bests: validItems(v.object({ level: v.picklist(LEVELS), size: integer(1), ...RESULT.entries })),
  /** The days whose puzzle was solved in time. */
  days: validItems(integer()),
});
type Contents = v.InferOutput<typeof CONTENTS>;

const MOST_ENTRIES = 60;

/** A time with no hints beats any with hints. */
export function beats(result: Result, other: Result): boolean {
  return result.hints > 0 === other.hints > 0 ? result.seconds < other.seconds : result.hints === 0;
}

export function resultOf({ milliseconds, hints }: Entry): Result {
  return { seconds: Math.floor(milliseconds / 1000), hints };
}

export class Journal {
  readonly #stored: Stored<Contents>;

  constructor(storage: GetStorage) {
    this.#stored = new Stored(storage, 'nqueens-puzzles', 1, CONTENTS);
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

  hasSolved(day: Day): boolean {
    return this.#stored.value.days.includes(day);
  }

  best(level: Level): Contents['bests'][number] | undefined {
    return this.#stored.value.bests.find((best) => best.level === level);
  }

  entry(puzzle: Puzzle): Entry {
    const [key, { size }] = [keyOf(puzzle), puzzle];
    const known = this.#stored.value.entries.find((entry) => entry.key === key && hasValidMoves({ size, ...entry }));
    return known ?? { key, begun: today(), milliseconds: 0, hints: 0, solved: false, queens: [], crosses: [] };
  }

  addTime(puzzle: Puzzle, milliseconds: number): void {
    this.#update(puzzle, (entry) => ({ milliseconds: entry.milliseconds + Math.round(milliseconds) }));
  }

  addHint(puzzle: Puzzle): void {
    this.#update(puzzle, ({ hints }) => ({ hints: hints + 1 }));
  }

  /** Stores the moves, so that the player can return to this puzzle after opening another. */
  keepMoves(puzzle: Puzzle, { queens, crosses }: Moves): void {
    this.#update(puzzle, () => ({ queens, crosses }));
  }

  solve(puzzle: Puzzle): void {
    const entry = this.entry(puzzle);
    if (entry.solved) return;
    this.#update(puzzle, () => ({ solved: true }));
    const { level, size } = puzzle;
    const [result, earlier, day] = [resultOf(entry), this.best(level), dayOf(puzzle)];
    const isBetter = !earlier || beats(result, earlier);
    // A game that runs past midnight still counts for its day.
    const isInTime = day !== undefined && entry.begun <= day && today() <= day + 1 && !this.hasSolved(day);
    const { bests, days } = this.#stored.value;
    if (isBetter)
      this.#stored.update({ bests: [...bests.filter((best) => best.level !== level), { level, size, ...result }] });
    if (isInTime) this.#stored.update({ days: [...days, day] });
  }

  #update(puzzle: Puzzle, change: (entry: Entry) => Partial<Entry>): void {
    const entry = this.entry(puzzle);
    if (entry.solved) return;
    const others = this.#stored.value.entries.filter(({ key }) => key !== entry.key);
    this.#stored.update({ entries: [{ ...entry, ...change(entry) }, ...others].slice(0, MOST_ENTRIES) });
  }
}
