// Starts Chromium for a test file, serves files to it, and watches each page for errors and foreign requests.

import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { after, before } from 'node:test';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

/** The project's root, as a `file:` URL. */
export const ROOT = new URL('../../', import.meta.url);
/** Generous, as the machine may be loaded. No test asserts a time. Set it lower to see a failure sooner. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/**
 * The address bar's popups cost two more processes for each test. Chromium heeds one such list only, so this one repeats
 * the features that Playwright needs switched off.
 */
const FEATURES_OFF = [
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'InitialWebUI',
    'WebUIReloadButton',
    'PreloadTopChromeWebUI',
  ],
  ...[
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'PaintHolding',
    'MediaRouter',
    'OptimizationHints',
  ],
];
const FLAGS = [
  `--disable-features=${FEATURES_OFF}`,
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];
const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };

export function browserPath(name) {
  return process.env[name] || assert.fail(`Set ${name} to the path of the browser, or run "npm test".`);
}

/**
 * Shares one Chromium among the tests of a file. It returns `open(t, url?, options?)`, which gives a page in a fresh
 * profile, and fails the test if that page throws or asks another origin for anything. `options` are those of
 * Playwright's `newContext`, and `prepare`, a function that runs in the page before its own scripts. `gpuFlags`
 * may give the browser WebGPU.
 */
export function useChromium(gpuFlags = ['--disable-gpu']) {
  let browser;
  before(async () => {
    browser = await chromium.launch({ executablePath: browserPath('CHROMIUM'), args: [...FLAGS, ...gpuFlags] });
  });
  after(() => browser?.close());

  return async function open(t, url = 'about:blank', { prepare, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(PATIENCE);
    if (prepare) await context.addInitScript(prepare);
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('request', (request) => {
      const asked = new URL(request.url());
      if (/^(http|ws)/.test(asked.protocol) && asked.origin !== new URL(url).origin) faults.push(`requested ${asked}`);
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await page.goto(String(url));
    return page;
  };
}

/**
 * Serves `files`, an object from paths such as `/` or `/app.js` to their contents, on localhost until the test ends.
 * It returns the address of `/`.
 */
export async function serve(t, files, headers = {}) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    if (!Object.hasOwn(files, path)) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'text/html; charset=utf-8';
    response.writeHead(200, { 'content-type': type, ...headers }).end(files[path]);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The cell of a square, within a locator of one board. */
export function cell(board, row, column) {
  return board.getByRole('row').nth(row).getByRole('gridcell').nth(column);
}

/** Waits until the text of a locator matches. */
export async function reads(locator, pattern) {
  try {
    await locator.filter({ hasText: pattern }).first().waitFor({ state: 'attached' });
  } catch {
    assert.fail(`expected ${pattern}, found ${JSON.stringify(await locator.allTextContents())}`);
  }
}

/** Waits until what is scheduled for the next frame has been drawn. */
export function nextFrame(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** What axe-core finds wrong with a page, by every rule that it has on by default, or only by the rules in `runOnly`. */
export async function faultsOfAccess(page, runOnly) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(`void (() => {${axe.source}})()`);
  // Describing the elements that pass would take most of the time.
  const options = { resultTypes: ['violations'], runOnly };
  const violations = await page.evaluate(async (options) => (await globalThis.axe.run(options)).violations, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** The faults in the light scheme, and then those of colour in the dark one, in which nothing else differs. */
export async function faultsInBothSchemes(page) {
  await page.emulateMedia({ colorScheme: 'light' });
  const faults = await faultsOfAccess(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  return [...faults, ...(await faultsOfAccess(page, ['color-contrast', 'link-in-text-block']))];
}
