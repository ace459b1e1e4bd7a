// The Count mode, and what it keeps between visits.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ALL } from '../node/support.js';
import { address, enter, press, visit } from './page.js';
import { ROOT, reads, useChromium } from './support.js';

const open = useChromium();
const KEY = 'nqueens-count';
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
const progressOf = (page) => page.locator('#count-progress').evaluate(({ value }) => value);

/** Presses Stop from inside the page at the first sign of progress, so that no machine is too fast for the test. */
function stopEarly(page, from = 0) {
  return page.evaluate((from) => {
    const bar = document.querySelector('#count-progress');
    new MutationObserver((_, observer) => {
      if (!(bar.value > from)) return;
      observer.disconnect();
      document.querySelector('#count-start').click();
    }).observe(bar, { attributes: true });
  }, from);
}

/** Opens the page with a text in storage, which is put there only once. */
async function openWith(t, place, text) {
  const prepare = `if (location.protocol === 'file:') localStorage['${KEY}'] ??= ${JSON.stringify(text)}`;
  return open(t, address(place), { prepare });
}

test('size 17 is counted in workers as 95,815,104, across a Stop and a reload', async (t) => {
  const page = await open(t, address('mode=count&size=17'));
  await enter(page, 'Workers', '2');
  await stopEarly(page);
  await press(page, 'Count size 17');
  await reads(page.locator('#count-title'), 'Stopped at');
  assert.equal(page.workers().length, 2);
  await visit(page, 'Learn');
  await page.reload();
  await reads(page.getByRole('alert'), /Your count of size 17 is .*% done/);
  await press(page, 'Resume');
  await reads(page.locator('#count-title'), /^95,815,104$/);
  await reads(page.locator('#count-published'), 'Matches the published total');
  assert.deepEqual((await stored(page)).counts, []);
});

test('a count goes on with no frames and no timers, as in a hidden tab, and behind another mode', async (t) => {
  const page = await open(t, address('mode=count&size=14&unique=1'));
  const notice = await page.evaluate(() => {
    Object.assign(globalThis, { requestAnimationFrame: () => 0, setTimeout: () => 0 });
    document.querySelector('#count-start').click();
    document.querySelector('[data-mode=check]').click();
    const text = document.querySelector('#notice-text');
    return new Promise((resolve) =>
      new MutationObserver(() => resolve(text.textContent)).observe(text, { childList: true }),
    );
  });
  assert.match(notice, /size 14 up to symmetry is done: 45,752/);
});

test('a long count shows its time first, then holds a lock and saves as it goes', async (t) => {
  const page = await open(t, address('mode=count&size=22'));
  await enter(page, 'Workers', '1');
  await press(page, 'Count size 22');
  await reads(page.locator('#count-title'), /^About [\d.,]+ (second|minute|hour|day)/);
  assert.match(await page.locator('#count-plot svg').getAttribute('aria-label'), /Size 12: .*Size 13: /);
  await press(page, 'Start counting');
  await page.waitForFunction((key) => JSON.parse(localStorage.getItem(key)).counts.length === 1, KEY);
  await reads(page.locator('#count-left'), /about .* left/);
  assert.equal(await page.evaluate(async () => (await navigator.locks.query()).held.length), 1);
  await page.reload();
  await reads(page.locator('#count-title'), 'Stopped at');
  await press(page, 'Discard size 22');
  await reads(page.locator('#count-title'), 'How many');
});

test('a finished total stays in view while it is counted again, and after Stop', async (t) => {
  const totals = [{ size: 18, unique: false, total: String(ALL[18]), seconds: 9 }];
  const page = await openWith(t, 'mode=count&size=18', JSON.stringify({ version: 1, totals }));
  await stopEarly(page);
  await press(page, 'Count again');
  await reads(page.locator('#count-title'), 'Stopped at');
  await reads(page.locator('#count-published:visible'), 'gave 666,090,624');
});

test('a saved count of version 1 is resumed', async (t) => {
  const page = await openWith(t, '', readFileSync(new URL('tests/fixtures/saved-count-v1.json', ROOT), 'utf8'));
  await press(page, 'Resume');
  await reads(page.locator('#count-title'), /^95,815,104$/);
});

test('a damaged checkpoint is refused, and can be discarded', async (t) => {
  const counts = [null, { size: 99 }, { size: 9, unique: false, checkpoint: 'nonsense', fraction: 0.5, seconds: 1 }];
  const page = await openWith(t, 'mode=count&size=9', JSON.stringify({ version: 1, counts, timings: [7] }));
  await press(page, 'Resume');
  await reads(page.locator('#count-words'), 'damaged');
  await press(page, 'Discard it');
  await press(page, 'Count size 9');
  await reads(page.locator('#count-title'), /^352$/);
});

test('what a later version stored is left as it is', async (t) => {
  const page = await openWith(t, 'mode=count', '{"version":2,"more":true}');
  await press(page, 'Count size 8');
  await reads(page.locator('#count-title'), /^92$/);
  assert.deepEqual(await stored(page), { version: 2, more: true });
});

const STORAGE = {
  forbidden: () => Object.defineProperty(globalThis, 'localStorage', { get: () => document.querySelector('!') }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
};

for (const [state, prepare] of Object.entries(STORAGE)) {
  test(`with storage ${state}, a count still stops and resumes`, async (t) => {
    const page = await open(t, address('mode=count&size=18'), { prepare });
    await enter(page, 'Workers', '1');
    await stopEarly(page);
    await press(page, 'Count size 18');
    await reads(page.locator('#count-words'), 'not saving progress');
    await reads(page.locator('#count-title'), 'Stopped at');
    const stopped = await progressOf(page);
    await stopEarly(page, stopped);
    await press(page, 'Resume');
    await page.locator('#count-start', { hasText: 'Resume' }).waitFor();
    assert.ok((await progressOf(page)) > stopped);
  });
}

test('Count opens on the small totals, and its own total and the workers outlast a reload and a change of size', async (t) => {
  const page = await open(t, address('mode=count&size=10'));
  await reads(page.locator('#count-small'), '2,680');
  const small = [4, 5, 6, 7, 8, 9, 10, 11].map((size) => ALL[size].toLocaleString('en'));
  assert.deepEqual(await page.locator('#count-small dd').allTextContents(), small);
  assert.equal(await page.locator('#count-plot svg').count(), 0);
  await enter(page, 'Workers', '3');
  await press(page, 'Count size 10');
  await reads(page.locator('#count-title'), /^724$/);
  await page.reload();
  await reads(page.locator('#count-title'), /^724$/);
  await press(page, 'Larger board');
  await reads(page.locator('#count-title'), 'How many');
  await press(page, 'Smaller board');
  await reads(page.locator('#count-title'), /^724$/);
  assert.equal(await page.locator('#count-workers').inputValue(), '3');
});

test('a count in one tab shows in another as running, can be stopped there, and ends there too', async (t) => {
  const first = await open(t, address('mode=count&size=21'));
  const second = await first.context().newPage();
  const timings = [{ size: 21, workers: 1, seconds: 1 }];
  await first.evaluate(
    ([key, timings]) => localStorage.setItem(key, JSON.stringify({ version: 1, timings })),
    [KEY, timings],
  );
  await enter(first, 'Workers', '1');
  await press(first, 'Count size 21');
  await second.goto(address('mode=count&size=21'));
  await reads(second.locator('#count-words'), 'running in another tab');
  await reads(first.locator('#count-done'), 'found');
  await press(second, 'Stop');
  for (const page of [first, second]) await reads(page.locator('#count-title'), 'Stopped at');
  for (const page of [second, first]) await enter(page, 'Board size', '14');
  await press(first, 'Count size 14');
  await reads(second.locator('#count-title'), /^365,596$/);
});

test('a double click on Discard or Resume is one action, and Discard can be undone', async (t) => {
  const [saved] = JSON.parse(readFileSync(new URL('tests/fixtures/saved-count-v1.json', ROOT), 'utf8')).counts;
  const counts = [{ ...saved, size: 20 }, { ...saved, size: 21 }, saved];
  const page = await openWith(t, 'mode=count&size=17', JSON.stringify({ version: 1, counts, timings: [] }));
  await page.getByRole('button', { name: 'Discard size 20' }).dblclick();
  assert.equal((await stored(page)).counts.length, 2);
  await press(page, 'Undo');
  assert.deepEqual(
    (await stored(page)).counts,
    counts.map((count) => ({ ...count, queens: [], blocked: [] })),
  );
  await page.locator('#count-start').dblclick();
  await reads(page.locator('#count-title'), /^(Counting size 17|95,815,104)$/);
});

test('a count on a fresh page gives no estimate while its workers start', async (t) => {
  const page = await open(t, address('mode=count&size=18'));
  const first = await page.evaluate(() => {
    const [done, left] = ['#count-done', '#count-left'].map((id) => document.querySelector(id));
    const start = performance.now();
    document.querySelector('#count-start').click();
    return new Promise((resolve) => {
      const look = () => done.textContent.includes('found') && resolve([performance.now() - start, left.textContent]);
      new MutationObserver(look).observe(done, { childList: true });
    });
  });
  assert.ok(first[0] >= 2000 || first[1] === '', String(first));
});

test('the browser is asked to keep its storage once a count has taken a minute, and not before', async (t) => {
  const prepare = () => {
    const now = performance.now.bind(performance);
    Object.assign(globalThis, { asked: 0, skipped: 0 });
    performance.now = () => now() + skipped;
    if (isSecureContext) navigator.storage.persist = async () => ++asked > 0;
  };
  const page = await open(t, `${address()}#v=2&mode=count&size=24&queens=0-1`, { prepare });
  await page.locator('#count-start').click();
  await page.waitForFunction(() => localStorage.getItem('nqueens-count-positions'));
  assert.equal(await page.evaluate(() => asked), 0);
  await page.evaluate(() => (skipped = 60_000));
  await page.waitForFunction(() => asked > 0);
  await page.locator('#count-start').click();
  await reads(page.locator('#count-title'), 'Stopped at');
  assert.equal(await page.evaluate(() => asked), 1);
});
