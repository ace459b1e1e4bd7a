// Aborts, dying workers, traps and many calls: every answer is right or a clear error.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import threads from 'node:worker_threads';
import { count, countUnique, heatmap, hint, isValid, solve } from 'nqueens-wasm';
import { ALL, random, refusal, UNIQUE } from './support.js';

let onRun;
threads.Worker = class extends threads.Worker {
  postMessage(message) {
    super.postMessage(message);
    if (message.kind === 'run') onRun?.(this);
  }
};

function spareWorkers() {
  onRun = undefined;
}

/** Runs a script with the package as `queens` in a process of its own, which must end by itself. */
async function printedBy(flags, script) {
  const source = `import * as queens from 'nqueens-wasm'; ${script}`;
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [...flags, '--input-type=module', '-e', source],
    { timeout: 120_000 },
  );
  assert.equal(stderr, '');
  return stdout.trim();
}

test('the units of a worker that dies are counted again, once', async (t) => {
  await count(14);
  const next = random(2);
  let kills = 0;
  t.after(spareWorkers);
  onRun = (worker) => {
    if (kills < 6 && next(3) === 0) setTimeout(() => worker.terminate(), next(20), kills++);
  };
  assert.equal(await count(17, { workers: 3 }), ALL[17]);
  assert.ok(kills > 0);
});

test('work that kills every worker is refused, and the next call works', async (t) => {
  await count(8);
  t.after(spareWorkers);
  onRun = (worker) => worker.terminate();
  await assert.rejects(count(26, { workers: 1 }), refusal('unsupported', /workers in a row died/));
  spareWorkers();
  assert.equal(await count(8), ALL[8]);
});

test('calls made at once and aborted at random are right or aborted', async () => {
  const next = random(3);
  const calls = [
    async (signal, n) => assert.equal(await count(n, { signal, workers: next(4) }), ALL[n]),
    async (signal, n) => assert.equal(await countUnique(n, { signal }), UNIQUE[n]),
    async (signal, n) => assert.ok(isValid(await solve(1000 * n, { signal, seed: n }))),
    async (signal, n) => assert.equal((await hint(n, { signal })).kind, 'place'),
    async (signal) =>
      assert.equal(
        (await heatmap(9, { signal }))[0].reduce((sum, part) => sum + part),
        ALL[9],
      ),
  ];
  const outcomes = await Promise.allSettled(
    Array.from({ length: 200 }, (_, index) => {
      const controller = new AbortController();
      if (index % 2) sleep(next(300)).then(() => controller.abort('aborted'));
      return calls[next(calls.length)](controller.signal, 8 + next(8));
    }),
  );
  for (const [index, { status, reason }] of outcomes.entries()) {
    if (status === 'rejected' && !(index % 2 && reason === 'aborted')) throw reason;
  }
});

test('a count that never ends starves no other call', async () => {
  const controller = new AbortController();
  const endless = count(27, { signal: controller.signal });
  assert.equal(await count(12), ALL[12]);
  controller.abort();
  await assert.rejects(endless, { name: 'AbortError' });
});

test('an idle pool lets the process end, after an abort too', async () => {
  const script = `await queens.count(24, { workers: 12, signal: AbortSignal.timeout(200) }).catch(() => {});
    console.log(await queens.count(14))`;
  assert.equal(await printedBy([], script), `${ALL[14]}n`);
});

test('after a trap the next call works, on this thread and in a worker', async () => {
  const script = `const report = (error) => console.log(error.code);
    try { queens.solveSync(40e6) } catch (error) { report(error) }
    await queens.solve(40e6).catch(report);
    console.log(queens.countSync(12), await queens.count(12))`;
  const printed = await printedBy(['--wasm-max-mem-pages=500'], script);
  assert.equal(printed, `unsupported\nunsupported\n${ALL[12]}n ${ALL[12]}n`);
});

test('a thousand calls of each kind leave memory flat', async () => {
  const script = `let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...given) { super(...given); memory = this.exports.memory }
    };
    async function use(rounds) {
      for (let seed = 0; seed < rounds; seed++) {
        queens.validate(queens.solveSync(300, { seed }));
        for (const _ of queens.solutions(10)) break;
        for (const _ of queens.trace(30)) break;
        queens.grade(6, queens.format(queens.solveSync(6), 'rows'));
        try { queens.parse('.Q..\\n...Q\\nQ..') } catch {}
        await queens.count(10 + seed % 3, { workers: seed % 2 });
        await queens.count(20, { signal: AbortSignal.abort() }).catch(() => {});
        await queens.hint(8);
      }
      gc();
      return [memory.buffer.byteLength, process.memoryUsage().heapUsed];
    }
    console.log(JSON.stringify([await use(200), await use(1000)]))`;
  const [[wasmBefore, heapBefore], [wasmAfter, heapAfter]] = JSON.parse(await printedBy(['--expose-gc'], script));
  assert.ok(wasmAfter - wasmBefore <= 1 << 17, `the module grew from ${wasmBefore} to ${wasmAfter} bytes`);
  assert.ok(heapAfter - heapBefore < 1 << 20, `the heap grew from ${heapBefore} to ${heapAfter} bytes`);
});
