// The command's counter, and both of ours against N-Queens-Count-Sol.

import { countSync } from 'nqueens-wasm';
import { OURS, timeBoth } from '../checkouts.js';
import { buildCommand, peakMegabytes, type Run, runCommand, runPeer } from '../count/programs.js';
import { checkSample, published } from '../count/published.js';
import { duration, figure, geometricMean, interleave, type Row, speedUp, time } from '../measure.js';

/** The size, the rounds, and the share of the work that is timed: one part in so many. */
const RACES = [
  [16, 9, 1],
  [17, 3, 1],
  [18, 3, 1],
  [19, 1, 1],
  [20, 1, 16],
] as const;
/** The size, and the share of its work that one thread does in about a second. */
const SAMPLES = [
  [18, 1],
  [20, 50],
  [22, 1500],
  [24, 80_000],
] as const;
/** With so many parts, a program does nothing but start. */
const NO_WORK = 1_000_000;

/** The seconds for the whole count. A sample is scaled up, but not the time that the program takes to start. */
function wholeSeconds(size: number, parts: number, run: (parts: number) => Run): number {
  const { sum, seconds } = run(parts);
  checkSample(size, sum, parts);
  const start = parts === 1 ? 0 : run(NO_WORK).seconds;
  return start + (seconds - start) * parts;
}

async function* againstThePeer(folder: string): AsyncIterable<Row> {
  const packageRatios: number[] = [];
  countSync(16);
  for (const [size, rounds, parts] of RACES) {
    const { peer, native, wasm } = await interleave(rounds, {
      native: () => wholeSeconds(size, parts, (parts) => runCommand(size, { parts })),
      peer: () => wholeSeconds(size, parts, (parts) => runPeer(folder, size, parts)),
      wasm: () => (parts === 1 ? time(() => countSync(size), published(size)) : Number.NaN),
    });
    const measure = `Native against the peer, size ${size}${parts === 1 ? '' : `, from 1/${parts} of each`}`;
    yield { measure, result: speedUp(native, peer), target: '2×, goal 4×', met: peer / native >= 2 };
    if (parts > 1) continue;
    packageRatios.push(peer / wasm);
    yield { measure: `The package in Node against the native peer, size ${size}`, result: speedUp(wasm, peer) };
  }
  const mean = geometricMean(packageRatios);
  yield {
    measure: 'The package against the native peer, geometric mean',
    result: `${figure(mean)}×`,
    target: '1×, goal 2×',
    met: mean >= 1,
  };
}

async function scaling(size: number, rounds: number): Promise<Row> {
  const onThreads = (threads: number) => () => wholeSeconds(size, 1, () => runCommand(size, { threads }));
  const { one, two } = await interleave(rounds, { one: onThreads(1), two: onThreads(2) });
  const measure = `Size ${size} on two threads against one`;
  return { measure, result: speedUp(two, one), target: 'at least 1.9×', met: one / two >= 1.9 };
}

async function shardSpread(): Promise<Row> {
  // A shard is so short that noise, which only ever adds time, would outweigh its cost: each keeps its best round.
  const seconds = Array<number>(16).fill(Number.POSITIVE_INFINITY);
  for (let round = 0; round < 9; round++) {
    for (const [index, best] of seconds.entries()) {
      seconds[index] = Math.min(best, runCommand(18, { shard: index + 1, parts: 16 }).seconds);
    }
  }
  const spread = 100 * (Math.max(...seconds) / Math.min(...seconds) - 1);
  return {
    measure: 'Slowest of 16 shards of size 18 against the fastest',
    result: `${figure(spread)}% more`,
    target: 'within 10%',
    met: spread <= 10,
  };
}

export default async function* (): AsyncIterable<Row> {
  buildCommand();
  const folder = process.env.NQUEENS_PEER;
  if (folder) yield* againstThePeer(folder);
  else
    yield {
      measure: 'Against N-Queens-Count-Sol',
      result: 'not run: set NQUEENS_PEER to the folder of its programs, `nqueens-16` to `nqueens-20`',
    };

  for (const [size, parts] of SAMPLES) {
    const { seconds, comparison } = await timeBoth(5, ({ command }) => {
      const { sum, seconds } = runCommand(size, { command, parts });
      checkSample(size, sum, parts, 0.5);
      return seconds;
    });
    yield { measure: `Size ${size} on one thread, shard 1/${parts}`, result: duration(seconds) + comparison };
  }
  yield await scaling(18, 7);
  yield await scaling(19, 3);
  yield await shardSpread();
  const megabytes = await peakMegabytes(OURS.command, ['count', '22', '--threads', '1', '--shard', '1/500']);
  yield {
    measure: 'Memory of the command on one thread at size 22',
    result: `${figure(megabytes)} MB`,
    target: 'under 128 MB',
    met: megabytes < 128,
  };
}
