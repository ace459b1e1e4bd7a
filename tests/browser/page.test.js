// The page opened from disk: Play, the size field, the address and Share.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { oracle } from '../node/support.js';
import { address, columnsOf, enter, pick, positionOf, press, visit } from './page.js';
import { cell, faultsOfAccess, reads, useChromium } from './support.js';

const open = useChromium();

test('size 8 is solved by clicks, with the ways to finish counted after each', async (t) => {
  const page = await open(t, address());
  const queens = [];
  for (const square of [0, 4, 7, 5, 2, 6, 1, 3].entries()) {
    await reads(page.locator('#play-outlook'), new RegExp(`^${oracle({ size: 8, queens }).length} ways? to finish`));
    await cell(page.locator('#board'), ...square).click();
    queens.push(square);
  }
  await reads(page.locator('#play-title'), 'Solved');
  assert.deepEqual(await page.context().cookies(), []);
});

test('a conflict and a dead end are said in words, and hints lead out of them to a solution', async (t) => {
  const page = await open(t, address('size=4'));
  const [board, outlook] = [page.locator('#board'), page.locator('#play-outlook')];
  await cell(board, 0, 0).click();
  await reads(outlook, 'Dead end');
  await cell(board, 3, 0).click();
  await reads(page.locator('#play-verdict'), 'share column 0');
  await press(page, 'Undo');
  for (let move = 0; move < 5; move++) {
    await press(page, 'Hint');
    await reads(outlook, move === 0 ? 'Lift the queen on (0, 0)' : 'Try a queen');
    await board.getByRole('gridcell', { name: /suggested|crossed out/ }).click();
  }
  await reads(page.locator('#play-title'), 'Solved');
});

test('blocked squares are honoured by the count and by Solve', async (t) => {
  const page = await open(t, address('size=4'));
  await pick(page, 'Blocks a square');
  await cell(page.locator('#board'), 0, 1).click();
  await reads(page.locator('#play-outlook'), '1 way to finish');
  await press(page, 'Solve');
  await reads(page.locator('#play-title'), 'Solved');
  assert.deepEqual(await columnsOf(page), [2, 0, 3, 1]);
  await page.keyboard.press('Control+z');
  assert.deepEqual(await positionOf(page), { size: 4, queens: [], blocked: [[0, 1]] });
});

test('the link of a numbered puzzle opens with its queens locked, until the puzzle is left', async (t) => {
  const page = await open(t, address('size=6&puzzle=7&queens=0-1&given=0-1'));
  await reads(page.locator('#play-title'), 'Puzzle 7');
  await press(page, 'Solve');
  await reads(page.locator('#play-title'), 'Solved');
  await page.reload();
  await press(page, 'Clear');
  assert.deepEqual(await columnsOf(page), [1]);
  await press(page, 'Leave the puzzle');
  await reads(page.locator('#play-title'), 'Place 6 queens');
});

test('Play opens on Hint and Undo alone, and a solved board offers the next size that has a solution', async (t) => {
  const page = await open(t, address('size=1'));
  const controls = () => page.locator('#play :is(button, input, summary):visible').allTextContents();
  await reads(page.locator('#play-outlook'), '1 way to finish');
  assert.deepEqual(await controls(), ['Hint', 'Undo', 'More']);
  await cell(page.locator('#board'), 0, 0).click();
  assert.deepEqual(await controls(), ['Try size 4', 'Undo', 'More', 'Send this board to another mode']);
  for (const button of ['Try size 4', 'Solve', 'Try size 5']) await press(page, button);
  await reads(page.locator('#play-title'), 'Place 5 queens');
});

test('the words follow the tool, which has one label in every mode and is off after a reload', async (t) => {
  const page = await open(t, address('queens=0-0'));
  for (const mode of ['Count', 'Learn', 'Play']) {
    await visit(page, mode);
    await pick(page, 'Blocks a square');
  }
  await reads(page.locator('#play-verdict'), 'Click a square to block it');
  await cell(page.locator('#board'), 7, 6).click();
  await page.reload();
  await reads(page.locator('#play-verdict'), 'Click a queen to lift it');
  await cell(page.locator('#board'), 0, 0).click();
  assert.deepEqual(await positionOf(page), { size: 8, queens: [], blocked: [[7, 6]] });
});

test('Help gives the rules, every mode, the keys, what is stored and the licence', async (t) => {
  const page = await open(t, address(), { viewport: { width: 320, height: 640 } });
  await press(page, 'Help');
  await reads(page.getByRole('dialog'), /no two share a row.*Ctrl\+Z.*stay in this browser.*MIT licence/s);
  const terms = await page.locator('#help dt').allTextContents();
  for (const mode of await page.locator('#tabs a').allTextContents()) assert.ok(terms.includes(mode), mode);
  assert.deepEqual(await faultsOfAccess(page), []);
  await press(page, 'Close');
  assert.equal(await page.getByRole('dialog').count(), 0);
});

test('every mode prints its board, and no tab or button', async (t) => {
  const page = await open(t, address());
  for (const mode of ['play', 'check', 'learn', 'solutions', 'count']) {
    await page.goto(address(`mode=${mode}&size=6&queens=0-1`));
    await page.locator(`#${mode}`).waitFor();
    await page.emulateMedia({ media: 'print' });
    const controls = page.locator(':is(nav, summary, button:not(:has(n-queens-board))):visible');
    assert.deepEqual(await controls.allTextContents(), [], mode);
    assert.ok(await page.locator('n-queens-board:visible').count());
  }
});

test('a dark screen prints a light board, and is dark again afterwards', async (t) => {
  const page = await open(t, address('size=4&queens=3-3'), { colorScheme: 'dark' });
  await reads(page.locator('#play-outlook'), 'Dead end');
  await page.locator('#board canvas').evaluate((canvas) => {
    const pen = canvas.getContext('2d');
    globalThis.isLight = () => pen.getImageData(canvas.width / 8, canvas.width / 8, 1, 1).data[0] > 128;
    pen.fill = new Proxy(pen.fill, {
      apply(...call) {
        Reflect.apply(...call);
        if (matchMedia('print').matches) globalThis.wasLightOnPaper = isLight();
      },
    });
  });
  await page.pdf();
  assert.equal(await page.evaluate(() => globalThis.wasLightOnPaper), true);
  await page.waitForFunction(() => !isLight());
});

test('what is hidden stays so, whatever rule gives it a display', async (t) => {
  const page = await open(t, address('mode=learn'));
  await page.addStyleTag({ content: '#learn #compare { display: flex }' });
  assert.equal(await page.locator('#compare').evaluate((part) => getComputedStyle(part).display), 'none');
});

test('a bad size gets a message beside the field in every mode', async (t) => {
  const page = await open(t, address());
  const limits = { Play: '1,000,000', Check: '1,000,000', Learn: '64', Solutions: '32', Count: '28' };
  for (const [mode, limit] of Object.entries(limits)) {
    await visit(page, mode);
    for (const size of ['-1', '8.5', '0', '8,5', '1e3', '1000001', ...(Number(limit) < 50 ? ['50'] : [])]) {
      await enter(page, 'Board size', size);
      assert.match(await page.locator('#size-message').textContent(), new RegExp(`whole number from 1 to ${limit}\\.`));
      assert.equal((await positionOf(page)).size, mode === 'Learn' ? 6 : 8);
    }
  }
  await visit(page, 'Play');
  await enter(page, 'Board size', '50');
  await reads(page.locator('#play-title'), 'Place 50 queens');
  await visit(page, 'Count');
  assert.equal(await page.locator('#size').inputValue(), '8');
  await page.goto(address('mode=count&size=50'));
  await reads(page.getByRole('alert'), 'Count goes up to size 28, not 50');
});

test('Back and Forward go between modes and links, undo no move, and leave the page after any number', async (t) => {
  const page = await open(t);
  await page.goto(address());
  await press(page, 'Smaller board');
  await cell(page.locator('#board'), 2, 5).click();
  await press(page, 'Check this');
  await page.reload();
  await reads(page.locator('#check-reading'), /size 7.*\(2,\s5\)/);
  await visit(page, 'Play');
  await page.evaluate(() => {
    for (let move = 0; move < 60; move++) document.querySelector(move % 2 ? '#size-down' : '#size-up').click();
  });
  for (const row of [0, 1]) await cell(page.locator('#board'), row, 2 * row).click();
  const shows = (name) => page.getByRole('heading', { name }).waitFor();
  await page.goto(address('size=5'));
  await shows('Place 5 queens');
  await page.goBack();
  await shows('2 of 7 placed');
  await page.goForward();
  await shows('Place 5 queens');
  for (let entry = 0; entry < 3; entry++) await page.goBack();
  await shows('2 of 7 placed');
  await page.goBack();
  assert.equal(page.url(), 'about:blank');
});

test('a damaged link gives a message, as text, and an empty board', async (t) => {
  const page = await open(t, address('size=6&queens=0-1.1-3'));
  await cell(page.locator('#board'), 2, 5).click();
  await page.goto(page.url().slice(0, -4));
  await reads(page.getByRole('alert'), 'cut short');
  assert.deepEqual(await positionOf(page), { size: 8, queens: [], blocked: [] });
  await page.goto(address('mode=<img src=x>&size=4'));
  await reads(page.getByRole('alert'), '<img src=x>');
});

test('size 1,000,000 is solved, and any of its queens can be brought into view', async (t) => {
  const page = await open(t, address());
  await enter(page, 'Board size', '1,000,000');
  await press(page, 'Solve');
  await reads(page.locator('#play-verdict'), '1,000,000 queens, and none attacks another');
  await page.reload();
  await reads(page.locator('#play-title'), 'Solved');
  await enter(page, 'Find row', '765432');
  const [lines, column] = await page.locator('#board').evaluate(({ position: { queens } }) => {
    const distinct = (line) => new Set(queens.map(line)).size;
    return [[([r]) => r, ([, c]) => c, ([r, c]) => r - c, ([r, c]) => r + c].map(distinct), queens[765432][1]];
  });
  assert.deepEqual(lines, Array(4).fill(1e6));
  await reads(page.locator('#row-message'), column.toLocaleString('en'));
  await reads(page.locator('#board [part=zoom]'), /Rows 765,4\d\d–765,4\d\d/);
});

test('the board is copied and downloaded in every style, and as a PNG', async (t) => {
  const page = await open(t, address('size=4&queens=0-1.1-3.2-0.3-2'), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await press(page, 'Share');
  const styles = {
    rows: /^\.Q\.\.\n/,
    matrix: /\[0, ?1, ?0, ?0\]/,
    columns: /^\[1, ?3, ?0, ?2\]/,
    algebraic: /^b4 d3 a2 c1/,
    fen: /^1Q2\/3Q\/Q3\/2Q1/,
    csv: /^0,1,0,0\n/,
    svg: /<svg/,
    png: /^\x89PNG/,
  };
  for (const [style, pattern] of Object.entries(styles)) {
    await page.getByLabel('Export', { exact: true }).selectOption(style);
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    assert.match(readFileSync(await download.path(), 'latin1'), pattern);
    await press(page, 'Copy');
    await reads(page.locator('#share-status'), 'Board copied');
    if (style !== 'png') assert.match(await page.evaluate(() => navigator.clipboard.readText()), pattern);
  }
});

test('Embed locks the queens of a puzzle, and never those that a player added', async (t) => {
  const page = await open(t, address('size=6&queens=0-1&given=0-1'));
  await press(page, 'Share');
  assert.match(await page.locator('#share-embed').inputValue(), /queens="b6" locked controls/);
  await press(page, 'Close');
  await cell(page.locator('#board'), 1, 1).click();
  await press(page, 'Share');
  assert.match(await page.locator('#share-embed').inputValue(), /queens="b6 b5" controls/);
});

test('the page draws its empty board before it compiles the module or mounts another mode', async (t) => {
  const page = await open(t, address());
  await page.addInitScript(() => {
    globalThis.order = new Set();
    const noting = (name, trap) => ({
      [trap](...all) {
        globalThis.order.add(name);
        globalThis.mounted ??= document.querySelectorAll('#panels > *').length;
        return Reflect[trap](...all);
      },
    });
    const pen = CanvasRenderingContext2D.prototype;
    pen.fill = new Proxy(pen.fill, noting('drawn', 'apply'));
    WebAssembly.Module = new Proxy(WebAssembly.Module, noting('compiled', 'construct'));
  });
  await page.reload();
  await reads(page.locator('#play-outlook'), '92 ways');
  assert.deepEqual(await page.evaluate(() => [...globalThis.order]), ['drawn', 'compiled']);
  assert.equal(await page.evaluate(() => globalThis.mounted), 1);
});
