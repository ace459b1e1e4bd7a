import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deduce, format, generate } from 'nqueens-wasm';
import { fixture, refusal } from './support.js';

test('a seed names the same puzzle as in native code', async () => {
  const lines = fixture('puzzles.txt').trim();
  for (const line of lines.split('\n')) {
    const [size, level, seed, rows] = line.split(' ');
    const puzzle = await generate(Number(size), { level, seed: Number(seed) });
    assert.equal(format(puzzle, 'rows').replaceAll('\n', '/'), rows, line);
  }
});

test('a deduction is plain data, with its reason', () => {
  // Row 0 is free in columns 1 and 2 only, and a queen on (1, 1) attacks both.
  const [first] = deduce({ size: 4, blocked: [0, 3].map((column) => [0, column]) });
  assert.deepEqual(first, {
    rule: 'empties-line',
    action: 'cross',
    square: [1, 1],
    because: [1, 2].map((column) => [0, column]),
    line: { row: 0 },
    forced: [],
    message: 'A queen on (1, 1) would attack every free square of row 0: cross it out.',
  });
  assert.deepEqual([...deduce(8), ...deduce([1, 3, 0, 2]), ...deduce([0, 0, -1, -1])], []);
});

test('bad levels and sizes are refused at once', async () => {
  await assert.rejects(generate(8, { level: 'Hard' }), refusal('invalid-input', /"Hard": use easy, medium or hard/));
  await assert.rejects(generate(8, { level: 2 }), refusal('invalid-input', /option level is 2/));
  await assert.rejects(generate(6, { level: 'easy' }), refusal('invalid-input', /size 6 .* 7 to 12/));
  await assert.rejects(generate(13, { level: 'easy' }), refusal('too-large', /size 13 .* 12/));
  assert.throws(() => deduce(33), refusal('too-large', /size 33 .* 32/));
});
