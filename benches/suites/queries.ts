// Every query on one worker and on one native thread, as a multiple of E: the count of the empty board beside it.

import { deepStrictEqual, ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { format, type Square, solutions } from 'nqueens-wasm';
import { root } from '../../scripts/shell.js';
import { cargo } from '../../scripts/toolchain.js';
import { type Checkout, EARLIER, OURS, type Timing, timeBoth } from '../checkouts.js';
import { buildCommand } from '../count/programs.js';
import { published } from '../count/published.js';
import { duration, figure, type Row, speedUp, time } from '../measure.js';
import { plainList } from '../plain.js';

const PLAIN_LIST = join(root, 'target', 'release', 'examples', 'plain-list');
/** `NQUEENS_SIZES=16,17` makes the suite shorter. */
const SIZES = (process.env.NQUEENS_SIZES ?? '16,17,18').split(',').filter(Boolean).map(Number);
const LISTED_SIZE = 15;
/** OEIS A000170. */
const LISTED_SOLUTIONS = 2_279_184;
const one = { workers: 1 };

function run(command: string, args: string, input = ''): string {
  return execFileSync(command, [...args.split(' '), '--threads', '1'], { input, encoding: 'utf8' }).trim();
}

/** A query in the package and in the command, which must give the same answer as text. */
interface Measure {
  name: string;
  bounds: [target: number, goal: number];
  inPackage(api: Checkout['api']): Promise<unknown>;
  native(command: string): string;
  expected?: unknown;
}

function measures(size: number): Measure[] {
  const total = published(size) as bigint;
  const ofPosition = (name: string, bounds: [number, number], queens: Square[], blocked: Square[]): Measure => ({
    name,
    bounds,
    inPackage: (api) => api.count({ size, queens, blocked }, one),
    native: (command) => run(command, 'count', format({ size, queens, blocked }, 'rows')),
  });
  const atIndex = (name: string, index: bigint, expected?: unknown): Measure => ({
    name,
    bounds: [12, 6],
    inPackage: (api) => api.solutionAt(size, index, one),
    native: (command) => run(command, `list ${size} --limit 1 --start ${index}`),
    expected,
  });
  const last = (solutions(size).next().value as number[]).map((column) => size - 1 - column);
  const six = Array.from({ length: 6 }, (_, index): Square => [(5 * index + 1) % size, (7 * index + 3) % size]);
  return [
    ofPosition('One blocked square', [10, 6], [], [[5, 3]]),
    ofPosition('Six blocked squares', [10, 6], [], six),
    ofPosition('One given queen', [3, 1], [[5, 3]], []),
    {
      name: '`heatmap`',
      bounds: [6, 3],
      inPackage: (api) => api.heatmap(size, one),
      native: (command) => run(command, `heatmap ${size}`),
    },
    atIndex('`solutionAt`, three fifths in', (3n * total) / 5n),
    atIndex('`solutionAt`, the last', total - 1n, last),
    {
      name: '`rank` of the last',
      bounds: [12, 6],
      inPackage: (api) => api.rank(last, one),
      native: (command) => run(command, 'rank', JSON.stringify(last)),
      expected: total - 1n,
    },
    {
      name: '`sample`',
      bounds: [12, 6],
      inPackage: (api) => api.sample(size, { seed: 1, ...one }),
      native: (command) => run(command, `solve ${size} --uniform --seed 1`),
    },
  ];
}

async function* queries(size: number): AsyncIterable<Row> {
  const rounds = size === 16 ? 5 : 1;
  const total = published(size);
  const empty = await timeBoth(3, ({ api }) => time(() => api.count(size, one), total));
  const emptyNative = await timeBoth(3, ({ command }) => time(() => run(command, `count ${size}`), `${total}`));
  const [inNode, natively] = [empty, emptyNative].map(({ seconds, comparison }) => duration(seconds) + comparison);
  yield { measure: `E at size ${size}`, result: `${inNode}; native ${natively}` };
  for (const { name, bounds, inPackage, native, expected } of measures(size)) {
    const numbers = (answer: unknown): unknown => String(answer).match(/\d+/g);
    const answers: unknown[] = [];
    const took = await timeBoth(rounds, ({ api }) => time(async () => answers.push(await inPackage(api))));
    const tookNative = await timeBoth(rounds, ({ command }) => time(() => answers.push(native(command))));
    for (const answer of answers) deepStrictEqual(numbers(answer), numbers(expected ?? answers[0]));
    const [times, timesNative] = [took.seconds / empty.seconds, tookNative.seconds / emptyNative.seconds];
    yield {
      measure: `${name}, size ${size}`,
      result: `${figure(times)} E${took.comparison}; native ${figure(timesNative)} E${tookNative.comparison}`,
      target: `${bounds[0]} E, goal ${bounds[1]} E`,
      met: Math.max(times, timesNative) <= bounds[0],
    };
  }
}

async function* listing(): AsyncIterable<Row> {
  // Each column is as often in the last row as its mirror image.
  const lastColumns = (LISTED_SOLUTIONS * (LISTED_SIZE - 1)) / 2;
  const toNowhere = (program: string, ...args: string[]) =>
    time(() => execFileSync(program, args, { stdio: 'ignore' }));
  const inNode = await timeBoth(
    3,
    ({ api }) =>
      time(() => {
        let sum = 0;
        for (const solution of api.solutions(LISTED_SIZE)) sum += solution[LISTED_SIZE - 1] as number;
        return sum;
      }, lastColumns),
    () =>
      time(() => {
        let sum = 0;
        plainList(LISTED_SIZE, (solution) => {
          sum += solution[LISTED_SIZE - 1] as number;
        });
        return sum;
      }, lastColumns),
  );
  const native = await timeBoth(
    3,
    ({ command }) => toNowhere(command, 'list', `${LISTED_SIZE}`, '--threads', '1'),
    () => toNowhere(PLAIN_LIST, `${LISTED_SIZE}`),
  );
  const text = (program: string, ...args: string[]): Buffer => execFileSync(program, args, { maxBuffer: 1 << 28 });
  ok(text(OURS.command, 'list', '14').equals(text(PLAIN_LIST, '14')));
  const row = (measure: string, { seconds, peerSeconds, comparison }: Timing): Row => ({
    measure,
    result: speedUp(seconds, peerSeconds) + comparison,
    target: '3×, goal 10×',
    met: peerSeconds / seconds >= 3,
  });
  yield row('`solutions(15)` against a plain bitmask search in JavaScript', inNode);
  yield row('`nqueens list 15` against a plain bitmask search in Rust', native);
}

export default async function* (): AsyncIterable<Row> {
  buildCommand();
  cargo('build', '--quiet', '--locked', '--release', '--features', 'cli', '--example', 'plain-list');
  const firstCall = await timeBoth(9, ({ entry }) => {
    const program = `const { isValid } = await import(${JSON.stringify(entry)});
      const start = performance.now();
      if (isValid([1, 3, 0, 2])) console.log(performance.now() - start);`;
    return (
      Number.parseFloat(
        execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' }),
      ) / 1000
    );
  });
  yield { measure: "A program's first call", result: duration(firstCall.seconds) + firstCall.comparison };
  for (const checkout of [OURS, EARLIER]) await checkout?.api.count(16, one);
  for (const size of SIZES) yield* queries(size);
  yield* listing();
}
