// The page in Chromium, opened from disk, with no graphics card.

import { strictEqual } from 'node:assert';
import { count } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.js';
import { OURS, type Timing, timeBoth } from '../checkouts.js';
import { duration, figure, interleave, quantile, type Row, time } from '../measure.js';
import { inPage, longestStall } from '../page.js';

const TOTAL_18 = 666_090_624n;
const FRAME = 1 / 60;

/** Polls from outside, as Playwright's own waiting would load the page's thread. */
async function waitFor(page: Page, id: string, words: string): Promise<void> {
  while (!(await page.evaluate((id) => document.getElementById(id)?.textContent, id))?.includes(words)) {
    await page.waitForTimeout(50);
  }
}

function click(page: Page, id: string): Promise<void> {
  return page.evaluate((id) => document.getElementById(id)?.click(), id);
}

/** From the start of navigation to the end of the frame in which the board is first drawn. */
async function firstPaint(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(`globalThis.painted = new Promise((resolve) => {
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = function (...all) {
      setTimeout(() => resolve(performance.now()));
      fill.apply(this, all);
    };
  })`);
  await page.goto(address);
  const milliseconds = await page.evaluate<number>('painted');
  await page.close();
  return milliseconds / 1000;
}

/** The work of each of 64 moves: the key's handlers, and the frame after them, with the canvas rasterised. */
function redrawMoves(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const root = document.getElementById('board')?.shadowRoot as ShadowRoot;
    const press = (key: string) =>
      root.querySelector('.window')?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const frame = () => new Promise<number>((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    const seconds = [];
    for (let row = 0; row < 64; row++) {
      const frameStart = frame();
      const start = performance.now();
      press('Enter');
      const handled = performance.now() - start;
      await frame();
      root.querySelector('canvas')?.getContext('2d')?.getImageData(0, 0, 1, 1);
      seconds.push((handled + performance.now() - (await frameStart)) / 1000);
      for (const key of row === 31 ? ['ArrowDown', 'Home', 'ArrowRight'] : ['ArrowDown', 'ArrowRight', 'ArrowRight'])
        press(key);
      await frame();
    }
    return seconds;
  });
}

/** From a press of the button until the title matches. */
async function pressUntil(page: Page, pattern: RegExp): Promise<number> {
  return page.evaluate((pattern) => {
    const title = document.getElementById('count-title') as HTMLElement;
    const start = performance.now();
    const reached = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (pattern.test(title.textContent ?? '')) resolve((performance.now() - start) / 1000);
      });
      observer.observe(title, { childList: true });
    });
    document.getElementById('count-start')?.click();
    return reached;
  }, pattern);
}

async function countInPage(page: Page): Promise<number> {
  const seconds = await pressUntil(page, /^\d|stopped/);
  strictEqual(await page.textContent('#count-title'), TOTAL_18.toLocaleString('en'));
  return seconds;
}

async function stopCount(page: Page): Promise<number> {
  await click(page, 'count-start');
  await waitFor(page, 'count-done', 'found');
  return pressUntil(page, /^Stopped/);
}

async function viewMillion(page: Page): Promise<void> {
  for (const words of ['formula', 'at random']) {
    await click(page, 'play-solve');
    await waitFor(page, 'play-verdict', words);
  }
  await page.evaluate(() => (document.getElementById('board') as NQueensBoard).focus());
  for (const key of '++++++++++n---0') {
    await page.keyboard.press(key);
    await page.waitForTimeout(60);
  }
}

/** Prepares a paste of a million queens with a conflict, and gives the function that makes it. */
async function pasteMillion(page: Page): Promise<() => Promise<void>> {
  const data = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.setData('text/plain', String(Array.from({ length: 1e6 }, (_, row) => (2 * row) % 999_999)));
    return data;
  });
  await page.waitForTimeout(500);
  return async () => {
    await data.evaluate((clipboardData) => dispatchEvent(new ClipboardEvent('paste', { clipboardData })));
    await waitFor(page, 'check-title', 'Not a solution');
  };
}

async function browseGallery(page: Page): Promise<void> {
  await waitFor(page, 'solutions-title', '2,279,184');
  for (let turn = 0; turn < 60; turn++) {
    await page.evaluate((turn) => document.getElementById('gallery')?.scrollBy(0, turn % 20 ? 90 : 300_000), turn);
    await page.waitForTimeout(30);
  }
  await page.focus('#gallery');
  await page.keyboard.press('End');
  await waitFor(page, 'solutions-words', '2,279,184 has columns 14 12 10');
}

/** From a change of the position in Play until its ways to finish are told, or its heatmap is. */
async function lookAhead(page: Page, place: string, what: 'ways' | 'heatmap'): Promise<number> {
  const start = performance.now();
  await page.evaluate((hash) => location.assign(hash), `#v=2&size=17${place}${what === 'ways' ? '' : '&show=heatmap'}`);
  const outcome = (what: string): boolean | undefined => {
    const words = document.getElementById('play-outlook')?.textContent ?? '';
    const hasHeat = document.getElementById('board')?.shadowRoot?.querySelector('[aria-label$=" solutions"]');
    if (what === 'ways' ? /^[\d,]+ ways/.test(words) : hasHeat) return true;
    return (what === 'ways' ? /^At least|finished$/ : /too many/).test(words) ? false : undefined;
  };
  for (;;) {
    const arrived = await page.evaluate(outcome, what);
    if (arrived !== undefined) return arrived ? (performance.now() - start) / 1000 : Infinity;
    await page.waitForTimeout(50);
  }
}

function under(measure: string, { seconds, comparison }: Timing, limit: number): Row {
  return { measure, result: duration(seconds) + comparison, target: `under ${duration(limit)}`, met: seconds < limit };
}

export default async function* (): AsyncIterable<Row> {
  const browser = await launchChromium();
  const timeAt = (rounds: number, place: string, measure: (page: Page) => Promise<number>): Promise<Timing> =>
    timeBoth(rounds, ({ page }) => inPage(browser, `${page}#v=1&${place}`, measure));
  // A stall includes any time that the system gives to other threads, so one run says little.
  const stalls = async (when: string, place: string, measure: (page: Page) => Promise<number>): Promise<Row> =>
    under(`Longest stall ${when} (median of 5)`, await timeAt(5, place, measure), 0.05);
  const during = (act: (page: Page) => Promise<unknown>) => async (page: Page) => {
    await page.waitForTimeout(300);
    return longestStall(page, () => act(page));
  };
  try {
    const paint = await timeBoth(15, ({ page }) => firstPaint(browser, page));
    yield under('First paint of the board, from disk in a fresh profile (median of 15)', paint, 0.2);
    const redraw = await timeAt(3, 'size=64', async (page) => quantile(await redrawMoves(page), 0.95));
    yield under('A move redrawn at size 64 (95th percentile of 64)', redraw, FRAME);

    yield await stalls('while size 1,000,000 is solved twice and zoomed', 'size=1000000', during(viewMillion));
    yield await stalls('while 1,000,000 pasted queens are checked', 'mode=check', async (page) =>
      longestStall(page, await pasteMillion(page)),
    );
    yield await stalls('in the gallery of size 15', 'mode=solutions&size=15', during(browseGallery));

    const positions = { 'an empty board': '', 'one queen': '&queens=3-5', 'one blocked square': '&blocked=3-5' };
    for (const [name, place] of Object.entries(positions)) {
      for (const [what, limit] of [
        ['ways', 3],
        ['heatmap', 8],
      ] as const) {
        const timing = await timeAt(1, 'size=3', (page) => lookAhead(page, place, what));
        yield under(`Play's ${what} at size 17, with ${name}`, timing, limit);
      }
    }

    const counting = 'mode=count&size=18';
    yield await stalls('during `count(18)`', counting, during(countInPage));
    yield under('Time for Stop to take effect (median of 3)', await timeAt(3, counting, stopCount), 0.1);
    const { chromium, node } = await inPage(browser, `${OURS.page}#v=1&${counting}`, (page) =>
      interleave(3, { chromium: () => countInPage(page), node: () => time(() => count(18), TOTAL_18) }),
    );
    yield {
      measure: 'Time of `count(18)` in Chromium, against Node (medians of 3)',
      result: `${figure(chromium / node)}× (${duration(chromium)} against ${duration(node)})`,
      target: 'at most 1.2×',
      met: chromium <= 1.2 * node,
    };
  } finally {
    await browser.close();
  }
}
