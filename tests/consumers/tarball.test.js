// What the packed tarball holds and promises.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { publint } from 'publint';
import { CHECKOUT, node, tarballIn, useConsumer } from './support.js';

const path = useConsumer();
const installed = (name) => readFileSync(path('node_modules/nqueens-wasm', name));

test('publint has nothing to say', async () => {
  const tarball = new Uint8Array(readFileSync(tarballIn(path()))).buffer;
  assert.deepEqual((await publint({ pack: { tarball }, level: 'warning' })).messages, []);
});

test('arethetypeswrong finds no problem', () => {
  const program = join(CHECKOUT, 'node_modules/@arethetypeswrong/cli/dist/index.js');
  assert.match(node(CHECKOUT, program, tarballIn(path())), /No problems found/);
});

test('the classic script is at most 440 KiB gzipped', (t) => {
  const { length } = gzipSync(installed('dist/nqueens.js'));
  t.diagnostic(`${(length / 1024).toFixed(1)} KiB`);
  assert.ok(length <= 440 * 1024, `it has ${length} bytes`);
});

test('the classic script starts with its licence and the notices of its libraries', () => {
  const [banner] = /^\/\*![\s\S]*?\*\//.exec(installed('dist/nqueens.js'));
  for (const notice of [/Permission is hereby granted/, /^fflate: Copyright/m, /^wasm-bindgen: Copyright/m]) {
    assert.match(banner, notice);
  }
});

for (const entry of ['index', 'element']) {
  test(`the public types of ${entry} are those of the snapshot`, () => {
    const types = String(installed(`dist/cjs/${entry}.d.ts`)).replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, '');
    const snapshot = new URL(`../fixtures/types-${entry}.txt`, import.meta.url);
    if (process.env.UPDATE_SNAPSHOTS) writeFileSync(snapshot, types);
    // If the change is meant, run this again with UPDATE_SNAPSHOTS=1.
    assert.equal(types, readFileSync(snapshot, 'utf8'));
  });
}
