// Each limit from just under, and at a tenth of that where the cost should be linear. Each call has a process of its
// own, with a cap on its heap and its time.

import { execFileSync } from 'node:child_process';
import { duration, figure, type Row } from '../measure.js';

const HEAP_MEGABYTES = 3072;
const MOST_SECONDS = 120;

/** Source text that may use the package's names, `assert` and `n`. Only `call` is timed. */
interface Trial {
  name: string;
  n: number;
  input?: string;
  call: string;
  /** How the input grows with `n`. Without it, only `n` itself is tried. */
  growth?: 'linear' | 'square';
}

const HALF_GIVEN = 'solveSync(n, { seed: 1 }).map((column, row) => (row % 2 ? -1 : column))';
const LAST_ROWS_FREE = (rows: number): string =>
  `solveSync(n, { seed: 1 }).map((column, row) => (row < n - ${rows} ? column : -1))`;
/** A count that would take years works if it is still counting, with progress to show, when it is stopped. */
const UNTIL_PROGRESS = (name: string): string => `const stop = new AbortController();
  await assert.rejects(${name}(n, { signal: stop.signal, onProgress: () => stop.abort() }), { name: 'AbortError' })`;

const TRIALS: Trial[] = [
  {
    name: '`isValid`',
    n: 5e7,
    input: 'Int32Array.from(solveSync(n))',
    call: 'assert(isValid(input))',
    growth: 'linear',
  },
  {
    name: '`validate` of an empty board',
    n: 5e7,
    call: 'assert(validate(n).emptyRows.length === n)',
    growth: 'linear',
  },
  { name: '`solve` of an empty board', n: 5e7, call: 'assert((await solve(n)).length === n)', growth: 'linear' },
  {
    name: 'Seeded `solve` of an empty board',
    n: 5e7,
    call: 'assert((await solve(n, { seed: 1 })).length === n)',
    growth: 'linear',
  },
  {
    name: '`solve`, half given',
    n: 1e5,
    input: HALF_GIVEN,
    call: 'assert(isValid(await solve(input)))',
    growth: 'linear',
  },
  {
    name: '`hint`, half given',
    n: 1e5,
    input: HALF_GIVEN,
    call: "assert((await hint(input)).kind === 'place')",
    growth: 'linear',
  },
  {
    name: '`trace`, 100,000 steps',
    n: 64,
    call: 'const steps = trace(n); for (let step = 0; step < 1e5; step++) assert(steps.next().value)',
  },
  { name: '`count`, 20 rows free', n: 64, input: LAST_ROWS_FREE(20), call: 'assert((await count(input)) > 0n)' },
  { name: '`countSync`, 20 rows free', n: 64, input: LAST_ROWS_FREE(20), call: 'assert(countSync(input) > 0n)' },
  {
    name: '`heatmap`, 20 rows free',
    n: 64,
    input: LAST_ROWS_FREE(20),
    call: 'assert((await heatmap(input))[0][input[0]] > 0n)',
  },
  {
    name: 'First of `solutions`, 32 rows free',
    n: 64,
    input: LAST_ROWS_FREE(32),
    call: 'assert(isValid(solutions(input).next().value))',
  },
  { name: '`count` to its first progress', n: 28, call: UNTIL_PROGRESS('count') },
  { name: '`countUnique` to its first progress', n: 28, call: UNTIL_PROGRESS('countUnique') },
  {
    name: '`heatmap`, stopped after a second',
    n: 28,
    call: "await assert.rejects(heatmap(n, { signal: AbortSignal.timeout(1000) }), { name: 'TimeoutError' })",
  },
  { name: '`solveNQueens`', n: 14, call: 'assert(solveNQueens(n).length === 365596)' },
  { name: '`grade`', n: 14, input: 'solveNQueens(n)', call: 'assert(grade(n, input).correct)' },
  { name: '`generate`', n: 32, call: 'assert((await count(await generate(n))) === 1n)' },
  {
    name: '`format` as a matrix',
    n: 4096,
    input: 'solveSync(n)',
    call: "assert(format(input, 'matrix').length > n * n)",
    growth: 'square',
  },
  {
    name: '`parse`, in bytes',
    n: 128 << 20,
    input: "(format(solveSync(100), 'rows') + '\\n\\n').repeat(n / 10101).padEnd(n)",
    call: 'assert(parse(input).length === Math.floor(n / 10101))',
    growth: 'linear',
  },
];

function attempt({ input = 'undefined', call }: Trial, n: number): { seconds: number; megabytes: number } {
  const script = `import assert from 'node:assert'; import * as api from 'nqueens-wasm'; Object.assign(globalThis, api);
    const n = ${n}, input = ${input};
    await count(4);
    const start = performance.now();
    ${call};
    console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, megabytes: process.resourceUsage().maxRSS / 977 }))`;
  const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, '--input-type=module', '-e', script];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 1000 * MOST_SECONDS }));
}

export default async function* (): AsyncIterable<Row> {
  for (const trial of TRIALS) {
    const { seconds, megabytes } = attempt(trial, trial.n);
    let result = `${duration(seconds)}, ${figure(megabytes)} MB`;
    if (trial.growth) {
      const tenth = attempt(trial, Math.round(trial.n / (trial.growth === 'linear' ? 10 : Math.sqrt(10))));
      result += `; ${figure(seconds / tenth.seconds)}× the time of a tenth`;
    }
    yield { measure: `${trial.name}, ${trial.n.toLocaleString('en-US')}`, result };
  }
}
