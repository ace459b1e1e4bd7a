// A server that renders pages loads the element too, in either format, and has no DOM.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { count } from 'nqueens-wasm';
import { NQueensBoard } from 'nqueens-wasm/element';
import report from './report.cjs';

assert.equal(typeof HTMLElement, 'undefined');
assert.equal(typeof NQueensBoard, 'function');
assert.equal(typeof createRequire(import.meta.url)('nqueens-wasm/element').NQueensBoard, 'function');
report(await count(13));
