import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isValid, solutions, solveNQueens } from 'nqueens-wasm';
import { ALL, oracle, refusal, UNIQUE } from './support.js';

test('solveNQueens gives the classic answer', () => {
  assert.deepEqual(solveNQueens(1), [['Q']]);
  assert.deepEqual(solveNQueens(3), []);
  assert.deepEqual(solveNQueens(4), [
    ['.Q..', '...Q', 'Q...', '..Q.'],
    ['..Q.', 'Q...', '...Q', '.Q..'],
  ]);
  assert.equal(solveNQueens(13).length, Number(ALL[13]));
  assert.throws(() => solveNQueens(15), refusal('too-large', /size 15 .* 14; use solutions/));
  assert.throws(() => solveNQueens([0]), refusal('invalid-input'));
});

test('solutions lists what the oracle does, from any start', () => {
  const position = { size: 9, queens: [[4, 2]], blocked: [[0, 0]] };
  const expected = oracle(position);
  for (const start of [0, 1, 7n, expected.length - 1, expected.length, 10n ** 60n]) {
    assert.deepEqual([...solutions(position, { start })], expected.slice(Number(start)));
  }
});

test('the last solution is the mirror image of the first', () => {
  const [first] = solutions(14);
  assert.deepEqual([...solutions(14, { start: ALL[14] - 1n })], [first.map((column) => 13 - column)]);
});

test('size 8 has eleven symmetry classes of 8 solutions and one of 4', () => {
  const turn = (board) => board.map((_, row) => 7 - board.indexOf(row));
  const images = (board) =>
    [board, turn(board), turn(turn(board)), turn(turn(turn(board)))].flatMap((image) => [image, image.toReversed()]);
  const unique = [...solutions(8, { unique: true })];
  const classes = unique.map((board) => [...new Set(images(board).map(String))].sort());
  assert.deepEqual(classes.map((members) => members.length).sort(), [4, ...Array(11).fill(8)]);
  assert.deepEqual(
    classes.map(([least]) => least),
    unique.map(String),
  );
  assert.deepEqual([...solutions(8, { unique: true, start: 10 })], unique.slice(10));
  assert.equal([...solutions(13, { unique: true })].length, Number(UNIQUE[13]));
});

test('the first solution of size 32 is found without listing the rest', () => {
  const [first] = solutions(32);
  assert.ok(isValid(first));
  assert.deepEqual(first.slice(0, 5), [0, 2, 4, 1, 3]);
});

test('bad input is refused by the call, not by the first next', () => {
  assert.throws(() => solutions(33), refusal('too-large', /33 free rows .* 32/));
  assert.throws(() => solutions([1, -1, -1, -1], { unique: true }), refusal('invalid-input', /empty board/));
  assert.throws(() => solutions(8, { strat: 1 }), refusal('invalid-input', /strat/));
  for (const start of [-1, -1n, 0.5, '1', 2 ** 53, null]) {
    assert.throws(() => solutions(8, { start }), refusal('invalid-input', /start/));
  }
});
