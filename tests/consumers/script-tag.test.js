// The classic script: from disk, from another origin, and under a strict Content-Security-Policy.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve, useChromium } from '../browser/support.js';
import { checkPage, checkPageWithWorkers, output, watch } from './pages.js';
import { useConsumer } from './support.js';

const path = useConsumer();
const open = useChromium();

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const MAIN = `NQueens.count(13).catch((error) => error.code + ': ' + error.message)
  .then((result) => document.querySelector('output').append(String(result)));`;

const installed = (name) => createRequire(path('package.json')).resolve(`nqueens-wasm/${name}`);
/** The file that a CDN serves for the package's bare name. */
const classic = () => path('node_modules/nqueens-wasm', JSON.parse(readFileSync(installed('package.json'))).unpkg);

function pageWith(script) {
  const tags = `<script src="${script}"></script><script src="main.js"></script>`;
  return readFileSync(path('web/index.html'), 'utf8').replace(/<script.*script>/, tags);
}

/** Opens the page under a policy. `setUp` runs before the count. */
async function openUnder(t, policy, setUp = '') {
  const files = {
    '/': pageWith('nqueens.js'),
    '/nqueens.js': readFileSync(classic()),
    '/worker.js': readFileSync(installed('worker.js')),
    '/nqueens.wasm': readFileSync(installed('nqueens.wasm')),
    '/main.js': `(async () => { ${setUp}; ${MAIN} })()`,
  };
  return open(t, await serve(t, files, { 'content-security-policy': policy }), { prepare: watch });
}

test('a script tag from disk', async (t) => {
  writeFileSync(path('page.html'), pageWith(pathToFileURL(classic())));
  writeFileSync(path('main.js'), MAIN);
  await checkPageWithWorkers(await open(t, pathToFileURL(path('page.html')), { prepare: watch }));
});

test('a script tag from another origin', async (t) => {
  const cdn = await serve(t, { '/nqueens.js': readFileSync(classic()) });
  const site = await serve(t, { '/': pageWith(`${cdn}nqueens.js`), '/main.js': MAIN });
  // A page from `open` may ask no other origin for anything.
  const page = await (await open(t)).context().browser().newPage();
  t.after(() => page.close());
  await page.addInitScript(watch);
  await page.goto(site);
  await checkPageWithWorkers(page);
});

test('the documented policy blocks nothing', async (t) => {
  const { violations } = await checkPageWithWorkers(await openUnder(t, `${STRICT}; worker-src blob:`));
  assert.deepEqual(violations, []);
});

for (const [name, policy, directive] of [
  ['Blob workers forbidden', STRICT, 'worker-src'],
  ['Trusted Types', `${STRICT}; worker-src blob:; require-trusted-types-for 'script'`, 'require-trusted-types-for'],
]) {
  test(`with ${name} it counts in slices`, async (t) => {
    const { results, violations } = await checkPage(await openUnder(t, policy));
    assert.deepEqual({ results, violations: [...new Set(violations)] }, { results: 0, violations: [directive] });
  });
}

test('with Blob workers forbidden, configure({ workerUrl }) brings workers back', async (t) => {
  const page = await openUnder(t, STRICT, "NQueens.configure({ workerUrl: 'worker.js' })");
  const { workers, violations } = await checkPageWithWorkers(page);
  assert.deepEqual({ workers: [...new Set(workers)], violations }, { workers: ['worker.js'], violations: [] });
});

test('with a workerUrl that does not load, it counts in slices', async (t) => {
  const { results } = await checkPage(await openUnder(t, STRICT, "NQueens.configure({ workerUrl: 'absent.js' })"));
  assert.equal(results, 0);
});

test('configure({ module }) takes the raw module, compiled as it streams', async (t) => {
  const setUp = "NQueens.configure({ module: await WebAssembly.compileStreaming(fetch('nqueens.wasm')) })";
  await checkPageWithWorkers(await openUnder(t, `${STRICT}; worker-src blob:; connect-src 'self'`, setUp));
});

test('with WebAssembly forbidden, the error and the board name the directive to add', async (t) => {
  const page = await openUnder(t, "default-src 'none'; script-src 'self'");
  assert.match(await output(page), /^unsupported: .*add 'wasm-unsafe-eval' to script-src/);
  assert.match(await page.locator('n-queens-board').getByRole('alert').textContent(), /'wasm-unsafe-eval'/);
});
