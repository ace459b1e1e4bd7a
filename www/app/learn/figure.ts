// A plot as a picture that stands alone, with its caption and legend, in black on white.

import { makeSvg, marker } from '../../base/plot.js';

export const PLOT = { width: 432, height: 316 };
const [MARGIN, LINE] = [16, 20];
const [WIDTH, HEIGHT] = [PLOT.width + 2 * MARGIN, PLOT.height + 5 * LINE + 2 * MARGIN];
const PNG_SCALE = 4;

/** It adds to `plot`, which has the size `PLOT`. `legend` names up to four lines. */
export function drawFigure(plot: SVGElement, caption: string, legend: string[], note: string): SVGElement {
  const text = (x: number, y: number, words: string, style = {}): SVGElement =>
    makeSvg('text', { x, y, ...style }, words);
  const keys = legend.flatMap((title, index) => {
    const [x, y] = [60 + (index % 2) * 190, PLOT.height + LINE * (1 + Math.floor(index / 2))];
    return [marker(index, x, y - 4), text(x + 12, y, title)];
  });
  const [left, top] = [-MARGIN, -MARGIN - 1.5 * LINE];
  const frame = { width: WIDTH, height: HEIGHT, viewBox: `${left} ${top} ${WIDTH} ${HEIGHT}`, color: '#000' };
  for (const [name, value] of Object.entries({ ...frame, 'aria-label': caption })) plot.setAttribute(name, `${value}`);
  plot.prepend(makeSvg('path', { d: `M${left} ${top}h${WIDTH}v${HEIGHT}H${left}z`, fill: '#fff' }));
  plot.append(
    text(PLOT.width / 2, -LINE / 2, caption, { 'text-anchor': 'middle' }),
    ...keys,
    text(PLOT.width / 2, PLOT.height + 3.25 * LINE, note, { 'text-anchor': 'middle' }),
  );
  return plot;
}

/** Paints each path and text itself, as the page's Content-Security-Policy lets no image load an SVG that it made. */
export function toPng(figure: SVGElement): Promise<Blob> {
  const canvas = new OffscreenCanvas(PNG_SCALE * WIDTH, PNG_SCALE * HEIGHT);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const { x, y } = (figure as SVGSVGElement).viewBox.baseVal;
  context.setTransform(PNG_SCALE, 0, 0, PNG_SCALE, -x * PNG_SCALE, -y * PNG_SCALE);
  for (const shape of figure.querySelectorAll('path, text')) {
    const read = (name: string, usual = ''): string => shape.closest(`[${name}]`)?.getAttribute(name) ?? usual;
    const colour = read('fill').startsWith('#') ? read('fill') : read('color');
    Object.assign(context, {
      fillStyle: colour,
      strokeStyle: colour,
      globalAlpha: Number(read('opacity', '1')),
      lineWidth: Number(read('stroke-width', '1')),
      lineJoin: 'round',
      font: `${read('font-size')}px ${read('font-family')}`,
      textAlign: read('text-anchor', 'start').replace('middle', 'center'),
    });
    if (shape.tagName === 'text') context.fillText(shape.textContent ?? '', Number(read('x')), Number(read('y')));
    else if (read('stroke')) context.stroke(new Path2D(read('d')));
    else context.fill(new Path2D(read('d')));
  }
  return canvas.convertToBlob();
}
