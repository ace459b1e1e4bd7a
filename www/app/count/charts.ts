// The totals and the times by board size, both on a logarithmic scale.

import { countSync } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { type Axis, drawPlot, type Point } from '../../base/plot.js';
import { counted, duration, grouped } from '../words.js';
import type { Timing } from './store.js';

/** In seconds. */
const TICKS: Axis['ticks'] = [
  [0.001, '1 ms'],
  [0.01, '10 ms'],
  [0.1, '100 ms'],
  [1, '1 s'],
  [10, '10 s'],
  [60, '1 min'],
  [600, '10 min'],
  [3600, '1 hour'],
  [86_400, '1 day'],
  [2_592_000, '30 days'],
  [31_557_600, '1 year'],
];

/** A bar for each small board, which shows how fast the totals grow. */
export function smallTotals(): HTMLElement[] {
  return [4, 5, 6, 7, 8, 9, 10, 11].map((size) => {
    const total = countSync(size);
    const bar = make('dd', {}, grouped(total));
    bar.style.setProperty('--digits', String(Math.log10(Number(total))));
    return make('div', {}, make('dt', {}, String(size)), bar);
  });
}

/** `timings` are in order of size. */
export function plotTimings(timings: Timing[], workers: number): SVGElement {
  const longest = Math.max(1, ...timings.map(({ seconds }) => seconds));
  const [first, last] = [Math.min(12, timings[0]?.size ?? 12), Math.max(18, timings.at(-1)?.size ?? 18)];
  const points = timings.map(({ size, seconds }): Point => [size, seconds, `Size ${size}: ${duration(seconds)}`]);
  const caption = `Board size, with ${counted(workers, 'worker')}`;
  return drawPlot({
    width: 380,
    height: 200,
    x: { ticks: Array.from({ length: last - first + 1 }, (_, index) => [first + index, String(first + index)]) },
    y: { ticks: TICKS.filter((_, index) => (TICKS[index - 1]?.[0] ?? 0) < longest), isLogarithmic: true },
    caption,
    description: [caption, ...points.map(([, , words]) => words)].join('. '),
    series: [points],
  });
}
