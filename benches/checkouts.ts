// What is measured: this checkout and, where `NQUEENS_EARLIER` names one, a built checkout of an earlier release.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Package from 'nqueens-wasm';
import { root } from '../scripts/shell.js';
import { duration, figure, interleave } from './measure.js';

export interface Checkout {
  api: typeof Package;
  /** The URL of the package's entry point. */
  entry: string;
  /** The path of the native command. */
  command: string;
  /** The URL of the page on disk. */
  page: string;
}

async function open(folder: string): Promise<Checkout> {
  const entry = pathToFileURL(join(folder, 'dist', 'esm', 'index.js')).href;
  const page = pathToFileURL(join(folder, 'index.html')).href;
  return { api: await import(entry), entry, command: join(folder, 'target', 'release', 'nqueens'), page };
}

export const OURS = await open(root);
export const EARLIER = process.env.NQUEENS_EARLIER ? await open(process.env.NQUEENS_EARLIER) : undefined;

export interface Timing {
  seconds: number;
  /** The peer's time, or `NaN` if there is none. */
  peerSeconds: number;
  /** Such as ` (0.98 of the earlier 204 ms)`, or nothing if no earlier checkout is named. */
  comparison: string;
}

/** The median seconds of a measure. The earlier checkout and the peer, where there are any, take turns with ours. */
export async function timeBoth(
  rounds: number,
  measure: (checkout: Checkout) => number | Promise<number>,
  peer: () => number | Promise<number> = () => Number.NaN,
): Promise<Timing> {
  const { ours, earlier, peerSeconds } = await interleave(rounds, {
    ours: () => measure(OURS),
    earlier: () => (EARLIER ? measure(EARLIER) : Number.NaN),
    peerSeconds: peer,
  });
  return {
    seconds: ours,
    peerSeconds,
    comparison: EARLIER ? ` (${figure(ours / earlier)} of the earlier ${duration(earlier)})` : '',
  };
}
