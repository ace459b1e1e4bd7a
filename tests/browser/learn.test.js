// Learn: its methods, its links and snippets, and Compare. `search.test.js` has the element itself.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { address, columnsOf, enter, linkOf, pick, press, visit } from './page.js';
import { cell, faultsInBothSchemes, ROOT, reads, serve, useChromium } from './support.js';

const open = useChromium();
const learn = (fields) => `${address()}#v=2&mode=learn&${fields}`;
const choose = (page, method) => page.getByLabel('Method', { exact: true }).selectOption(method);
const shown = (page) =>
  page.locator('n-queens-search').evaluate(({ run, board, shadowRoot }) => ({
    run,
    position: board.position,
    words: shadowRoot.querySelector('[part=words]').textContent,
  }));

test('each method steps both ways, and its link opens the same step', async (t) => {
  const [page, friend] = [await open(t, address('mode=learn&size=6')), await open(t, address())];
  const methods = await page.locator('#learn-method option').evaluateAll((all) => all.map(({ value }) => value));
  assert.equal(methods.length, 7);
  for (const method of methods) {
    await choose(page, method);
    if (method === 'hill-climbing') await enter(page, 'Seed', '5');
    // The page knows by itself which methods are local, and must agree with the module, which gives those no tree.
    assert.notEqual(await page.locator('#learn-seed').isVisible(), await page.getByRole('tree').isVisible(), method);
    await page.locator('#tab-learn').focus();
    for (const key of [...Array(8).fill('ArrowRight'), 'ArrowLeft']) await page.keyboard.press(key);
    const mine = await shown(page);
    assert.deepEqual([mine.run.method, mine.run.step], [method, 7]);
    await friend.goto(await linkOf(page));
    await reads(friend.locator('[part=words]'), mine.words);
    assert.deepEqual(await shown(friend), mine);
  }
});

test('a board sent from Play is the start, and outlasts a reload, an undo and the snippet', async (t) => {
  const page = await open(t, address('size=6&queens=0-1&blocked=5-5'));
  await press(page, 'Open in Learn');
  await choose(page, 'hill-climbing');
  await enter(page, 'Sideways moves', '9');
  await press(page, 'Next seed');
  await pick(page, 'Blocks a square');
  await cell(page.locator('#learn'), 3, 3).click();
  await press(page, 'To the end');
  await reads(page.locator('[part=title]'), /Stuck|A solution/);
  const mine = await shown(page);
  assert.deepEqual(
    [mine.run.position, mine.run.seed, mine.run.sideways],
    [
      {
        size: 6,
        queens: [[0, 1]],
        blocked: [
          [3, 3],
          [5, 5],
        ],
      },
      1,
      9,
    ],
  );
  await page.reload();
  assert.deepEqual(await shown(page), mine);
  for (const loss of ['Restart', 'Clear the start', 'Larger board']) {
    await press(page, loss);
    await press(page, 'Undo');
    assert.deepEqual(await shown(page), mine, loss);
  }

  await press(page, 'Share');
  const snippet = await page.getByLabel('Embed', { exact: true }).inputValue();
  const host = await open(
    t,
    await serve(t, { '/': snippet, '/nqueens.js': readFileSync(new URL('dist/nqueens.js', ROOT)) }),
  );
  assert.deepEqual(await shown(host), mine);
  await press(page, 'Close');
  await press(page, 'Open in Play');
  assert.deepEqual(
    await columnsOf(page),
    mine.position.queens.map(([, column]) => column),
  );
});

test('a start that a method refuses is explained, and stays in view to be mended', async (t) => {
  const page = await open(t, learn('size=5&method=annealing&queens=1-0.1-3'));
  await reads(page.locator('#learn-fault'), 'Row 1 has two queens');
  await cell(page.locator('#learn-mend'), 1, 0).click();
  await reads(page.locator('[part=title]'), 'Simulated annealing');
  assert.deepEqual((await shown(page)).run.position.queens, [[1, 3]]);
  await page.goto(learn('size=4&at=99999'));
  await page.waitForURL(/at=78&/);
});

test("Compare gives the textbook's figures, as a table and as CSV, and keeps the run", async (t) => {
  const page = await open(t, address('mode=learn&at=5'));
  const row = async (size) => {
    await page.locator('#compare-table[aria-busy=false]').waitFor();
    return page.locator(`#compare-body tr:has(th:text-is("${size}")) td`).allTextContents();
  };
  await page.getByLabel('Compare', { exact: true }).check();
  assert.equal((await row(8))[0], '113');
  await page.getByLabel('Measure').selectOption('all');
  assert.equal((await row(8))[0], '2,056');
  await page.getByLabel('Measure').selectOption('solved');
  const [plain, sideways] = (await row(8)).map(Number.parseFloat);
  assert.ok(Math.abs(plain - 14) < 1.5 && Math.abs(sideways - 94) < 1.5, `${plain}, ${sideways}`);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trimEnd()
    .split('\r\n');
  assert.equal(lines.length, 1 + 4 * 5);
  // The textbook's climb takes 4 moves when it succeeds, and 3 when it is stuck.
  const climb = lines.find((line) => line.startsWith('hill-climbing,0,8,')).split(',');
  assert.deepEqual(climb.slice(3).map(Math.round), [1000, Math.round(10 * plain), 4, 3]);

  await page.reload();
  await reads(page.locator('#compare-caption'), 'How many');
  await page.getByLabel('Watch').check();
  assert.equal((await shown(page)).run.step, 5);
});

test('Learn opens on a search under way, and its field goes to any step', async (t) => {
  const page = await open(t, address());
  await visit(page, 'Learn');
  assert.ok((await shown(page)).position.queens.length > 2);
  assert.equal(await page.getByRole('treeitem').count(), 153);
  await enter(page, 'Go to step', '12');
  await press(page, 'Step');
  assert.deepEqual([(await shown(page)).run.step, await page.locator('#learn-step').inputValue()], [13, '13']);
  await enter(page, 'Go to step', '99999');
  await reads(page.locator('[part=words]'), 'this board has 4 solutions');
  await press(page, 'Share');
  await page.getByLabel('Read-only').check();
  assert.match(await page.getByLabel('Embed', { exact: true }).inputValue(), /step="\d+" readonly>/);
});

test('the plot of Compare is saved with its legend and caption, and the CSV tells where it gave up', async (t) => {
  const page = await open(t, learn('size=13&compare=all'));
  await page.locator('#compare-table[aria-busy=false]').waitFor();
  const save = async (button) => {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
    return readFileSync(await download.path());
  };
  const csv = String(await save('Download CSV'));
  assert.match(csv, /^method,size,.*,given_up_after_placements\r\n/);
  assert.match(csv, /^backtracking,8,113,2056,\r$/m);
  assert.match(csv, /^backtracking,13,111,,1000000\r$/m);

  const files = [String(await save('Plot as SVG')), [...(await save('Plot as PNG'))]];
  const { texts, difference } = await page.evaluate(async ([svg, bytes]) => {
    const png = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const [left, right] = [png, image].map((picture) => {
      const context = new OffscreenCanvas(png.width, png.height).getContext('2d');
      context.drawImage(picture, 0, 0, png.width, png.height);
      return context.getImageData(0, 0, png.width, png.height).data;
    });
    const ink = right.filter((value) => value < 128).length;
    return {
      texts: new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent,
      difference: left.filter((value, index) => Math.abs(value - right[index]) > 128).length / ink,
    };
  }, files);
  assert.match(texts, /to find every solution.*Backtracking.*Arc consistency.*given up/);
  assert.ok(difference < 0.3, `the PNG differs from the SVG in ${difference} of its ink`);
});

test('a long comparison can be stopped, and goes on when it is asked to', async (t) => {
  const page = await open(t, learn('size=64&compare=moves'));
  await press(page, 'Stop');
  await reads(page.locator('#compare-body'), 'not run');
  await press(page, 'Continue');
  await page.locator('#compare-table[aria-busy=true]').waitFor();
  await visit(page, 'Play');
  await page.locator('#working').waitFor({ state: 'hidden' });
});

test('pruning, a local search and Compare are accessible in both schemes, and fit a phone', async (t) => {
  const page = await open(t, address(), { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });
  for (const fields of ['method=arc-consistency&at=40', 'method=hill-climbing&at=9', 'size=5&compare=moves']) {
    await page.goto(learn(fields));
    await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    assert.deepEqual(await faultsInBothSchemes(page), [], fields);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("the lesson's answers are those of the runs that it shows", async (t) => {
  const page = await open(t, new URL('examples/lesson.html', ROOT));
  const words = (id) => page.locator(`#${id} [part=words]`);
  await reads(words('backtracking'), 'Row 2 has no square left');
  await reads(words('forward'), 'Row 5 has no square left');
  await reads(words('fewest'), 'The queen on (2, 4) prunes');
  await reads(words('arcs'), '(3, 5) has lost its last support in row 2');
  await reads(words('climb'), '17 attacking pairs');
  for (const [id, end] of [
    ['climb', 'Stuck'],
    ['sideways', 'A solution'],
  ]) {
    await page.locator(`#${id}`).getByRole('button', { name: 'To the end' }).click();
    await reads(page.locator(`#${id} [part=title]`), end);
  }
  await reads(words('sideways'), 'after 16 moves');
  // Exercise 3 rests on the last row.
  await reads(page.locator('#placements tr:last-child td:last-child'), /\d/);
  const [, , fewest, arcs] = await page.locator('#placements tr:last-child td').allTextContents();
  assert.ok(10 * Number(fewest) < Number(arcs.replace(',', '')), `${fewest}, ${arcs}`);
});
