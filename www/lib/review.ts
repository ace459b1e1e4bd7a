// Follows the log of a solver's steps.

import type { Fault, Review } from '#core';
import { aString, checkOptions, oneOf } from './arguments.js';
import { iterate, search } from './call.js';
import { packAssigned } from './grade.js';
import { checkTextLength } from './pack.js';
import { type ParseOptions, packParseOptions, parseChecks } from './text.js';
import type { Board, Square } from './types.js';

export type { Fault, Review };

export interface ReviewOptions extends ParseOptions {
  /** Whether the solver was to find every solution, which is the default, or one. */
  expect?: 'all' | 'one' | undefined;
}

/** One move of a solver, with the line of the log that shows it, from 1. */
export interface Move {
  kind: 'place' | 'remove';
  square: Square;
  line: number;
}

const checkLog = (log: unknown): string => checkTextLength(aString(log, 'the log'));

/**
 * Finds the first wrong step in the log of a backtracking solver. The log has the lines `place ROW COLUMN` and
 * `remove ROW COLUMN`, from 0 or from 1, or the board at each step. Other lines are left out. The solver may take rows
 * or columns in any order, prune as it likes, and overwrite a queen without a `remove`. Time is linear in the log.
 *
 * @throws {QueensError} `'invalid-input'` for a log with no step, without its start, or with a square off the board.
 * `'too-large'` past size 64 or 128 MiB.
 *
 * @example review(4, 'place 0 0\nplace 1 1').fault.kind // 'unsafe'
 * @example review(4, 'place 0 1\nplace 1 3\nplace 2 0\nplace 3 2', { expect: 'one' }).fault // null
 */
export function review(board: Board, log: string, options?: ReviewOptions): Review {
  const [packed, text] = [packAssigned(board), checkLog(log)];
  const { expect = 'all', ...reading } = checkOptions(options, { expect: oneOf('all', 'one'), ...parseChecks });
  return search((scope) => {
    const position = scope.own(scope.looseBoard(packed, reading.size));
    return position.review(text, expect, packParseOptions(scope, reading));
  });
}

/**
 * The moves of a log that `review` takes, right or wrong, with a `'remove'` for each queen that was overwritten.
 * Squares count from 0.
 *
 * @example [...movesOf(4, 'place 0 0\nplace 0 1')].map(({ kind }) => kind) // ['place', 'remove', 'place']
 */
export function movesOf(board: Board, log: string, options?: ParseOptions): IterableIterator<Move> {
  const [packed, text, reading] = [packAssigned(board), checkLog(log), checkOptions(options, parseChecks)];
  return iterate((scope) => {
    const moves = scope.own(scope.looseBoard(packed, reading.size)).moves(text, packParseOptions(scope, reading));
    let offset = 0;
    const step = (): Move | undefined => {
      const [line, bytes = 0] = [moves[offset++], moves[offset++]];
      if (line === undefined) return undefined;
      return { kind: bytes >> 16 ? 'remove' : 'place', square: [(bytes >> 8) & 255, bytes & 255], line };
    };
    return { step };
  });
}
