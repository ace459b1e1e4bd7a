// The puzzle of each day. It follows from the local date alone, so everybody has the same one with no server.

import type { Level } from 'nqueens-wasm';

/** All that `generate` needs. */
export interface Puzzle {
  size: number;
  level: Level;
  seed: number;
}

/** A date of the calendar, as the number of days since 1 January 1970. It has no time and no zone. */
export type Day = number;

const DAY_MILLISECONDS = 86_400_000;

/** From Monday to Sunday. Streaks and shared links depend on this table, so it cannot change for days that are past. */
const WEEK: [Level, size: number][] = [
  ['easy', 8],
  ['easy', 10],
  ['medium', 8],
  ['medium', 9],
  ['medium', 11],
  ['hard', 9],
  ['hard', 11],
];

export function today(): Day {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLISECONDS;
}

/** From 0 for Monday. Day 0 was a Thursday. */
export function weekday(day: Day): number {
  return (day + 3) % 7;
}

/** The seed spells the date: 20261225. */
export function dailyPuzzle(day: Day): Puzzle {
  const [level, size] = WEEK[weekday(day)] as [Level, number];
  const date = new Date(day * DAY_MILLISECONDS);
  return { size, level, seed: 10_000 * date.getUTCFullYear() + 100 * (date.getUTCMonth() + 1) + date.getUTCDate() };
}

/** The day whose puzzle this is, if any. */
export function dayOf(puzzle: Puzzle): Day | undefined {
  const { seed } = puzzle;
  const year = Math.floor(seed / 10_000);
  if (year < 1970 || year > 9999) return undefined;
  const day = Date.UTC(year, (Math.floor(seed / 100) % 100) - 1, seed % 100) / DAY_MILLISECONDS;
  return day >= 0 && isSame(dailyPuzzle(day), puzzle) ? day : undefined;
}

export function isSame(a: Puzzle, b: Puzzle): boolean {
  return a.seed === b.seed && a.size === b.size && a.level === b.level;
}

export function keyOf({ size, level, seed }: Puzzle): string {
  return `${level} ${size} ${seed}`;
}

export function formatDay(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY_MILLISECONDS).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}
