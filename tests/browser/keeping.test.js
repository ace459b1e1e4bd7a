// The page never loses, swaps or misstates work: across modes, reloads, tabs and links.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { oracle } from '../node/support.js';
import { address, columnsOf, deliver, linkOf, positionOf, press, visit } from './page.js';
import { cell, reads, useChromium } from './support.js';

const open = useChromium();

/** Puts a queen in each of the first rows that are empty. */
async function move(page, moves) {
  const { size, queens } = await positionOf(page);
  const rows = [...Array(size).keys()].filter((row) => !queens.some((queen) => queen[0] === row));
  for (const row of rows.slice(0, moves)) await cell(page.locator('#board'), row, row).click();
  return positionOf(page);
}

async function startPuzzle(page) {
  await page.goto(address('size=6&puzzle=7&queens=5-4&given=5-4'));
  await reads(page.locator('#play-title'), 'Puzzle 7');
}

/** Closes the page, and opens the plain address in a new one with the same storage. */
async function reopen(page) {
  const context = page.context();
  await page.goto('about:blank');
  await page.close();
  const next = await context.newPage();
  await next.goto(address());
  return next;
}

test('a puzzle and its moves outlast other modes, a change of size and a closed browser', async (t) => {
  let page = await open(t, address());
  await visit(page, 'Check');
  await press(page, 'Example');
  await reads(page.locator('#check-title'), '2 faults');
  await visit(page, 'Play');
  await startPuzzle(page);
  const [two, three] = [await move(page, 2), await move(page, 1)];
  for (const mode of ['Check', 'Play']) await visit(page, mode);
  assert.deepEqual(await positionOf(page), three);

  for (const button of ['Larger board', 'Smaller board', 'Undo', 'Undo']) await press(page, button);
  assert.deepEqual(await positionOf(page), three);
  for (const mode of ['Learn', 'Play']) await visit(page, mode);
  await press(page, 'Undo');
  assert.deepEqual(await positionOf(page), two);
  await press(page, 'Redo');

  page = await reopen(page);
  assert.deepEqual(await positionOf(page), three);
  await press(page, 'Undo');
  assert.deepEqual(await positionOf(page), two);
  await press(page, 'Clear');
  await reads(page.locator('#play-title'), 'Puzzle 7');
});

test("a link opens beside the visitor's game, even when it is played on", async (t) => {
  let page = await open(t, address());
  const own = await move(page, 1);
  await page.goto(address('size=5&queens=4-0'));
  await press(page, 'Back to my work');
  assert.deepEqual(await positionOf(page), own);
  await page.goto(address('size=6&queens=5-0'));
  const linked = await move(page, 1);
  page = await reopen(page);
  assert.deepEqual(await positionOf(page), linked);
  await page.getByText('Work set aside').click();
  await press(page, 'Open A board of size 8, with 1 queen');
  assert.deepEqual(await positionOf(page), own);
});

test('work set aside has a picture and a date, and Delete can be undone', async (t) => {
  const page = await open(t, address());
  await page.clock.setFixedTime(new Date(2030, 2, 4, 15, 30));
  const own = await move(page, 2);
  await page.goto(address('size=5'));
  await page.getByText('Work set aside').click();
  const row = page.locator('#drafts li');
  await reads(row, /with 2 queensMar 4, 2030, 3:30/);
  assert.deepEqual(await row.locator('n-queens-board').evaluate((board) => board.position), own);
  await press(page, 'Delete A board of size 8, with 2 queens');
  await page.locator('#drafts').waitFor({ state: 'hidden' });
  await page.locator('#notice-action').click();
  await page.reload();
  await page.getByText('Work set aside').click();
  await press(page, 'Open A board of size 8, with 2 queens');
  assert.deepEqual(await positionOf(page), own);
});

test('work that no longer fits in storage is named as it is deleted', async (t) => {
  const page = await open(t, address());
  await page.evaluate(() => {
    const state = { size: 8, queens: [[0, 0]], blocked: [], given: [], tool: 'queen', assist: 'none' };
    const draft = (size) => ({
      stamp: `${size}`,
      visiting: false,
      index: 0,
      states: Array(3000).fill({ ...state, size }),
    });
    const drafts = [8, 9, 10, 11, 12, 13, 14, 15, 16, 17].map(draft);
    localStorage.setItem('nqueens-mode-play', JSON.stringify({ version: 1, drafts }));
  });
  await page.reload();
  await reads(page.getByRole('alert'), /oldest work set aside was deleted: .*size 17, with 1 queen\.$/);
});

test('a rotation on show is shared as it is, opens in Play, and comes back after a change of size', async (t) => {
  const page = await open(t, address('mode=solutions&at=3'));
  await press(page, 'Mirrored top to bottom');
  const expected = oracle({ size: 8 })[3].toReversed();
  const friend = await open(t, await linkOf(page));
  await reads(friend.locator('#solutions-words'), 'Number 4, mirrored top to bottom');
  assert.deepEqual(await columnsOf(friend), expected);
  for (const button of ['Larger board', 'Undo']) await press(page, button);
  await reads(page.locator('#solutions-words'), 'Number 4, mirrored top to bottom');
  await press(page, 'Open in Play');
  await reads(page.locator('#play-title'), 'Solved');
  assert.deepEqual(await columnsOf(page), expected);
});

test('Share while Learn plays gives the step on show', async (t) => {
  const page = await open(t, address('mode=learn&size=20'));
  await page.getByLabel('Speed').fill('7');
  await press(page, 'Play');
  await reads(page.locator('.tallies dd').first(), /\d\d/);
  const friend = await open(t, await linkOf(page));
  await reads(
    friend.locator('.tallies dd').first(),
    new RegExp(`^${await page.locator('.tallies dd').first().textContent()}$`),
  );
  assert.deepEqual(await positionOf(friend), await positionOf(page));
});

test('a board mended in Play is offered back to Check, and neither overwrites the other', async (t) => {
  const page = await open(t, address());
  await deliver(page, 'paste', '[1, 3, 0, 0]');
  await reads(page.locator('#check-title'), 'Not a solution');
  await press(page, 'Open in Play');
  for (const column of [0, 2]) await cell(page.locator('#board'), 3, column).click();
  await visit(page, 'Check');
  await reads(page.locator('#check-title'), 'Not a solution');
  await press(page, 'Use the changed board');
  await reads(page.locator('#check-title'), 'A valid solution');
  await press(page, 'Undo');
  assert.equal(await page.locator('#check-text').inputValue(), '[1, 3, 0, 0]');
  await visit(page, 'Play');
  assert.deepEqual(await columnsOf(page), [1, 3, 0, 2]);
});

test('a list keeps its grade across a reload, Example and a paste, and Share says that it is left out', async (t) => {
  const page = await open(t, address());
  await deliver(page, 'paste', '[[1, 3, 0, 2], [1, 3, 0, 2], [1, 3, 0, 2]]');
  await reads(page.locator('#check-title'), '3 faults');
  await page.reload();
  await reads(page.locator('#check-title'), '3 faults');
  await press(page, 'Example');
  await deliver(page, 'paste', 'b4 d3 a2 c1');
  await reads(page.locator('#check-title'), 'A valid solution');
  for (const title of ['2 faults', '3 faults']) {
    await press(page, 'Undo');
    await reads(page.locator('#check-title'), title);
  }
  await press(page, 'Share');
  await reads(page.locator('#share-link-note'), 'not your list');
});

test('a burst of changes ends with the right address, even where the browser refuses some', async (t) => {
  const prepare = () => {
    let writes = 0;
    for (const name of ['pushState', 'replaceState']) {
      const write = history[name].bind(history);
      history[name] = (...all) => {
        if (++writes > 100 && !globalThis.calm) throw new DOMException('too many', 'SecurityError');
        write(...all);
      };
    }
  };
  const page = await open(t, address(), { prepare });
  await page.evaluate(() => {
    for (let step = 0; step < 130; step++) document.querySelector('#size-up').click();
    globalThis.calm = true;
  });
  await page.waitForFunction(() => location.hash.includes('size=138&'));
});

/** Runs in the page. Each step changes one mode, or goes to another and compares it with how it was left. */
function wander({ seed, steps, left }) {
  const draw = (below) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  const $ = (selector) => document.querySelector(selector);
  const click = (...ids) => $(`#${ids[draw(ids.length)]}`).click();
  const board = $('#board');
  const ACTS = {
    play: () => {
      const { size, queens } = board.position;
      if (draw(3))
        board.play({ size, queens: [...queens.slice(1 - size).filter(([row]) => row > 0), [0, draw(size)]] });
      else click('play-undo', 'play-redo', 'play-clear');
    },
    check: () => click('check-example', 'check-clear', 'check-undo'),
    solutions: () => click('solutions-next', 'solutions-previous'),
    count: () => click('count-unique'),
  };
  const size = () => $('#size').value;
  const SIGHTS = {
    play: () => [board.position, $('#play-undo').ariaDisabled],
    check: () => $('#check-text').value,
    solutions: () => [size(), $('#solutions-jump').value],
    count: () => [size(), $('#count-unique').checked],
  };
  const modes = Object.keys(ACTS);
  const look = () => JSON.stringify(SIGHTS[document.body.dataset.mode]());
  for (let step = 0; step < steps; step++) {
    const choice = draw(10);
    if (choice < 2 || step === 0) {
      if (step > 0) click(...modes.map((mode) => `tab-${mode}`));
      const { mode } = document.body.dataset;
      if (left[mode] && left[mode] !== look()) throw new Error(`${mode} was ${left[mode]}, and is ${look()}`);
    } else if (choice === 2) click(Number(size()) > 8 ? 'size-down' : 'size-up');
    else ACTS[document.body.dataset.mode]();
    left[document.body.dataset.mode] = look();
  }
  click('tab-play');
  return { seed, left };
}

test('the real page keeps every mode through 300 random steps, with reloads and shared links', async (t) => {
  const [page, friend] = [await open(t, address()), await open(t, address())];
  let walk = { seed: 1, left: {} };
  for (let round = 0; round < 3; round++) {
    walk = await page.evaluate(wander, { ...walk, steps: 100 });
    await friend.goto(await linkOf(page));
    // A change of fragment reaches the page after `goto` has returned.
    const shows = (position) => JSON.stringify(document.querySelector('#board').position) === position;
    await friend.waitForFunction(shows, JSON.stringify(await positionOf(page)));
    await page.reload();
  }
});
