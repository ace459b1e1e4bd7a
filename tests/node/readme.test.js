// Runs the JavaScript of the README and of the API's manual. A comment after an expression is what it gives.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as api from 'nqueens-wasm';

const AsyncFunction = (async () => {}).constructor;

for (const file of ['README.md', 'docs/reference/api.md', 'docs/guides/testing.md']) {
  const text = readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
  const examples = Array.from(text.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);
  test(`the examples of ${file} give what they say`, async () => {
    assert.ok(examples.length > 0);
    for (const example of examples) {
      const code = example
        .replace(/^import (\{.*\}) from 'nqueens-wasm';/m, 'const $1 = api;')
        .replace(/^(\S.*); +\/\/ (.*)$/gm, 'assert.deepEqual($1, $2);');
      const names = example.startsWith('import') ? '' : `const { ${Object.keys(api)} } = api;`;
      await new AsyncFunction('api', 'assert', names + code)(api, assert);
    }
  });
}
