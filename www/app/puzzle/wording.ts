// What Puzzle calls its puzzles and times.

import type { Level } from 'nqueens-wasm';
import { counted } from '../words.js';
import { dayOf, formatDay, type Puzzle, today } from './daily.js';
import type { Result } from './game.js';

export const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const RULE = 'Queens attack along rows, columns and diagonals. Put a safe one in each row.';

/** What to look for, in a sentence. */
export const TIPS: Record<Level, string> = {
  easy: 'Look for a row or column with only one free square.',
  medium: 'When stuck, cross out a square from which a queen would attack every free square of some row or column.',
  hard: 'When stuck, imagine a queen in a row or column with few free squares, and follow the moves that she forces.',
};

/** `Today`, `Thu 24 Dec` or `Puzzle 412`. */
export function titleOf(puzzle: Puzzle): string {
  const day = dayOf(puzzle);
  if (day === undefined) return `Puzzle ${puzzle.seed}`;
  return day === today() ? 'Today' : formatDay(day, { weekday: 'short', day: 'numeric', month: 'short' });
}

/** `Medium, 9 × 9`. */
export function kindOf({ level, size }: Puzzle): string {
  return `${LEVEL_NAMES[level]}, ${size}\u00a0×\u00a0${size}`;
}

/** A name that holds on any day, and for any reader. */
export function nameOf(puzzle: Puzzle): string {
  const day = dayOf(puzzle);
  const which = day === undefined ? puzzle.seed : `of ${formatDay(day, { dateStyle: 'long' })}`;
  return `Puzzle ${which} (${kindOf(puzzle).toLowerCase()})`;
}

/** `0:07`, `12:30`, `1:02:03`. */
export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number): string => String(number).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(Math.floor(seconds) % 60)}`;
}

/** `1:23 with no hints`. */
export function spellResult({ seconds, hints }: Result): string {
  return `${clockTime(seconds)} with ${hints > 0 ? counted(hints, 'hint') : 'no hints'}`;
}
