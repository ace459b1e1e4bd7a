// What every consumer's page must show.

import assert from 'node:assert/strict';
import { COUNT } from './support.js';

/** Runs in a page before its scripts. It notes the results that workers send, and what the page's policy blocks. */
export function watch() {
  globalThis.seen = { results: 0, workers: [], violations: [] };
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.effectiveDirective));
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      seen.workers.push(String(url));
      this.addEventListener('message', ({ data }) => (seen.results += data.kind === 'done'));
    }
  };
}

/** The page's `<output>`, once it is filled. */
export const output = (page) => page.locator('output:not(:empty)').textContent();

/** Checks the count and the board of a page that runs `watch`, and gives what that saw. */
export async function checkPage(page) {
  assert.equal(await output(page), COUNT);
  const board = page.locator('n-queens-board');
  await board.getByRole('gridcell').first().waitFor();
  assert.equal(await board.getByRole('gridcell').count(), 36);
  assert.deepEqual(await board.evaluate((element) => element.position.queens), [[0, 1]]);
  // Two colours of square and a queen make at least three.
  assert.ok((await board.locator('canvas').first().evaluate(coloursOnceDrawn)) >= 3);
  return page.evaluate(() => seen);
}

export async function checkPageWithWorkers(page) {
  const seen = await checkPage(page);
  assert.ok(seen.results > 0, 'no worker sent a result');
  return seen;
}

async function coloursOnceDrawn(canvas) {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}
