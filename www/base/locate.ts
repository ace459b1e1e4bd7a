// Finds where in a box a pointer is, however the page has moved, scaled, rotated or mirrored that box.

import { make } from './make.js';

/**
 * Gives a function that turns the place of an event into shares of the box's own width and height. The box must be
 * positioned. Its bounding rectangle would not show a rotation, so three of its corners get an empty element to measure.
 */
export function locator(box: HTMLElement): (event: MouseEvent) => { x: number; y: number } {
  const corner = (left: string, top: string): HTMLElement => {
    const element = box.appendChild(make('span'));
    Object.assign(element.style, { position: 'absolute', left, top });
    return element;
  };
  const [topLeft, topRight, bottomLeft] = [corner('0', '0'), corner('100%', '0'), corner('0', '100%')];

  // They are measured at each event, as the page may have shifted or scrolled since the last one.
  return ({ clientX, clientY }) => {
    const origin = topLeft.getBoundingClientRect();
    const offset = ({ x, y }: { x: number; y: number }) => ({ x: x - origin.x, y: y - origin.y });
    const [across, down] = [offset(topRight.getBoundingClientRect()), offset(bottomLeft.getBoundingClientRect())];
    const point = offset({ x: clientX, y: clientY });
    // This solves point = x * across + y * down, by Cramer's rule.
    const area = across.x * down.y - across.y * down.x;
    return { x: (point.x * down.y - point.y * down.x) / area, y: (across.x * point.y - across.y * point.x) / area };
  };
}
