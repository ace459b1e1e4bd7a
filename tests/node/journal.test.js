// The Puzzle mode without a browser: the puzzle of each day, the times, the streak and the links.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyPuzzle, dayOf, journalIn, LinkError, newTab, Storage, today } from './page.js';

/** Monday 1 March 2027. */
const MONDAY = 20878;
const EASY = { level: 'easy', size: 8, seed: 1 };

/** Gives a function that sets the local date, as days after that Monday. */
function calendar(t) {
  t.mock.timers.enable({ apis: ['Date'] });
  const goTo = (days, hour = 12) => t.mock.timers.setTime(new Date(2027, 2, 1 + days, hour).getTime());
  goTo(0);
  return goTo;
}

function solve(journal, puzzle, seconds = 1, hints = 0) {
  journal.addTime(puzzle, 1000 * seconds);
  for (let hint = 0; hint < hints; hint++) journal.addHint(puzzle);
  journal.solve(puzzle, { queens: [[0, 0]], crosses: [] });
}

test('the level rises through the week, and each date has a puzzle of its own', (t) => {
  const goTo = calendar(t);
  const week = Array.from({ length: 8 }, (_, index) => Object.values(dailyPuzzle(MONDAY + index)).join(' '));
  assert.deepEqual(week, [
    '8 easy 20270301',
    '10 easy 20270302',
    '8 medium 20270303',
    '9 medium 20270304',
    '11 medium 20270305',
    '9 hard 20270306',
    '11 hard 20270307',
    '8 easy 20270308',
  ]);
  // Over both changes of summer time, and a leap day.
  for (let days = 0; days < 400; days++) {
    for (const hour of [0, 23]) {
      goTo(days, hour);
      assert.equal(dayOf(dailyPuzzle(today())), MONDAY + days);
    }
  }
  for (const seed of [0, 99_999, 20270229, 20270302, 2 ** 32 - 1]) assert.equal(dayOf({ ...EASY, seed }), undefined);
});

test('a streak stands until a whole day is missed, and a missed day cannot be made up', (t) => {
  const [goTo, journal] = [calendar(t), journalIn()];
  for (const days of [0, 1, 2]) {
    goTo(days);
    assert.equal(journal.streak, days);
    solve(journal, dailyPuzzle(MONDAY + days));
  }
  solve(journal, EASY);
  assert.equal(journal.streak, 3);
  goTo(4);
  solve(journal, dailyPuzzle(MONDAY + 3));
  assert.equal(journal.streak, 0);
});

test('the best time of a level is the quickest with no hints, and only a first solution counts', () => {
  const journal = journalIn();
  const bests = [
    [1, 20, 3],
    [2, 15, 1],
    [3, 90, 0],
    [4, 5, 1],
    [5, 80, 0],
    [5, 1, 0],
  ].map(([seed, seconds, hints]) => {
    solve(journal, { ...EASY, seed }, seconds, hints);
    return journal.best('easy').seconds;
  });
  assert.deepEqual([bests, journal.best('hard')], [[20, 15, 90, 90, 80, 80], undefined]);
});

test("two tabs add to each other's record", () => {
  const storage = new Storage();
  const [left, right] = [journalIn(storage), journalIn(storage)];
  left.addTime(EASY, 2000);
  solve(right, dailyPuzzle(today()));
  solve(left, EASY, 3);
  assert.deepEqual([left.streak, right.game(EASY).milliseconds], [1, 5000]);
});

test("today's puzzle has an address with no date, and any other is named in full", (t) => {
  const [goTo, session] = [calendar(t), newTab(new Storage())];
  session.open('#v=2&mode=puzzle&size=8&level=easy&seed=20270301');
  const bookmark = session.link;
  assert.equal(bookmark, '#mode=puzzle&v=2');
  goTo(1);
  assert.equal(session.link, '#mode=puzzle&size=8&level=easy&seed=20270301&v=2');
  session.open(bookmark);
  assert.equal(session.work.state.seed, 20270302);
  for (const fields of ['level=easy', 'level=eas&seed=1', 'size=6&level=easy&seed=1', 'size=13&level=easy&seed=1']) {
    assert.throws(() => session.open(`#v=2&mode=puzzle&${fields}`), LinkError, fields);
  }
});

test("a friend's time is kept, before a win or after it, and one's own is no rival", () => {
  const journal = journalIn();
  solve(journal, EASY, 30);
  journal.addRival(EASY, { seconds: 30, hints: 0 });
  assert.equal(journal.game(EASY).rival, undefined);
  for (const puzzle of [EASY, { ...EASY, seed: 2 }]) {
    journal.addRival(puzzle, { seconds: 83, hints: 2 });
    assert.deepEqual(journal.game(puzzle).rival, { seconds: 83, hints: 2 });
  }
});

test('only puzzles that were never played are forgotten', () => {
  const journal = journalIn();
  const puzzles = Array.from({ length: 280 }, (_, seed) => ({ ...EASY, seed }));
  for (const puzzle of puzzles) {
    journal.addTime(puzzle, 1000);
    if (puzzle.seed % 4 === 0) solve(journal, puzzle);
    else if (puzzle.seed % 4 < 3) journal.move(puzzle, { queens: [], crosses: [[1, 1]] });
    if (puzzle.seed % 4 === 2) journal.step(puzzle, -1);
  }
  const forgotten = puzzles.filter((puzzle) => journal.game(puzzle).milliseconds === 0).map(({ seed }) => seed);
  assert.deepEqual(
    forgotten,
    Array.from({ length: 10 }, (_, index) => 4 * index + 3),
  );
});
