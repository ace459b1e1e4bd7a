// Marks what a program prints.

import type { Grade } from '#core';
import { checkOptions, grouped, invalid, oneOf, tooLarge } from './arguments.js';
import { search } from './call.js';
import { fromRefusal, QueensError, toRefusal } from './error.js';
import { limits } from './limits.js';
import { checkTextLength, packBoard } from './pack.js';
import { type ParseOptions, packParseOptions, parseChecks } from './text.js';
import type { Board } from './types.js';

export type { Grade };

/** What a program was asked for: every solution, one of each symmetry class, any one, or their number. */
export type Expect = 'all' | 'unique' | 'one' | 'count';

export interface GradeOptions extends ParseOptions {
  /** What was asked; by default `'all'`. An answer never changes it. */
  expect?: Expect | undefined;
}

/**
 * Compares an answer, in any order, with the solutions of a board: those that keep its queens and avoid its blocked
 * squares. The answer is text, or a list of boards, in which `[]` stands for a board with no queens. A count may also
 * be a number. A wrong answer is a result, not an error.
 *
 * @throws {QueensError} `'invalid-input'` for an unreadable answer: a crash report, source code, or text that says
 * nothing or could be read as either right or wrong. `'too-large'` past 1,000,000
 * boards; past size 14 for a list, or 100,000 for one solution; and past the limits of `countSync` for a count.
 *
 * @example grade(4, '[[2, 0, 3, 1], [1, 3, 0, 2]]').correct // true
 * @example grade(4, [[1, 3, 0, 2]]).firstMissing // [[2, 0, 3, 1]]
 * @example grade(12, 'Total solutions: 14,200', { expect: 'count' }).correct // true
 * @example grade(3, 'No solution exists', { expect: 'one' }).correct // true
 */
export function grade(
  board: Board,
  answer: string | readonly Board[] | number | bigint,
  options?: GradeOptions,
): Grade {
  const packed = packAssigned(board);
  const { expect, ...reading } = checkOptions(options, {
    expect: oneOf('all', 'unique', 'one', 'count'),
    ...parseChecks,
  });
  const checked = checkAnswer(answer, expect);
  return search((scope) => {
    const marked = scope.own(new scope.core.Answer(scope.own(scope.looseBoard(packed, reading.size)), expect ?? 'all'));
    const size = marked.size();
    const handle = packParseOptions(scope, { ...reading, size });
    if (typeof checked === 'string') return marked.grade(checked, handle);
    for (const [index, item] of checked.entries()) {
      const isEmpty = Array.isArray(item) && item.length === 0;
      marked.add(naming(index, () => scope.guard(() => scope.looseBoard(packBoard(isEmpty ? size : item), size))));
    }
    return marked.grade(undefined, handle);
  });
}

/** The board of an assignment. A size in quotes would be read as a list of columns, so it is refused. */
export function packAssigned(board: Board): ReturnType<typeof packBoard> {
  if (typeof board === 'string' && /^\s*\d{1,3}\s*$/.test(board)) throw invalid('the size', board, 'a number');
  return packBoard(board);
}

function checkAnswer(answer: unknown, expect: Expect | undefined): string | readonly Board[] {
  if (typeof answer === 'string') return checkTextLength(answer);
  if (expect === 'count') {
    if (/^(number|bigint)$/.test(typeof answer) && /^\d+$/.test(`${answer}`)) return `${answer}`;
    throw invalid('the answer', answer, 'text, or a whole number from 0');
  }
  if (!Array.isArray(answer)) throw invalid('the answer', answer, 'text, or a list of boards');
  if (answer.length > limits.boards) {
    throw tooLarge(`the answer has ${grouped(answer.length)} boards`, grouped(limits.boards));
  }
  return answer;
}

/** Says in a refusal which board of the answer it is about. */
function naming<T>(index: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof QueensError)) throw error;
    throw fromRefusal({ ...toRefusal(error), message: `answer[${index}]: ${error.message}` });
  }
}
