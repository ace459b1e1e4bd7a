// Compiled as an ES module and as CommonJS, with and without the types of the DOM.

import { type Board, count, QueensError, type Verdict, validate } from 'nqueens-wasm';

const board: Board = { size: 4, queens: [[0, 1]] };
export const status: Verdict['status'] = validate(board).status;
export const total: Promise<bigint> = count(13, { signal: new AbortController().signal });

export function misuses(error: unknown): void {
  // @ts-expect-error A misspelt option.
  void count(8, { worker: 2 });
  // @ts-expect-error Not a code.
  if (error instanceof QueensError && error.code === 'other') return;
}
