// Numbers, squares, times and errors as the page spells them.

import { limits, type Square, Wording } from 'nqueens-wasm';
import { counted } from '../base/words.js';

export { capitalised, counted, grouped, sentence, tap } from '../base/words.js';

/** `(2, 7)`, which the end of a line does not split. */
export function pair(square: Square): string {
  return new Wording('numbers', limits.size).square(square).replace(' ', '\u00a0');
}

/** The note beside Undo when a change takes the place of some work. There is none if there was no work. */
export function replaced(work: string | undefined): string | undefined {
  return work && `This replaced your earlier work: ${work}.`;
}

const UNITS = [
  ['year', 31_557_600],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** A time to two significant digits, in the unit that suits it. */
export function duration(seconds: number): string {
  const round = (value: number): number => Number(value.toPrecision(2));
  if (seconds < 0.995) return `${Math.max(1, round(Math.round(seconds * 1000)))} ms`;
  const [unit, length] = UNITS.find(([, length]) => seconds >= 1.5 * length) ?? ['second', 1];
  return counted(round(seconds / length), unit);
}

/** No time left is estimated before this, as the pace would mostly reflect how long the workers took to start. */
export const WARM_SECONDS = 2;

export function timeToGo(seconds: number): string {
  return `about ${duration(Math.max(1, Math.round(seconds)))} left`;
}

/** Rounded down, so that unfinished work never reads as 100%. */
export function percent(fraction: number): string {
  return `${(Math.floor(fraction * 1000) / 10).toFixed(1)}%`;
}

function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** The start of a user's text, in quotation marks. */
export function quote(text: string): string {
  return `“${shortened(text, 20)}”`;
}

const PREVIEW_LENGTH = 4000;

/** The start of a text that could be too long for a text area. */
export function previewOf(text: string): string {
  return shortened(text, PREVIEW_LENGTH);
}
