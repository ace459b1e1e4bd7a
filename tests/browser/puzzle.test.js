// The Puzzle mode, as a player on a phone meets it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generate, solveSync } from 'nqueens-wasm';
import { positionOf, press, visit } from './page.js';
import { clickSquare, finish, followHint, notesOf, ready, says } from './puzzle.js';
import { faultsOfAccess, ROOT, reads, useChromium } from './support.js';

const open = useChromium();
const PAGE = `${new URL('index.html', ROOT)}`;
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const linkTo = (level, size, seed) => `${PAGE}#mode=puzzle&size=${size}&level=${level}&seed=${seed}&v=2`;
const scrolls = (page) =>
  page.evaluate(({ documentElement: root } = document) => root.scrollHeight > 664 || root.scrollWidth > 390);

/** Closes the tab, and opens the plain address in another, which has only what is in storage. */
async function restart(page) {
  const context = page.context();
  await page.goto('about:blank');
  await page.close();
  const next = await context.newPage();
  await next.goto(PAGE);
  await ready(next);
  return next;
}

test('a puzzle of each level is finished on a phone from the hints alone, also over a restart', async (t) => {
  const size = 7;
  let page = await open(t, 'about:blank', PHONE);
  for (const [level, hardest] of [
    ['easy', /^Only \w+ is free/],
    ['medium', /would attack every free square/],
    ['hard', /would force/],
  ]) {
    const told = [];
    const playUntil = async (queens) => {
      while ((await positionOf(page)).queens.length < queens) {
        told.push(...(await followHint(page)));
        assert.equal(await scrolls(page), false);
      }
    };
    await page.goto(linkTo(level, size, 7));
    await says(page, 'kind', new RegExp(level, 'i'));
    await ready(page);
    if (level === 'hard') {
      await playUntil(5);
      const before = await notesOf(page);
      page = await restart(page);
      assert.deepEqual(await notesOf(page), before);
      await press(page, 'Undo');
      assert.notDeepEqual(await notesOf(page), before);
      await press(page, 'Redo');
    }
    await playUntil(size);
    await says(page, 'title', 'Solved');
    await says(page, 'words', `with ${told.length / 2} hints`);
    assert.ok(told.some((words) => hardest.test(words)));
    const columns = (await positionOf(page)).queens.map(([, column]) => column);
    assert.deepEqual(columns, solveSync(await generate(size, { level, seed: 7 })));
  }
  await press(page, 'Next');
  await says(page, 'title', 'Today');
});

test('the puzzle of the day follows the local date over midnight, and a missed day ends the streak', async (t) => {
  // The date in Auckland is ahead of UTC's for half the day. 1 March 2027 is a Monday.
  let page = await open(t, 'about:blank', { ...PHONE, timezoneId: 'Pacific/Auckland' });
  const setDate = (day, time = '09:00') => page.context().clock.setFixedTime(new Date(`2027-03-0${day}T${time}+13:00`));
  await setDate(1, '23:50');
  await page.goto(`${PAGE}#/puzzle`);
  await ready(page);
  assert.deepEqual(await positionOf(page), await generate(8, { level: 'easy', seed: 20270301 }));
  await clickSquare(page, [0, 0]);

  // A game that runs past midnight is kept, and counts for its own day.
  await setDate(2, '00:05');
  page = await restart(page);
  await says(page, 'title', 'Mon 1 Mar');
  await page.getByRole('button', { name: 'Today’s puzzle' }).waitFor();
  await finish(page);
  await press(page, 'Next');
  await says(page, 'kind', /Easy, 10/);
  await finish(page);
  await says(page, 'words', 'Streak: 2 days. Tomorrow’s puzzle is medium.');

  // The page stays open, and is looked at again the next day.
  const lookAgain = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await setDate(3);
  await lookAgain();
  await says(page, 'kind', /Medium, 8/);
  await says(page, 'streak', 'Streak: 2 days');

  await setDate(4);
  await lookAgain();
  await says(page, 'title', 'Today');
  await says(page, 'streak', 'start a streak');
  await finish(page);
  await says(page, 'words', 'Streak: 1 day.');
});

test('the clock runs only while the puzzle can be seen, and Undo does not turn it back', async (t) => {
  const page = await open(t, 'about:blank', PHONE);
  await page.clock.install();
  await page.goto(linkTo('easy', 8, 1));
  await ready(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  const seconds = async () => {
    const [minutes, rest] = (await page.locator('#puzzle-clock').textContent()).split(':');
    return 60 * minutes + Number(rest);
  };
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  const start = await seconds();
  await page.clock.runFor(30_000);
  await setHidden(false);
  await page.clock.runFor(7000);
  assert.equal(await seconds(), start + 7);
  await clickSquare(page, [0, 0]);
  await visit(page, 'Check');
  await page.clock.runFor(30_000);
  await visit(page, 'Puzzle');
  await press(page, 'Undo');
  assert.equal(await seconds(), start + 7);
});

test('a win is shared with its time, and nothing that is shared holds the solution', async (t) => {
  const prepare = () => Object.assign(navigator, { canShare: () => true, share: (told) => (globalThis.told = told) });
  const page = await open(t, linkTo('easy', 8, 3), { ...PHONE, prepare });
  const picture = async () => {
    await press(page, 'Share');
    await page.getByLabel('Export', { exact: true }).selectOption('svg');
    await page.locator('#share-copy[aria-disabled=false]').waitFor();
    const shared = await Promise.all(['preview', 'embed'].map((id) => page.locator(`#share-${id}`).inputValue()));
    await page.getByLabel('Export', { exact: true }).selectOption('png');
    await page.locator('#share-copy[aria-disabled=false]').waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    const png = readFileSync(await download.path(), 'base64');
    const [top, bottom] = await page.evaluate(async (png) => {
      const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(picture, 0, 0);
      const parts = [context.getImageData(0, 0, width, width), context.getImageData(0, width, width, height - width)];
      return parts.map(({ data }) => data.reduce((sum, byte) => (sum * 31 + byte) | 0));
    }, png);
    await press(page, 'Close');
    return { board: [...shared, top], caption: bottom };
  };
  await ready(page);
  const before = await picture();
  assert.match(before.board[1], / puzzle controls>/);
  await finish(page);
  const after = await picture();
  assert.deepEqual(after.board, before.board);
  assert.notEqual(after.caption, before.caption);

  await press(page, 'Share my time');
  const { text, url } = await page.evaluate(() => globalThis.told);
  assert.match(text, /^N-Queens: Puzzle 3 \(easy, 8\s×\s8\)\. Solved in \d+:\d\d with no hints\.$/);
  assert.equal(url.replace(/&time=\d+/, ''), linkTo('easy', 8, 3));
  const friend = await open(t, url, PHONE);
  await ready(friend);
  assert.deepEqual(await positionOf(friend), await generate(8, { level: 'easy', seed: 3 }));
  await says(friend, 'words', /time to beat is \d+:\d\d/);
});

test('a win is animated, but not under reduced motion', async (t) => {
  const prepare = () => {
    const { animate } = Element.prototype;
    globalThis.animations = 0;
    Element.prototype.animate = function (...frames) {
      globalThis.animations++;
      return animate.apply(this, frames);
    };
  };
  const page = await open(t, 'about:blank', { prepare });
  for (const [seed, reducedMotion] of ['reduce', 'no-preference'].entries()) {
    await page.emulateMedia({ reducedMotion });
    await page.goto(linkTo('easy', 7, seed));
    await says(page, 'title', `Puzzle ${seed}`);
    await finish(page);
    assert.equal(await page.evaluate(() => globalThis.animations > 0), reducedMotion === 'no-preference');
  }
});

test('a puzzle is taken up again even with no storage, and only a streak asks the browser to keep its storage', async (t) => {
  const prepare = () => Object.defineProperty(globalThis, 'localStorage', { get: () => JSON.parse('forbidden') });
  const page = await open(t, `${PAGE}#/puzzle`, { prepare });
  await page.evaluate(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++asked > 0;
  });
  await followHint(page);
  const before = await notesOf(page);
  await page.getByRole('button', { name: /^Hard/ }).click();
  await says(page, 'title', /^Puzzle \d+/);
  await press(page, 'Today’s puzzle');
  await ready(page);
  assert.deepEqual(await notesOf(page), before);
  assert.equal(await page.evaluate(() => asked), 0);
  await finish(page);
  await says(page, 'words', /with 1 hint\. .*Streak: 1 day/);
  assert.equal(await page.evaluate(() => asked), 1);
});

test('a first visit shows the rule, More unfolds the menu, and axe finds nothing in light or dark', async (t) => {
  const page = await open(t, linkTo('easy', 7, 2), { ...PHONE, reducedMotion: 'reduce' });
  const legend = page.getByRole('list', { name: 'Legend' });
  await page.getByRole('img', { name: /^A queen attacks/ }).waitFor();
  await reads(legend, /Attacked.*Blocked/s);
  assert.equal(await scrolls(page), false);
  await press(page, 'More');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await faultsOfAccess(page), []);
  }
  await page.getByLabel(/^Dim the squares/).uncheck();
  assert.equal(await page.locator('#board').getAttribute('assist'), 'conflicts');
  await page.getByRole('button', { name: /^Easy/ }).click();
  await ready(page);
  assert.equal(await scrolls(page), false);
  await finish(page);
  assert.equal(await legend.count(), 0);
  await page.setViewportSize({ width: 1280, height: 800 });
  assert.deepEqual(await faultsOfAccess(page), []);
});
