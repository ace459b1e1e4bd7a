// The package `nqueens-wasm`. Every name here is a promise to its users.

export * from './complete.js';
export { type CountOptions, count, countSync, countUnique, type Progress, totalNQueens } from './count.js';
export { type ErrorCode, QueensError } from './error.js';
export * from './list.js';
export { type Configuration, configure } from './loader.js';
export * from './text.js';
export type { Board, Conflict, Position, Solution, Square, Verdict, Work } from './types.js';
export { isValid, toPosition, validate } from './validate.js';
