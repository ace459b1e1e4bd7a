// The page in WebKit, Safari's engine, driven over WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { generate } from 'nqueens-wasm';
import { ALL, oracle } from '../node/support.js';
import { PATIENCE, ROOT, serve } from './support.js';

const DRIVER = process.env.WEBKIT_DRIVER;
const skip = !DRIVER && 'WebKit was skipped: it needs WebKitWebDriver and xvfb-run (webkit2gtk-driver, xvfb, xauth)';

/** Tries until there is no error. */
async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a browser with a fresh profile, and gives the function that sends it a WebDriver command. */
async function startWebKit(t) {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', DRIVER, `--port=${port}`, '--host=127.0.0.1'],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  // The whole group: the X server, the driver and the browser.
  t.after(() => process.kill(-driver.pid));
  const post = async (path, body = {}) => {
    const request = { method: 'POST', body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, request)).json();
    assert.equal(value?.error, undefined, `${path}: ${value?.message}`);
    return value;
  };
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await post('', { capabilities: {} });
  return (command, body) => post(`/${sessionId}/${command}`, body);
}

const HOSTS = {
  'from disk': () => `${new URL('index.html', ROOT)}`,
  served(t) {
    const paths = ['index.html', 'build/page/app.js', 'build/page/app.css'];
    const files = Object.fromEntries(paths.map((path) => [`/${path}`, readFileSync(new URL(path, ROOT))]));
    return serve(t, { ...files, '/': files['/index.html'] });
  },
};

for (const [name, host] of Object.entries(HOSTS)) {
  test(`WebKit plays, checks, lists, counts and finishes a puzzle, ${name}`, { skip }, async (t) => {
    const [send, url] = [await startWebKit(t), await host(t)];
    const evaluate = (script, ...args) => send('execute/sync', { script: `return (${script})(...arguments)`, args });
    const says = (id, words) =>
      eventually(async () => assert.match(await evaluate((id) => document.getElementById(id).textContent, id), words));
    const find = (value) => send('element', { using: 'css selector', value });
    const click = async (selector) => send(`element/${Object.values(await find(selector))[0]}/click`);
    const tap = async (size, row, column) => {
      const [x, y, width] = await evaluate(() => {
        const { x, y, width } = document.getElementById('board').getBoundingClientRect();
        return [x, y, width];
      });
      const middle = (start, line) => Math.round(start + ((line + 0.5) * width) / size);
      const actions = [
        { type: 'pointerMove', x: middle(x, column), y: middle(y, row) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    };
    await send('window/rect', { width: 1280, height: 900 });

    await send('url', { url: `${url}#v=1&size=4` });
    await says('play-outlook', /2 ways to finish/);
    for (const [row, column] of [1, 3, 0, 2].entries()) await tap(4, row, column);
    await says('play-title', /Solved/);
    await click('#play [data-sends] summary');
    await click('#play-to-check');
    await says('check-title', /A valid solution/);
    await click('nav [data-mode=solutions]');
    await says('solutions-words', /columns 0 4 7 5 2 6 1 3/);
    await click('nav [data-mode=count]');
    for (let size = 8; size < 12; size++) await click('#size-up');
    await click('#count-start');
    await says('count-title', new RegExp(ALL[12].toLocaleString('en-US')));

    await evaluate(() => location.assign('#v=2&mode=puzzle&size=7&level=easy&seed=7'));
    await eventually(() => find('#board[puzzle]'));
    const puzzle = await generate(7, { level: 'easy', seed: 7 });
    for (const [row, column] of oracle(puzzle)[0].entries()) {
      if (puzzle.queens.some(([given]) => given === row)) continue;
      // A cross, and then a queen.
      for (let taps = 0; taps < 2; taps++) await tap(7, row, column);
    }
    await says('puzzle-title', /Solved/);
  });
}
