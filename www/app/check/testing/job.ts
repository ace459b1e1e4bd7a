// The cases that the page tests, and the judging of their output, which runs in a worker.

import { type Problem, type TestOptions, type TestReport, testOutput } from 'nqueens-wasm';

/** Every solution of size 10 would be 100 kB to copy, which is more than many terminals keep. */
export function casesOf(problem: Problem): TestOptions {
  return problem === 'all' ? { sizes: [1, 2, 3, 4, 5, 6, 7, 8] } : {};
}

export function judgeDriverOutput({ problem, output }: { problem: Problem; output: string }): TestReport {
  return testOutput(problem, output, casesOf(problem));
}
