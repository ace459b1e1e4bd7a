// Opens each HTML example of the manual beside nqueens.js. A script that uses `document` runs in the example above it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isForBrowser, PAGES, withExpectations } from '../support/manual.js';
import { queensOf } from './embed.js';
import { cell, nextFrame, ROOT, reads, serve, useChromium } from './support.js';

const open = useChromium();
const SCRIPT = readFileSync(new URL('dist/nqueens.js', ROOT));
const SCRIPT_TAG = '<script src="nqueens.js"></script>';

/** Opens a tab, and returns it with `show(html)`. An example that leaves out the script's tag is given one. */
async function openTab(t) {
  const files = { '/': '', '/nqueens.js': SCRIPT };
  const page = await open(t, await serve(t, files));
  async function show(html) {
    files['/'] = html.includes(SCRIPT_TAG) ? html : SCRIPT_TAG + html;
    await page.reload();
    await nextFrame(page);
  }
  return { page, show };
}

/** Runs a script in the page, and compares the values that its comments give. */
async function run(page, script) {
  const pairs = await page.evaluate(`{
    const pairs = [];
    const expect = (value, expected) => pairs.push([value, expected]);
    ${withExpectations(script)}
    pairs;
  }`);
  for (const [value, expected] of pairs) assert.deepEqual(value, expected);
}

test('every example runs, and each of its elements shows a board and no error', async (t) => {
  const { page, show } = await openTab(t);
  for (const { lang, text } of PAGES.flatMap(({ examples }) => examples).filter(isForBrowser)) {
    await (lang === 'html' ? show(text) : run(page, text));
    for (const element of await page.locator('n-queens-board, n-queens-search').all()) {
      assert.ok(await element.locator('canvas').first().isVisible(), text);
    }
    assert.deepEqual(await page.locator('[part=error]:visible').allTextContents(), [], text);
  }
});

/** The first HTML example of a page that has these words. */
function example(name, words) {
  const { examples } = PAGES.find((page) => page.name.endsWith(name));
  return examples.find(({ lang, text }) => lang === 'html' && text.includes(words)).text;
}

test('the examples that the README and the tutorials start with do what they say', async (t) => {
  const { page, show } = await openTab(t);
  const board = page.locator('n-queens-board');

  await show(example('README.md', 'locked'));
  await cell(board, 0, 1).click();
  await cell(board, 2, 4).click();
  assert.equal((await queensOf(board)).join(' '), '0,1 2,4');

  await show(example('embedding.md', 'Well done'));
  for (const [row, column] of [1, 3, 5, 0, 2, 4].entries()) {
    assert.ok(await page.getByText('Well done').isHidden());
    if (row > 0) await cell(board, row, column).click();
  }
  await page.getByText('Well done').waitFor();

  await show(example('package.md', '<output>'));
  await reads(page.locator('output'), '14200');
});
