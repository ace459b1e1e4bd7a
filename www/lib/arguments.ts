// Checks of the types of arguments. Nothing is rounded or coerced: the module would take 8.9 or "8" for 8.

import { QueensError } from './error.js';
import { limits } from './limits.js';

const LONGEST_QUOTE = 40;

/** A value as a message shows it: short, and never by calling the value's own code. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The refusal of a value, in the form "`place` is `value`: give `wanted`". */
export function invalid(place: string, value: unknown, wanted: string): QueensError {
  return new QueensError('invalid-input', `${place} is ${describe(value)}: give ${wanted}`);
}

/** The refusal of input past a limit, in the form "`fault`: the limit is `limit`". */
export function tooLarge(fault: string, limit: string): QueensError {
  return new QueensError('too-large', `${fault}: the limit is ${limit}`);
}

/** A number as a message shows it: `50,000,000`. */
export function grouped(number: number): string {
  return number.toLocaleString('en-US');
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** Checks a size against the limit that holds for every function, before anything of that size is allocated. */
export function checkSize(size: unknown): number {
  if (!isWhole(size, 1, Number.POSITIVE_INFINITY)) throw invalid('the size', size, 'a whole number from 1');
  if (size > limits.size) throw tooLarge(`size ${grouped(size)} is too large for a board`, grouped(limits.size));
  return size;
}

/** Refuses a key that is not among `known`, so that a misspelt one is not silently ignored. */
export function checkKeys(object: object, known: readonly string[], noun: string): void {
  const stray = Object.keys(object).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new QueensError('invalid-input', `there is no ${noun} ${describe(stray)}: use ${known.join(', ')}`);
  }
}

/** Checks the value of an option that is given, and returns it typed. `place` names it in a refusal. */
export type Check<T> = (value: unknown, place: string) => T;

/** A check from a test of the value and the words for what would do. */
export function check<T>(test: (value: unknown) => boolean, wanted: string): Check<T> {
  return (value, place) => {
    if (!test(value)) throw invalid(place, value, wanted);
    return value as T;
  };
}

/** A check of a whole number from 0 that has a limit. Past that limit it is too large, and not invalid. */
export function aNumberUpTo(limit: number): Check<number> {
  return (value, place) => {
    if (!isWhole(value, 0, Infinity)) throw invalid(place, value, `a whole number from 0 to ${grouped(limit)}`);
    if (value > limit) throw tooLarge(`${place} is ${grouped(value)}`, grouped(limit));
    return value;
  };
}

/** A check of a name that must be one of these. */
export function oneOf<Name extends string>(...names: Name[]): Check<Name> {
  const wanted = `'${names.slice(0, -1).join("', '")}' or '${names.at(-1)}'`;
  return check((value) => names.includes(value as Name), wanted);
}

export const aBoolean = check<boolean>((value) => typeof value === 'boolean', 'true or false');
export const aString = check<string>((value) => typeof value === 'string', 'a string');

export const aSeed: Check<bigint> = (value, place) => {
  if (!isWhole(value, 0, Number.MAX_SAFE_INTEGER)) throw invalid(place, value, 'a whole number from 0 to 2^53 - 1');
  return BigInt(value);
};

// By shape, as a signal from another frame is no instance of this one's class.
export const aSignal = check<AbortSignal>(
  (value) => typeof (value as Partial<AbortSignal> | null)?.throwIfAborted === 'function',
  "an AbortSignal, such as a controller's signal",
);

/** Reads an options argument, with one check for each option. An option that is `undefined` is not given. */
export function checkOptions<T extends object>(options: unknown, checks: { [K in keyof T]: Check<T[K]> }): Partial<T> {
  const names = Object.keys(checks) as (keyof T & string)[];
  if (options === undefined) return {};
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    throw invalid('the options argument', options, `an object such as { ${names.join(', ')} }`);
  }
  checkKeys(options as object, names, 'option');
  const checked: Partial<T> = {};
  for (const name of names) {
    const value = (options as T)[name];
    if (value !== undefined) checked[name] = checks[name](value, `the option ${name}`);
  }
  return checked;
}
