// Opens the page for a benchmark, and watches its thread.

import type { Browser, Page } from 'playwright-core';

export async function inPage<T>(browser: Browser, address: string, body: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(600_000);
  // tsx wraps named functions in this helper, and their text is sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  try {
    await page.goto(address);
    return await body(page);
  } finally {
    await page.close();
  }
}

/** The longest gap between the ticks of a timer that asks to run every 4 ms. */
export async function longestStall(page: Page, during: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const watch = { longest: 0, last: performance.now() };
    setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    }, 4);
    return watch;
  });
  await during();
  await page.waitForTimeout(200);
  return watch.evaluate(({ longest }) => longest / 1000);
}
