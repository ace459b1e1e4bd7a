// Timing and reporting, shared by every benchmark.

import { deepStrictEqual } from 'node:assert';

/** One line of the report. */
export interface Row {
  measure: string;
  /** The figure, with the times behind it. */
  result: string;
  target?: string;
  met?: boolean;
}

/** A group of measures. Each file in `suites/` exports one as its default. */
export type Suite = () => AsyncIterable<Row>;

/** The seconds that one call takes. If `expected` is given, any other answer ends the benchmark. */
export async function time(call: () => unknown, expected?: unknown): Promise<number> {
  const start = performance.now();
  const answer = await call();
  const elapsed = (performance.now() - start) / 1000;
  if (expected !== undefined) deepStrictEqual(answer, expected);
  return elapsed;
}

/** Runs rivals in turns, so that noise falls on all alike, and gives the median of each one's figures. */
export async function interleave<Name extends string>(
  rounds: number,
  rivals: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const figures = (Object.keys(rivals) as Name[]).map((name) => [name, [] as number[]] as const);
  for (let round = 0; round < rounds; round++) {
    for (const [name, values] of figures) values.push(await rivals[name]());
  }
  return Object.fromEntries(figures.map(([name, values]) => [name, quantile(values, 0.5)])) as Record<Name, number>;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? Number.NaN;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function duration(seconds: number): string {
  return seconds < 1 ? `${figure(seconds * 1000)} ms` : `${figure(seconds)} s`;
}

/** How many times as fast we are, as `3.1× (120 ms against 372 ms)`. */
export function speedUp(ours: number, theirs: number): string {
  return `${figure(theirs / ours)}× (${duration(ours)} against ${duration(theirs)})`;
}
