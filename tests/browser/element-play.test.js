// <n-queens-board> as a player meets it: under a finger, in its words, and in its hints.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finger, middle, PHONE, queensOf, useEmbed } from './embed.js';
import { cell, nextFrame, reads } from './support.js';

const { embed } = useEmbed();
const LONG = '<p>Text</p>'.repeat(80);
const verdictOf = (board) => board.locator('[part=verdict]');

async function hintOf(board) {
  await board.evaluate((element) => element.hint());
  return verdictOf(board).textContent();
}

test('a tap that drifts 14 pixels is a tap, on an empty square and on a queen', async (t) => {
  const { page, board } = await embed(t, `<n-queens-board size="4"></n-queens-board>${LONG}`, PHONE);
  const swipe = await finger(page);
  const [x, y] = await middle(board, 4, 2, 1);
  await swipe([x, y], [x, y - 14]);
  await page.waitForFunction(() => changes.length === 1);
  assert.deepEqual(await queensOf(board), [[2, 1]]);
  await swipe([x, y], [x + 14, y]);
  await page.waitForFunction(() => changes.length === 2);
  assert.deepEqual(await queensOf(board), []);
});

test('a scroll that starts on a queen does not move her', async (t) => {
  const { page, board } = await embed(t, `<n-queens-board size="4" queens="a1"></n-queens-board>${LONG}`, PHONE);
  const devtools = await page.context().newCDPSession(page);
  const [x, y] = await middle(board, 4, 3, 0);
  // Sent together, so that a loaded machine cannot turn the swipe into a rest.
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await Promise.all([
    touch('touchStart', { x, y }),
    ...[40, 100, 190].map((up) => touch('touchMove', { x, y: y - up })),
  ]);
  await touch('touchEnd');
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await queensOf(board), [[3, 0]]);
});

test('squares too small for a finger come with zoom, and the board says "tap"', async (t) => {
  const markup = '<n-queens-board size="30"></n-queens-board><n-queens-board size="12"></n-queens-board>';
  const { page, board } = await embed(t, markup, PHONE);
  await board.getByRole('button', { name: 'Zoom in' }).waitFor();
  await reads(board.locator('[part=zoom]'), 'Tap to zoom in');
  assert.equal(await page.getByRole('button', { name: 'Zoom in' }).count(), 1);
  const place = await middle(board, 30, 20, 9);
  await page.touchscreen.tap(...place);
  await reads(board.locator('[part=zoom]'), 'Rows ');
  assert.deepEqual(await queensOf(board), []);
  await page.touchscreen.tap(...place);
  await page.waitForFunction(() => changes.length === 1);
  assert.deepEqual(await queensOf(board), [[20, 9]]);

  const mouse = await embed(t, markup);
  assert.equal(await mouse.page.getByRole('button', { name: 'Zoom in' }).count(), 0);
});

test('the wheel, turned on the line of queens at size 100,000, lands on one', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board zoomable readonly assist="none"></n-queens-board>');
  const columns = await board.evaluate((element) => {
    element.position = Int32Array.from(NQueens.solveSync(100_000));
    return element.position.queens.map(([, column]) => column);
  });
  await nextFrame(page);
  const [x, y] = await middle(board, 100_000, 20_000, columns[20_000]);
  await page.mouse.move(Math.round(x) + 2, Math.round(y));
  await page.keyboard.down('Control');
  for (let turn = 0; turn < 16; turn++) await page.mouse.wheel(0, -120);
  await board.locator('button[aria-disabled=true]', { hasText: 'Zoom in' }).waitFor();
  const extent = await board.locator('[part=zoom] span').textContent();
  const [top, bottom, left, right] = extent.match(/\d+(,\d+)*/g).map((number) => Number(number.replace(',', '')));
  assert.ok(
    columns.slice(top, bottom + 1).some((column) => column >= left && column <= right),
    extent,
  );
});

test('an algebraic board names its squares so in verdicts, hints and speech, and validate does not', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="8" coordinates="algebraic" controls></n-queens-board>');
  await cell(board, 3, 3).click();
  await reads(board.getByRole('status'), 'Placed a queen on d5.');
  assert.match(await hintOf(board), /^Try a queen on [a-h][1-8]\.$/);
  await cell(board, 3, 6).click();
  assert.equal(await verdictOf(board).textContent(), 'The queens on d5 and g5 share rank 5.');
  assert.equal(await page.evaluate(() => changes[1].verdict.message), 'The queens on (3, 3) and (3, 6) share row 3.');
  assert.equal(await board.evaluate((element) => element.nameOf([7, 0])), 'a1');
  assert.equal(await board.evaluate((element) => element.verdict.message), 'The queens on d5 and g5 share rank 5.');
  await board.evaluate((element) => element.removeAttribute('coordinates'));
  await reads(verdictOf(board), '(3, 3) and (3, 6) share row 3.');
});

test('a dead end that a blocked square makes is said to be so, and no other', async (t) => {
  // The one solution of size 4 with b4 has d3.
  const { board } = await embed(t, '<n-queens-board size="4" queens="b4" blocked="d3" controls></n-queens-board>');
  assert.match(await hintOf(board), /^The blocked square makes this a dead end\. Lift the queen on \(0, 1\)/);
  await board.evaluate((element) => element.solve());
  await reads(verdictOf(board), /^The blocked square makes this a dead end\. No solution keeps/);
  await board.evaluate((element) => element.setAttribute('queens', 'a4'));
  assert.match(await hintOf(board), /^Lift the queen on \(0, 0\)/);
  await board.evaluate((element) => element.setAttribute('blocked', 'b4 c4'));
  assert.match(await hintOf(board), /^The blocked squares leave no solution/);
});

test('a hint to lift several queens lasts until they are lifted', async (t) => {
  // No solution of size 4 has a queen on a long diagonal.
  const { board } = await embed(t, '<n-queens-board size="4" queens="a4 b3 c2" controls></n-queens-board>');
  const marked = () => board.evaluate((element) => element.marks.flatMap(({ squares }) => squares).join(' '));
  assert.match(await hintOf(board), /\(0, 0\), \(1, 1\) and \(2, 2\).* No fewer will do\.$/);
  await cell(board, 1, 1).click();
  await reads(verdictOf(board), 'Lift the queens on (0, 0) and (2, 2)');
  assert.equal(await marked(), '0,0 2,2');
  await cell(board, 0, 0).click();
  assert.equal(await marked(), '2,2');
  await cell(board, 2, 2).click();
  await reads(verdictOf(board), '0 of 4');
  assert.equal(await marked(), '');
});

test('a hint whose fewest queens are out of reach gives enough of them, and says so', async (t) => {
  const { board } = await embed(t, '<n-queens-board controls></n-queens-board>');
  const queens = [];
  for (let row = 0; row === queens.length; row++) {
    const isSafe = (column) => queens.every(([r, c]) => c !== column && Math.abs(c - column) !== row - r);
    const column = [...Array(64).keys()].find(isSafe);
    if (column !== undefined) queens.push([row, column]);
  }
  await board.evaluate((element, queens) => Object.assign(element, { position: { size: 64, queens } }) && 0, queens);
  assert.match(await hintOf(board), /^Lift the queens on .* Fewer may be enough\.$/);
  const finished = await board.evaluate(async ({ position: { size, queens }, marks }) => {
    const lifted = new Set(marks[0].squares.map(String));
    return NQueens.isValid(await NQueens.solve({ size, queens: queens.filter((queen) => !lifted.has(String(queen))) }));
  });
  assert.ok(finished);
});

test('with no assist a screen reader hears of no conflict either', async (t) => {
  const { board } = await embed(t, '<n-queens-board size="4" queens="a4" assist="none"></n-queens-board>');
  await cell(board, 1, 1).click();
  assert.equal(await board.getByRole('status').textContent(), 'Placed a queen on (1, 1).');
  assert.equal(await cell(board, 1, 1).getAttribute('aria-label'), 'b3, row 1, column 1: queen');
});

test('a hint is spoken once: by the board, or by a host that says it will', async (t) => {
  const { board } = await embed(t, '<n-queens-board size="4" queens="b4"></n-queens-board>');
  const spoken = (byHost) =>
    board.evaluate(async (element, byHost) => {
      const said = [];
      const watcher = new MutationObserver((records) =>
        said.push(...records.map(({ addedNodes }) => addedNodes[0].data)),
      );
      watcher.observe(element.shadowRoot.querySelector('[role=status]'), { childList: true });
      if (byHost) element.addEventListener('message', (event) => event.preventDefault());
      await element.hint();
      await new Promise(requestAnimationFrame);
      return said.filter((words) => words.startsWith('Try'));
    }, byHost);
  assert.deepEqual(await spoken(false), ['Try a queen on (1, 3).']);
  assert.deepEqual(await spoken(true), []);
});

test('queens with no size stand on the board that they show, and else on one of size 8', async (t) => {
  const markup = ['queens="b6"', 'blocked="b6"', 'queens="b4 d3 a2 c1"'].map(
    (attribute) => `<n-queens-board ${attribute}></n-queens-board>`,
  );
  const { page } = await embed(t, markup.join(''));
  const positions = await page
    .locator('n-queens-board')
    .evaluateAll((boards) => boards.map(({ position }) => position));
  assert.deepEqual(positions[0], { size: 8, queens: [[2, 1]], blocked: [] });
  assert.deepEqual(positions[1], { size: 8, queens: [], blocked: [[2, 1]] });
  assert.equal(positions[2].size, 4);
});
