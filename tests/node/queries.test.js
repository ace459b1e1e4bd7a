import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { count, countClasses, heatmap, rank, sample, solutionAt, solutions, solutionsAt } from 'nqueens-wasm';
import { ALL, firstProgress, fixture, oracle, refusal } from './support.js';

test('blocks, indices and ranks are those of the oracle', async () => {
  const position = { size: 9, queens: [[4, 2]], blocked: [[0, 0]] };
  const all = oracle(position);
  assert.deepEqual(await solutionsAt(position, 3, 1000), all.slice(3));
  assert.deepEqual(await solutionsAt(position, 3, 0), []);
  assert.equal(await solutionAt(position, 10n ** 60n), null);
  assert.equal(await rank(all[7], { within: position }), 7n);
  assert.deepEqual(await solutionsAt(8, 10, 5, { unique: true }), [...solutions(8, { unique: true })].slice(10));
});

test('a far jump lands on the mirror image of a near one, whatever the workers', async () => {
  const [near] = solutions(14, { start: 500 });
  const [index, mirrored] = [ALL[14] - 501n, near.map((column) => 13 - column)];
  for (const workers of [0, 1, 3]) {
    assert.deepEqual(await solutionAt(14, index, { workers }), mirrored);
    assert.equal(await rank(mirrored, { workers }), index);
  }
});

test('the progress of a far jump never falls, and ends at 1', async () => {
  const reports = [];
  await solutionAt(16, 9_000_000, { workers: 1, onProgress: (report) => reports.push(report) });
  assert.ok(reports.every(({ fraction }, index) => fraction >= (reports[index - 1]?.fraction ?? 0)));
  assert.deepEqual([reports.at(-1).fraction, reports.at(-1).secondsLeft], [1, 0]);
});

test('every large query reports progress and can be stopped', async () => {
  const [first] = solutions(22);
  const queries = [
    (options) => solutionAt(22, 10 ** 12, options),
    (options) => sample(22, options),
    (options) => heatmap(22, options),
    (options) => countClasses(22, options),
    (options) =>
      rank(
        first.map((column) => 21 - column),
        options,
      ),
  ];
  for (const query of queries) assert.ok((await firstProgress(query)).fraction < 0.1);
  const { checkpoint } = await firstProgress((options) => count({ size: 28, queens: [[9, 4]] }, options));
  assert.match(checkpoint, /board=28:q9.4 scheme=splits-1 span=\S+ done=\d/);
});

test('a seed names a sample, and without one samples differ', async () => {
  assert.deepEqual(await sample(13, { seed: 5, workers: 0 }), await sample(13, { seed: 5, workers: 2 }));
  const drawn = await Promise.all([sample(12), sample(12), sample(12)]);
  assert.ok(new Set(drawn.map(String)).size > 1);
});

test('what has no index or rank is refused with the cause', async () => {
  const solved = [1, 3, 0, 2];
  const cases = [
    [() => solutionAt(8, -1), /the index is -1/],
    [() => solutionsAt(8, 0, 1.5), /the length is 1\.5/],
    [() => solutionAt(8, 0, { unique: true }), /no option "unique"/],
    [() => rank([0, 1, 2, 3]), /not a solution/],
    [() => rank(solved, { within: 5 }), /size 4.*size 5/],
    [() => rank(solved, { within: [2, -1, -1, -1] }), /lacks the given queen on \(0, 2\)/],
    [() => rank(solved, { within: { size: 4, blocked: [[0, 1]] } }), /blocked square \(0, 1\)/],
  ];
  for (const [query, message] of cases) await assert.rejects(query, refusal('invalid-input', message));
  await assert.rejects(solutionAt(33, 0), refusal('too-large', /33 free rows/));
  await assert.rejects(sample(29), refusal('too-large', /29 .* 28/));
});

test('a stored checkpoint of the search resumes', async () => {
  const blocked = Array.from({ length: 7 }, (_, column) => [0, column]);
  assert.equal(await count({ size: 14, blocked }, { resume: fixture('checkpoint-v1-blocked.txt') }), ALL[14] / 2n);
});

// A checkpoint in which every unit but one is done, with a sum of 0, makes a count of just that unit.
test('the simd128 kernel gives the stored sum of a unit at every size', async () => {
  const lines = [...fixture('schemes.txt').matchAll(/size (\d+): (\S+), (\d+) units, unit (\d+) sums to (\d+)/g)];
  assert.equal(lines.at(-1)[1], '28');
  for (const [, size, scheme, units, unit, sum] of lines) {
    const ranges = [
      [0, Number(unit)],
      [Number(unit) + 1, Number(units)],
    ];
    const done = ranges.filter(([start, end]) => start < end).map((range) => range.join('-'));
    const body = `nqueens-checkpoint 1 board=${size} scheme=${scheme} span=0-${units} done=${done} sum=0`;
    const resume = `${body} crc=${crc32(body).toString(16).padStart(8, '0')}`;
    assert.equal(await count(Number(size), { resume }), BigInt(sum), `size ${size}`);
  }
});

test('many lists can be read in turns', () => {
  const all = oracle({ size: 8, queens: [], blocked: [] });
  for (const unique of [false, true]) {
    const expected = unique ? [...solutions(8, { unique })] : all;
    const lists = Array.from({ length: 12 }, (_, start) => solutions(8, { start, unique }));
    for (let turn = 0; turn <= expected.length; turn++) {
      for (const [start, list] of lists.entries()) assert.deepEqual(list.next().value, expected[start + turn]);
    }
  }
});

test('lists that are dropped unfinished hold no memory', () => {
  const script = `import { solutions } from 'nqueens-wasm';
    solutions(8).next();
    const before = process.memoryUsage().external;
    for (let call = 0; call < 10_000; call++) solutions(8, { start: call % 3 }).next();
    console.log(process.memoryUsage().external - before);`;
  const grown = Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }));
  assert.ok(grown < 4e6, `memory grew by ${grown} bytes`);
});
