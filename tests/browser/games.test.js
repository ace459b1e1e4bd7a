// Puzzle keeps one game for each puzzle, however it is reached.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deduce, draw, generate, solveSync } from 'nqueens-wasm';
import { random } from '../node/support.js';
import { address, enter, linkOf, positionOf, press, visit } from './page.js';
import { clickSquare, finish, notesOf, ready, says } from './puzzle.js';
import { useChromium } from './support.js';

const open = useChromium();
const TODAY = `${address()}#mode=puzzle&v=2`;
const linkTo = (size, seed, more = '') => `${address()}#mode=puzzle&size=${size}&level=easy&seed=${seed}${more}&v=2`;
const setDate = (page, day, time = '09:00') => page.context().clock.setFixedTime(new Date(`2027-03-0${day}T${time}Z`));
const day = (page, name) => page.locator('#puzzle-week').getByRole('button', { name });

/** Opens an address on Monday 1 March 2027. */
async function onMonday(t, url, options) {
  const page = await open(t, 'about:blank', { timezoneId: 'UTC', ...options });
  await setDate(page, 1);
  await page.goto(url);
  await ready(page);
  return page;
}

async function beside(page, url) {
  const other = await page.context().newPage();
  await other.goto(url);
  await ready(other);
  return other;
}

/** Crosses out a square that has no clue and no move on it. */
const cross = (page, index = 0) =>
  page.locator('#board [aria-label*=": empty"]:not([aria-label*=crossed])').nth(index).click();
const hasCrosses = (page, count) =>
  page.waitForFunction((count) => document.querySelector('#board[puzzle]')?.crosses.length === count, count);

test("a second tab, a reload and a friend's link show one game, with the friend's time beside the player's", async (t) => {
  const page = await onMonday(t, TODAY);
  await cross(page);
  const other = await beside(page, page.url());
  await cross(other);
  await hasCrosses(page, 2);
  await page.reload();
  await hasCrosses(page, 2);
  await page.goto(linkTo(8, 20270301, '&time=4000'));
  await says(page, 'words', 'time to beat is 1:06:40');
  await hasCrosses(page, 2);
  await finish(page);
  await says(other, 'words', 'That beats 1:06:40');
  await other.goto(linkTo(8, 20270301, '&time=5000&hints=1'));
  await says(other, 'words', /^\d+:\d\d with no hints\..*That beats 1:23:20 with 1 hint/);
});

test('two tabs on show do not both keep time', async (t) => {
  const page = await onMonday(t, linkTo(7, 1));
  const other = await beside(page, linkTo(7, 2));
  const stored = () =>
    other.evaluate(
      () => JSON.parse(localStorage['nqueens-puzzles']).games.find(({ seed }) => seed === 1)?.milliseconds,
    );
  await says(other, 'clock', /0:0[1-9]|[1-9]\d$/);
  const before = await stored();
  await says(other, 'clock', /0:0[3-9]|[1-9]\d$/);
  assert.equal(await stored(), before);
});

test('neither Back nor Undo takes a win away, and Undo stays within its puzzle', async (t) => {
  const page = await onMonday(t, linkTo(7, 1));
  await page.goto(linkTo(7, 2));
  await says(page, 'title', 'Puzzle 2');
  await finish(page);
  await page.keyboard.press('Control+z');
  await page.goBack();
  await says(page, 'title', 'Puzzle 1');
  await page.goForward();
  await says(page, 'title', 'Solved');
  await press(page, 'Next');
  await says(page, 'title', 'Today');
  await ready(page);
  await cross(page);
  for (let again = 0; again < 3; again++) await page.keyboard.press('Control+z');
  await hasCrosses(page, 0);
  await says(page, 'title', 'Today');
  assert.equal(await page.locator('#puzzle-undo').getAttribute('aria-disabled'), 'true');
});

test("a bookmark opens each day's puzzle, Share names the date, and a link that was only looked at is let go", async (t) => {
  const page = await onMonday(t, `${address()}#/puzzle`);
  await page.waitForURL(TODAY);
  assert.equal(await linkOf(page), linkTo(8, 20270301));
  await page.goto(linkTo(7, 5));
  await says(page, 'title', 'Puzzle 5');
  await setDate(page, 6);
  await page.reload();
  for (const tab of [page, await beside(page, address())]) {
    await says(tab, 'title', 'Today');
    await says(tab, 'kind', /Hard, 9/);
  }
  await page.goto(linkTo(7, 5));
  await says(page, 'title', 'Puzzle 5');
  await page.goto(TODAY);
  await says(page, 'kind', /Hard, 9/);
});

test('midnight opens the new day and leaves the game on show, and only a day of the streak has a tick', async (t) => {
  const page = await onMonday(t, TODAY);
  await cross(page);
  await setDate(page, 3, '00:00');
  await says(page, 'title', 'Mon 1 Mar');
  await page.waitForURL(linkTo(8, 20270301));
  await finish(page);
  await day(page, 'Wed, today').click();
  await says(page, 'title', 'Today');
  await finish(page);
  await says(page, 'streak', 'Streak: 1 day');
  assert.deepEqual((await page.locator('#puzzle-week small').allTextContents()).slice(0, 3), ['late', '•', '✓']);
});

test('a half-done puzzle is found again in the list, and by its number', async (t) => {
  const page = await onMonday(t, linkTo(7, 412));
  await cross(page);
  await press(page, 'Today’s puzzle');
  await page
    .locator('#puzzle-games')
    .getByRole('button', { name: /^Puzzle 412 Easy, 7/ })
    .click();
  await hasCrosses(page, 1);
  await page.getByText('Choose by number').click();
  await enter(page, 'Puzzle number', '4x');
  await says(page, 'number-message', 'whole number');
  await enter(page, 'Puzzle number', '413');
  await says(page, 'title', 'Puzzle 413');
  await hasCrosses(page, 0);
  await page.getByLabel('Puzzle number', { exact: true }).fill('412');
  await press(page, 'Open');
  await hasCrosses(page, 1);
});

test('the first tap on the square of a hint is no mistake and no second hint, after one step or two', async (t) => {
  const page = await open(t);
  for (const steps of [1, 2]) {
    await page.goto(linkTo(7, steps));
    await says(page, 'title', `Puzzle ${steps}`);
    await ready(page);
    const [{ square }] = deduce(await positionOf(page));
    for (const words of [/Ask again/, /place a queen there/].slice(0, steps)) {
      await press(page, 'Hint');
      await says(page, 'words', words);
    }
    await clickSquare(page, square);
    await page.locator('#puzzle-words').evaluate((words) => words.replaceChildren());
    await press(page, 'Hint');
    await says(page, 'words', /^Only .* place a queen there/);
    await finish(page);
    await says(page, 'words', 'with 1 hint.');
  }
});

test('a tab of the release opens at its game after a reload, and Undo reaches the boards that were set aside', async (t) => {
  const page = await open(t, address());
  const stored = JSON.parse(readFileSync(new URL('../fixtures/puzzles-v1-tabs.json', import.meta.url), 'utf8'));
  await page.addInitScript((stored) => {
    for (const [key, value] of Object.entries(stored)) {
      (key === 'nqueens-tab' ? sessionStorage : localStorage).setItem(key, JSON.stringify(value));
    }
  }, stored);
  await page.evaluate(() => history.replaceState('nqueens', '', '#v=2&mode=puzzle&size=10&level=easy&seed=20270302'));
  await page.reload();
  await hasCrosses(page, 1);
  await press(page, 'Undo');
  await press(page, 'Undo');
  assert.equal((await notesOf(page)).crosses.join(' '), '5,5 7,7');
});

test('a worksheet has six puzzles on one page and their solutions on the next, on A4 and on Letter', async (t) => {
  const page = await onMonday(t, linkTo(9, 20), { prepare: () => Object.assign(globalThis, { print() {} }) });
  await page.getByText('Choose by number').click();
  await press(page, 'Print a worksheet');
  await says(page, 'worksheet', 'Puzzle 25');
  const wanted = [[], []];
  for (let seed = 20; seed < 26; seed++) {
    const clues = await generate(9, { level: 'easy', seed });
    const solved = { ...clues, queens: solveSync(clues).map((column, row) => [row, column]) };
    for (const [at, board] of [clues, solved].entries()) {
      wanted[at].push(draw(board, { coordinates: 'algebraic', assist: 'none' }));
    }
  }
  const isEach = await page.locator('#puzzle-worksheet svg').evaluateAll((pictures, wanted) => {
    const parse = (svg) => Object.assign(document.createElement('div'), { innerHTML: svg }).firstChild;
    return wanted.map((svg, index) => parse(svg).isEqualNode(pictures[index]));
  }, wanted.flat());
  assert.deepEqual(isEach, Array(12).fill(true));
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, margin: { top: '2cm', bottom: '2cm', left: '2cm', right: '2cm' } });
    assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 2, format);
  }
  await cross(page);
  assert.equal(await page.locator('#puzzle-worksheet').count(), 0);
});

test('no move and no win is lost in 16 random steps over tabs, links, reloads, Back and midnight', async (t) => {
  const draw = random(Number(process.env.FUZZ_SEED ?? 1));
  const first = await onMonday(t, linkTo(7, 1));
  const tabs = [first, await beside(first, linkTo(7, 1))];
  // What was last seen of each puzzle, by its clues.
  const games = new Map();
  const look = (page) =>
    page.locator('#board[puzzle]').evaluate(({ history, position, crosses }) => {
      const solved = document.querySelector('#puzzle-title').textContent === 'Solved';
      return [JSON.stringify(history.start), JSON.stringify([position.queens, crosses, solved]), solved];
    });
  const links = [linkTo(7, 1), TODAY, linkTo(7, 2, '&time=9')];
  let date = 1;
  // The steps are drawn from a deck, so that each kind is taken.
  const deck = 'move move move move move undo undo link link link back midnight midnight reload reload win'.split(' ');
  for (let turn = 0; deck.length > 0; turn++) {
    const page = tabs[draw(2)];
    const play = async (action) => {
      const [, , solved] = await look(page);
      await (solved ? page.keyboard.press('Control+z') : action());
      if (!solved) games.set(...(await look(page)));
    };
    const move = () => play(() => cross(page, draw(9)));
    const undo = () => play(() => page.keyboard.press('Control+z'));
    const link = () => page.goto(links.pop());
    const back = async () => {
      await visit(page, 'Check');
      await page.goBack();
    };
    const midnight = () => setDate(page, ++date);
    const steps = {
      move,
      undo,
      link,
      back,
      midnight,
      reload: () => page.reload(),
      win: () => play(() => finish(page)),
    };
    await steps[deck.splice(draw(deck.length), 1)]();
    // Storage reaches the other tab a moment later.
    for (const tab of tabs) {
      const deadline = Date.now() + 30_000;
      let [clues, game] = await look(tab);
      while (games.has(clues) && games.get(clues) !== game && Date.now() < deadline) [clues, game] = await look(tab);
      assert.equal(game, games.get(clues) ?? game, `turn ${turn}`);
    }
  }
  assert.ok(games.size > 1);
});
