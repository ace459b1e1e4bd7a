import { aSeed, aSignal, check, checkOptions } from './arguments.js';
import { finish, search } from './call.js';
import { packBoard } from './pack.js';
import { tasks } from './tasks.js';
import type { Board, Hint, Seeded, Solution, Work } from './types.js';
import { run } from './workers/pool.js';

const aDuration = check<number>((value) => typeof value === 'number' && value >= 0, 'a number of milliseconds, from 0');

/** V8 keeps an array that is made much longer than this as a dictionary, which is many times slower to fill. */
const LONGEST_PART = 1 << 24;

/** A solution from the module as a plain array. `Array.from` goes through an iterator, and is slower too. */
function toSolution(columns: Uint32Array): Solution {
  const solution: Solution = new Array(Math.min(columns.length, LONGEST_PART));
  for (let row = 0; row < solution.length; row++) solution[row] = columns[row] as number;
  return columns.length > LONGEST_PART ? solution.concat(toSolution(columns.subarray(LONGEST_PART))) : solution;
}

const solutionOrNull = (columns: Uint32Array): Solution | null => (columns.length > 0 ? toSolution(columns) : null);

/**
 * One solution that contains the board's queens and avoids its blocked squares, found in a worker.
 *
 * `null` is a proof that there is none, as when the given queens attack each other. The search never gives up, and a
 * contrived position can take longer than anyone waits: pass a `signal` to set a limit.
 *
 * The same board and seed give the same solution each time, and another seed gives another where there are many, though
 * far from uniformly: `sample` is the uniform one. With no seed, an empty board gets a regular pattern. The size is at
 * most 50,000,000 for an empty board, in about linear time, and 100,000 for any other.
 *
 * @example await solve({ size: 8, queens: [[0, 0], [1, 4]] }) // [0, 4, 7, 5, 2, 6, 1, 3]
 * @example await solve({ size: 8, queens: [[0, 0], [1, 2]] }) // null
 */
export async function solve(board: Board, options?: Seeded & Work): Promise<Solution | null> {
  const packed = packBoard(board);
  const { seed, signal } = checkOptions(options, { seed: aSeed, signal: aSignal });
  return solutionOrNull(await run('solve', { board: packed, seed }, { signal }));
}

/**
 * As `solve`, with the same answer, on the calling thread. It blocks and cannot be aborted.
 *
 * @example solveSync(4) // [1, 3, 0, 2]
 */
export function solveSync(board: Board, options?: Seeded): Solution | null {
  const packed = packBoard(board);
  const { seed } = checkOptions(options, { seed: aSeed });
  return solutionOrNull(search((scope) => finish(tasks.solve(scope, { board: packed, seed }))));
}

/**
 * As `hint` with no time limit, but after `timeLimit` milliseconds it settles for the fewest queens found so far.
 *
 * Then `proven` is false and `kind` is `'remove'`: lifting those queens is enough, but fewer may do, or even none. It
 * takes longer only while it knows no solution at all that avoids the blocked squares.
 *
 * @example await hint([1, 3, 0, 1], { timeLimit: 500 }) // { kind: 'remove', squares: [[3, 1]], proven: true }
 */
export function hint(board: Board, options: Work & { timeLimit: number }): Promise<Hint & { proven: boolean }>;
/**
 * What to do next, found in a worker: a safe square if the board can be completed, and else the fewest queens to lift.
 *
 * The limits are those of `solve`. The number to lift is exact, so the time grows steeply with the number of queens
 * that must go although they attack nothing; on a large board, pass a `timeLimit` or a `signal`.
 *
 * @example await hint({ size: 4, queens: [[0, 1]] }) // { kind: 'place', squares: [[1, 3]] }
 * @example await hint({ size: 4, queens: [[0, 0], [1, 3]] }) // { kind: 'remove', squares: [[0, 0]] }
 */
export function hint(board: Board, options?: Work & { timeLimit?: number | undefined }): Promise<Hint>;
export async function hint(board: Board, options?: Work): Promise<Hint> {
  const packed = packBoard(board);
  const { timeLimit, signal } = checkOptions(options, { timeLimit: aDuration, signal: aSignal });
  return run('hint', { board: packed, timeLimit }, { signal });
}
