// What a text is checked against: the question that was asked, and the position that was set.

import { type Expect, type ParseOptions, type Position, QueensError, read, toPosition } from 'nqueens-wasm';

export interface Task {
  /** The size on the page, for text that does not settle its own. */
  size: number;
  /** Whether the user chose that size after giving the text, so that it is tried first. */
  sizeChosen: boolean;
  /** With none, one board is judged and a list is taken for all solutions. */
  expect?: Expect | undefined;
  /** The given queens and the holes, as text. */
  given?: string | undefined;
}

/** The position that was set. `size` is for one that does not show its own. Judges draw a hole as `*`. */
export function positionOf({ given = '' }: Task, size: number): Position {
  if (!/\S/.test(given)) return toPosition(size);
  const options: ParseOptions = given.includes('*') ? { size, blockedMark: '*' } : { size };
  try {
    const [position, ...others] = read(given, options).boards;
    if (position && others.length === 0) return position;
  } catch (error) {
    if (!(error instanceof QueensError)) throw error;
    throw new QueensError(error.code, `in the given queens and holes, ${error.message}`);
  }
  throw new QueensError('invalid-input', 'the given queens and holes must be one board');
}

/** The commonest of some sizes, so that a stray board does not set it. Of equals, the first to get there. */
export function commonSize(boards: readonly { size: number }[]): number | undefined {
  const tallies = new Map<number | undefined, number>();
  let common: number | undefined;
  for (const { size } of boards) {
    tallies.set(size, (tallies.get(size) ?? 0) + 1);
    if ((tallies.get(size) ?? 0) > (tallies.get(common) ?? 0)) common = size;
  }
  return common;
}

/** The result of a reading that may well be refused. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof QueensError) return undefined;
    throw error;
  }
}
