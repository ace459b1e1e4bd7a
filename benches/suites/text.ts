// Grading all the boards of size 14 from text, beside `JSON.parse` of the same boards.

import { solutions, solveNQueens } from 'nqueens-wasm';
import { timeBoth } from '../checkouts.js';
import { duration, figure, type Row, time } from '../measure.js';

const SIZE = 14;
/** OEIS A000170. */
const BOARDS = 365_596;
const ROUNDS = 5;
const MOST_TIMES = 3;

async function race(measure: string, text: string, json: string): Promise<Row & { times: number }> {
  const {
    seconds: ours,
    peerSeconds: theirs,
    comparison,
  } = await timeBoth(
    ROUNDS,
    ({ api }) => time(() => api.grade(SIZE, text).correct, true),
    () => time(() => JSON.parse(json).length, BOARDS),
  );
  const result = `${figure(ours / theirs)}× as long (${duration(ours)} against ${duration(theirs)})${comparison}`;
  return { measure: `${measure} (${figure(text.length / 1e6)} MB)`, result, times: ours / theirs };
}

export default async function* (): AsyncIterable<Row> {
  const rows = JSON.stringify(solveNQueens(SIZE));
  const { times, ...row } = await race('`grade(14)` of JSON rows, against `JSON.parse`', rows, rows);
  yield { ...row, target: `at most ${MOST_TIMES}×`, met: times <= MOST_TIMES };

  const columns = JSON.stringify([...solutions(SIZE)]);
  yield race('`grade(14)` of JSON columns, against `JSON.parse`', columns, columns);

  const printed = solveNQueens(SIZE).map((board, index) => `Solution ${index + 1}:\n${board.join('\n')}\n`);
  yield race('`grade(14)` of numbered grids, against `JSON.parse` of the JSON rows', printed.join('\n'), rows);
}
