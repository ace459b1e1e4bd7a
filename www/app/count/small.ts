// The totals of the small boards, counted as the mode opens, which show how fast they grow.

import { countSync } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { byId } from '../dom.js';
import { afterPaint, yieldToEvents } from '../turns.js';
import { grouped } from '../words.js';

const SIZES = [4, 5, 6, 7, 8, 9, 10, 11];

/** Each is a bar, on a logarithmic scale. */
export async function showSmallTotals(): Promise<void> {
  await afterPaint();
  for (const size of SIZES) {
    const total = countSync(size);
    const bar = make('dd', {}, grouped(total));
    bar.style.setProperty('--digits', String(Math.log10(Number(total))));
    byId('count-small').append(make('div', {}, make('dt', {}, String(size)), bar));
    await yieldToEvents();
  }
}
