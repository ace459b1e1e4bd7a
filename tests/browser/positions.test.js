// Positions in Count and Solutions, far jumps, ranks, and how far Play looks ahead.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ALL, oracle } from '../node/support.js';
import { address, columnsOf, enter, linkOf, pick, positionOf, press, visit } from './page.js';
import { cell, faultsInBothSchemes, ROOT, reads, useChromium } from './support.js';

const open = useChromium();
const linked = (place) => `${address()}#v=2&${place}`;
const grouped = (number) => number.toLocaleString('en');
const exactly = (number) => new RegExp(`^${grouped(number)}$`);
const squares = (columns) => columns.map((column, row) => `${row}-${column}`).join('.');
const click = (page, row, column) => cell(page.locator('#board'), row, column).click();

/** Runs in the page. It shows no time left in a job's first seconds, so its clock is made to run fast. */
function hurryClock() {
  const now = performance.now.bind(performance);
  performance.now = () => 4 * now();
}

const POSITION = { size: 9, queens: [[4, 1]], blocked: [[0, 0]] };
const PLACE = 'size=9&queens=4-1&blocked=0-0';

test('Count takes a board from Play, changes and clears it, and keeps each total', async (t) => {
  const page = await open(t, address(PLACE));
  const title = page.locator('#count-title');
  const changed = { ...POSITION, blocked: [...POSITION.blocked, [0, 3]] };
  await press(page, 'Count this');
  assert.deepEqual(await positionOf(page), POSITION);
  await press(page, 'Count this board');
  await reads(title, exactly(oracle(POSITION).length));
  assert.equal(await page.locator('#count-published').isVisible(), false);

  await pick(page, 'Blocks a square');
  await click(page, 0, 3);
  await press(page, 'Count this board');
  await reads(title, exactly(oracle(changed).length));
  const friend = await open(t, await linkOf(page));
  assert.deepEqual(await positionOf(friend), changed);

  await press(page, 'Clear');
  await press(page, 'Count size 9');
  await reads(title, exactly(ALL[9]));
  await page.reload();
  await page.keyboard.press('Control+z');
  await reads(title, exactly(oracle(changed).length));
  await press(page, 'Show size 9 with 1 queen and 1 blocked square');
  await reads(title, exactly(oracle(POSITION).length));
  await visit(page, 'Play');
  assert.deepEqual(await positionOf(page), POSITION);
});

test('the stored count of a position is resumed, and a new one saves as it goes', async (t) => {
  const page = await open(t, address(), { prepare: hurryClock });
  const text = readFileSync(new URL('tests/fixtures/saved-positions-v1.json', ROOT), 'utf8');
  await page.evaluate((text) => localStorage.setItem('nqueens-count-positions', text), text);
  await page.reload();
  await press(page, 'Resume');
  // The left half of the top row is blocked, which leaves one of each pair of mirror images.
  await reads(page.locator('#count-title'), exactly(ALL[14] / 2n));

  await page.goto(linked('mode=count&size=22&queens=0-3'));
  await press(page, 'Count this board');
  await reads(page.locator('#count-left'), /about .* left/);
  await page.reload();
  await reads(page.locator('#count-words'), 'size 22 with 1 queen can go on');
  await press(page, 'Clear');
  await reads(page.locator('#count-title'), 'How many');
});

test('links of version 1 show the empty board, whatever queens they carry', async (t) => {
  const page = await open(t, address(`mode=count&${PLACE}`));
  await press(page, 'Count size 9');
  await reads(page.locator('#count-title'), exactly(ALL[9]));
  await page.goto(address(`mode=solutions&at=5&${PLACE}`));
  await reads(page.locator('#solutions-words'), `Number 6 has columns ${oracle({ size: 9 })[5].join(' ')}`);
});

test('Solutions lists those of a position, which can be changed, shared, counted and cleared', async (t) => {
  const page = await open(t, address(PLACE));
  const [title, words] = [page.locator('#solutions-title'), page.locator('#solutions-words')];
  await press(page, 'Find in Solutions');
  await reads(title, new RegExp(`^${oracle(POSITION).length} solutions`));
  await press(page, 'Next solution');
  await reads(words, 'Number 2 has');
  assert.deepEqual(await columnsOf(page), oracle(POSITION)[1]);
  assert.deepEqual((await positionOf(page)).blocked, POSITION.blocked);
  await visit(page, 'Play');
  assert.equal(await page.locator('#notice').isVisible(), false, 'a solution on show is no change of the board');
  await visit(page, 'Solutions');

  await press(page, 'Edit board');
  assert.deepEqual(await positionOf(page), POSITION);
  await click(page, 4, 5);
  await reads(words, 'share row 4');
  await click(page, 4, 1);
  const changed = { ...POSITION, queens: [[4, 5]] };
  await reads(title, new RegExp(`^${oracle(changed).length} solutions`));
  assert.deepEqual(await positionOf(await open(t, await linkOf(page))), changed);
  await page.getByRole('option', { name: /^3:/ }).click();
  const friend = await open(t, await linkOf(page));
  await reads(friend.locator('#solutions-words'), `Number 3 has columns ${oracle(changed)[2].join(' ')}`);

  await press(page, 'Count this');
  assert.deepEqual(await positionOf(page), changed);
  await visit(page, 'Solutions');
  await press(page, 'Clear');
  await reads(title, '352 solutions');
  await page.keyboard.press('Control+z');
  await reads(words, `Number 3 has columns ${oracle(changed)[2].join(' ')}`);
});

test('Solutions and Count send each other the choice of one per symmetry class', async (t) => {
  const page = await open(t, linked('mode=solutions&unique=1'));
  for (const button of ['Count this', 'Count size 8']) await press(page, button);
  await reads(page.locator('#count-title'), /^12$/);
  await page.locator('#count-unique').uncheck();
  await press(page, 'Find in Solutions');
  await reads(page.locator('#solutions-title'), '92 solutions');
});

test('Solutions tells which number a solved board is, among those that avoid its blocked squares', async (t) => {
  const all = oracle({ size: 9 });
  const page = await open(t, address(`size=9&queens=${squares(all[200])}`));
  const words = page.locator('#solutions-words');
  await press(page, 'Find in Solutions');
  await reads(words, 'Your board is number 201,');
  await press(page, 'Next solution');
  await reads(words, `Number 202 has columns ${all[201].join(' ')}`);

  const avoiding = oracle({ size: 9, blocked: [[0, 0]] }).map(String);
  await page.goto(linked(`mode=solutions&size=9&blocked=0-0&queens=${squares(all[200])}`));
  await reads(words, `Your board is number ${avoiding.indexOf(String(all[200])) + 1},`);
});

test('a far jump and a far rank end at the last solution of size 15', async (t) => {
  // It mirrors the first, which OEIS A141843 gives.
  const last = [1, 3, 5, 2, 10, 12, 14, 4, 13, 9, 6, 15, 7, 11, 8].map((column) => 15 - column);
  const page = await open(t, address(`mode=solutions&size=15&at=${ALL[15] - 1n}`));
  await reads(page.locator('#solutions-words'), `Number ${grouped(ALL[15])} has columns ${last.join(' ')}`);
  await page.goto(linked(`mode=solutions&size=15&queens=${squares(last)}`));
  await reads(page.locator('#solutions-words'), `Your board is number ${grouped(ALL[15])},`);
});

test('whatever is far shows progress and time left, and can be stopped', async (t) => {
  const page = await open(t, address(), { prepare: hurryClock });
  // The odd columns and then the even ones solve every size that is 4 modulo 6.
  const solved = Array.from({ length: 22 }, (_, row) => (row < 11 ? 2 * row + 1 : 2 * row - 22));
  for (const [place, doing] of [
    ['size=20&at=19000000000', 'Finding number 19,000,000,001'],
    ['size=19&unique=1&at=500000000', 'Finding number 500,000,001'],
    [`size=22&queens=${squares(solved)}`, 'Finding its number'],
  ]) {
    await page.goto(linked(`mode=solutions&${place}`));
    await reads(page.locator('#working-text'), doing);
    await reads(page.locator('#working-left'), /about .* left/);
    assert.ok(await page.getByRole('progressbar', { name: doing }).evaluate((bar) => bar.value > 0 && bar.value < 1));
    await press(page, 'Stop');
    await reads(page.locator('#solutions-words'), 'Stopped');
    assert.equal(await page.locator('#working').isVisible(), false);
  }
});

test('Random comes to each solution of a position, and gives its number', async (t) => {
  const all = oracle({ size: 7, queens: [[0, 1]] });
  const page = await open(t, linked('mode=solutions&size=7&queens=0-1'));
  await reads(page.locator('#solutions-title'), `${all.length} solutions`);
  const said = await page.evaluate(() =>
    Array.from({ length: 120 }, () => {
      document.querySelector('#solutions-random').click();
      return document.querySelector('#solutions-words').textContent;
    }),
  );
  assert.deepEqual(
    new Set(said),
    new Set(all.map((columns, at) => `Number ${at + 1} has columns ${columns.join(' ')}.`)),
  );

  await enter(page, 'Board size', '22');
  await press(page, 'Random');
  await reads(page.locator('#working-text'), 'Counting the solutions');
  await press(page, 'Stop');
});

test('the classes of size 12 are shown by size', async (t) => {
  const page = await open(t, address('mode=solutions&size=12&unique=1&at=1786'));
  await reads(page.locator('#solutions-title'), '1,787 symmetry classes');
  await reads(page.locator('#solutions-words'), 'Number 1,787 has');
  // Of the 14,200 solutions, a half turn leaves 80 as they are (OEIS A032522), and a quarter turn 8 (A033148).
  const rows = await page.locator('#solutions-classes tbody :is(th, td)').allTextContents();
  assert.deepEqual(rows, ['8', '1,765', '14,120', '4', '18', '72', '2', '4', '8']);
});

test('Play gives the ways to finish and the heatmap of size 17', async (t) => {
  // The time limits are lifted, as this machine may be loaded. The benchmark of the page measures against them.
  const prepare = () => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (action, delay) => setTimeout(action, delay >= 3000 ? 600_000 : delay);
  };
  const page = await open(t, linked('size=17&queens=0-8&show=heatmap'), { prepare });
  const ways = async () => {
    await reads(page.locator('#play-outlook'), /^[\d,]+ ways to finish/);
    return Number((await page.locator('#play-outlook').textContent()).replace(/\D/g, ''));
  };
  const square = cell(page.locator('#board'), 3, 6);
  await square.and(page.getByLabel(/\d solutions/)).waitFor();
  const heat = Number(/([\d,]+) solutions/.exec(await square.getAttribute('aria-label'))[1].replaceAll(',', ''));
  const all = await ways();
  for (const [place, expected] of [
    ['queens=0-8.3-6', heat],
    ['queens=0-8&blocked=3-6', all - heat],
  ]) {
    await page.goto(linked(`size=17&${place}`));
    await reads(page.locator('#play-outlook'), new RegExp(`^${grouped(expected)} ways to finish`));
  }
});

test('positions are accessible in both modes and schemes, and fit a phone', async (t) => {
  const page = await open(t, address(), { viewport: { width: 390, height: 664 }, reducedMotion: 'reduce' });
  for (const [place, button, words] of [
    [`mode=count&${PLACE}`, 'Count this board', 'counted here'],
    ['mode=count&size=6', 'Count size 6', 'Matches'],
    [`mode=solutions&${PLACE}`, 'Edit board', 'only the solutions that fit'],
    ['mode=solutions&size=22', 'Random', '%'],
  ]) {
    await page.goto(linked(place));
    await press(page, button);
    await reads(page.locator('main :is(p, span):visible'), words);
    assert.deepEqual(await faultsInBothSchemes(page), [], place);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  }
});
