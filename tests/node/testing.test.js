// `testCases`, `testFunction`, and the driver with the judging of its output.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { format, solutions, solveNQueens, testCases, testDriver, testFunction, testOutput } from 'nqueens-wasm';

const LINES = {
  'one row': ([r], [s]) => r === s,
  'one column': ([, c], [, d]) => c === d,
  'down to the right': ([r, c], [s, d]) => r - c === s - d,
  'down to the left': ([r, c], [s, d]) => r + c === s + d,
};
const queensOf = (matrix) => matrix.flatMap((cells, r) => cells.flatMap((cell, c) => (cell ? [[r, c]] : [])));
const distance = ([r, c], [s, d]) => Math.max(Math.abs(r - s), Math.abs(c - d));

function clashesOf(matrix) {
  const pairs = queensOf(matrix).flatMap((a, index, queens) => queens.slice(index + 1).map((b) => [a, b]));
  return pairs.flatMap(([a, b]) => Object.keys(LINES).flatMap((line) => (LINES[line](a, b) ? [{ line, a, b }] : [])));
}

/** A validator that overlooks the clashes that `misses` picks. */
const validator = (misses) => (matrix) =>
  queensOf(matrix).length === matrix.length && clashesOf(matrix).every((clash) => misses(clash, matrix.length - 1));

test('a full board that is no solution breaks one rule, and each line is broken near and far at each edge', () => {
  for (const seed of [0, 1, 2]) {
    const cases = testCases('valid', { seed });
    for (const { input, expected } of cases) assert.equal(expected, validator(() => false)(input));
    const full = cases.filter(({ input }) => queensOf(input).length === input.length);
    for (const { input } of full) assert.ok(new Set(clashesOf(input).map(({ line }) => line)).size <= 1);
    for (const size of [8, 9, 10]) {
      const clashes = full.filter(({ input }) => input.length === size).flatMap(({ input }) => clashesOf(input));
      for (const line of Object.keys(LINES)) {
        for (const [axis, edge] of [0, 1].flatMap((axis) => [0, size - 1].map((edge) => [axis, edge]))) {
          const atEdge = clashes.filter((it) => it.line === line && [it.a[axis], it.b[axis]].includes(edge));
          const distances = atEdge.map(({ a, b }) => distance(a, b));
          assert.ok(distances.includes(1) && distances.includes(size - 1), `${size} ${line} ${axis} ${edge}`);
        }
      }
    }
  }
});

test('a seed keeps the cases of a size, whichever other sizes are tested', () => {
  const alone = testCases('valid', { sizes: [7], seed: 5 });
  assert.deepEqual(testCases('valid', { sizes: [9, 7, 7], seed: 5 }).slice(0, alone.length), alone);
  assert.notDeepEqual(testCases('valid', { sizes: [7], seed: 6 }), alone);
});

test("the solvers' cases have the published counts", () => {
  const counts = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724];
  assert.deepEqual(
    testCases('count').map(({ expected }) => expected),
    counts,
  );
  assert.deepEqual(
    testCases('all').map(({ expected }) => expected.length),
    counts,
  );
  assert.deepEqual(
    testCases('one').map(({ expected }) => expected !== null),
    counts.map(Boolean),
  );
});

test('what the wrong answers of a validator share is named', () => {
  const causes = [
    ...Object.keys(LINES).map((name) => [validator(({ line }) => line === name), RegExp(`never checks.*${name}\\.`)]),
    [validator(({ a, b }) => distance(a, b) > 1), /when they are not neighbours/],
    [validator(({ b }, last) => b[0] === last), /when one of them is in the last row/],
    [validator(({ line, a, b }) => line === 'one row' && distance(a, b) > 3), /some boards with two queens in one row/],
    [(matrix) => clashesOf(matrix).length === 0, /never checks for too few queens/],
    [() => false, /accepts no solution/],
  ];
  for (const [isValid, cause] of causes) assert.match(testFunction('valid', isValid).diagnosis, cause);

  const countsLines = (matrix) =>
    [([r]) => r, ([, c]) => c, ([r, c]) => r - c, ([r, c]) => r + c].every(
      (line) => new Set(queensOf(matrix).map(line)).size === matrix.length,
    );
  assert.match(testFunction('valid', countsLines).diagnosis, /too many queens/);
});

test('a solver may return any form of a board', () => {
  const forms = [
    (columns) => columns,
    (columns) => Uint8Array.from(columns),
    (columns) => columns.map((column) => column + 1),
    (columns) => JSON.parse(format(columns, 'matrix')),
    (columns) => format(columns, 'rows').split('\n'),
    (columns) =>
      format(columns, 'rows')
        .split('\n')
        .map((row) => [...row]),
    (columns) => format(columns, 'rows'),
    (columns) => columns.map((column, row) => [row, column]),
    (columns) => ({ size: columns.length, queens: columns.map((column, row) => [row, column]) }),
  ];
  const options = { sizes: [1, 2, 3, 4, 5, 6] };
  for (const form of forms) {
    const all = (size) => [...solutions(size)].map(form);
    assert.equal(testFunction('all', all, options).failure, null, String(form));
    assert.equal(testFunction('one', (size) => all(size)[0] ?? [], options).failure, null, String(form));
  }
  assert.equal(testFunction('count', (size) => BigInt(solveNQueens(size).length), options).failure, null);
});

test('a failure has its input, what was expected and what came, and state is named as the cause', () => {
  const found = [];
  const keepsState = (size) => {
    found.push(...solveNQueens(size));
    return found;
  };
  const { passed, total, failure, diagnosis } = testFunction('all', keepsState, { sizes: [1, 2, 4] });
  assert.deepEqual([passed, total, failure.input, failure.expected, failure.got], [1, 3, 2, [], [['Q']]]);
  assert.match(diagnosis, /state is left over/);

  const thrown = testFunction('count', () => [].at(0).length).failure;
  assert.ok(thrown.got instanceof TypeError && thrown.message.startsWith('It threw TypeError'));
  for (const wrong of [undefined, '0', 0.5, [], false]) {
    assert.match(testFunction('count', () => wrong, { sizes: [2] }).failure.message, /a whole number was expected/);
  }
  const withEmptyBoard = (size) => [Array(size).fill('.'.repeat(size)), ...solveNQueens(size)];
  assert.equal(testFunction('all', withEmptyBoard, { sizes: [1, 2, 3, 4] }).passed, 0);
  assert.match(testFunction('all', () => null, { sizes: [2] }).failure.message, /a list was expected/);
});

test('bad arguments are refused', () => {
  const refusals = [
    [() => testCases('unique'), /no problem "unique"/],
    [() => testCases('count', { sizes: [] }), /no size/],
    [() => testCases('count', { sizes: [4.5] }), /whole number/],
    [() => testCases('valid', { sizes: [16] }), /15/],
    [() => testFunction('count', 92), /a function/],
    [() => testFunction('count', async () => 1), /promise/],
    [() => testDriver('count', 'ruby'), /no driver for "ruby"/],
  ];
  for (const [call, message] of refusals) assert.throws(call, { name: 'QueensError', message });
});

test("a driver's output is judged, and text that is not all of it is never passed", () => {
  const options = { sizes: [1, 2, 3] };
  const lines = [];
  const { below } = testDriver('count', 'javascript', { ...options, call: 'mine' });
  runInNewContext(`const mine = (n) => Number(n === 1);\n${below}`, {
    performance,
    console: { log: (it) => lines.push(it) },
  });
  const judge = (lines) => testOutput('count', lines.join('\r\n'), options);
  assert.equal(judge(['$ node solution.js', ...lines.slice(0, 2), ...lines]).passed, 3);
  assert.deepEqual(
    judge(lines.slice(0, 2)).sizes.map(({ summary }) => summary),
    ['passed', 'unreadable', 'not run'],
  );
  assert.throws(() => judge(lines.slice(1)), /no line "#nqueens count start"/);
  const traceback = [
    'Traceback (most recent call last):',
    '  File "a.py", line 2, in Solution',
    '    def solveNQueens(self, n: int) -> List[List[str]]:',
    "NameError: name 'List' is not defined",
  ];
  assert.throws(() => judge(traceback), /before the tests began.*“NameError: name 'List' is not defined”.*import/);
  assert.throws(() => judge(lines.toSpliced(2, 1)), /out of place/);
  assert.throws(() => judge([below]), /driver/);
  assert.throws(() => testOutput('all', lines.join('\n')), /another problem/);
});
