// Check, Learn and Solutions.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solutions } from 'nqueens-wasm';
import { oracle } from '../node/support.js';
import { address, columnsOf, deliver, enter, positionOf, press, visit } from './page.js';
import { cell, reads, useChromium } from './support.js';

const open = useChromium();

test('Check says how a text was read and what is wrong, and Play goes on from it', async (t) => {
  const page = await open(t, address());
  await deliver(page, 'paste', 'answer = [2, 4, 6, 3, 5, 1]');
  await reads(page.locator('#check-verdict'), '(4, 3) and (6, 1) share an antidiagonal');
  await reads(page.locator('#check-reading'), /one board of size 6, with 6 queens: \(1,\s2\)/);
  assert.match(await cell(page.locator('#board'), 5, 0).getAttribute('aria-label'), /in conflict/);
  await press(page, 'Open in Play');
  await reads(page.locator('#play-title'), '1 conflict');
  await cell(page.locator('#board'), 5, 0).click();
  await visit(page, 'Check');
  assert.equal(await page.locator('#check-text').inputValue(), 'answer = [2, 4, 6, 3, 5, 1]');
});

test('Check takes the size from the field when the text has none', async (t) => {
  const page = await open(t, address('mode=check'));
  await page.locator('#check-text').fill('b6');
  await reads(page.locator('#check-reading'), /size 8.*\(2,\s1\)/);
  await enter(page, 'Board size', '6');
  await reads(page.locator('#check-reading'), /size 6.*\(0,\s1\)/);
});

test('Check grades a dropped list, and a click on a fault shows that board', async (t) => {
  const page = await open(t, address());
  const [lost, ...rest] = oracle({ size: 6 });
  await deliver(page, 'drop', JSON.stringify([...rest, rest[0], [0, 1, 2, 3, 4, 5]]));
  await reads(page.locator('#check-title'), '3 faults');
  for (const [name, columns] of [
    [/^Board 4 This board repeats/, rest[0]],
    [/^Missing/, lost],
    [/^Board 5/, [0, 1, 2, 3, 4, 5]],
  ]) {
    await page.getByRole('button', { name }).click();
    assert.deepEqual(await columnsOf(page), columns);
  }
  await page.locator('#check-text').fill(JSON.stringify([lost, ...rest]));
  await reads(page.locator('#check-title'), 'All correct');
});

test('Check opens a file in UTF-16, as PowerShell writes it', async (t) => {
  const page = await open(t, address('mode=check'));
  const buffer = Buffer.from('\ufeff.Q..\r\n...Q\r\nQ...\r\n..Q.\r\n', 'utf16le');
  await page.locator('#check-file').setInputFiles({ name: 'answer.txt', mimeType: 'text/plain', buffer });
  await reads(page.locator('#check-title'), 'A valid solution');
});

test('a refusal points at the place and keeps the text', async (t) => {
  const page = await open(t, address('mode=check'));
  const text = '👑 <b>mine</b>\n.Q..\n...Q\nQ..\n..Q.';
  await page.locator('#check-text').fill(text);
  await reads(page.locator('#check-excerpt'), /^Line 4: +Q\.\./);
  await press(page, 'Go there');
  const [value, start] = await page.locator('#check-text').evaluate((area) => [area.value, area.selectionStart]);
  assert.equal(value, text);
  assert.equal(text.slice(0, start).split('\n').length, 4);
});

test('Check judges a million pasted queens', async (t) => {
  const page = await open(t, address());
  // The odd columns and then the even ones solve every size that is 4 modulo 6.
  const columns = Array.from({ length: 1e6 }, (_, row) => (row < 5e5 ? 2 * row + 1 : 2 * row - 1e6));
  await deliver(page, 'paste', `[${columns}]`);
  await reads(page.locator('#check-title'), 'A valid solution');
  await deliver(page, 'paste', `[${columns.with(999_999, 1)}]`);
  await reads(page.locator('#check-verdict'), '(0, 1) and (999999, 1) share column 1');
  assert.equal(await page.locator('#size').inputValue(), '1,000,000');
});

test('Learn steps forwards and back, in words, with the attacker drawn and the line lit', async (t) => {
  const page = await open(t, address('mode=learn&size=4'));
  const lit = page.locator('[part=code] [aria-current]');
  for (let step = 0; step < 3; step++) await press(page, 'Step');
  await reads(page.locator('[part=words]'), /queen on \(0,\s0\) attacks \(1,\s1\) along a diagonal/);
  await reads(lit, 'skip it');
  assert.match(await cell(page.locator('#learn'), 0, 0).getAttribute('aria-label'), /queen, in conflict/);
  await press(page, 'Next solution');
  await reads(page.locator('[part=title]'), 'Solution 1');
  assert.deepEqual(await columnsOf(page), [1, 3, 0, 2]);
  await page.waitForURL(/at=\d\d/);
  await page.reload();
  await reads(lit, 'a solution');
  await press(page, 'Back');
  await press(page, 'Back');
  assert.deepEqual(await columnsOf(page), [1, 3, 0]);
});

test('Learn plays to the end, and counts the steps of the textbook search', async (t) => {
  const page = await open(t, address('mode=learn'));
  await page.getByLabel('Pause at solutions').uncheck();
  await page.getByLabel('Speed').fill('12');
  await press(page, 'Play');
  await reads(page.locator('[part=words]'), 'this board has 92 solutions');
  // The textbook search of size 8 tries 15,720 squares, and has 2,057 nodes with its root.
  assert.deepEqual(await page.locator('.tallies dd').allTextContents(), ['17,868', '2,056', '13,664', '2,056', '92']);
});

test('Solutions pages through a size in order, by buttons, keys and clicks', async (t) => {
  const page = await open(t, address('mode=solutions'));
  const all = oracle({ size: 8 });
  const shows = async (index) => {
    await reads(page.locator('#solutions-words'), `Number ${index + 1} has`);
    assert.deepEqual(await columnsOf(page), all[index]);
  };
  await reads(page.locator('#solutions-title'), '92 solutions');
  await press(page, 'Next solution');
  await shows(1);
  await page.getByRole('option', { name: /^7:/ }).click();
  await shows(6);
  await page.keyboard.press('End');
  await shows(91);
  await enter(page, 'Go to solution number', '93');
  await reads(page.locator('#solutions-jump-message'), 'from 1 to 92');
  await enter(page, 'Board size', '3');
  await reads(page.locator('#solutions-title'), 'No solutions');
});

test('size 8 has twelve symmetry classes, one of them of four', async (t) => {
  const page = await open(t, address('mode=solutions'));
  await page.getByLabel('One per symmetry class').check();
  await reads(page.locator('#solutions-title'), '12 symmetry classes');
  const seen = new Set();
  for (let number = 1; number <= 12; number++) {
    await enter(page, 'Go to solution number', String(number));
    await reads(page.locator('#solutions-words'), `Number ${number} has`);
    const images = await page
      .locator('#solutions-images n-queens-board')
      .evaluateAll((boards) => boards.map((board) => board.position.queens));
    for (const queens of images) seen.add(String(queens.map(([, column]) => column)));
  }
  assert.deepEqual(seen, new Set(oracle({ size: 8 }).map(String)));
  const columns = await columnsOf(page);
  await press(page, 'Mirrored top to bottom');
  assert.deepEqual(await columnsOf(page), columns.toReversed());
});

test('the gallery scrolls to the last of size 12 with few thumbnails, and jumps far in larger sizes', async (t) => {
  const page = await open(t, address('mode=solutions&size=12'));
  await reads(page.locator('#solutions-title'), '14,200 solutions');
  await page.locator('#gallery').evaluate((gallery) => gallery.scrollTo(0, gallery.scrollHeight));
  await page.getByRole('option', { name: '14,200: columns 11, 9, 7, 4, 2, 0, 6, 1, 10, 5, 3, 8' }).waitFor();
  assert.ok((await page.locator('#gallery n-queens-board').count()) < 50);

  for (const [size, at] of [
    [14, 299_999],
    [24, 999],
  ]) {
    await page.goto(address(`mode=solutions&size=${size}&at=${at}`));
    const [expected] = solutions(size, { start: at });
    await page.getByRole('option', { name: `: columns ${expected.join(', ')}`, selected: true }).waitFor();
    assert.equal((await positionOf(page)).size, size);
    assert.deepEqual(await columnsOf(page), expected);
  }
});

test('the gallery scrolls on past the end of its scroll bar', async (t) => {
  const page = await open(t, address('mode=solutions&size=14'));
  await reads(page.locator('#solutions-title'), '365,596 solutions');
  for (const number of [/^7\d,\d{3}: columns/, /^11\d,\d{3}: columns/]) {
    await page.locator('#gallery').evaluate((gallery) => gallery.scrollTo(0, gallery.scrollHeight));
    await page.getByRole('option', { name: number }).first().waitFor();
  }
});
