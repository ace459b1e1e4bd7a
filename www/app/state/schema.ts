// The parts that the schemas of stored values share.

import type { Position, Square } from 'nqueens-wasm';
import * as v from 'valibot';

export function integer(least = 0, most = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A list that drops its damaged items and keeps the rest. Anything that is not a list reads as an empty one. */
export function validItems<T>(item: v.GenericSchema<unknown, T>) {
  const parse = (items: unknown[]): T[] =>
    items.map((value) => v.safeParse(item, value)).flatMap((result) => (result.success ? [result.output] : []));
  return v.fallback(v.pipe(v.array(v.unknown()), v.transform(parse)), []);
}

const isPair = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && Number.isInteger(value[0]) && Number.isInteger(value[1]);

/** Tuple schemas copy each square, which makes a full history a quarter slower to read before the first paint. */
export const SQUARES = v.custom<Square[]>((list) => Array.isArray(list) && list.every(isPair));

/** Whether each list holds squares of the board in reading order, none twice. The page stores them in no other form. */
export function hasValidSquares({ size, queens, blocked }: Position): boolean {
  return [queens, blocked].every((squares) => {
    let previous = -1;
    for (const { 0: row, 1: column } of squares) {
      if (row >= size || column < 0 || column >= size || row * size + column <= previous) return false;
      previous = row * size + column;
    }
    return true;
  });
}
