// The synchronous calls of the package that can take long. The page runs them in workers.

import { format, type Position, type Style, solveSync, toPosition } from 'nqueens-wasm';
import { judgeDriverOutput, markClass, openFile, read, readGiven } from '../check/reading.js';
import { runVariant } from '../learn/comparison.js';
import { walkClasses } from '../solutions/classes.js';
import { previewOf } from '../words.js';
import { type FlatPosition, type JudgedBoard, toJudged, toSquares } from './judged.js';

/** Seed 0 stands for none. The board is one that has a solution. */
function solveEmpty({ size, seed }: { size: number; seed: number }): JudgedBoard {
  return toJudged(toPosition(solveSync(size, seed === 0 ? {} : { seed }) ?? size));
}

function write({ board, style }: { board: Position | FlatPosition; style: Style }): { file: Blob; preview: string } {
  const text = format(Array.isArray(board.queens) ? (board as Position) : toSquares(board as FlatPosition), style);
  return { file: new Blob([text]), preview: previewOf(text) };
}

export const jobs = {
  judgeDriverOutput,
  markClass,
  openFile,
  read,
  readGiven,
  runVariant,
  solveEmpty,
  walkClasses,
  write,
};
