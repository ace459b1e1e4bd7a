// The native counters: our command, N-Queens-Count-Sol, and ygch/n_queens.

import { execFile, execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cargo } from '../../scripts/toolchain.js';
import { OURS } from '../checkouts.js';

/** A sum over the units that were counted, and the seconds from the start of the process to its end. */
export interface Run {
  sum: bigint;
  seconds: number;
}

export function buildCommand(features = 'cli'): void {
  cargo('build', '--quiet', '--locked', '--release', '--features', features);
}

function timed(program: string, args: (string | number)[], sumIn: RegExp): Run {
  const start = performance.now();
  const output = execFileSync(program, args.map(String), { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const [, sum] = sumIn.exec(output) ?? [];
  if (sum === undefined) throw new Error(`${program} printed no result: ${output}`);
  return { sum: BigInt(sum), seconds };
}

export function runCommand(size: number, { threads = 1, shard = 1, parts = 1, command = OURS.command } = {}): Run {
  return timed(command, ['count', size, '--threads', threads, '--shard', `${shard}/${parts}`], /"sum":"(\d+)"/);
}

/** The peer takes its size at compile time, so `folder` holds a program for each: `nqueens-16` and so on. */
export function runPeer(folder: string, size: number, parts = 1): Run {
  return timed(join(folder, `nqueens-${size}`), [1, parts, 0], /Result: (\d+)/);
}

/** ygch/n_queens, on every card. Its timings are published with the first six rows placed by the CPU. */
export function runGpuPeer(program: string, size: number): Run {
  return timed(program, [size, 6], /queens result (\d+)/);
}

/** The most megabytes that a program has resident while it runs, as `ps` sees them. */
export async function peakMegabytes(program: string, args: string[]): Promise<number> {
  const running = promisify(execFile)(program, args);
  let peak = 0;
  const look = setInterval(() => {
    execFile('ps', ['-o', 'rss=', '-p', String(running.child.pid)], (_, kibibytes) => {
      peak = Math.max(peak, Number(kibibytes));
    });
  }, 100);
  await running.finally(() => clearInterval(look));
  return (peak * 1024) / 1e6;
}
