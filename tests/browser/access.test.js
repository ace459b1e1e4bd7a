// Every mode, light on a desktop and dark on a small phone: nothing for axe-core to find, and no overflow.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { address, positionOf, press } from './page.js';
import { faultsOfAccess, nextFrame, reads, useChromium } from './support.js';

const open = useChromium();

/** For each view: its place, the button to press, and the words that show that it is complete. */
const VIEWS = {
  play: ['size=6&queens=0-1.3-4&given=0-1&blocked=5-5', 'Hint', 'Lift the queen'],
  huge: ['size=1000000', 'Zoom in', 'Rows '],
  check: ['mode=check', 'Example', '2 faults'],
  learn: ['mode=learn&size=6&at=2', 'Step', 'A square is skipped'],
  solutions: ['mode=solutions&size=6', 'Next solution', 'Number 2 has'],
  count: ['mode=count&size=6', 'Count size 6', 'Matches the published'],
  damaged: [`mode=${'x'.repeat(99)}`, 'Share', 'Share this board'],
};

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`each mode is accessible in the ${colorScheme} scheme, and fits ${width} pixels`, async (t) => {
    const page = await open(t, address(), { colorScheme, viewport: { width, height: 800 }, reducedMotion: 'reduce' });
    for (const [name, [place, button, words]] of Object.entries(VIEWS)) {
      await page.goto(address(place));
      await press(page, button);
      await reads(page.locator('body'), words);
      assert.deepEqual(await faultsOfAccess(page), [], name);
      const overflows = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('dialog, section, button, .row')]
          .filter((element) => element.scrollWidth > element.clientWidth + 1)
          .map((element) => element.outerHTML.slice(0, 80)),
      );
      assert.deepEqual(overflows, [], name);
    }
  });
}

test('the page is played by keyboard alone', async (t) => {
  const page = await open(t, address('size=5'));
  const tabTo = async (selector) => {
    for (
      let tabs = 0;
      !(await page.locator(selector).evaluate((element) => element.matches(':focus-within')));
      tabs++
    ) {
      assert.ok(tabs < 40, `Tab never reaches ${selector}`);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo('#size-down');
  await page.keyboard.press('Enter');
  await tabTo('#board');
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  await tabTo('#play-more');
  await page.keyboard.press('Enter');
  await tabTo('#play-solve');
  await page.keyboard.press('Space');
  await reads(page.locator('#play-title'), 'Solved');
  assert.deepEqual((await positionOf(page)).queens[0], [0, 1]);
  await tabTo('nav [data-mode=solutions]');
  await page.keyboard.press('Enter');
  await tabTo('#gallery');
  await page.keyboard.press('ArrowRight');
  await reads(page.locator('#solutions-words'), 'Number 2 has columns 0 5 7 2 6 3 1 4');
});

test('under forced colours the canvas takes the colours of the system', async (t) => {
  const page = await open(t, address('size=4&queens=0-0'), { forcedColors: 'active', colorScheme: 'dark' });
  await nextFrame(page);
  const [square, queen] = await page
    .locator('#board canvas')
    .evaluate((canvas) =>
      [0.24, 0.15].map((y) =>
        String(canvas.getContext('2d').getImageData(canvas.width / 8, y * canvas.height, 1, 1).data),
      ),
    );
  assert.deepEqual([square, queen], ['0,0,0,255', '255,255,255,255']);
});
