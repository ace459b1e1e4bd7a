// What Undo cannot take back: the time and the hints spent on each puzzle, the best times, and the streak.
//
// Each change starts from what storage holds, so two tabs add to each other's.

import type { Level } from 'nqueens-wasm';
import { isBetween, isFlag, isOneOf, isRecord, isSquares, isText, isWhole, type Shape } from '../state/shape.js';
import { type GetStorage, Slot } from '../state/slot.js';
import { type Day, dayOf, keyOf, type Puzzle, today } from './daily.js';
import { fits, LEVELS, type Moves } from './model.js';
import type { Result } from './wording.js';

/** One puzzle that was opened. Only its first solution counts: after that, nothing in it changes. */
export interface Entry extends Moves {
  key: string;
  begun: Day;
  milliseconds: number;
  hints: number;
  solved: boolean;
}

export interface Best extends Result {
  level: Level;
  size: number;
}

interface Pages {
  /** The latest first. */
  entries: Entry[];
  bests: Best[];
  /** The days whose puzzle was solved in time. */
  days: Day[];
}

const MOST_ENTRIES = 60;

const isEntry = isRecord<Entry>({
  key: isText,
  begun: isWhole(0),
  milliseconds: isBetween(0, Number.MAX_SAFE_INTEGER),
  hints: isWhole(0),
  solved: isFlag,
  queens: isSquares,
  crosses: isSquares,
});
const isBest = isRecord<Best>({ level: isOneOf(LEVELS), size: isWhole(1), seconds: isWhole(0), hints: isWhole(0) });

/** A damaged item costs only itself. */
function revive({ entries, bests, days }: Record<string, unknown>): Pages {
  const sound = <T>(list: unknown, shape: Shape<T>): T[] => (Array.isArray(list) ? list.filter(shape) : []);
  return { entries: sound(entries, isEntry), bests: sound(bests, isBest), days: sound(days, isWhole(0)) };
}

/** A time with no hints beats any with hints. */
export function beats(result: Result, other: Result): boolean {
  return result.hints > 0 === other.hints > 0 ? result.seconds < other.seconds : result.hints === 0;
}

export function resultOf({ milliseconds, hints }: Entry): Result {
  return { seconds: Math.floor(milliseconds / 1000), hints };
}

export class Journal {
  readonly #slot: Slot<Pages>;

  constructor(storage: GetStorage) {
    this.#slot = new Slot(storage, 'nqueens-puzzles', 1, revive);
  }

  /** Whether no puzzle was ever solved here. */
  get isNewcomer(): boolean {
    return this.#slot.value.bests.length === 0;
  }

  /** The days in a row that were solved, up to today. It stands until the end of the first day that is missed. */
  get streak(): number {
    const days = new Set(this.#slot.value.days);
    const last = days.has(today()) ? today() : today() - 1;
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  }

  hasSolved(day: Day): boolean {
    return this.#slot.value.days.includes(day);
  }

  best(level: Level): Best | undefined {
    return this.#slot.value.bests.find((best) => best.level === level);
  }

  entry(puzzle: Puzzle): Entry {
    const key = keyOf(puzzle);
    const known = this.#slot.value.entries.find((entry) => entry.key === key && fits(puzzle.size, entry));
    return known ?? { key, begun: today(), milliseconds: 0, hints: 0, solved: false, queens: [], crosses: [] };
  }

  addTime(puzzle: Puzzle, milliseconds: number): void {
    this.#update(puzzle, (entry) => ({ milliseconds: entry.milliseconds + Math.round(milliseconds) }));
  }

  addHint(puzzle: Puzzle): void {
    this.#update(puzzle, ({ hints }) => ({ hints: hints + 1 }));
  }

  /** So that a puzzle which was left for another can be taken up again. */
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
    const { entries, bests, days } = this.#slot.value;
    this.#slot.value = {
      entries,
      bests: isBetter ? [...bests.filter((best) => best.level !== level), { level, size, ...result }] : bests,
      days: isInTime ? [...days, day] : days,
    };
  }

  #update(puzzle: Puzzle, change: (entry: Entry) => Partial<Entry>): void {
    const entry = this.entry(puzzle);
    if (entry.solved) return;
    const pages = this.#slot.value;
    const entries = [{ ...entry, ...change(entry) }, ...pages.entries.filter(({ key }) => key !== entry.key)];
    this.#slot.value = { ...pages, entries: entries.slice(0, MOST_ENTRIES) };
  }
}
