// Aborts, dying workers, traps and many calls: every answer is right or a clear error.

import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import threads from 'node:worker_threads';
import { count, countUnique, heatmap, hint, isValid, solve } from 'nqueens-wasm';
import { ALL, printedBy, random, refusal, UNIQUE } from './support.js';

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

const NOTE_MEMORY = `let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...given) { super(...given); memory = this.exports.memory }
  };`;
const REPORT_MEMORY = `${NOTE_MEMORY}
  const { parentPort: port } = require('node:worker_threads'), post = port.postMessage.bind(port);
  port.postMessage = (message, transfer) => post({ ...message, bytes: memory.buffer.byteLength }, transfer);`;
/** Starts a script in which `memory` is that of this thread's instance, and `workerBytes` the most that a worker has had. */
const WATCH_MEMORY = `${NOTE_MEMORY}
  const threads = process.getBuiltinModule('node:worker_threads');
  let workerBytes = 0, onRun;
  threads.Worker = class extends threads.Worker {
    constructor(source, options) {
      super('{' + ${JSON.stringify(REPORT_MEMORY)} + '}' + source, options);
      this.on('message', ({ bytes }) => (workerBytes = Math.max(workerBytes, bytes)));
    }
    postMessage(message) {
      super.postMessage(message);
      if (message.kind === 'run') queueMicrotask(() => onRun?.());
    }
  };`;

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
  assert.ok(
    outcomes.some(({ status }) => status === 'rejected'),
    'no call was aborted',
  );
});

test('each kind of call that is aborted in a worker rejects, and leaves that worker idle', async (t) => {
  t.after(spareWorkers);
  const calls = [
    (signal) => count(26, { signal }),
    (signal) => countUnique(26, { signal }),
    (signal) => heatmap(26, { signal }),
    (signal) => solve(5_000_000, { signal, seed: 1 }),
  ];
  for (const call of calls) {
    const controller = new AbortController();
    onRun = () => queueMicrotask(() => controller.abort('aborted'));
    await assert.rejects(call(controller.signal), (reason) => reason === 'aborted');
  }
  // A worker that went on counting would never stop using the processor.
  for (let used = Infinity, tries = 0; used > 10_000; tries++) {
    assert.ok(tries < 100, 'the workers are still busy');
    const before = process.cpuUsage();
    await sleep(200);
    used = process.cpuUsage(before).user;
  }
});

test('one signal can serve many calls without a warning', async () => {
  const script = `const controller = new AbortController(), { signal } = controller;
    const calls = Array.from({ length: 30 }, () => [queens.hint(24, { signal }), queens.heatmap(24, { signal }),
      queens.count(24, { signal }), queens.sample(24, { signal })]).flat();
    controller.abort('aborted');
    console.log((await Promise.allSettled(calls)).filter(({ reason }) => reason === 'aborted').length)`;
  assert.equal(await printedBy([], script), '120');
});

test('a count that never ends starves no other call', async () => {
  const controller = new AbortController();
  const endless = count(27, { signal: controller.signal });
  assert.equal(await count(12), ALL[12]);
  controller.abort();
  await assert.rejects(endless, { name: 'AbortError' });
});

test('memory follows the number of workers and not of calls, and a short call overtakes them all', async () => {
  const script = `${WATCH_MEMORY}
    const cores = process.getBuiltinModule('node:os').availableParallelism();
    async function bytesFor(length) {
      const controller = new AbortController(), { signal } = controller, started = new Set();
      const calls = await new Promise((allHaveCounted) => {
        const calls = Array.from({ length }, (_, index) => {
          const onProgress = () => started.add(index).size === length && allHaveCounted(calls);
          return queens.count(20, { signal, workers: 1, onProgress }).catch(() => {});
        });
      });
      const short = await queens.count(14);
      controller.abort();
      await Promise.all(calls);
      return [String(short), workerBytes];
    }
    console.log(JSON.stringify([await bytesFor(6 * cores), await bytesFor(30 * cores)]))`;
  const [[, few], [short, many]] = JSON.parse(await printedBy([], script));
  assert.equal(short, `${ALL[14]}`);
  assert.ok(many < 2 * few, `five times the calls took a worker from ${few} to ${many} bytes`);
});

test('searches that never end keep out no other call, even one that needs many turns', async (t) => {
  const controller = new AbortController();
  // docs/reference/limits.md lists this corner among the positions on which the search stalls.
  const blocked = Array.from({ length: 30 * 30 }, (_, index) => [Math.floor(index / 30), index % 30]);
  const endless = Array.from({ length: 6 * availableParallelism() }, () =>
    solve({ size: 65, blocked }, { signal: controller.signal }).catch((reason) => reason),
  );
  let batches = 0;
  t.after(spareWorkers);
  onRun = () => batches++;
  assert.equal(await count(15), ALL[15]);
  // If waiting were taken for work, each of its thousands of units would be a batch, and wait its turn.
  assert.ok(batches < 400, `${batches} batches`);
  assert.ok(isValid(await solve(100_001, { seed: 1 })));
  controller.abort('aborted');
  assert.deepEqual(new Set(await Promise.all(endless)), new Set(['aborted']));
});

test('an idle pool lets the process end, after an abort too', async () => {
  const script = `await queens.count(24, { workers: 12, signal: AbortSignal.timeout(200) }).catch(() => {});
    console.log(await queens.count(14))`;
  assert.equal(await printedBy([], script), `${ALL[14]}n`);
});

test('a lack of memory is reported as that, and the next call works, on this thread and in a worker', async () => {
  const script = `const report = (error) => console.log(error.code, error.message);
    try { queens.solveSync(40e6) } catch (error) { report(error) }
    await queens.solve(40e6).catch(report);
    console.log(queens.countSync(12), await queens.count(12))`;
  const [here, inWorker, counts] = (await printedBy(['--wasm-max-mem-pages=500'], script)).split('\n');
  for (const error of [here, inWorker]) assert.match(error, /^unsupported .*ran out of memory/);
  assert.equal(counts, `${ALL[12]}n ${ALL[12]}n`);
});

test('a panic is reported as a bug with its message, and the next call works, on this thread and in a worker', async () => {
  // No input causes a panic. So each thread drops a number on its way into the module, as a bug in the package might.
  const sabotage = `const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...given) {
      const { exports } = new Instance(...given);
      const positionhandle_fromSquares = (size, queens, length, ...rest) =>
        exports.positionhandle_fromSquares(size, queens, Math.max(length - 1, 0), ...rest);
      return { exports: { ...exports, positionhandle_fromSquares } };
    };`;
  const script = `${sabotage}
    const threads = process.getBuiltinModule('node:worker_threads');
    threads.Worker = class extends threads.Worker {
      constructor(source, options) {
        super('{' + ${JSON.stringify(sabotage)} + '}' + source, options);
        console.log('a worker started');
      }
    };
    const report = (error) => console.log(error.code, error.message), board = { size: 8, queens: [[0, 0]] };
    try { queens.solveSync(board) } catch (error) { report(error) }
    await queens.solve(board).catch(report);
    console.log(queens.isValid(queens.solveSync(8)), queens.isValid(await queens.solve(8)))`;
  const [here, started, inWorker, next] = (await printedBy([], script)).split('\n');
  for (const error of [here, inWorker]) {
    assert.match(error, /^unsupported this is a bug .*board\.rs:\d+.*each square has a row and a column$/);
  }
  assert.deepEqual([started, next], ['a worker started', 'true true']);
});

test('a thousand calls of each kind leave memory flat, on this thread and in the workers', async () => {
  const script = `${WATCH_MEMORY}
    let aborted = 0;
    async function abortOnceStarted(call) {
      const controller = new AbortController();
      onRun = () => controller.abort();
      await call(controller.signal).catch(() => aborted++);
    }
    async function use(rounds) {
      for (let seed = 0; seed < rounds; seed++) {
        queens.validate(queens.solveSync(300, { seed }));
        for (const _ of queens.solutions(10)) break;
        for (const _ of queens.trace(30)) break;
        queens.grade(6, queens.format(queens.solveSync(6), 'rows'));
        try { queens.parse('.Q..\\n...Q\\nQ..') } catch {}
        await queens.count(10 + seed % 3, { workers: seed % 2 });
        await queens.count(20, { signal: AbortSignal.abort() }).catch(() => {});
        await abortOnceStarted((signal) => queens.count(14, { signal, workers: 1 }));
        await abortOnceStarted((signal) => queens.solve(1000, { signal, seed }));
        await queens.hint(8);
      }
      gc();
      return { main: memory.buffer.byteLength, worker: workerBytes, heap: process.memoryUsage().heapUsed, aborted };
    }
    console.log(JSON.stringify([await use(200), await use(1000)]))`;
  const [before, after] = JSON.parse(await printedBy(['--expose-gc'], script));
  assert.equal(after.aborted, 2400);
  assert.ok(before.worker > 0);
  assert.ok(after.main - before.main <= 1 << 17, `the module grew from ${before.main} to ${after.main} bytes`);
  assert.ok(after.worker - before.worker <= 1 << 20, `a worker grew from ${before.worker} to ${after.worker} bytes`);
  assert.ok(after.heap - before.heap < 1 << 20, `the heap grew from ${before.heap} to ${after.heap} bytes`);
});
