// Tests a function that solves one of the usual exercises.

import type { CaseFailure, Driver, FailureKind, Position, SizeReport, Solution, TestReport, Tests } from '#core';
import { aSeed, aString, type Check, checkOptions, checkSize, describe, invalid } from './arguments.js';
import { search } from './call.js';
import { checkTextLength } from './pack.js';
import type { Seeded } from './types.js';

export type { CaseFailure, Driver, FailureKind, SizeReport, TestReport };

/** What the function of each exercise takes, and a right answer to it. */
export interface Problems {
  /** Whether a square matrix of 0 and 1 is a solution. */
  valid: { input: number[][]; expected: boolean };
  /** The number of solutions of a size. */
  count: { input: number; expected: number };
  /** Every solution of a size, in any order and any form of a board. */
  all: { input: number; expected: Solution[] };
  /** Any one solution of a size, or `null` or an empty list where there is none. */
  one: { input: number; expected: Solution | null };
}

export type Problem = keyof Problems;
export type Language = 'python' | 'java' | 'cpp' | 'javascript';

export interface TestOptions extends Seeded {
  /** The sizes to test; by default 1 to 10. */
  sizes?: readonly number[] | undefined;
}

/** An input, a right answer, and a sentence on what the case tests. */
export type TestCase<P extends Problem = Problem> = Problems[P] & { about: string };

export interface TestResult<P extends Problem = Problem> {
  passed: number;
  total: number;
  /** The first case that failed. `got` is what the function returned or threw. */
  failure: (Problems[P] & { got: unknown; message: string }) | null;
  /** The cause that the failures share, if one was found. The wording may change between releases. */
  diagnosis: string | null;
}

const someSizes: Check<Uint32Array> = (value, place) => {
  if (!Array.isArray(value)) throw invalid(place, value, 'a list of sizes');
  return Uint32Array.from(value, checkSize);
};
const caseChecks = { sizes: someSizes, seed: aSeed };

/** Makes the cases in the module, for the length of one call. */
function withTests<T>(problem: Problem, options: { sizes?: Uint32Array; seed?: bigint }, use: (tests: Tests) => T): T {
  const name = aString(problem, 'the problem');
  return search((scope) => use(scope.own(new scope.core.Tests(name, options.sizes, options.seed))));
}

function toInput(problem: Problem, { size, queens }: Position): number | number[][] {
  if (problem !== 'valid') return size;
  const matrix = Array.from({ length: size }, () => Array<number>(size).fill(0));
  for (const [row, column] of queens) (matrix[row] as number[])[column] = 1;
  return matrix;
}

/**
 * The cases of an exercise, smallest first. Those of `'valid'` are solutions, and boards that break exactly one rule.
 *
 * @throws {QueensError} `'too-large'` past size 15 for `'valid'`, and otherwise past the limits of `grade`.
 *
 * @example testCases('count', { sizes: [8] })[0].expected // 92
 */
export function testCases<P extends Problem>(problem: P, options?: TestOptions): TestCase<P>[] {
  return withTests(problem, checkOptions(options, caseChecks), (tests) =>
    tests
      .cases()
      .map(([board, about], index) => ({ input: toInput(problem, board), expected: tests.expected(index), about })),
  ) as unknown as TestCase<P>[];
}

/**
 * Calls a function on each of `testCases`, and then on the first once more, to see whether it keeps state. A wrong
 * answer or a throw is a result, not an error. There is no time limit.
 *
 * @example testFunction('count', (size) => (size === 1 ? 1 : 0)).failure.input // 4
 */
export function testFunction<P extends Problem>(
  problem: P,
  fn: (input: Problems[P]['input']) => unknown,
  options?: TestOptions,
): TestResult<P> {
  if (typeof fn !== 'function') throw invalid('the function to test', fn, 'a function');
  return withTests(problem, checkOptions(options, caseChecks), (tests) => {
    const boards = tests.cases().map(([board]) => board);
    const calls = [...boards, ...boards.slice(0, 1)].map((board) => attempt(() => fn(toInput(problem, board))));
    for (const { text, hasThrown } of calls) tests.add(text, hasThrown);
    const { passed, total, sizes, diagnosis } = tests.judge();
    const first = sizes.find((size) => size.failure)?.failure;
    const failure = first && {
      input: toInput(problem, boards[first.index] as Position),
      expected: tests.expected(first.index),
      got: calls[first.index]?.got,
      message: first.message,
    };
    return { passed, total, failure: failure ?? null, diagnosis } as TestResult<P>;
  });
}

/** Makes one call. A list is copied at once, as a function that keeps state may change it in a later call. */
function attempt(call: () => unknown): { got: unknown; text: string; hasThrown: boolean } {
  let got: unknown;
  try {
    got = call();
    if (!(got instanceof Promise)) {
      const text = checkTextLength(JSON.stringify(got, toPlain) ?? 'null');
      return { got: typeof got === 'object' ? JSON.parse(text) : got, text, hasThrown: false };
    }
  } catch (error) {
    return { got: error, text: error instanceof Error ? String(error) : describe(error), hasThrown: true };
  }
  throw invalid('the result of the function', got, 'a function that returns its answer, and not a promise');
}

function toPlain(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  return typeof value === 'object' && value !== null && Symbol.iterator in value ? [...(value as unknown[])] : value;
}

/**
 * The code that runs the cases on a function in another language, as `nqueens test` does. `call` is the function as
 * an expression of that language, by default as a judge names it. Give what the code prints to `testOutput`.
 *
 * @example testDriver('count', 'python').call // 'Solution().totalNQueens'
 */
export function testDriver(
  problem: Problem,
  language: Language,
  options?: TestOptions & { call?: string | undefined },
): Driver {
  const checked = checkOptions(options, { ...caseChecks, call: aString });
  return withTests(problem, checked, (tests) => tests.driver(aString(language, 'the language'), checked.call));
}

/**
 * Judges what the code of `testDriver` printed, given the same problem, sizes and seed.
 *
 * @throws {QueensError} `'invalid-input'` if the text is not the output of that driver.
 */
export function testOutput(problem: Problem, output: string, options?: TestOptions): TestReport {
  const text = checkTextLength(aString(output, 'the output'));
  return withTests(problem, checkOptions(options, caseChecks), (tests) => tests.judgeOutput(text));
}
