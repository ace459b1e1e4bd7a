// The hosted site with no network, and after a new release.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { visit } from './page.js';
import { finish } from './puzzle.js';
import { PATIENCE, useChromium } from './support.js';

const { hostedFiles, readSource } = await tsImport('../../scripts/hosted.ts', import.meta.url);
const open = useChromium();
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A release whose script leaves its name on the window. */
const release = (name) =>
  hostedFiles((source) =>
    source.endsWith('app.js') ? Buffer.from(`${readSource(source)};globalThis.release="${name}"`) : readSource(source),
  );

const scriptOf = (files) => [...files.keys()].find((name) => /^app\..*js$/.test(name));

/** Serves `host.files` in a folder, as a static host does: to be cached, and with index.html redirected. */
async function useHost(t, files) {
  const host = { files, network: 'up' };
  const server = createServer((request, response) => {
    if (host.network === 'down') return request.socket.destroy();
    if (host.network === 'stalled') return;
    const name = new URL(request.url, host.url).pathname.replace('/queens/', '');
    if (name === 'index.html') return response.writeHead(308, { location: './' }).end();
    const body = host.files.get(name || 'index.html');
    const type = TYPES[extname(name || 'index.html')] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type, 'cache-control': 'max-age=600' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${server.address().port}/queens/`;
  return host;
}

async function install(t, host) {
  const page = await open(t, host.url, { viewport: { width: 390, height: 664 } });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** Starts the site as its icon does, and gives the name of the release that ran. */
async function launch(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
  return page.evaluate(() => globalThis.release);
}

test('the site can be installed, and then a puzzle can be played with no network', async (t) => {
  const host = await useHost(t, release('first'));
  const page = await install(t, host);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons) assert.ok(host.files.has(src), src);

  host.network = 'down';
  await page.context().setOffline(true);
  assert.equal(await launch(page, `${host.url}?from=a-friend`), 'first');
  await visit(page, 'Puzzle');
  await finish(page);
});

test('a new release reaches an installed site at its next start, and then works offline', async (t) => {
  const host = await useHost(t, release('first'));
  const page = await install(t, host);
  await page.evaluate(() => caches.open('another site of this origin'));
  const [before] = await page.evaluate(() => caches.keys());

  host.files = release('second');
  assert.equal(await launch(page, host.url), 'second');
  while (await page.evaluate((name) => caches.has(name), before)) await page.waitForTimeout(100);
  assert.equal((await page.evaluate(() => caches.keys())).length, 2);

  for (host.network of ['down', 'stalled']) assert.equal(await launch(page, host.url), 'second', host.network);
});

/** Has the browser look for a new service worker, and waits until that one has failed or taken over. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !['redundant', 'activated'].includes(installing.state)) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });

test('a host that still gives older files under their names cannot mix two releases', async (t) => {
  const [first, second] = [release('first'), release('second')];
  const host = await useHost(t, first);
  const page = await install(t, host);
  const stale = (name) => new Map([...second, [name, first.get(name)]]);
  for (const [name, expected] of [
    ['index.html', 'first'],
    [scriptOf(first), 'second'],
  ]) {
    Object.assign(host, { files: stale(name), network: 'up' });
    await update(page);
    host.network = 'down';
    assert.equal(await launch(page, host.url), expected, `with an old ${name}`);
  }
});

test('once a neighbour has cleared the caches, the next visit fills them again', async (t) => {
  const host = await useHost(t, release('first'));
  const page = await install(t, host);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await launch(page, host.url);
  const stored = async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  };
  // Every file but the service worker is stored.
  for (const deadline = Date.now() + PATIENCE; (await page.evaluate(stored)) < host.files.size - 1; ) {
    assert.ok(Date.now() < deadline, 'the cache stays empty');
    await page.waitForTimeout(100);
  }
  host.network = 'down';
  assert.equal(await launch(page, host.url), 'first');
});

test('a release that arrives in part leaves the earlier one whole', async (t) => {
  const host = await useHost(t, release('first'));
  const page = await install(t, host);
  host.files = release('second');
  host.files.delete(scriptOf(host.files));
  await update(page);
  host.network = 'down';
  assert.equal(await launch(page, host.url), 'first');
});
