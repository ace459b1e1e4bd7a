// Each puzzle has one game, which no tab, link, reload, Back, midnight or upgrade loses.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyPuzzle, journalIn, modelOf, newTab, Storage, storageOf, today } from './page.js';
import { jsonFixture, random } from './support.js';

const model = modelOf('puzzle');
const NUMBERED = { size: 8, level: 'medium', seed: 412 };
const [MONDAY, TUESDAY, WEDNESDAY] = [20878, 20879, 20880].map(dailyPuzzle);

const nameOf = ({ size, level, seed }) => `size=${size}&level=${level}&seed=${seed}`;
/** Such as `0,0/5,5 7,7`. */
const boardOf = ({ queens, crosses }) => `${queens.join(' ')}/${crosses.join(' ')}`;

function setDay(t, dayOfMarch) {
  t.mock.timers.enable({ apis: ['Date'], now: new Date(2027, 2, dayOfMarch, 12) });
}

/** Every board that Undo and Redo reach, in order. */
function boardsOf(journal, puzzle) {
  while (journal.game(puzzle).redo.length > 0) journal.step(puzzle, 1);
  const boards = [boardOf(journal.game(puzzle))];
  while (journal.game(puzzle).undo.length > 0) {
    journal.step(puzzle, -1);
    boards.unshift(boardOf(journal.game(puzzle)));
  }
  return boards;
}

// The release wrote this fixture. Two tabs went on from one game of Tuesday's puzzle, and one then played a friend's link.
test('the journal and all drafts of version 1 become one game for each puzzle, once', (t) => {
  setDay(t, 2);
  const stored = jsonFixture('puzzles-v1-tabs.json');
  const storage = storageOf(stored);
  const { games } = journalIn(storage);
  const journal = journalIn(storage);
  assert.deepEqual(JSON.stringify(journal.games), JSON.stringify(games));
  assert.deepEqual([journal.dims, journal.streak, journal.best('easy').seconds], [false, 1, 3]);
  assert.equal(nameOf(journal.toResume(model.initial)), nameOf(TUESDAY));
  assert.deepEqual(journal.game(TUESDAY).rival, { seconds: 95, hints: 0 });
  assert.deepEqual(journal.game({ size: 7, level: 'easy', seed: 9 }).rival, { seconds: 83, hints: 2 });
  for (const { key, ...entry } of stored['nqueens-puzzles'].entries) {
    const game = games.find(({ level, size, seed }) => `${level} ${size} ${seed}` === key);
    assert.deepEqual({ ...game, ...entry }, game);
  }
  assert.deepEqual(boardsOf(journal, NUMBERED), ['/', '/3,3', '/3,3 3,4', '/3,3 3,4 3,5']);
  const boards = boardsOf(journal, TUESDAY);
  for (const board of ['0,0/5,5 6,6', '0,0/5,5 7,7', '/2,2']) assert.ok(boards.includes(board), board);

  const reloaded = newTab(storage, storageOf({ 'nqueens-tab': stored['nqueens-tab'] }));
  reloaded.open(`#v=2&mode=puzzle&${nameOf(NUMBERED)}`, 'reload');
  assert.equal(nameOf(reloaded.work.state), nameOf(NUMBERED));
});

test('a game and a win that only the drafts of version 1 still held are kept', () => {
  const journal = journalIn(storageOf({ ...jsonFixture('puzzles-v1-tabs.json'), 'nqueens-puzzles': { version: 1 } }));
  const { solved, milliseconds, hints, queens } = journal.game(MONDAY);
  assert.deepEqual([solved, milliseconds, hints, queens.length], [true, 3000, 1, 6]);
  assert.deepEqual([boardOf(journal.game(NUMBERED)), journal.game(NUMBERED).redo.length], ['/3,3 3,4', 1]);
});

test('the drafts of version 1 stay until their games have reached storage', () => {
  const storage = storageOf(jsonFixture('puzzles-v1-tabs.json'));
  const before = [...storage];
  const full = {
    getItem: (key) => storage.getItem(key),
    setItem: (key, text) => (text.length > 99 ? assert.fail('full') : storage.set(key, text)),
  };
  const journal = journalIn(full);
  assert.deepEqual([journal.isDurable, journal.game(NUMBERED).undo.length, [...storage]], [false, 2, before]);
});

test('damage costs only itself, and a later version is left alone', (t) => {
  setDay(t, 3);
  const stored = jsonFixture('puzzles-v1.json');
  stored['nqueens-puzzles'].entries.unshift(null, { key: 'medium 8 20270303' });
  const journal = journalIn(storageOf(stored));
  const game = journal.game(WEDNESDAY);
  assert.deepEqual([boardOf(game), game.milliseconds, journal.streak, journal.dims], ['0,2/1,5', 61500, 2, false]);

  const games = [
    { ...game, undo: [{ queens: [[9, 9]], crosses: [] }] },
    { ...game, ...NUMBERED, queens: [[9, 9]] },
  ];
  const damaged = journalIn(storageOf({ 'nqueens-puzzles': { version: 2, games } }));
  assert.deepEqual([damaged.games.length, boardsOf(damaged, WEDNESDAY)], [1, ['0,2/1,5']]);

  const later = storageOf({ 'nqueens-puzzles': { version: 3 } });
  journalIn(later).move(NUMBERED, game);
  assert.equal(later.get('nqueens-puzzles'), '{"version":3}');
});

test('every field that version 2 stores is read', () => {
  const { local, session } = jsonFixture('puzzles-v2.json');
  const { games, bests, days, dims } = local['nqueens-puzzles'];
  const journal = journalIn(storageOf(local));
  assert.deepEqual([journal.games, [journal.best('medium')], journal.dims], [games, bests, dims]);
  assert.ok(days.every((day) => journal.hasSolved(day)));
  const [{ states, index }] = session['nqueens-mode-puzzle'].drafts;
  assert.deepEqual(newTab(storageOf(local), storageOf(session)).workIn(model).state, states[index]);
});

test('no move and no win is lost in 2,500 random steps over tabs, links, reloads, Back and midnight', (t) => {
  setDay(t, 1);
  const draw = random(Number(process.env.FUZZ_SEED ?? 1));
  const pick = (list) => list[draw(list.length)];
  const storage = new Storage();
  // The plain record of each puzzle: every board in order, which of them is on show, and whether it is won.
  const records = new Map();
  const recordOf = (puzzle) => {
    const fresh = { puzzle, boards: [{ queens: [], crosses: [] }], index: 0, solved: false };
    return records.get(nameOf(puzzle)) ?? records.set(nameOf(puzzle), fresh).get(nameOf(puzzle));
  };
  const isUnderWay = ({ boards, index, solved }) => !solved && boardOf(boards[index]) !== '/';
  /** What the mode does whenever it is shown. */
  const show = (tab) => {
    const { work } = tab.session;
    const before = work.state;
    work.amend(tab.journal.toResume(before));
    const isStale = before.day !== today() && !isUnderWay(recordOf(work.state));
    if (isStale) assert.equal(nameOf(work.state), nameOf(dailyPuzzle(today())));
    if (before.day === today() || (before.day && isUnderWay(recordOf(before)))) {
      assert.equal(nameOf(work.state), nameOf(before));
    }
  };
  const follow = (tab, link, how) => {
    tab.session.open(link, how);
    show(tab);
    if (link.includes('seed')) assert.ok(link.includes(nameOf(tab.session.work.state)), link);
    if (link === '#mode=puzzle&v=2') assert.equal(nameOf(tab.session.work.state), nameOf(dailyPuzzle(today())));
    tab.addresses.push(tab.session.link);
  };
  const openTab = (link) => {
    const tab = { session: newTab(storage), journal: journalIn(storage), addresses: [] };
    follow(tab, link);
    return tab;
  };
  const someLink = () => {
    const puzzle = draw(2) ? dailyPuzzle(today() - draw(3)) : { ...NUMBERED, seed: draw(90) };
    return `#mode=puzzle&${nameOf(puzzle)}${draw(2) ? `&time=${draw(99)}` : ''}&v=2`;
  };
  const tabs = ['#/puzzle', '#/puzzle', '#/puzzle'].map(openTab);

  for (let turn = 0; turn < 2500; turn++) {
    const at = draw(tabs.length);
    const tab = tabs[at];
    const puzzle = tab.session.work.state;
    const record = recordOf(puzzle);
    const move = (solves = draw(15) === 0) => {
      const squares = () => [0, 1, 2, 3, 4, 5, 6].filter(() => draw(3) === 0).map((row) => [row, draw(7)]);
      const board = { queens: squares(), crosses: squares() };
      tab.journal[solves ? 'solve' : 'move'](puzzle, board);
      if (record.solved || (!solves && boardOf(board) === boardOf(record.boards[record.index]))) return;
      record.boards.splice(++record.index, Infinity, board);
      record.solved = solves;
    };
    const step = () => {
      const by = draw(3) ? -1 : 1;
      tab.journal.step(puzzle, by);
      if (!record.solved && record.index + by in record.boards) record.index += by;
    };
    const reload = () => {
      Object.assign(tab, { session: tab.session.reload(), journal: journalIn(storage) });
      assert.equal(nameOf(tab.session.work.state), nameOf(puzzle));
      show(tab);
    };
    const link = () => follow(tab, someLink());
    const back = () => follow(tab, pick(tab.addresses.slice(-5)), 'back');
    const replaceTab = () => tabs.splice(at, 1, openTab(pick(['', '#/puzzle', '#mode=puzzle&v=2', someLink()])));
    const tick = () => tab.journal.addTime(puzzle, 1000);
    const midnight = () => draw(8) || t.mock.timers.tick(86_400_000);
    pick([move, move, move, step, step, reload, link, back, replaceTab, tick, midnight, () => show(tab)])();
    tabs[at].session.save();

    const { journal } = pick(tabs);
    for (const { puzzle, boards, index, solved } of turn % 100 === 99 ? records.values() : [record]) {
      const game = journal.game(puzzle);
      assert.deepEqual([boardOf(game), game.solved], [boardOf(boards[index]), solved], `turn ${turn}`);
    }
  }
  assert.ok([...records.values()].filter(({ solved }) => solved).length > 10);
});
