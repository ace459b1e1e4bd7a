// Counting through WebGPU, on Chromium's software adapter SwiftShader: the package, its faults, and Count in the page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { count } from 'nqueens-wasm';
import { emptyReport } from './gpu-report.js';
import { address, enter, press } from './page.js';
import { faultsOfAccess, ROOT, reads, serve, useChromium } from './support.js';

// SwiftShader spends most of its time on zeroing workgroup memory. The shaders must not need that: natively it is off too.
const NO_ZEROING = '--enable-dawn-features=disable_workgroup_init';
const open = useChromium(['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader', NO_ZEROING]);
const SCRIPT = readFileSync(new URL('dist/nqueens.js', ROOT), 'utf8');
/** OEIS A000170. */
const PUBLISHED = { 11: 2680n, 12: 14200n, 13: 73712n, 14: 365596n, 15: 2279184n };

/** A page with the classic script, and `countOnGpu`, which also gives all that was reported. */
async function openPackage(t, options) {
  const url = await serve(t, { '/': '<script src="nqueens.js"></script>', '/nqueens.js': SCRIPT });
  const page = await open(t, url, options);
  await page.evaluate(() => {
    globalThis.countOnGpu = async (size, options, count = NQueens.count) => {
      const reports = [];
      const total = await count(size, { gpu: 'always', onProgress: (report) => reports.push(report), ...options });
      return { total, reports, last: reports.at(-1) };
    };
  });
  return page;
}

/**
 * Runs in the page. `globalThis.fault` may then change each report on its way from the GPU's worker, or give a failure in
 * its place.
 */
function interceptReports() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
  Object.defineProperty(Worker.prototype, 'onmessage', {
    set(receive) {
      let number = 0;
      set.call(this, ({ data }) => {
        if (data.kind === 'gpu' && data.output instanceof Uint32Array) {
          data.failure = globalThis.fault?.(data.output, number++);
        }
        receive({ data });
      });
    },
  });
  // A report has 4 words, and then 18 for each piece, of which the sixth is the low word of a sum.
  globalThis.spoil = (report) => {
    for (let word = 9; word < report.length; word += 18) report[word]++;
  };
}

test('each unit of whole boards, and parts of units of each larger size, have the sums of the CPU', async (t) => {
  const entryPoints = [fileURLToPath(new URL('gpu-units.js', import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const module = readFileSync(new URL('build/core.wasm', ROOT));
  const page = await open(t, await serve(t, { '/': '', '/units.js': outputFiles[0].text, '/core.wasm': module }));
  const sizes = Array.from({ length: 19 }, (_, index) => 10 + index);
  const results = await page.evaluate(async (sizes) => (await import('/units.js')).compareUnits(sizes), sizes);
  for (const { size, onGpu, onCpu, units } of results) {
    assert.ok(onCpu.some((sum) => sum > 0));
    if (size <= 15) assert.equal(onGpu.length, 2 * units);
    assert.deepEqual(onGpu, onCpu, `size ${size}`);
  }
});

test('all solutions, unique ones and classes are counted, in a worker or on the calling thread', async (t) => {
  const page = await openPackage(t);
  const { total, last } = await page.evaluate(() => countOnGpu(11));
  assert.deepEqual([total, last.gpuWarning], [PUBLISHED[11], null]);
  assert.match(last.gpu, /swiftshader/i);
  const unique = await page.evaluate(() => countOnGpu(10, { workers: 0 }, NQueens.countUnique));
  assert.deepEqual([unique.total, unique.last.gpu], [92n, last.gpu]);
  const classes = await page.evaluate(() => countOnGpu(12, {}, NQueens.countClasses));
  assert.deepEqual([classes.total, classes.last.gpu], [{ 1: 0n, 2: 4n, 4: 18n, 8: 1765n }, last.gpu]);
  assert.equal((await page.evaluate(() => countOnGpu(12, { gpu: 'never' }))).last.gpu, null);
});

test('a count is stopped on the GPU and resumed on the CPU, and the other way round', async (t) => {
  const page = await openPackage(t);
  const totals = await page.evaluate(async () => {
    const stopEarly = async (size, gpu) => {
      let checkpoint;
      const onProgress = (progress) => {
        ({ checkpoint } = progress);
        if (progress.fraction > 0) throw new Error('enough');
      };
      await NQueens.count(size, { gpu, onProgress }).catch(() => {});
      return checkpoint;
    };
    const fromGpu = await stopEarly(15, 'always');
    return { fromGpu, onCpu: await NQueens.count(15, { gpu: 'never', resume: fromGpu }) };
  });
  assert.doesNotMatch(totals.fromGpu, /span=0-(\d+) done=0-\1 /);
  assert.equal(totals.onCpu, PUBLISHED[15]);
  const resume = 'nqueens-checkpoint 1 board=13 scheme=halves-1 span=0-504 done=0-252 sum=36528 crc=02e6d9c8';
  const { total, last } = await page.evaluate((resume) => countOnGpu(13, { resume }), resume);
  assert.deepEqual([total, last.gpu !== null], [PUBLISHED[13], true]);
});

test('a GPU that turns wrong is dropped at once, and no checkpoint that follows holds its sums', async (t) => {
  const page = await openPackage(t, { prepare: interceptReports });
  const { total, last, resumed } = await page.evaluate(async () => {
    globalThis.fault = (report, number) => (number >= 6 ? spoil(report) : undefined);
    const counted = await countOnGpu(14);
    const totals = counted.reports.map(({ checkpoint }) => NQueens.count(14, { gpu: 'never', resume: checkpoint }));
    return { ...counted, resumed: await Promise.all(totals) };
  });
  assert.deepEqual(new Set([total, ...resumed]), new Set([PUBLISHED[14]]));
  assert.equal(last.gpu, null);
  assert.match(last.gpuWarning, /where the CPU gives/);
});

test('work that is dropped in silence is counted again, and a lost device is replaced', async (t) => {
  const page = await openPackage(t, { prepare: interceptReports });
  const { total, last } = await page.evaluate(() => {
    const faults = [(report) => void report.fill(0), () => 'unplugged'];
    globalThis.fault = (report, number) => (number > 0 ? faults.shift()?.(report) : undefined);
    return countOnGpu(12);
  });
  assert.deepEqual([total, last.gpu !== null, last.gpuWarning], [PUBLISHED[12], true, null]);
});

test('where each device is destroyed or has no memory, the count goes on without one', async (t) => {
  const page = await openPackage(t);
  const { total, last } = await page.evaluate(() => {
    const { createBuffer } = GPUDevice.prototype;
    const devices = new Set();
    GPUDevice.prototype.createBuffer = function (descriptor) {
      const isReadback = descriptor.usage & GPUBufferUsage.MAP_READ;
      if (devices.add(this).size === 2 && isReadback) this.destroy();
      return createBuffer.call(this, devices.size === 2 ? descriptor : { ...descriptor, size: 2 ** 40 });
    };
    return countOnGpu(12, { workers: 0 });
  });
  assert.deepEqual([total, last.gpu], [PUBLISHED[12], null]);
  assert.match(last.gpuWarning, /failed 3 times/);
});

test("'auto' looks for an adapter only in a long count, and leaves a software one alone", async (t) => {
  const page = await openPackage(t);
  const { afterShort, gpus } = await page.evaluate(async () => {
    const [{ requestAdapter }, found] = [GPU.prototype, []];
    GPU.prototype.requestAdapter = async function (options) {
      found.push(await requestAdapter.call(this, options));
      return found.at(-1);
    };
    await NQueens.count(12, { workers: 0 });
    const [afterShort, gpus] = [found.length, []];
    const onProgress = ({ gpu }) => {
      if (found.length > 0 && gpus.push(gpu) === 3) throw new Error('enough');
    };
    await NQueens.count(22, { workers: 0, onProgress }).catch(() => {});
    return { afterShort, gpus };
  });
  assert.deepEqual([afterShort, gpus], [0, [null, null, null]]);
});

/**
 * Runs in the page. SwiftShader is slower than a worker, so no count would keep it. Here it poses as a real adapter, and a
 * mock answers for its device, quickly and with sums of 0. While `globalThis.agrees` is set, so do the workers.
 */
function mockFastGpu(emptyReport) {
  // The blank page that comes first has no WebGPU.
  if (navigator.gpu) Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false });
  globalThis.Worker = class extends Worker {
    #receive;
    set onmessage(receive) {
      this.#receive = receive;
      super.onmessage = ({ data }) => {
        if (data.output?.isSoftware) data.output.isSoftware = false;
        if (data.output?.sum && globalThis.agrees) data.output.sum = 0n;
        receive({ data });
      };
    }
    postMessage(order) {
      const { kind, id, method, input } = order;
      if (kind !== 'gpu' || method === 'find') return super.postMessage(order);
      const output = method === 'run' ? emptyReport(input) : undefined;
      setTimeout(() => this.#receive({ data: { kind, id, output } }), 10);
    }
  };
}

async function openCount(t, size, stored) {
  const page = await open(t, address(`mode=count&size=${size}`), { prepare: `(${mockFastGpu})(${emptyReport})` });
  await enter(page, 'Workers', '1');
  await page.evaluate((text) => localStorage.setItem('nqueens-count', text), JSON.stringify({ version: 1, ...stored }));
  await page.reload();
  return [page, page.getByRole('checkbox', { name: /Use the GPU.*swiftshader/i })];
}

test('Count names the GPU when it is switched on, and replaces its saved progress after a mismatch', async (t) => {
  const onProgress = ({ checkpoint }) => {
    throw checkpoint;
  };
  const checkpoint = await count(21, { onProgress }).catch((checkpoint) => checkpoint);
  // The saved count claims to be further on than any that will follow.
  const counts = [{ size: 21, unique: false, checkpoint, fraction: 0.99, seconds: 1 }];
  const [page, gpuSwitch] = await openCount(t, 21, { counts });
  await gpuSwitch.uncheck();
  await page.reload();
  assert.equal(await gpuSwitch.isChecked(), false);
  await page.evaluate(() => Object.assign(globalThis, { agrees: true }).agrees);
  await page.locator('#count-start').click();
  await reads(page.locator('#count-takers'), /^Counting with 1 worker\.$/);
  await gpuSwitch.check();
  await reads(page.locator('#count-takers'), /1 worker and the GPU \(.*swiftshader.*\)/i);
  await page.evaluate(() => delete globalThis.agrees);
  await reads(page.locator('#count-gpu-warning'), /where the CPU gives/);
  assert.ok(await page.evaluate(() => JSON.parse(localStorage.getItem('nqueens-count')).counts[0].fraction < 0.99));
  await press(page, 'Stop');
  await reads(page.locator('#count-title'), 'Stopped at');
  assert.deepEqual(await faultsOfAccess(page), []);
});

test("Count's estimate takes in the GPU, unless it is switched off", async (t) => {
  const [page, gpuSwitch] = await openCount(t, 26, { timings: [{ size: 18, workers: 1, seconds: 1000 }] });
  await page.evaluate(() => Object.assign(globalThis, { agrees: true }).agrees);
  await gpuSwitch.waitFor();
  await press(page, 'Count size 26');
  await reads(page.locator('#count-words'), /estimate for size 26 with 1 worker and the GPU/);
  const withGpu = await page.locator('#count-title').textContent();
  await gpuSwitch.uncheck();
  await press(page, 'Count size 26');
  await reads(page.locator('#count-words'), /estimate for size 26 with 1 worker\./);
  assert.notEqual(await page.locator('#count-title').textContent(), withGpu);
});
