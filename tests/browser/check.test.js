// Check's readings, assignments, replays and classes.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { mistaken, sound } from '../node/solvers.js';
import { address, deliver, enter, positionOf, press } from './page.js';
import { faultsOfAccess, reads, useChromium } from './support.js';

const open = useChromium();
const says = (page, part, words) => reads(page.locator(`#check-${part}`), words);

async function isAccessible(page, colorScheme) {
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  assert.deepEqual(await faultsOfAccess(page), []);
}

test('Check says how it read a text, shades the rest, and offers the other reading', async (t) => {
  const page = await open(t, address('mode=check'));
  await deliver(page, 'paste', 'My board\n1 2 3 3\nDone');
  await says(page, 'reading', /1 list of columns, from 0.*2 shaded lines/);
  const bands = await page.locator('#check-text').evaluate((area) => getComputedStyle(area).backgroundPositionY);
  assert.match(bands, /^0px, [\d.]+px$/);
  assert.ok(await page.locator('#check-replay').isHidden());
  await press(page, 'Number rows and columns from 1');
  await says(page, 'reading', 'from 1');
  await page.getByText('Given queens and blocked squares').click();
  await isAccessible(page, 'dark');
  await page.reload();
  await says(page, 'reading', 'from 1');
  assert.deepEqual((await positionOf(page)).queens[0], [0, 0]);
});

test('Check marks a count, on the position that was set', async (t) => {
  const page = await open(t, address('mode=check'));
  await deliver(page, 'paste', '2113');
  await says(page, 'task-words', 'The task is the number of solutions at size 8, judging by the text.');
  await says(page, 'verdict', /92 solutions.*one direction of diagonal/);
  await page.getByText('Given queens and blocked squares').click();
  await page.locator('#check-given').fill('b4 d5');
  await deliver(page, 'paste', 'Total: 2');
  await says(page, 'title', 'The right count');
  await page.reload();
  await says(page, 'title', 'The right count');
});

test('Check replays a log to its first wrong step, and keeps its place', async (t) => {
  const page = await open(t, address('mode=check'));
  await deliver(page, 'paste', `n = 8\n${mistaken(8, 'no undo of one diagonal').log}`);
  await says(page, 'verdict', /You never tried .* The queen that you lifted from/);
  assert.equal(await page.locator('#board').evaluate((board) => board.marks.length), 2);
  await page.getByText('Find the bug in your solver').click();
  await isAccessible(page, 'light');
  await page.locator('#check-seek').fill('1');
  await page.locator('#check-step').click();
  await page.reload();
  await reads(page.locator('#check-lines [aria-current]'), 'place 2 4');
  assert.equal((await positionOf(page)).queens.length, 3);
  await press(page, 'To the fault');
  await reads(page.locator('#check-lines [data-tone=bad]'), /\d/);
  // From the end, it plays from the first line, and it pauses by itself at the fault.
  await press(page, 'Replay');
  await reads(page.locator('#check-lines [aria-current]'), 'place 1 2');
  await press(page, 'Pause');
  await page.locator('#check-seek').press('End');
  await press(page, 'Back');
  await press(page, 'Replay');
  await reads(page.locator('#check-lines [data-tone=bad]'), /\d/);
  await says(page, 'play', 'Replay');

  const say = (_, __, queens) => JSON.stringify([0, 1, 2, 3, 4].map((row) => queens[row]?.[1] ?? -1));
  for (const [size, parts] of [[6], [5, { say }]]) {
    await deliver(page, 'paste', sound({ size }, parts).lines.join('\n'));
    await says(page, 'reading', `log at size ${size}`);
    await says(page, 'title', 'No wrong step');
  }
  // A log that stops at its first solution ends on that solution.
  await deliver(page, 'paste', 'n = 4\nplace 0 0\nplace 0 1\nplace 1 3\nplace 2 0\nplace 3 2');
  await says(page, 'reading', 'log at size 4');
  await says(page, 'title', 'No wrong step');
  assert.equal((await positionOf(page)).queens.length, 4);
});

test('Check marks a class, keeps it, and saves it with no formula', async (t) => {
  const page = await open(t, address('mode=check'));
  const files = { '=1+1.txt': '[[2, 4, 1, 3]]', 'ada.txt': '2 4 1 3\n3 1 4 2', 'bob.txt': '.Q..\n...Q\nQ..\n..Q.' };
  const given = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  await page.locator('#check-file').setInputFiles(given);
  await says(page, 'class-title', '1 of 3 files correct');
  await page.getByRole('button', { name: 'ada.txt' }).click();
  await says(page, 'title', 'All correct');
  // The row still has the focus, so the class was not marked again.
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'ada.txt');
  await page.reload();
  await says(page, 'title', 'All correct');
  await isAccessible(page, 'dark');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  const rows = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\n');
  assert.deepEqual(
    rows.map((row) => row.split(',', 2).join()),
    ['file,verdict', "'=1+1.txt,wrong", 'ada.txt,correct', 'bob.txt,unreadable'],
  );
  await page.getByLabel('Asked for').selectOption('one');
  await reads(page.locator('#check-papers [data-tone]').first(), 'correct');
});

test('what the user has set stands, and a count that fits another size gets no verdict', async (t) => {
  const page = await open(t, address('mode=check'));
  await deliver(page, 'paste', '724');
  await says(page, 'verdict', '724 is right at size 10, and wrong at size 8');
  await page.getByLabel('Keep this size').check();
  await says(page, 'title', 'Not the right count');
  await deliver(page, 'paste', '[2, 4, 1, 3]');
  await says(page, 'verdict', 'size 4, but size 8 was asked for');
  await page.getByLabel('Keep this size').uncheck();
  await says(page, 'title', 'A valid solution');
  await deliver(page, 'paste', '[[".Q..","...Q","Q...","..Q."]]');
  await says(page, 'task-words', 'all solutions at size 4');
  await says(page, 'title', '1 fault');
  await deliver(page, 'paste', 'Number of solutions for N=8: 92');
  await says(page, 'title', 'The right count');
  await deliver(page, 'paste', '[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[3, 0, 4, 1, 5, 2]');
  await says(page, 'verdict', 'is one that the answer lacks');
  await deliver(page, 'paste', 'def solve(n):\n    result = []\n    return result');
  await says(page, 'verdict', 'is source code');
  await deliver(page, 'paste', 'Mine\f\n.Q..\n...Q\nQ..\n..Q.');
  await says(page, 'excerpt', /: +Q\.\.\s*$/);
});

test('a slow check leaves no earlier verdict on show, and can be stopped', async (t) => {
  const page = await open(t, address('mode=check'));
  await deliver(page, 'paste', '92');
  await says(page, 'title', 'The right count');
  await enter(page, 'Board size', '19');
  await says(page, 'title', 'Checking…');
  await press(page, 'Stop');
  await says(page, 'title', 'Stopped');
  await press(page, 'Check it after all');
  await says(page, 'title', 'Checking…');
});

test('a folder is a class, a late file joins it, and its marks outlast the texts', async (t) => {
  const page = await open(t, address('mode=check'));
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const answers = {
    ada: '92',
    bob: `${`${'Thinking '.repeat(100)}\n`.repeat(400)}Total: 92`,
    eve: '2113',
    kim: 'Killed',
  };
  for (const [name, text] of Object.entries(answers)) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, 'out.txt'), text);
  }
  await page.locator('#check-folder').setInputFiles(folder);
  await says(page, 'class-title', '2 of 4 files correct, 1 wrong, 1 unreadable');
  await says(page, 'task-words', 'the number of solutions at size 8, judging by most of the files');
  await reads(page.getByRole('row', { name: 'eve' }), /wrong\s*2113.*one direction of diagonal/);
  const isCut = (cells) =>
    cells.some((cell) => cell.scrollWidth > cell.clientWidth || cell.scrollHeight > cell.clientHeight);
  assert.equal(await page.locator('#check-papers td').evaluateAll(isCut), false);
  await page.reload();
  await says(page, 'class-title', '2 of 4 files correct');
  await deliver(page, 'drop', '92');
  await says(page, 'class-title', '3 of 5 files correct');
  await page.getByRole('button', { name: 'bob' }).click();
  await says(page, 'title', 'Correct');
});

test('a log can be typed and edited, as the replay leaves the caret alone', async (t) => {
  const page = await open(t, address('mode=check'));
  await page.locator('#check-text').click();
  await page.keyboard.type('place 0 0\nplace 1 1');
  await reads(page.locator('#check-lines'), 'place 1 1');
  await page.keyboard.type('\nplace 2 2');
  assert.equal(await page.locator('#check-text').inputValue(), 'place 0 0\nplace 1 1\nplace 2 2');
});
