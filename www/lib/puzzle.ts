import type { Deduction, Level } from '#core';
import { aSeed, aSignal, aString, type Check, checkOptions } from './arguments.js';
import { iterate } from './call.js';
import { packBoard, packSize } from './pack.js';
import type { Board, Position, Seeded, Work } from './types.js';
import { run } from './workers/pool.js';

export type { Deduction, Level } from '#core';

/**
 * A puzzle, made in a worker: a position with exactly one solution. The size, the level and the seed name it, so they
 * are all that a link needs. The default seed is 0: pass a random one for a new puzzle.
 *
 * With a `level`, `n` is from 7 to 12, and the puzzle needs that level's rule of `deduce` and no harder one. Its clues
 * are at most `n / 3` queens, and one to four blocked squares.
 *
 * With none, the clues are queens, none of which can go without allowing a second solution, and the puzzle may need
 * guessing. `n` is then at most 32, and not 2 or 3, which have no solution.
 *
 * @example countSync(await generate(8, { seed: 1850, level: 'medium' })) // 1n
 */
export async function generate(n: number, options?: Seeded & Work & { level?: Level | undefined }): Promise<Position> {
  const board = packSize(n);
  const checks = { seed: aSeed, level: aString as Check<Level>, signal: aSignal };
  const { seed = 0n, level, signal } = checkOptions(options, checks);
  return run('generate', { board, seed, level }, { signal });
}

/**
 * What follows from a board with no guess, lazily, each step by the easiest rule that applies. A square is free if it
 * is not attacked, blocked or crossed out, and a line is a row or column with no queen.
 *
 * - `'last-square'`: a line has one free square, so place a queen there.
 * - `'empties-line'`: a queen here would leave another line with no free square, so cross it out.
 * - `'chain'`: a queen here would force others, by last squares, until a line has none, so cross it out.
 *
 * The steps end when the board is finished or no rule applies, and also when queens clash or a line has no free square.
 * To go on from crosses, give them as blocked squares. The size is at most 32.
 *
 * @example deduce([1, -1, -1, -1]).next().value.message // 'Only (1, 3) is free in row 1: place a queen there.'
 */
export function deduce(board: Board): IterableIterator<Deduction> {
  const packed = packBoard(board);
  return iterate((scope) => scope.own(scope.board(packed).deduce('numbers')));
}
