import assert from 'node:assert/strict';
import { test } from 'node:test';
import { grade, review, validate } from 'nqueens-wasm';
import { mistaken, range, sound } from './solvers.js';
import { refusal } from './support.js';

/** Each bug, with the words that name it. */
const BUGS = {
  'one diagonal unchecked': /one direction of diagonal/,
  'columns unchecked': /columns are not checked/,
  'diagonals keyed by abs': /abs\(row - column\)/,
  'one set for both diagonals': /one set holds both/,
  'a walk short of row 0': /short of row 0\./,
  'a walk short of column 0': /short of column 0/,
  'the last column never tried': /last column is never tried/,
  'the base case at n - 1': /base case one row early/,
  'no undo of all marks': /nothing is undone/,
  'no undo of one diagonal': /a diagonal of a lifted queen/,
  'no undo of the square': /lifted queen stays on the board/,
  'no undo of the square, with sets': /lifted queen stays on the board/,
  'no copy': /without being copied/,
  'a shallow copy': /copy of each row/,
  'all rows the same list': /same list/,
  'all rows the same list, with walks': /same list/,
  'half doubled, with the middle': /the middle twice/,
  'half doubled, without the middle': /leaves out the middle/,
};

/** At size 8 these print many thousands of boards. */
const SIZES = { 'one diagonal unchecked': [5, 6, 7], 'columns unchecked': [5, 6] };

for (const [bug, cause] of Object.entries(BUGS)) {
  test(`a solver is told its true cause, and no false one: ${bug}`, () => {
    for (const n of SIZES[bug] ?? (bug.startsWith('half') ? [5, 7, 9] : [6, 7, 8])) {
      const { output, count, log } = mistaken(n, bug);
      const [marks, counted] = [grade(n, output), grade(n, count, { expect: 'count' })];
      if (marks.correct) continue;
      const told = [marks.diagnosis, review(n, log).fault?.message];
      assert.ok(
        told.some((message) => cause.test(message)),
        `size ${n}: ${told.join('\n')}`,
      );
      for (const message of [...told, counted.diagnosis]) {
        const namesCause = /cause:/.test(message) || Object.values(BUGS).some((other) => other.test(message));
        assert.ok(!namesCause || cause.test(message), `size ${n}: ${message}`);
      }
    }
  });
}

const HOLEY = {
  size: 8,
  queens: [[0, 3]],
  blocked: [
    [2, 7],
    [5, 5],
  ],
};

function solutionsOf(position) {
  const found = [];
  const say = (_, __, queens) =>
    void (queens.length === position.size && found.push(queens.toSorted().map(([, c]) => c)));
  sound(position, { say });
  return found;
}

test('an empty answer is pointed to the replay', () => {
  for (const [answer, expect] of [['[]'], ['0', 'count'], ['No solution', 'one'], ['', 'all']]) {
    assert.match(grade(8, answer, { expect }).diagnosis, /replay that log/);
  }
  assert.ok(grade(3, 'No solution').correct);
  assert.throws(() => grade(3, 'Segmentation fault'), refusal('invalid-input'));
  for (const none of ['No solution exists', '-1', '0', '[]'])
    assert.ok(grade(3, none, { expect: 'one' }).correct, none);
});

test('the count is found by its wording, never by its value', () => {
  const right = [
    '14200',
    '14,200\r\n',
    '14.200',
    '14 200',
    '14200.0',
    'n = 12: 14200',
    'Case 1: 14200',
    'Lösungen: 14200',
  ];
  right.push('Found 14200 solutions for 12 queens in 0.52 s', 'Number of solutions on a 12x12 board: 14200\nTime: 512');
  right.push('Enter N: 12\n14200\nProcess returned 0 (0x0)', 'Solution 1: 0 2 4 7 9 11 5 10 1 6 8 3\nTotal: 14200');
  for (const text of right) assert.ok(grade(12, text, { expect: 'count' }).correct, text);
  for (const text of ['14201', 'Total: 7100 after 14200 steps', '14200 tries, count = 1']) {
    assert.ok(!grade(12, text, { expect: 'count' }).correct, text);
  }
  for (const text of ['14200.5', '-14200']) {
    assert.throws(() => grade(12, text, { expect: 'count' }), refusal('invalid-input'));
  }
  assert.throws(() => grade(8, '91\n92', { expect: 'count' }), { line: 2, message: /could be 91 or 92/ });
});

test('a wrong count is explained where a known mistake gives it', () => {
  const told = (board, count) => grade(board, count, { expect: 'count' }).diagnosis;
  const counts = {
    2113: /one direction/,
    40320: /diagonals are never/,
    46: /mirror/,
    12: /rotations/,
    1: /first/,
    40: /one size too small/,
  };
  for (const [count, cause] of Object.entries(counts)) assert.match(told(8, count), cause);
  assert.match(told(HOLEY, 92n), /blocked squares are ignored/);
  assert.equal(told(8, 91), null);
  assert.throws(() => grade(8, '2113'), /2113 is a count/);
});

test('an answer must keep the given queens and avoid the holes', () => {
  const [kept, all] = [solutionsOf(HOLEY), solutionsOf({ size: 8 })];
  assert.ok(grade(HOLEY, kept).correct && grade(HOLEY, kept.length, { expect: 'count' }).correct);
  const { invalid, missing, diagnosis } = grade(HOLEY, all);
  assert.deepEqual([invalid.length, missing], [92 - kept.length, 0n]);
  assert.match(diagnosis, /ignored/);
  assert.match(invalid[0].verdict.message, /lacks the given queen on \(0, 3\)/);
  assert.ok(invalid.some(({ verdict }) => verdict.conflicts[0]?.kind === 'blocked'));
});

test('one solution is one valid board, at any size', () => {
  const large = range(1000).map((row) => (row < 500 ? 2 * row + 1 : 2 * row - 1000));
  const one = (board, answer) => grade(board, answer, { expect: 'one' });
  assert.ok(one(1000, [large]).correct);
  assert.deepEqual([one(1000, [range(1000)]).missing, one(1000, []).firstMissing.length], [1n, 1]);
  assert.match(one(4, '1 3 0 2\n2 0 3 1').diagnosis, /One solution was asked for/);
  assert.throws(() => one(1000, Array(501).fill(large)), refusal('too-large'));
});

test('one of each class may be any of its members', () => {
  const unique = (board, answer) => grade(board, answer, { expect: 'unique' });
  const { expected, duplicates, missing } = unique(8, solutionsOf({ size: 8 }));
  assert.deepEqual([expected, duplicates.length, missing], [12n, 80, 0n]);
  assert.deepEqual(unique(5, [[4, 2, 0, 3, 1]]).firstMissing, [[1, 4, 2, 0, 3]]);
  assert.ok(unique({ size: 5, queens: [[0, 0]] }, [[0, 3, 1, 4, 2]]).correct);
});

test('faults with no known cause are told what they share', () => {
  const all = solutionsOf({ size: 8 });
  assert.match(
    grade(
      8,
      all.filter(([first]) => first < 7),
    ).diagnosis,
    /Every missing solution has a queen on \(0, 7\)/,
  );
  assert.match(grade(8, all.slice(0, 60)).diagnosis, /cut short/);
  assert.match(
    grade(8, JSON.parse(mistaken(8, 'a walk short of column 0').output).slice(9)).diagnosis,
    /Every conflict involves column 0/,
  );
});

test('the verdicts of a long answer are right, though the later ones share their parts', () => {
  const boards = range(40_000).map((index) => range(14).map((row) => (index >> row) % (2 + (row % 5))));
  const { invalid } = grade(14, boards);
  for (const index of [0, 39_000, 39_998, 39_999]) assert.deepEqual(invalid[index].verdict, validate(boards[index]));
  assert.deepEqual(
    [0, 39_999].map((index) => Object.isFrozen(invalid[index].verdict.conflicts[0].queens[0])),
    [false, true],
  );
});
