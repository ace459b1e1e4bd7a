import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isValid, toPosition, validate } from 'nqueens-wasm';
import { attacks, random, refusal } from './support.js';

const matrixOf = (columns) => columns.map((queen) => columns.map((_, column) => Number(column === queen)));

test('every typed form of a board is read alike', () => {
  const columns = [3, 1, 4, 2, 0];
  const position = { size: 5, queens: columns.map((column, row) => [row, column]), blocked: [] };
  const matrix = matrixOf(columns);
  const forms = [
    columns,
    Int8Array.from(columns),
    Float64Array.from(columns),
    { ...columns, length: 5 },
    matrix,
    matrix.map((row) => row.map(Boolean)),
    matrix.map((row) => Uint8Array.from(row)),
    matrix.map((row) => row.map((cell) => '.Q'[cell]).join('')),
    { size: 5, queens: position.queens.toReversed() },
  ];
  for (const form of forms) {
    assert.deepEqual(toPosition(form), position);
    assert.equal(isValid(form), true);
  }
});

test('three queens on a board of five are incomplete', () => {
  assert.equal(isValid(matrixOf([0, -1, 4, -1, 3])), false);
  assert.deepEqual(validate([0, -1, 4, -1, 3]), {
    status: 'incomplete',
    conflicts: [],
    emptyRows: [1, 3],
    emptyColumns: [1, 2],
    message: 'No conflict so far: 3 of 5 queens placed.',
  });
});

test('the faults of other checkers are caught', () => {
  const conflicts = (board) => validate(board).conflicts.map(({ kind, queens }) => `${kind} ${queens.join(' ')}`);
  assert.equal(isValid(matrixOf([2, 2, 2, 2])), false);
  assert.equal(isValid([0, 1, 2, 3, 4]), false);
  assert.deepEqual(conflicts([1, 3, 5, 2, 4, 0]), ['antidiagonal 3,2 5,0']);
  assert.ok(conflicts([1, 3, 0, 1]).includes('column 0,1 3,1'));
  assert.deepEqual(conflicts({ size: 2, queens: [[1, 0]], blocked: [[1, 0]] }), ['blocked 1,0']);
});

test('a full board is valid exactly when no two queens attack each other', () => {
  const next = random(1);
  for (let round = 0; round < 5000; round++) {
    const size = 1 + next(5);
    const columns = Array.from({ length: size }, () => next(size));
    const clashes = columns.some((c, r) => columns.some((d, s) => r !== s && attacks([r, c], [s, d])));
    assert.equal(isValid(columns), !clashes, `${columns}`);
  }
});

test('a bad board is refused with the value and its place, and the module works on', () => {
  const cases = [
    [0, /size is 0: give a whole number from 1/],
    [8.5, /size is 8\.5/],
    [Number.NaN, /size is NaN/],
    [8n, /board is 8n/],
    [null, /board is null/],
    [new Set([1, 2]), /board is an object/],
    [[], /at least one row/],
    [[[1, 0], [0]], /row 1 has length 1/],
    [
      [
        [0, 2],
        [0, 0],
      ],
      /square \(0, 1\) is 2/,
    ],
    [['Q.', '.x'], /square \(1, 1\) is "x"/],
    [['Q.', [0, 1]], /row 1 is a list of 2/],
    [[2, 4, 1, 3], /column of row 1 is 4.*count from 0/],
    [[0, '1'], /column of row 1 is "1"/],
    [new Array(3), /column of row 0 is undefined/],
    [{ size: '8' }, /size is "8"/],
    [{ size: 4, queen: [] }, /no board property "queen": use size, queens, blocked/],
    [{ size: 4, queens: [[0, 4]] }, /column of queens\[0\] is 4: give a whole number from 0 to 3/],
    [{ size: 4, queens: [[2 ** 32, 0]] }, /row of queens\[0\] is 4294967296/],
    [{ size: 4, blocked: [1, 2] }, /blocked\[0\] is 1: give a pair/],
    [
      {
        size: 4,
        queens: [
          [1, 1],
          [1, 1],
        ],
      },
      /queens holds \(1, 1\) twice/,
    ],
  ];
  for (const [board, message] of cases) {
    assert.throws(() => validate(board), refusal('invalid-input', message));
    assert.equal(isValid([0]), true);
  }
});
