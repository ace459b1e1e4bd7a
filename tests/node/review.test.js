import assert from 'node:assert/strict';
import { test } from 'node:test';
import { format, movesOf, review, solveSync } from 'nqueens-wasm';
import { range, sound } from './solvers.js';
import { attacks, refusal } from './support.js';

const shortest = (lists) => lists.reduce((a, b) => (b.length < a.length ? b : a));
const rows = (queens, { freeRows, options }) => freeRows(queens).map((row) => options(queens, row));
const columns = (queens, { size, isOpen }) =>
  range(size)
    .filter((column) => queens.every(([, c]) => c !== column))
    .map((column) =>
      range(size)
        .map((row) => [row, column])
        .filter((square) => isOpen(square, queens)),
    );
const canFinish = (queens, tools) =>
  queens.length === tools.size || rows(queens, tools)[0].some((square) => canFinish([...queens, square], tools));

const ORDERS = {
  'top down': {},
  'bottom up, from the right': {
    candidates: (...state) =>
      rows(...state)
        .at(-1)
        .reverse(),
  },
  'by column': { candidates: (...state) => columns(...state)[0] },
  'fewest options first': { candidates: (...state) => shortest(rows(...state)) },
  'fewest options, by column': { candidates: (...state) => shortest(columns(...state)) },
  'forward checking': { prunes: (...state) => rows(...state).some((row) => row.length === 0) },
  'perfect pruning': { prunes: (...state) => !canFinish(...state) },
  'testing after placing': { testsAfter: true },
  'permutations, tested after placing': {
    testsAfter: true,
    candidates: (queens, { size, freeRows }) =>
      range(size)
        .filter((c) => queens.every(([, d]) => c !== d))
        .map((c) => [freeRows(queens)[0], c]),
  },
};

const STYLES = {
  'from 0': () => undefined,
  'from 1, among other lines':
    () =>
    (verb, [r, c]) => [`  DEBUG: ${verb} queen at (${r + 1}, ${c + 1})`, `cannot place ${r} ${c}`],
  'with no remove':
    () =>
    (verb, [r, c]) =>
      verb === 'place' ? `place ${r} ${c}` : undefined,
  'as grids': (size) => (verb, _, queens) => (verb === 'place' ? `${format({ size, queens }, 'rows')}\n` : undefined),
};

const POSITIONS = [
  { size: 4 },
  { size: 5 },
  { size: 6 },
  { size: 7 },
  {
    size: 7,
    queens: [[3, 2]],
    blocked: [
      [0, 3],
      [5, 5],
    ],
  },
];

for (const [order, parts] of Object.entries(ORDERS)) {
  test(`a right solver is not blamed: ${order}`, () => {
    for (const [style, sayFor] of Object.entries(STYLES)) {
      for (const position of POSITIONS) {
        const say = sayFor(position.size);
        const { lines, solutions } = sound(position, { ...parts, say });
        const found = review(position, lines.join('\n'));
        const place = `${style}, ${JSON.stringify(position)}: ${found.summary}`;
        assert.deepEqual([found.fault, found.solutions, found.inconclusive], [null, solutions, false], place);
        const first = sound(position, { ...parts, say, stopsAtFirst: true }).lines.join('\n');
        assert.equal(review(position, first, { expect: 'one' }).fault, null, place);
      }
    }
  });
}

test('other right solvers are not blamed', () => {
  const position = { size: 7, queens: [[3, 2]] };
  const after =
    (last = [-1, 0]) =>
    (square) =>
      square[0] * 9 + square[1] > last[0] * 9 + last[1];
  const cases = [
    [position, { placesGiven: true }],
    [{ size: 7 }, { candidates: (...state) => shortest([...rows(...state), ...columns(...state)]) }],
    [
      { size: 5 },
      {
        candidates: (queens, tools) =>
          rows(queens, tools)
            .flat()
            .filter(after(queens.at(-1)))
            .reverse(),
      },
    ],
    [{ size: 6 }, { say: (_, __, queens) => JSON.stringify(queens.map(([, column]) => column)) }],
    [{ size: 6 }, { say: (_, __, queens) => JSON.stringify(range(6).map((row) => queens[row]?.[1] ?? -1)) }],
    [{ size: 6 }, { say: (verb, [row, column]) => `${verb} ${row} ${verb === 'place' ? column : -1}` }],
    [{ size: 6 }, { say: (verb, [row, column]) => `\x1b[32m${verb}\x1b[0m col=${column}, row=${row + 1}\r` }],
    [{ size: 3 }, {}],
    [{ size: 1 }, {}],
  ];
  for (const [board, parts] of cases) {
    const { lines, solutions } = sound(board, parts);
    const found = review(board, lines.join('\n'));
    assert.deepEqual([found.fault, found.solutions], [null, solutions], lines.slice(0, 4).join('\n'));
  }
});

test('a large board needs no search for one solution', () => {
  const log = [...solveSync(64)].map((column, row) => `place ${row} ${column}`);
  assert.equal(review(64, log.join('\n'), { expect: 'one' }).fault, null);
  assert.match(review(64, log.slice(0, 60).join('\n'), { expect: 'one' }).summary, /cut short/);
  assert.throws(() => review(65, log.join('\n')), refusal('too-large'));
});

test('a log that is cut anywhere says so, and blames no step', () => {
  for (const order of ['top down', 'by column', 'forward checking', 'testing after placing']) {
    for (const [style, sayFor] of Object.entries(STYLES)) {
      const text = sound({ size: 5 }, { ...ORDERS[order], say: sayFor(5) }).lines.join('\n');
      for (let length = text.length >> 4; length < text.length * 0.7; length += 37 + 10 * (text.length >> 10)) {
        const { fault, inconclusive } = review(5, text.slice(0, length));
        assert.ok(inconclusive && /cut short/.test(fault.message), `${order}, ${style}, ${length}: ${fault?.message}`);
      }
    }
  }
});

test('what a search returns after its solution is no denial', () => {
  const { lines } = sound({ size: 6 }, { stopsAtFirst: true });
  const ending = (last) => review(6, [...lines, last].join('\n'), { expect: 'one' });
  assert.deepEqual([ending('None').fault, ending('No solution').fault.kind], [null, 'missed']);
});

test('a log without its start is refused', () => {
  const { lines } = sound({ size: 6 });
  assert.throws(() => review(6, lines.slice(3).join('\n')), refusal('invalid-input', /start of the log is missing/));
});

test('a search of half the first row is told that it is right if it adds the mirror images', () => {
  const candidates = (queens, tools) => rows(queens, tools)[0].slice(0, queens.length ? 8 : 4);
  const { inconclusive, summary } = review(8, sound({ size: 8 }, { candidates }).lines.join('\n'));
  assert.ok(inconclusive);
  assert.match(summary, /right if you add the mirror images/);
});

test('a missed square is safe, leads to a solution, and is named as the log counts', () => {
  const candidates = (queens, tools) => columns(queens, tools)[0].filter(([row]) => row < 7);
  const { lines } = sound({ size: 8 }, { candidates, say: (verb, [r, c]) => `${verb} ${r + 1} ${c + 1}` });
  const { kind, square, queens, message, line } = review(8, lines.join('\n')).fault;
  assert.deepEqual([kind, square[0], lines[line - 1].split(' ')[0]], ['missed', 7, 'remove']);
  assert.ok(!queens.some((queen) => attacks(queen, square)) && solveSync({ size: 8, queens: [...queens, square] }));
  assert.match(
    message,
    new RegExp(`^Likely cause: the last row is never tried.*never tried \\(8, ${square[1] + 1}\\)`),
  );
});

test('blocked squares, given queens and repeats are faults', () => {
  const log = sound({ size: 6 }).lines.join('\n');
  const fault = (board, text = log) => review(board, text).fault;
  assert.deepEqual(fault({ size: 6, blocked: [[1, 2]] }).square, [1, 2]);
  assert.deepEqual(fault({ size: 6, queens: [[3, 0]] }).because, [[3, 0]]);
  assert.equal(fault({ size: 6, queens: [[3, 0]] }).line, 1);
  assert.equal(fault(6, `${log}\n${log}`).kind, 'repeated');
});

test('a solver that may test a given queen only on a full board is not blamed for sure', () => {
  for (const size of [6, 7]) {
    for (const given of range(size * size).map((at) => [Math.floor(at / size), at % size])) {
      // It fills the other rows as if the queen were not there, and never prints her.
      const lines = [];
      const fill = (queens, [row, ...rest]) => {
        for (const square of row === undefined ? [] : range(size).map((column) => [row, column])) {
          if (queens.some((queen) => attacks(queen, square))) continue;
          lines.push(`place ${square.join(' ')}`);
          fill([...queens, square], rest);
          lines.push(`remove ${square.join(' ')}`);
        }
      };
      fill([], range(size).toSpliced(given[0], 1));
      const { inconclusive, summary } = review({ size, queens: [given] }, lines.join('\n'));
      assert.ok(inconclusive && /check the final answer/.test(summary), `${given}: ${summary}`);
    }
  }
});

test('a replay spells out the queens that were overwritten', () => {
  const moves = [...movesOf(4, 'n = 4\nplace 1 1\nplace 2 3\nplace 1 2')];
  assert.deepEqual(
    moves.map(({ kind, square, line }) => `${line} ${kind} ${square}`),
    ['2 place 0,0', '3 place 1,2', '4 remove 1,2', '4 remove 0,0', '4 place 0,1'],
  );
});

test('what is no log is refused with its cause', () => {
  assert.throws(() => review(8, 'Hello'), refusal('invalid-input', /no step in the log/));
  assert.throws(() => review(4, 'place 0 0\nplace 1 7'), { line: 2, message: /off a board of size 4/ });
  assert.throws(() => review(4, '[[1, 3, 0, 2]]'), refusal('invalid-input', /several new queens/));
  assert.throws(() => review(4, ['place 0 0']), refusal('invalid-input'));
  assert.throws(() => review(4, 'place 0 0', { expect: 'count' }), refusal('invalid-input', /'all' or 'one'/));
});
