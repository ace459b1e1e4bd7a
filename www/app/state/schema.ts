// The parts that the schemas of stored values share.

import type { Position } from 'nqueens-wasm';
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

/** Which numbers name a square depends on the size, so `hasValidSquares` checks them. */
export const SQUARES = v.array(v.strictTuple([v.number(), v.number()]));

/** Whether each list holds squares of the board in reading order, none twice. The page stores them in no other form. */
export function hasValidSquares({ size, queens, blocked }: Position): boolean {
  const isLine = (line: number): boolean => Number.isInteger(line) && line >= 0 && line < size;
  return [queens, blocked].every((squares) => {
    const keys = squares.map(([row, column]) => (isLine(row) && isLine(column) ? row * size + column : Number.NaN));
    return keys.every((key, index) => key > (keys[index - 1] ?? -1));
  });
}
