// Pictures and symmetries, against plain arithmetic.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draw, format, solveSync, symmetries, toPosition } from 'nqueens-wasm';

const texts = (svg) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
const CONFLICT = '#b93418';

test('the symmetries are the four turns and the four mirrors, in order', () => {
  const rows = ['QQ.#', '...Q', '....', '....'];
  const transposed = (grid) => grid.map((_, column) => grid.map((row) => row[column]).join(''));
  const turned = (grid) => transposed(grid.toReversed());
  const half = turned(turned(rows));
  const mirrors = [half.toReversed(), rows.toReversed(), transposed(rows), transposed(half)];
  assert.deepEqual(
    symmetries(rows),
    [rows, turned(rows), half, turned(half), ...mirrors].map((grid) => toPosition(grid)),
  );
  assert.deepEqual(symmetries('Q'), Array(8).fill(toPosition('Q')));
});

test('the style svg is the picture with no labels, and draws every queen of a large board in full', () => {
  const board = ['.Q..#', '.....', '..#Q.', 'Q....', '....Q'];
  assert.equal(format(board, 'svg'), draw(board, { coordinates: 'none', assist: 'none' }));
  assert.equal(format(solveSync(4096), 'svg').match(/<use /g).length, 4096);
});

test('the numbers of a picture have two decimal places at most', () => {
  const marks = [{ kind: 'hint', squares: [[0, 0]], text: 'abc' }];
  assert.doesNotMatch(draw(solveSync(37), { assist: 'attacks', marks }), /\.\d{3}|NaN|"-0"/);
});

test('coordinates are numbers, or files and ranks, or absent', () => {
  assert.equal(texts(draw(3)).join(''), '012012');
  assert.equal(texts(draw(3, { coordinates: 'algebraic' })).join(''), '321abc');
  assert.deepEqual(texts(draw(28, { coordinates: 'algebraic' })).slice(-3), ['z', 'aa', 'ab']);
  assert.deepEqual(texts(draw(3, { coordinates: 'none' })), []);
});

test('conflicts show unless there is no assist', () => {
  assert.match(draw([0, -1, 2]), new RegExp(`<path stroke="${CONFLICT}"[^>]* d="M24 24L120 120"`));
  assert.ok(!draw([0, -1, 2], { assist: 'none' }).includes(CONFLICT));
  assert.ok(!draw([0, -1, 1]).includes(CONFLICT));
});

test('the dots are on the attacked squares', () => {
  const queens = [
    [1, 2],
    [6, 3],
  ];
  const dots = [...draw({ size: 7, queens }, { assist: 'attacks' }).matchAll(/opacity="0.38".* x="(.+?)" y="(.+?)"/g)];
  const isAttacked = ([row, column]) =>
    queens.some(([r, c]) => r === row || c === column || Math.abs(r - row) === Math.abs(c - column));
  const squares = Array.from({ length: 49 }, (_, index) => [Math.floor(index / 7), index % 7]);
  assert.deepEqual(
    dots.map(([, x, y]) => [Math.floor(y / 48), Math.floor(x / 48)]),
    squares.filter((square) => isAttacked(square) && !queens.map(String).includes(String(square))),
  );
});

test('a heatmap has the solutions through each square', () => {
  assert.equal(
    texts(draw(8, { assist: 'heatmap', coordinates: 'none' }))
      .slice(0, 8)
      .join(),
    '4,8,16,18,18,16,8,4',
  );
});

test("a mark's text stays text", () => {
  const marks = ['<a>&"\'', '♛ 7'].map((text) => ({ kind: 'highlight', squares: [[0, 0]], text }));
  assert.deepEqual(texts(draw(2, { marks, coordinates: 'none' })), ['&#60;a&#62;&#38;&#34;&#39;', '♛ 7']);
});

test('a label stands clear of a highlight on its square', () => {
  const svg = draw(4, { marks: [{ kind: 'highlight', squares: [[0, 0]] }] });
  const [frame, label] = [/<rect[^>]*stroke-width[^>]*>/, /<text[^>]*>/].map((tag) => svg.match(tag)[0]);
  const measure = (tag, name) => Number(tag.match(` ${name}="(.+?)"`)[1]);
  assert.ok(measure(label, 'x') > measure(frame, 'x') + measure(frame, 'stroke-width'), frame + label);
});

test("on small squares a label gives way to a hint's ring, as it does to a queen", () => {
  const labels = (board, options) => texts(draw(board, options));
  const beside = labels({ size: 40, queens: [[10, 0]] });
  assert.deepEqual(labels(40, { marks: [{ kind: 'hint', squares: [[10, 0]] }] }), beside);
  assert.equal(beside.length, labels(40).length - 1);
});

test('a picture of a million queens grows with its pixels', () => {
  assert.ok(draw(solveSync(1_000_000)).length < 100_000);
});

test('bad settings are refused by name', () => {
  const mark = (rest) => ({ marks: [{ kind: 'hint', squares: [[0, 0]], ...rest }] });
  const cases = [
    [{ assist: 'all' }, /the option assist/],
    [{ coordinate: 'none' }, /no option "coordinate"/],
    [{ marks: {} }, /the option marks/],
    [{ notes: [null] }, /notes\[0\]/],
    [mark({ kind: 'label' }), /the kind of marks\[0\]/],
    [mark({ squares: [[0, 4]] }), /the column of marks\[0\]\.squares\[0\] is 4/],
    [mark({ text: 7 }), /the text of marks\[0\]/],
    [mark({ text: 'a\u0000' }), /one line/],
  ];
  for (const [options, message] of cases) assert.throws(() => draw(4, options), { code: 'invalid-input', message });
  assert.throws(() => draw(1_000_001), { code: 'too-large' });
  assert.throws(() => draw(17, { assist: 'heatmap' }), { code: 'too-large', message: /17 free rows/ });
});
