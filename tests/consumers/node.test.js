// The package in Node. Each program must also end by itself, with its pool idle.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COUNT, node, useConsumer } from './support.js';

const path = useConsumer();

for (const [claim, ...args] of [
  ['import', 'import.mjs'],
  ['require', 'require.cjs'],
  ['both entries on a server with no DOM', 'server.mjs'],
  ['configure({ module }) where bytes may not be compiled', 'module.mjs'],
  ['a program given on the command line', '--input-type=module', '--eval', 'import "./import.mjs"'],
]) {
  test(`Node counts in workers: ${claim}`, () => assert.equal(node(path('node'), ...args), `${COUNT} in workers`));
}
