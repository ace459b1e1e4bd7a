import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attackingPairs, replay, trace } from 'nqueens-wasm';
import { fixture, refusal } from './support.js';

test('a seed names the same run as it does natively', () => {
  const lines = fixture('runs.txt').match(/^[a-z].*/gm);
  assert.equal(lines.length, 16);
  for (const line of lines) {
    const [method, size, seed, sideways, length, end] = line.split(' ');
    const steps = [...trace(Number(size), { method, seed: Number(seed), sideways: Number(sideways) })];
    const columns = [];
    for (const { square } of steps) if (square) columns[square[0]] = square[1];
    assert.deepEqual([steps.length, columns.join()], [Number(length), end], line);
  }
});

test('each kind of step has just its own members', () => {
  assert.deepEqual([...trace(5, { method: 'backtracking' })], [...trace(5)]);
  const [place, prune, revise] = trace(4, { method: 'arc-consistency' });
  assert.deepEqual(place, { kind: 'place', square: [0, 0] });
  assert.deepEqual(prune, {
    kind: 'prune',
    squares: [
      [1, 0],
      [1, 1],
      [2, 0],
      [2, 2],
      [3, 0],
      [3, 3],
    ],
  });
  assert.deepEqual(revise, { kind: 'prune', squares: [[2, 3]], unsupportedIn: 1 });
  assert.deepEqual(
    [...trace([1, 3, 0, 0], { method: 'hill-climbing' })],
    [{ kind: 'move', square: [3, 2], from: [3, 0], attackingPairs: 0 }, { kind: 'solution' }],
  );
});

test('queens on one line are each a pair, and a blocked square is none', () => {
  assert.equal(attackingPairs(new Int32Array(100_000)), 4_999_950_000);
  assert.equal(
    attackingPairs({
      size: 4,
      queens: [
        [0, 0],
        [0, 2],
        [0, 3],
      ],
      blocked: [[0, 0]],
    }),
    3,
  );
});

test('a replay stops at solutions and on its budget, and goes back', () => {
  const run = replay(8);
  assert.equal(run.seek(Infinity, 10).steps, 10);
  const { placed, ruledOut, solutions } = run.seek(Infinity);
  assert.deepEqual([placed + ruledOut, solutions], [876, 1]);
  assert.deepEqual(
    run.slide().position.queens.map(([, column]) => column),
    [0, 4, 7, 5, 2, 6, 1, 3],
  );
  run.seek(1);
  assert.deepEqual(run.slide().position.queens, [[0, 0]]);
  assert.throws(() => run.seek(-1), refusal('invalid-input', /the step is -1/));
  run.close();
  assert.throws(() => run.slide(), refusal('invalid-input', /closed/));
});

test('bad options are refused by the call', () => {
  for (const start of [trace, replay]) {
    assert.throws(() => start(8, { method: 'genetic' }), refusal('invalid-input', /"genetic": use backtracking, /));
    assert.throws(() => start(8, { method: 3 }), refusal('invalid-input', /the option method is 3/));
    assert.throws(() => start(8, { method: 'annealing', seed: -1 }), refusal('invalid-input', /seed/));
    assert.throws(() => start(8, { method: 'hill-climbing', sideways: 0.5 }), refusal('invalid-input', /sideways/));
    assert.throws(() => start(8, { method: 'hill-climbing', sideways: 1001 }), refusal('too-large', /1,000/));
    assert.throws(() => start(8, { sideways: 1 }), refusal('invalid-input', /hill-climbing does/));
  }
});

test('slides and refusals are worded in the notation that is asked for', () => {
  const run = replay(4, { method: 'forward-checking', notation: 'algebraic' });
  run.seek(1);
  assert.equal(run.slide().words, 'Rank 4 has 4 squares left. The next to try is a4.');
  run.close();
  const options = { method: 'annealing', notation: 'grid' };
  assert.throws(
    () =>
      replay(
        {
          size: 2,
          queens: [],
          blocked: [
            [0, 0],
            [0, 1],
          ],
        },
        options,
      ),
    /row 2 is all blocked/,
  );
  assert.throws(() => replay(4, { notation: 'chess' }), /there is no notation "chess"/);
});
