import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { count, countSync, countUnique, totalNQueens } from 'nqueens-wasm';
import { ALL, firstProgress, oracle, refusal, UNIQUE } from './support.js';

const progressOf = (board, options) => firstProgress((watching) => count(board, { ...options, ...watching }));

test('every route gives the published totals', async () => {
  for (let n = 1; n <= 16; n++) {
    assert.equal(totalNQueens(n), Number(ALL[n]));
    assert.equal(countSync(n), ALL[n]);
    for (const workers of [0, 1, 3]) assert.equal(await count(n, { workers }), ALL[n], `size ${n}, ${workers} workers`);
    assert.equal(await countUnique(n), UNIQUE[n]);
  }
});

test('queens and blocked squares are honoured, and a clash counts 0', async () => {
  const position = {
    size: 9,
    queens: [[4, 2]],
    blocked: [
      [0, 0],
      [8, 3],
    ],
  };
  assert.equal(await count(position), BigInt(oracle(position).length));
  assert.equal(await count([0, 1, -1, -1, -1, -1, -1, -1]), 0n);
});

test('progress only rises, and ends at the total', async () => {
  const reports = [];
  await count(17, { onProgress: (report) => reports.push(report) });
  for (const [index, { fraction, counted }] of reports.slice(1).entries()) {
    assert.ok(fraction > reports[index].fraction && counted >= reports[index].counted);
  }
  const { checkpoint, ...last } = reports.at(-1);
  assert.deepEqual(last, { fraction: 1, counted: ALL[17], secondsLeft: 0, gpu: null, gpuWarning: null });
  assert.equal(await count(17, { resume: checkpoint }), ALL[17]);
});

test("without WebGPU only gpu: 'always' is refused, as it is for a board that suits no GPU", async () => {
  for (const gpu of ['auto', 'never']) assert.equal(await count(12, { gpu }), ALL[12]);
  const refused = (board, gpu, code, message) => assert.rejects(count(board, { gpu }), { code, message });
  await refused(12, 'always', 'unsupported', /no GPU to count on: WebGPU is not available/);
  await refused(8, 'always', 'unsupported', /it has size 8/);
  await refused({ size: 12, blocked: [[0, 0]] }, 'always', 'unsupported', /it has queens or blocked squares/);
  await refused(12, true, 'invalid-input', /give 'auto', 'never' or 'always'/);
});

test('a count goes on from a checkpoint, whatever the workers', async () => {
  const first = await progressOf(18, { workers: 3 });
  const second = await progressOf(18, { workers: 0, resume: first.checkpoint });
  assert.ok(first.fraction > 0 && second.fraction > first.fraction && second.fraction < 1);
  assert.equal(await count(18, { workers: 2, resume: second.checkpoint }), ALL[18]);
});

test('the largest board reports progress and can be stopped', async () => {
  assert.match((await progressOf(28)).checkpoint, /board=28 scheme=halves-1/);
});

test("the command's checkpoint of a large board goes on here, with shorter lists", async () => {
  const text = 'nqueens-checkpoint 1 board=25 scheme=halves-2 span=0-1354588 done=0-35,36-1354588 sum=0';
  const resume = `${text} crc=${crc32(text).toString(16).padStart(8, '0')}`;
  assert.equal(await count(25, { resume }), 17_119_840n);
});

test('a damaged or foreign checkpoint is refused', async () => {
  const { checkpoint } = await progressOf(20);
  const cases = [
    [() => count(20, { resume: checkpoint.slice(0, -20) }), /cut short/],
    [() => count(20, { resume: checkpoint.replace('sum=', 'sum=1') }), /altered/],
    [() => count(20, { resume: checkpoint.replace(' 1 ', ' 2 ') }), /version 2.*newer release/],
    [() => count(20, { resume: '' }), /does not start with/],
    [() => count(19, { resume: checkpoint }), /for board 20, not 19/],
    [() => countUnique(20, { resume: checkpoint }), /not 20:unique/],
  ];
  for (const [counting, message] of cases) await assert.rejects(counting, refusal('bad-checkpoint', message));
});

test('a signal that is aborted already rejects with its reason', async () => {
  await assert.rejects(count(8, { signal: AbortSignal.abort('enough') }), (reason) => reason === 'enough');
});

test('an error in onProgress stops the count and comes back', async () => {
  const onProgress = () => assert.fail('from the callback');
  await assert.rejects(count(24, { onProgress }), /from the callback/);
  assert.equal(await count(8), ALL[8]);
});

test('bad options are refused by name', async () => {
  const cases = [
    [{ worker: 2 }, /no option "worker": use signal, workers/],
    [{ workers: -1 }, /workers is -1/],
    [{ workers: 1.5 }, /workers is 1\.5/],
    [{ signal: new AbortController() }, /signal is an object/],
    [{ onProgress: true }, /onProgress is true/],
    [{ resume: null }, /resume is null/],
    [4, /options argument is 4/],
  ];
  for (const [options, message] of cases) await assert.rejects(count(8, options), refusal('invalid-input', message));
  assert.throws(() => totalNQueens('8'), refusal('invalid-input', /size is "8"/));
});
