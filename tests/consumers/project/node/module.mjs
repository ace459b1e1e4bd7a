// A host that hands out compiled modules, and refuses to compile bytes.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { configure, count, totalNQueens } from 'nqueens-wasm';
import report from './report.cjs';

const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve('nqueens-wasm/nqueens.wasm'))));
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct() {
    throw new WebAssembly.CompileError('Wasm code generation disallowed by embedder');
  },
});

assert.throws(() => totalNQueens(8), { code: 'unsupported', message: /configure/ });
configure({ module });
assert.equal(totalNQueens(8), 92);
report(await count(13));
