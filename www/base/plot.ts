// Line plots, as SVG that needs no style sheet. A page may still recolour one, as CSS outweighs the attributes.

export interface Axis {
  /** In rising order. The first and the last are the ends of the axis. */
  ticks: [value: number, label: string][];
  isLogarithmic?: boolean;
}

export type Point = [x: number, y: number, tooltip?: string];

interface Plot {
  width: number;
  height: number;
  x: Axis;
  y: Axis;
  /** It stands under the horizontal axis. */
  caption: string;
  /** What a screen reader says in place of the picture. */
  description: string;
  /** The points of each line. Line `i` has the class `series-i`. */
  series: Point[][];
  /** Whether only the last point of a line gets a marker. */
  marksOnlyLast?: boolean;
}

/** A disc, a square, a triangle and a diamond, so that colour is not all that tells the lines apart. */
const STYLES = [
  { color: '#a92e14', outline: 'm-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0' },
  { color: '#1c5aa6', outline: 'm-3.5-3.5h7v7h-7z' },
  { color: '#0d5c50', outline: 'm0-5 5 8.5h-10z' },
  { color: '#1f2d2e', outline: 'm0-5 5 5-5 5-5-5z' },
] as const;
const FONT_SIZE = 11.5;
const CHARACTER_WIDTH = 0.6 * FONT_SIZE;

/** An SVG element with attributes and children. */
export function makeSvg(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function drawPlot(plot: Plot): SVGElement {
  const { width, height, caption, description, series, marksOnlyLast } = plot;
  const left = 8 + CHARACTER_WIDTH * Math.max(...plot.y.ticks.map(([, label]) => label.length));
  const [right, top, bottom] = [width - 6, 10, height - 40];
  const lastLabelWidth = CHARACTER_WIDTH * (plot.x.ticks.at(-1)?.[1].length ?? 0);
  const x = scale(plot.x, left + 10, right - Math.max(10, lastLabelWidth / 2));
  const y = scale(plot.y, bottom, top);
  const text = (x: number, y: number, anchor: string, words: string): SVGElement =>
    makeSvg('text', { x, y, 'text-anchor': anchor, fill: 'currentColor' }, words);
  const line = (points: Point[], index: number): SVGElement => {
    const d = points.map((point, index) => `${index ? 'L' : 'M'}${x(point[0])} ${y(point[1])}`).join('');
    const stroke = { fill: 'none', stroke: 'currentColor', 'stroke-width': 2, 'stroke-linejoin': 'round' };
    const marked = marksOnlyLast ? points.slice(-1) : points;
    const markers = marked.map(([across, up, tooltip]) => marker(index, x(across), y(up), tooltip));
    return makeSvg('g', styleOf(index), makeSvg('path', { d, ...stroke }), ...markers);
  };
  const font = { 'font-family': 'system-ui, sans-serif', 'font-size': FONT_SIZE };
  return makeSvg(
    'svg',
    { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': description, ...font },
    ...plot.y.ticks.flatMap(([value, label]) => [
      makeSvg('path', { d: `M${left} ${y(value)}H${right}`, stroke: 'currentColor', opacity: 0.2 }),
      text(left - 6, y(value) + 4, 'end', label),
    ]),
    ...ticksWithRoom(plot.x, x).map(([value, label]) => text(x(value), bottom + 18, 'middle', label)),
    text((left + right) / 2, bottom + 36, 'middle', caption),
    ...series.map(line),
  );
}

/** The marker of a line by itself, for a legend. */
export function legendSymbol(index: number): SVGElement {
  return makeSvg('svg', { viewBox: '-6 -6 12 12', 'aria-hidden': 'true' }, marker(index, 0, 0));
}

function styleOf(index: number): Record<string, string> {
  return { class: `series-${index}`, color: STYLES[index]?.color ?? 'inherit' };
}

/** The symbol of a line's points. */
export function marker(index: number, x: number, y: number, tooltip?: string): SVGElement {
  const d = `M${x} ${y}${STYLES[index % STYLES.length]?.outline}`;
  return makeSvg(
    'path',
    { d, fill: 'currentColor', ...styleOf(index) },
    ...(tooltip ? [makeSvg('title', {}, tooltip)] : []),
  );
}

/** Maps the values of an axis to coordinates. A value below the first tick is drawn at that tick. */
function scale({ ticks, isLogarithmic }: Axis, from: number, to: number): (value: number) => number {
  const transform = isLogarithmic ? Math.log : Number;
  const [least, most] = [transform(ticks[0]?.[0] ?? 1), transform(ticks.at(-1)?.[0] ?? 1)];
  return (value) => from + (to - from) * (most > least ? Math.max(transform(value) - least, 0) / (most - least) : 0.5);
}

/** Leaves out each tick whose label would run into the next one that is kept. */
function ticksWithRoom({ ticks }: Axis, x: (value: number) => number): Axis['ticks'] {
  let taken = Infinity;
  return [...ticks].reverse().filter(([value, label]) => {
    const reach = (CHARACTER_WIDTH * label.length) / 2 + 2;
    const fits = x(value) + reach <= taken;
    if (fits) taken = x(value) - reach;
    return fits;
  });
}
