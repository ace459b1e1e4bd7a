// The package `nqueens-wasm`. Every name here is a promise to its users.

export { hint, solve, solveSync } from './complete.js';
export {
  type ClassesOptions,
  type ClassesProgress,
  type CountOptions,
  count,
  countClasses,
  countSync,
  countUnique,
  heatmap,
  type Progress,
  totalNQueens,
} from './count.js';
export { type DrawOptions, draw, type Mark, type Note, Picture } from './draw.js';
export { type ErrorCode, QueensError } from './error.js';
export { type Expect, type Grade, type GradeOptions, grade } from './grade.js';
export { limits } from './limits.js';
export { type ListOptions, rank, sample, solutionAt, solutions, solutionsAt, solveNQueens } from './list.js';
export { type Configuration, configure } from './loader.js';
export { type Deduction, deduce, generate, type Level } from './puzzle.js';
export type { GpuUse, QueryOptions, QueryProgress } from './query.js';
export { type Fault, type Move, movesOf, type Review, type ReviewOptions, review } from './review.js';
export {
  type CaseFailure,
  type Driver,
  type FailureKind,
  type Language,
  type Problem,
  type Problems,
  type SizeReport,
  type TestCase,
  type TestOptions,
  type TestReport,
  type TestResult,
  testCases,
  testDriver,
  testFunction,
  testOutput,
} from './testing.js';
export { decode, format, type ParseOptions, parse, type Reading, read, type Style } from './text.js';
export {
  attackingPairs,
  type Method,
  type Notation,
  type Replay,
  replay,
  type SearchOptions,
  type SearchStep,
  type Slide,
  type Statistics,
  type TreeNode,
  trace,
} from './trace.js';
export type { Board, Conflict, Hint, Position, Seeded, Solution, Square, Verdict, Work } from './types.js';
export { isValid, symmetries, toPosition, validate, Wording } from './validate.js';
