// The attacking pairs of a local search, against its moves.

import { type Axis, drawPlot, type Point } from '../base/plot.js';
import { counted, grouped } from '../base/words.js';

/** From 0 to the least of 10, 20, 50, 100 and so on that holds a number, so that the axis seldom changes. */
function axisFor(number: number): Axis {
  const power = 10 ** Math.floor(Math.log10(Math.max(number, 10)));
  const end = power * ([1, 2, 5].find((factor) => factor * power >= number) ?? 10);
  return { ticks: [0, end / 2, end].map((value) => [value, grouped(value)]) };
}

/** `curve` holds the pairs at evenly spaced moves, from the first to the latest. */
export function plotPairs(curve: number[], moves: number): SVGElement {
  const last = curve.at(-1);
  const course = last === undefined ? 'no full board yet' : `from ${curve[0]} to ${last} in ${counted(moves, 'move')}`;
  return drawPlot({
    width: 370,
    height: 220,
    x: axisFor(moves),
    y: axisFor(Math.max(0, ...curve)),
    caption: 'Attacking pairs, move by move',
    description: `Attacking pairs: ${course}`,
    series: [curve.map((pairs, index): Point => [(index * moves) / (curve.length - 1 || 1), pairs])],
    marksOnlyLast: true,
  });
}
