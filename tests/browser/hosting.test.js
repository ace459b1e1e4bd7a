// The page behind `npm start`, on a strict host, and in Firefox.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, before, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { address, press, visit } from './page.js';
import { browserPath, nextFrame, PATIENCE, ROOT, reads, serve, useChromium } from './support.js';

const open = useChromium();

/** The server of `npm start`, and its address. */
let server;
let url;
before(async () => {
  const options = { cwd: ROOT, env: { ...process.env, PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'] };
  server = spawn(process.execPath, ['--import', 'tsx', 'scripts/serve.ts'], options);
  const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE) });
  [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
});
after(() => server.kill());

test('the server gives the page and no other file, and the two lines of Embed work', async (t) => {
  for (const path of ['package.json', '..%2fpackage.json', '.git/config'])
    assert.equal((await fetch(url + path)).status, 404);
  const page = await open(t, `${url}#v=1&size=6&queens=0-1&blocked=5-0.5-1`);
  await press(page, 'Share');
  const lines = await page.getByLabel('Embed', { exact: true }).inputValue();
  assert.equal(lines.split('\n').length, 2);
  // The lines must outlive this server, so they name a copy of the script.
  assert.match(lines, /^<script src="nqueens.js">/);
  await reads(page.locator('#share-embed-note'), 'Copy nqueens.js');
  const download = page.getByRole('link', { name: 'Download nqueens.js' });
  assert.equal(await download.evaluate(({ href }) => href), `${url}nqueens.js`);
  await page.goto(`${url}lesson.html`);
  await page.getByRole('grid', { name: 'A puzzle' }).waitFor();
  await page.route(`${url}course/week-1.html`, (route) => route.fulfill({ contentType: 'text/html', body: lines }));
  const script = await (await fetch(`${url}nqueens.js`)).text();
  await page.route(`${url}course/nqueens.js`, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script }),
  );
  await page.goto(`${url}course/week-1.html`);
  await page.getByRole('grid').waitFor();
  const position = await page.locator('n-queens-board').evaluate((board) => board.position);
  assert.deepEqual(position, {
    size: 6,
    queens: [[0, 1]],
    blocked: [
      [5, 0],
      [5, 1],
    ],
  });
});

test('the server leaves no service worker on its port, and removes one that is there', async (t) => {
  const prepare = () => {
    if (!isSecureContext) return;
    const { register } = ServiceWorkerContainer.prototype;
    globalThis.registered = [];
    ServiceWorkerContainer.prototype.register = function (address) {
      registered.push(address);
      return register.call(this, address);
    };
  };
  const page = await open(t, url, { prepare });
  await reads(page.locator('#play-outlook'), '92 ways');
  await nextFrame(page);
  assert.deepEqual(await page.evaluate(() => registered), []);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('service-worker.js');
    while (await navigator.serviceWorker.getRegistration()) await new Promise((resolve) => setTimeout(resolve, 50));
  });
});

test('the page works on a host that forbids workers and inline styles', async (t) => {
  const files = { '/': await (await fetch(url)).text() };
  for (const name of files['/'].match(/app\.\w+\.(js|css)/g))
    files[`/${name}`] = await (await fetch(url + name)).text();
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'";
  const page = await open(t, await serve(t, files, { 'content-security-policy': policy }));
  await reads(page.locator('#play-outlook'), '92 ways');
  await visit(page, 'Solutions');
  await reads(page.locator('#solutions-words'), 'columns 0 4 7 5 2 6 1 3');
});

test('a browser without WebAssembly is told so', async (t) => {
  const prepare = () => {
    delete globalThis.WebAssembly;
    addEventListener('error', (event) => event.preventDefault());
  };
  await reads((await open(t, address(), { prepare })).locator('#notice'), 'WebAssembly is missing');
});

/** Plays, checks, lists and counts in a Firefox with these preferences. */
async function tourInFirefox(t, url, extraPrefsFirefox = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: browserPath('FIREFOX'),
    timeout: PATIENCE,
    extraPrefsFirefox,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.setDefaultTimeout(PATIENCE);
  const says = (id, words) =>
    page.waitForFunction((id, words) => document.getElementById(id).textContent.includes(words), {}, id, words);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  await says('play-outlook', '2 ways to finish');
  const { x, y, width } = await (await page.$('#board')).boundingBox();
  for (const [row, column] of [1, 3, 0, 2].entries()) {
    await page.mouse.click(x + ((column + 0.5) * width) / 4, y + ((row + 0.5) * width) / 4);
  }
  await says('play-title', 'Solved');
  await page.click('#play [data-sends] summary');
  await page.click('#play-to-check');
  await says('check-title', 'A valid solution');
  await page.click('nav [data-mode=solutions]');
  await says('solutions-words', 'columns 0 4 7 5 2 6 1 3');
  await page.click('nav [data-mode=count]');
  for (let size = 8; size < 12; size++) await page.click('#size-up');
  await page.click('#count-start');
  await says('count-title', '14,200');
  assert.deepEqual(faults, []);
  return page;
}

test('Firefox plays, checks, lists and counts from disk', (t) => tourInFirefox(t, address('size=4')));

test('Firefox does all that on a host too when it blocks cookies, and with them storage', async (t) => {
  const page = await tourInFirefox(t, `${url}#v=1&size=4`, { 'network.cookie.cookieBehavior': 2 });
  await assert.rejects(
    page.evaluate(() => localStorage.length),
    /insecure|Security/,
  );
});
