// "Test my code" in Check: the driver that it gives is run outside the page, and what that prints is pasted back.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fixture } from '../node/support.js';
import { address, press } from './page.js';
import { faultsOfAccess, reads, useChromium } from './support.js';

const open = useChromium();
const RIGHT = readFileSync(new URL('../data/solutions/right.js', import.meta.url), 'utf8');
const says = (page, part, words) => reads(page.locator(`#tester-${part}`), words);

async function openTester(t) {
  const page = await open(t, address('mode=check'), { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, 'Test my code');
  await page.getByLabel('Language').selectOption('JavaScript');
  return page;
}

/** Copies the driver, runs it below a source, and pastes the output. */
async function run(page, source) {
  await press(page, 'Copy driver');
  await says(page, 'status', 'Driver copied');
  const driver = await page.evaluate(() => navigator.clipboard.readText());
  const output = execFileSync(process.execPath, ['--input-type=commonjs'], {
    input: source + driver,
    encoding: 'utf8',
  });
  // `fill` would take seconds, as Chromium inserts a text line by line.
  await page.getByLabel('paste all that it prints').evaluate((area, value) => {
    Object.assign(area, { value }).dispatchEvent(new Event('input'));
  }, output);
}

test('a validator that forgets the columns is shown its smallest failure, and passes once it is mended', async (t) => {
  const page = await openTester(t);
  await page.getByLabel('Called as').fill('isValid');
  await run(page, RIGHT.replace('c === d || ', ''));
  await says(page, 'diagnosis', 'never checks for two queens in one column');
  const { size, queens } = await page.locator('#tester-board').evaluate((board) => board.position);
  assert.deepEqual([size, queens[0][1] === queens[1][1]], [2, true]);
  assert.equal(await page.locator('#tester-sizes tr').count(), 10);
  assert.deepEqual(await faultsOfAccess(page), []);
  await run(page, RIGHT);
  await says(page, 'verdict', /^Passed/);
  assert.ok(await page.locator('#tester-board').isHidden());
});

test("text that is not the chosen driver's output gets no verdict, and stays out of Check", async (t) => {
  const page = await openTester(t);
  await page.getByLabel('My function').selectOption('Lists the solutions');
  await run(page, RIGHT);
  await says(page, 'verdict', 'Passed: 8 of 8');
  await page.getByLabel('My function').selectOption('Counts the solutions');
  await says(page, 'failure', 'another problem');
  await page.getByLabel('paste all that it prints').fill('92');
  await says(page, 'failure', '#nqueens count start');
  await press(page, 'Close');
  assert.equal(await page.locator('#check-text').inputValue(), '');
});

test('the choices and the pasted output outlast a reload, and an entry of version 1 opens', async (t) => {
  const page = await openTester(t);
  const fields = async () => {
    await page.reload();
    await press(page, 'Test my code');
    const names = ['problem', 'language', 'call', 'output'];
    return Promise.all(names.map((name) => page.locator(`#tester-${name}`).inputValue()));
  };
  await page.getByLabel('Called as').fill('isValid');
  await run(page, RIGHT);
  assert.deepEqual((await fields()).slice(0, 3), ['valid', 'javascript', 'isValid']);
  await says(page, 'verdict', /^Passed/);
  await page.evaluate((text) => localStorage.setItem('nqueens-tester', text), fixture('tester-v1.json'));
  assert.deepEqual(await fields(), ['count', 'java', 'new Queens().count', '92']);
});
