// The manual's links, the files that it quotes, and its JavaScript.
//
// In an example, a comment after an expression is its value. The comment after a `console.log`, which may take several
// lines, is what that prints. The examples of `configure` need special hosts, which tests/consumers sets up.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { format } from 'node:util';
import * as api from 'nqueens-wasm';
import { isForBrowser, PAGES, withExpectations } from '../support/manual.js';

const AsyncFunction = (async () => {}).constructor;

/** The anchor that GitHub gives a heading. */
function anchorOf({ text }) {
  const words = text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '');
  return `#${words.replaceAll(' ', '-')}`;
}

function resolves(href, from) {
  const target = new URL(href, from);
  if (target.protocol !== 'file:') return true;
  if (!target.hash) return existsSync(target);
  const page = PAGES.find(({ url }) => url.pathname === target.pathname);
  return page?.tokens.some((token) => token.type === 'heading' && anchorOf(token) === target.hash);
}

test('every relative link and anchor resolves', () => {
  const links = PAGES.flatMap(({ name, url, tokens }) =>
    tokens.filter(({ href }) => href).map(({ href }) => ({ name, url, href })),
  );
  assert.ok(links.length > 100);
  const broken = links.filter(({ href, url }) => !resolves(href, url)).map(({ name, href }) => `${name}: ${href}`);
  assert.deepEqual(broken, []);
});

test('each example in Python is the file that its first line names', () => {
  const examples = PAGES.flatMap(({ examples }) => examples).filter(({ lang }) => lang === 'python');
  assert.ok(examples.length > 0);
  for (const { text } of examples) {
    const [, name, source] = /^# (\S+)\n(.*)/s.exec(text);
    assert.equal(`${source}\n`, readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8'));
  }
});

/** Runs an example. One that imports nothing, as in the reference, may use the whole API. */
async function run(example) {
  const imports = /^import (\{.*\}) from 'nqueens-wasm';/;
  const names = imports.exec(example)?.[1] ?? `{ ${Object.keys(api)} }`;
  const prints = /console\.log.*;\s\/\/ (.*(?:\n\/\/ .*)*)/g;
  const shown = Array.from(example.matchAll(prints), ([, comment]) => comment.replaceAll('\n// ', '\n'));
  const printed = [];
  const log = (...values) => printed.push(format(...values));
  const code = withExpectations(example.replace(imports, ''));
  await new AsyncFunction(names, 'expect', 'console', code)(api, assert.deepEqual, { log });
  assert.deepEqual(printed, shown);
}

const isForNode = (example) => example.lang === 'js' && !isForBrowser(example) && !example.text.includes('configure(');

for (const { name, examples } of PAGES.filter(({ examples }) => examples.some(isForNode))) {
  test(`the JavaScript of ${name} gives what it says`, async () => {
    for (const { text } of examples.filter(isForNode)) await run(text);
  });
}
