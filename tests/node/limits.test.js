// Just past each limit, a refusal. `npm run bench -- limits` runs each just under, where that takes seconds or gigabytes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as queens from 'nqueens-wasm';
import { printedBy, refusal } from './support.js';

const withAQueen = (size) => ({ size, queens: [[0, 1]] });

const PAST_A_LIMIT = {
  isValid: [() => queens.isValid(50_000_001), /50,000,000/],
  'validate of a long list': [() => queens.validate({ length: 50_000_001 }), /50,000,000/],
  'solve of an empty board': [() => queens.solve(50_000_001), /50,000,000/],
  'solve of a position': [() => queens.solve(withAQueen(100_001)), /100,000/],
  hint: [() => queens.hint(withAQueen(100_001)), /100,000/],
  'the squares of a result': [() => queens.toPosition(new Int8Array(20_000_001)), /20,000,000; isValid/],
  trace: [() => queens.trace(65), /64/],
  'count of a position': [() => queens.count(withAQueen(65)), /64/],
  'heatmap of a position': [() => queens.heatmap(withAQueen(65)), /64/],
  'solutions by size': [() => queens.solutions(queens.solveSync(65)), /64/],
  'solutions by free rows': [() => queens.solutions(33), /32/],
  count: [() => queens.count(29), /28/],
  'count past 32 bits': [() => queens.count(2 ** 32 + 8), /4,294,967,304/],
  countUnique: [() => queens.countUnique(29), /28/],
  heatmap: [() => queens.heatmap(29), /28/],
  countSync: [() => queens.countSync(withAQueen(22)), /20; use count/],
  totalNQueens: [() => queens.totalNQueens(21), /20; use count/],
  'totalNQueens past the limit of count': [() => queens.totalNQueens(50), /20; use count/],
  solveNQueens: [() => queens.solveNQueens(15), /14.*solutions/],
  grade: [() => queens.grade(15, '[]'), /14.*solutions/],
  generate: [() => queens.generate(33), /32/],
  format: [() => queens.format(4097, 'svg'), /4,096.*columns/],
  'the length of solutionsAt': [() => queens.solutionsAt(8, 0, 1_000_001), /length is 1,000,001.*1,000,000/],
  workers: [() => queens.count(8, { workers: 1025 }), /workers is 1,025.*1,024/],
  'sideways past 32 bits': [() => queens.trace(8, { method: 'hill-climbing', sideways: 2 ** 32 }), /1,000/],
  'the text of a mark': [
    () => queens.draw(4, { marks: [{ kind: 'hint', squares: [[0, 0]], text: 'thirteen long' }] }),
    /12/,
  ],
  parse: [() => queens.parse(' '.repeat((128 << 20) + 1)), /128 MiB/],
};

for (const [name, [call, message]] of Object.entries(PAST_A_LIMIT)) {
  test(`${name} is refused past its limit`, () => assert.rejects(async () => call(), refusal('too-large', message)));
}

test('a result is given if it fits the heap and refused if not, and the process lives', async () => {
  const script = `const inPairs = (size) => Int32Array.from({ length: size }, (_, row) => (row >> 1) * 2);
    const calls = [
      (size) => queens.validate(inPairs(size)).conflicts[0].queens.length,
      (size) => queens.toPosition(inPairs(4 * size)).queens.length,
      (size) => queens.parse('[' + inPairs(4 * size) + ']', { base: 0 })[0].queens.length,
      (size) => queens.validate(16 * size).emptyRows.length,
      (size) => queens.symmetries(inPairs(size / 2))[7].queens.length,
    ];
    for (const call of calls) {
      for (const size of [100_000, 300_000]) {
        try { console.log(call(size)) } catch (error) { console.log(error.code, /heap/.test(error.message)) }
      }
    }`;
  const lines = (await printedBy(['--max-old-space-size=64', '--max-semi-space-size=4'], script)).split('\n');
  assert.deepEqual(
    lines,
    ['2', '400000', '400000', '1600000', '50000'].flatMap((answer) => [answer, 'too-large true']),
  );
});
