// The command on the machine's GPUs: against its own threads, against ygch/n_queens, and on samples of the large sizes.

import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { OURS } from '../checkouts.js';
import { buildCommand, type Run, runGpuPeer } from '../count/programs.js';
import { checkSample } from '../count/published.js';
import { duration, figure, interleave, type Row, speedUp } from '../measure.js';

const RACED_SIZES = [20, 21, 22];
const AUTO_SIZES = [16, 18, 20, 21];
/** For each size, the number of shards at which one has a few dozen units. */
const SAMPLES = { 23: 50_000, 24: 20_000, 25: 100_000, 26: 100_000, 27: 2e6, 28: 2e7 };
/** A sample grows until it takes this long. */
const LEAST_SAMPLE_SECONDS = 10;
const SOFTWARE = /llvmpipe|swiftshader/i;

interface GpuRun extends Run {
  /** The names of the adapters that counted. */
  adapters: string[];
}

/** It throws the command's message at a refusal or a warning, since a card that was dropped times nothing. */
function runCount(size: number, gpu: string, parts = 1): GpuRun {
  const start = performance.now();
  const flags = ['--gpu', gpu, '--shard', `1/${parts}`, '--record', '-'];
  const { status, stderr } = spawnSync(OURS.command, ['count', String(size), ...flags], { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const [record] = /^{"format".*/m.exec(stderr) ?? [];
  if (status !== 0 || !record || stderr.includes('warning: The GPU')) throw new Error(stderr.trim());
  const { sum, adapter } = JSON.parse(record);
  checkSample(size, BigInt(sum), parts, 0.5);
  return { sum: BigInt(sum), seconds, adapters: adapter?.split(' + ') ?? [] };
}

function race(size: number, peer: string | undefined): Row {
  const { seconds } = runCount(size, 'always');
  if (!peer) return { measure: `Size ${size}, whole`, result: duration(seconds) };
  const theirs = runGpuPeer(peer, size);
  checkSample(size, theirs.sum, 1);
  const row = { measure: `Size ${size}, whole, against the peer`, result: speedUp(seconds, theirs.seconds) };
  return size < 21 ? row : { ...row, target: '5×, goal 20×', met: theirs.seconds / seconds >= 5 };
}

async function autoAgainstNever(size: number): Promise<Row> {
  const { auto, never } = await interleave(size < 20 ? 5 : 1, {
    auto: () => runCount(size, 'auto').seconds,
    never: () => runCount(size, 'never').seconds,
  });
  const measure = `Size ${size}, \`auto\` against \`never\`, on ${availableParallelism()} threads`;
  return { measure, result: speedUp(auto, never), target: 'not slower, within 5%', met: auto <= 1.05 * never };
}

/** The difference between two samples leaves out the start of the device and the CPU's first and last checks. */
function cardHours(size: number, mostParts: number): Row {
  let [parts, run] = [mostParts, runCount(size, 'always', mostParts)];
  for (;;) {
    const fewer = Math.ceil(parts / 4);
    const longer = runCount(size, 'always', fewer);
    const extra = longer.seconds - run.seconds;
    if (extra >= LEAST_SAMPLE_SECONDS || fewer === 1) {
      const hours = (longer.adapters.length * extra) / (1 / fewer - 1 / parts) / 3600;
      const measure = `Size ${size}, from 1 shard of ${fewer.toLocaleString('en-US')}`;
      const row = { measure, result: `${figure(hours)} card-hours` };
      return size < 28 ? row : { ...row, target: '6,000, goal 1,000; the peer projects 65,000', met: hours <= 6000 };
    }
    [parts, run] = [fewer, longer];
  }
}

export default async function* (): AsyncIterable<Row> {
  buildCommand('cli,gpu');
  let first: GpuRun;
  try {
    first = runCount(15, 'always');
  } catch (error) {
    return yield { measure: 'On a GPU', result: `not run: ${(error as Error).message}` };
  }
  yield { measure: `Size 15 on ${first.adapters.join(' and ')}, with its start`, result: duration(first.seconds) };
  if (first.adapters.some((name) => SOFTWARE.test(name))) {
    return yield { measure: 'The larger sizes', result: 'not run: this adapter runs on the CPU' };
  }

  const peer = process.env.NQUEENS_GPU_PEER;
  if (!peer) yield { measure: 'Against ygch/n_queens', result: 'not run: set NQUEENS_GPU_PEER to its program' };
  for (const size of RACED_SIZES) yield race(size, peer);
  for (const size of AUTO_SIZES) yield await autoAgainstNever(size);
  for (const [size, parts] of Object.entries(SAMPLES)) yield cardHours(Number(size), parts);
}
