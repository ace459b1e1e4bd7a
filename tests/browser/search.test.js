// `<n-queens-search>` in a host's page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trace } from 'nqueens-wasm';
import { middle, useEmbed } from './embed.js';
import { press } from './page.js';
import { cell, faultsOfAccess, nextFrame, reads } from './support.js';

const { embed } = useEmbed();
const TREES = ['backtracking', 'forward-checking', 'fewest-options', 'arc-consistency'];
const METHODS = [...TREES, 'hill-climbing', 'min-conflicts', 'annealing'];

async function show(t, attributes, options) {
  const { page, board } = await embed(t, `<n-queens-search ${attributes}></n-queens-search>`, options);
  const search = page.locator('n-queens-search');
  const part = (name) => search.locator(`[part=${name}]`).last();
  return { page, board, search, part, run: () => search.evaluate((element) => element.run) };
}

/** The queens after each step of a trace, from step 0. */
function boardsOf(size, options, length) {
  const columns = new Map();
  const boards = [[]];
  for (const { kind, square } of trace(size, options)) {
    if (kind === 'place' || kind === 'move') columns.set(...square);
    if (kind === 'remove') columns.delete(square[0]);
    if (boards.push([...columns].sort(([a], [b]) => a - b)) > length) break;
  }
  return boards;
}

test('each method steps forwards and back through its trace, with a line lit and words for each step', async (t) => {
  const { search, page, part, run } = await show(t, 'size="6" seed="3"');
  // Each walk is made within the page, as a round trip for each key would take most of the time.
  const walk = (method, steps) =>
    search.evaluate(
      async (element, [method, steps]) => {
        const { board, shadowRoot } = element;
        const looks = [];
        element.setAttribute('method', method);
        for (const key of ['Shift', ...Array(steps).fill('ArrowRight'), ...Array(steps).fill('ArrowLeft')]) {
          shadowRoot.querySelector('button').dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
          await Promise.resolve();
          const lit = shadowRoot.querySelectorAll('li[aria-current]').length;
          looks.push({ queens: board.position.queens, text: shadowRoot.querySelector('.frame').textContent, lit });
        }
        return looks;
      },
      [method, steps],
    );
  for (const method of METHODS) {
    const boards = boardsOf(6, { method, seed: 3 }, 10).slice(1);
    const looks = await walk(method, boards.length);
    assert.deepEqual(
      looks.slice(1, boards.length + 1).map(({ queens, lit }) => [queens, lit]),
      boards.map((queens) => [queens, 1]),
      method,
    );
    assert.deepEqual(looks, looks.toReversed(), method);
  }
  await reads(part('title'), 'Simulated annealing');
  await page.getByRole('button', { name: 'Play' }).press('ArrowRight');
  assert.equal((await run()).step, 1);
});

test('every method fits 740 by 520 and a phone, and axe finds nothing', async (t) => {
  const tags = METHODS.map((method) => `<n-queens-search method="${method}" step="9"></n-queens-search>`);
  const { page } = await embed(t, tags.join(''));
  for (const box of await page
    .locator('n-queens-search')
    .evaluateAll((all) => all.map((one) => [one.offsetWidth, one.offsetHeight]))) {
    assert.ok(box[0] === 740 && box[1] <= 520, String(box));
  }
  await page.setViewportSize({ width: 320, height: 600 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  // The methods have three layouts between them.
  const repeats = 'n-queens-search:not([method=backtracking], [method=arc-consistency], [method=hill-climbing])';
  await page.locator(repeats).evaluateAll((all) => all.map((one) => one.remove()));
  await page.setViewportSize({ width: 1280, height: 800 });
  assert.deepEqual(await faultsOfAccess(page), []);
});

test('pruning shows what is left, what has just gone, the row that ran out, and whose support was lost', async (t) => {
  const { board, search, part, page } = await show(t, 'size="4" method="forward-checking" step="4"');
  await reads(part('words'), 'The queen on (1, 2) prunes 3 squares from the open rows. Row 2 has no square left');
  assert.match(await cell(board, 2, 1).getAttribute('aria-label'), /pruned/);
  assert.match(await cell(board, 3, 0).getAttribute('aria-label'), /crossed out/);
  await page.getByRole('img', { name: 'Squares left in the open rows: 0, 1' }).waitFor();
  await search.evaluate((element) => {
    element.setAttribute('coordinates', 'algebraic');
    element.run = { method: 'arc-consistency', step: 3 };
  });
  await reads(part('words'), 'd2 has lost its last support in rank 3');
});

test('the tree of size 6 is whole, and a click or the keys go to a node', async (t) => {
  const { page, run, part, board } = await show(t, 'size="6" step="894000"');
  await reads(part('words'), 'this board has 4 solutions');
  assert.equal(await page.getByRole('treeitem').count(), 153);
  assert.equal(await page.getByRole('treeitem', { name: 'dead end' }).count(), 46);
  await page.getByRole('treeitem', { name: 'solution' }).nth(1).click();
  await reads(part('title'), 'Solution 2');
  for (const key of ['Home', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await reads(part('title'), 'Solution 2');
  await page.keyboard.press('Enter');
  assert.equal((await run()).step, 4);
  assert.deepEqual(await board.evaluate(({ position }) => position.queens), [
    [0, 0],
    [1, 2],
  ]);
});

test('a larger tree folds its finished branches', async (t) => {
  const { page, part } = await show(t, 'method="forward-checking" step="1000000"');
  await reads(part('title'), 'The search is over');
  assert.equal(await page.getByRole('treeitem').count(), 9);
  await page.getByRole('treeitem', { name: /^\(0, 3\): folded branch of \d+ queens, 18 solutions/ }).click();
  await reads(part('words'), 'The next to try is (0, 3)');
});

test('a drag sets the start of a local search, which says why a board is a local minimum', async (t) => {
  // Russell and Norvig's local minimum with one attacking pair, but for the queen of row 7.
  const { page, board, part, run } = await show(t, 'method="hill-climbing" queens="[7, 2, 6, 3, 1, 4, 0, 7]"');
  await page.mouse.move(...(await middle(board, 8, 7, 7)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(board, 8, 7, 5)), { steps: 4 });
  await page.mouse.up();
  await reads(part('words'), /has 1 attacking pair\..* No move leaves fewer than 1, so this is a local minimum/);
  assert.match(await cell(board, 7, 7).getAttribute('aria-label'), /empty, 3$/);
  assert.deepEqual(await page.evaluate(() => changes), [await run()]);
  await press(page, 'Step');
  await reads(part('title'), 'Stuck');
  await cell(board, 0, 0).click();
  assert.deepEqual((await run()).position.queens.slice(0, 2), [
    [0, 0],
    [1, 2],
  ]);
  await press(page, 'Reset');
  assert.deepEqual((await run()).position.queens.at(-1), [7, 7]);
});

test('Reset restores the attributes, and readonly holds the start and the seed', async (t) => {
  const { page, board, search, run } = await show(t, 'method="min-conflicts" seed="3" step="5"');
  const given = await run();
  for (const change of [
    () => cell(board, 0, 0).click(),
    () => press(page, 'Next seed'),
    () => press(page, 'Restart'),
  ]) {
    await change();
    assert.equal((await run()).step, 0);
    await press(page, 'Reset');
    assert.deepEqual(await run(), given);
  }
  await search.evaluate((element) => element.toggleAttribute('readonly'));
  await cell(board, 0, 0).click({ force: true });
  assert.deepEqual([await run(), await page.getByRole('button', { name: 'Next seed' }).count()], [given, 0]);
});

test('play pauses at a solution, a far step is sought with Stop on offer, and a removed element rests', async (t) => {
  const { page, search, part, run } = await show(t, 'size="4"');
  await page.getByLabel('Speed').fill('9');
  await press(page, 'Play');
  await reads(part('title'), 'Solution 1');
  await search.evaluate((element) => Object.assign(element, { run: { position: 40, step: 2 ** 50 } }) && 0);
  await reads(part('title'), 'Seeking…');
  assert.equal((await run()).step, 2 ** 50);
  await press(page, 'Stop');
  const { step } = await run();
  await press(page, 'Back');
  await page.waitForFunction(() => document.querySelector('n-queens-search').activity === 'paused');
  assert.equal((await run()).step, step - 1);
  await press(page, 'Play');
  const element = await search.elementHandle();
  const last = await element.evaluate((element) => element.remove() ?? element.run.step);
  await nextFrame(page);
  assert.equal(await element.evaluate(({ run }) => run.step), last);
});

test('an attribute at fault is named in place of the search, and a bad property changes nothing', async (t) => {
  const { page, search, run } = await show(t, 'method="<b>"');
  const set = (name, value) => search.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await reads(page.getByRole('alert'), 'There is no method "<b>": use backtracking');
  await set('method', ' Annealing ');
  for (const [name, value, words] of [
    ['step', '1.5', 'The step attribute cannot be read'],
    ['seed', '-1', 'The seed attribute cannot be read'],
    ['size', '65', 'the limit is 64'],
    ['queens', 'a1 h1', 'Row 7 has two queens'],
  ]) {
    await set(name, value);
    await reads(page.getByRole('alert'), words);
    await set(name, '');
  }
  const before = await run();
  await assert.rejects(
    search.evaluate((element) => Object.assign(element, { run: { seed: 0.5 } })),
    /seed is 0.5/,
  );
  assert.deepEqual([await run(), await page.getByRole('alert').count()], [before, 0]);
});

test('a run that was set before the script loaded is kept', async (t) => {
  const early = "document.querySelector('n-queens-search').run = { method: 'min-conflicts', step: 3 };";
  const { run } = await show(t, 'size="5"', { early });
  assert.deepEqual(await run(), {
    position: { size: 5, queens: [], blocked: [] },
    method: 'min-conflicts',
    seed: 0,
    sideways: 0,
    step: 3,
  });
});
