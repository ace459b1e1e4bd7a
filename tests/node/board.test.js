// The model of the element, with no browser: its game, its view and its words.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Wording } from 'nqueens-wasm';
import { importSources } from './sources.js';
import { random } from './support.js';

const files = ['model/game', 'model/scene', '../base/position', 'model/view', 'advice'];
const { adviseLifting, Game, PackedPosition, spokenName, View } = await importSources('www/board', files);

const board = (...rows) => PackedPosition.from(rows);
const rowsOf = ({ size, queens, blocked }) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) =>
      queens.has([row, column]) ? 'Q' : blocked.has([row, column]) ? '#' : '.',
    ).join(''),
  );

test('a game follows a plain list of grids through random moves, undos, redos and reloads', () => {
  const below = random(1850);
  const start = ['.Q..', '....', '....', '#...'];
  for (const locked of [false, true]) {
    let game = new Game(board(...start));
    let [grids, index] = [[start.join('')], 0];
    for (let turn = 0; turn < 900; turn++) {
      game.locked = locked;
      const [from, to, grid] = [below(16), below(16), [...grids[index]]];
      const square = (place) => [place >> 2, place & 3];
      const isFree = !locked || grids[0][from] === '.';
      const choice = below(7);
      let move = {};
      if (choice < 2) {
        move = game.toggleQueen(square(from));
        if (isFree) grid[from] = { '.': 'Q', Q: '.', '#': '#' }[grid[from]];
      } else if (choice === 2) {
        move = game.toggleBlock(square(from));
        if (isFree) grid[from] = grid[from] === '#' ? '.' : '#';
      } else if (choice === 3) {
        move = game.drag(square(from), square(to));
        if (isFree && grid[from] === 'Q' && grid[to] === '.') [grid[from], grid[to]] = '.Q';
      }
      if (move.next) game.record(move.next);
      if (grid.join('') !== grids[index]) grids = [...grids.slice(0, ++index), grid.join('')];
      if (choice === 4 || choice === 5) {
        const by = choice === 4 ? -1 : 1;
        assert.equal(game.step(by), index + by in grids);
        if (index + by in grids) index += by;
      }
      if (choice === 6) game = Game.from(JSON.parse(JSON.stringify(game.history)));
      assert.equal(rowsOf(game.position).join(''), grids[index]);
    }
    assert.ok(new Set(grids).size > 50);
  }
});

test('a game remembers 1,000 moves, and its start for ever', () => {
  const game = Object.assign(new Game(board('Q.', '..')), { locked: true });
  for (let move = 0; move < 1200; move++) game.record(game.toggleQueen([1, 1]).next);
  let undone = 0;
  while (game.step(-1)) undone++;
  assert.equal(undone, 1000);
  assert.deepEqual(rowsOf(game.cleared), ['Q.', '..']);
});

test('a move to an equal position is none, and keeps what can be redone', () => {
  const game = new Game(board('..', '..'));
  game.record(board('Q.', '..'));
  game.step(-1);
  assert.deepEqual([game.record(board('..', '..')), game.canStep(1)], [false, true]);
});

test('what is no history is refused', () => {
  const good = new Game(board('Q.', '..')).history;
  const faults = [
    { index: 1 },
    { index: '0' },
    { positions: [] },
    { positions: [3] },
    { positions: Array(1) },
    { start: null },
  ];
  for (const history of [null, 'text', {}, ...faults.map((fault) => ({ ...good, ...fault }))]) {
    assert.throws(() => Game.from(history), { code: 'invalid-input' }, JSON.stringify(history));
  }
});

test('a view stays on its board, and finds each square where it puts it', () => {
  const below = random(92);
  const next = () => below(2 ** 30) / 2 ** 30;
  for (const size of [1, 8, 9, 1000, 1_000_000]) {
    const view = new View(size);
    for (let turn = 0; turn < 300; turn++) {
      const square = [next(), next()].map((share) => Math.floor(share * size));
      view.zoom(2 ** (8 * next() - 4), { x: next(), y: next() });
      view.pan(4 * next() - 2, 4 * next() - 2);
      assert.ok(view.span >= Math.min(8, size) && Math.min(view.top, view.left) >= 0);
      assert.ok(Math.max(view.top, view.left) + view.span <= size + 1e-6);
      view[turn % 2 ? 'include' : 'centreOn'](square);
      assert.deepEqual(view.squareAt(view.pointOf(square)), square);
    }
  }
});

test('a zoom keeps its anchor in place, and a point outside the view is no square', () => {
  const view = new View(1000);
  view.zoom(50, { x: 0.2505, y: 0.7505 });
  assert.deepEqual([view.span, view.squareAt({ x: 0.2505, y: 0.7505 })], [20, [750, 250]]);
  for (const x of [-0.01, 1, Number.NaN]) assert.equal(view.squareAt({ x, y: 0.5 }), undefined);
});

test('a point snaps to a queen within reach, and to no other', () => {
  const [view, { queens }] = [new View(1000), PackedPosition.from({ size: 1000, queens: [[499, 519]] })];
  assert.deepEqual(view.squareAt(view.snap({ x: 0.5, y: 0.5 }, queens, 0.05)), [499, 519]);
  assert.deepEqual(view.snap({ x: 0.5, y: 0.5 }, queens, 0.01), { x: 0.5, y: 0.5 });
});

test('squares, lines and verdicts are worded in each notation', () => {
  const position = {
    size: 30,
    queens: [
      [3, 0],
      [3, 26],
    ],
    blocked: [],
  };
  const words = (notation) => {
    const wording = new Wording(notation, 30);
    return [wording.line({ column: 26 }), wording.verdict(position).message];
  };
  assert.deepEqual(words('numbers'), ['column 26', 'The queens on (3, 0) and (3, 26) share row 3.']);
  assert.deepEqual(words('algebraic'), ['file aa', 'The queens on a27 and aa27 share rank 27.']);
  assert.deepEqual(words('grid'), ['column aa', 'The queens on a27 and aa27 share row 27.']);
});

test('a cell is named as the core names its square, also where the module is not asked', () => {
  for (const size of [1, 8, 26, 27]) {
    for (let line = 0; line < size; line++) {
      assert.equal(spokenName(size, [line, line], true), new Wording('algebraic', size).square([line, line]));
    }
  }
});

test('advice to lift queens outlasts only moves that lift queens', () => {
  const { after } = adviseLifting(
    board('Q..Q', '.Q..', '..Q.', '....'),
    [
      [0, 0],
      [1, 1],
      [2, 2],
    ],
    true,
    new Wording('numbers', 4),
  );
  assert.match(after(board('...Q', '.Q..', '..Q.', '....')).words, /\(1, 1\) and \(2, 2\).*No fewer/);
  assert.match(after(board('Q...', '.Q..', '..Q.', '....')).words, /Fewer may be enough/);
  assert.equal(after(board('...Q', '.Q..', '..Q.', 'Q...')), undefined);
  assert.equal(after(board('...Q', '.Q..', '..Q.', '#...')), undefined);
  assert.equal(after(board('...Q', '....', '....', '....')), undefined);
});
