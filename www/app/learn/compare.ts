// Compare: runs the methods in workers, and fills a table and a plot as the results come.

import { cores } from '#pool';
import { make } from '../../base/make.js';
import { type Axis, drawPlot, legendSymbol, type Point } from '../../base/plot.js';
import { byId, download, enable, onClick, show, tableRow, write } from '../dom.js';
import type { Host } from '../mode.js';
import { notify } from '../shell/notices.js';
import { type Announce, Latest } from '../turns.js';
import { grouped, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import {
  MEASURES,
  type Measure,
  MOST_PLACEMENTS,
  type Result,
  type Row,
  sizesUpTo,
  toCsv,
  type Variant,
  variants,
} from './comparison.js';
import { drawFigure, PLOT, toPng } from './figure.js';

type Entry = Omit<Row, 'result'>;

const keyOf = ({ variant, size }: Entry): string => `${variant.method} ${variant.sideways} ${size}`;

const PERCENT_AXIS: Axis = { ticks: [0, 25, 50, 75, 100].map((value) => [value, `${value}%`]) };

function powersOfTen(points: Point[]): Axis {
  const length = 1 + Math.ceil(Math.log10(Math.max(10, ...points.map(([, value]) => value))));
  return { ticks: Array.from({ length }, (_, power) => [10 ** power, grouped(10 ** power)]), isLogarithmic: true };
}

export class Compare {
  readonly #work: Latest;
  /** A result never changes, so it is kept while the page is open. */
  readonly #results = new Map<string, Result>();
  #measure: Measure = 'first';
  #variants: Variant[] = [];
  #sizes: number[] = [];

  constructor(host: Pick<Host, 'working'>) {
    this.#work = new Latest(host);
    onClick('compare-resume', () => void this.#run());
    onClick('compare-csv', () => {
      const { local } = MEASURES[this.#measure];
      download(toCsv(this.#rows, local), `queens-${local ? 'local' : 'tree'}-searches.csv`);
    });
    const name = (): string => `queens-compare-${this.#measure}`;
    onClick('compare-svg', () => download(new XMLSerializer().serializeToString(this.#figure()), `${name()}.svg`));
    onClick('compare-png', async () => download(await toPng(this.#figure()), `${name()}.png`));
  }

  show(measure: Measure, largest: number): void {
    this.#measure = measure;
    this.#variants = variants(MEASURES[measure].local);
    this.#sizes = sizesUpTo(largest);
    void this.#run();
  }

  stop(): void {
    this.#work.cancel();
  }

  /** The smallest boards first. */
  get #entries(): Entry[] {
    return this.#sizes.flatMap((size) => this.#variants.map((variant) => ({ variant, size })));
  }

  get #rows(): Row[] {
    return this.#entries.flatMap((entry) => {
      const result = this.#results.get(keyOf(entry));
      return result ? [{ ...entry, result }] : [];
    });
  }

  async #run(): Promise<void> {
    // Cancelling also ends the searches that were still running when one failed.
    const ended = (): void => {
      this.#work.cancel();
      this.#draw(false);
    };
    const failed = (error: unknown): void => notify(sentence(error));
    await this.#work.run((signal, announce) => this.#fill(signal, announce), { failed, stopped: ended, ended });
  }

  async #fill(signal: AbortSignal, announce: Announce): Promise<void> {
    const waiting = this.#entries.filter((entry) => !this.#results.has(keyOf(entry)));
    const work = async (): Promise<void> => {
      for (let entry = waiting.shift(); entry; entry = waiting.shift()) {
        this.#results.set(keyOf(entry), await ask('runVariant', entry, signal));
        if (!signal.aborted) this.#draw(true);
      }
    };
    announce('Comparing the methods…');
    this.#draw(true);
    // Each job gets a worker to itself, so no more are asked for at once than there are cores.
    await Promise.all(Array.from({ length: cores() }, work));
  }

  #draw(isRunning: boolean): void {
    const { caption, cell } = MEASURES[this.#measure];
    const heading = this.#variants.map(({ title }, index) => make('th', { scope: 'col' }, legendSymbol(index), title));
    const lines = this.#sizes.map((size) => {
      const results = this.#variants.map((variant) => this.#results.get(keyOf({ variant, size })));
      const cells = results.map((result) => make('td', {}, result ? cell(result) : isRunning ? '…' : 'not run'));
      return tableRow(String(size), ...cells);
    });
    write('compare-caption', caption);
    byId('compare-head').replaceChildren(make('th', { scope: 'col' }, 'Size'), ...heading);
    byId('compare-body').replaceChildren(...lines);
    byId('compare-table').ariaBusy = String(isRunning);
    byId('compare-plot').replaceChildren(this.#plot());
    const { length } = this.#rows;
    show('compare-resume', !isRunning && length < this.#entries.length);
    for (const format of ['csv', 'svg', 'png']) enable(`compare-${format}`, length > 0);
  }

  #plot(): SVGElement {
    const rows = this.#rows;
    const series = this.#variants.map((variant) =>
      rows.flatMap((row): Point[] => {
        const height = row.variant === variant ? MEASURES[this.#measure].value(row.result) : undefined;
        return height === undefined ? [] : [[row.size, height]];
      }),
    );
    return drawPlot({
      ...PLOT,
      x: { ticks: this.#sizes.map((size) => [size, String(size)]) },
      y: this.#measure === 'solved' ? PERCENT_AXIS : powersOfTen(series.flat()),
      caption: 'Board size',
      description: 'A plot of the table',
      series,
    });
  }

  #figure(): SVGElement {
    const { caption, plotted, local, value } = { plotted: undefined, ...MEASURES[this.#measure] };
    const isCut = !local && this.#rows.some(({ result }) => result.all === undefined && value(result) === undefined);
    const note = isCut ? `Searches that were given up after ${grouped(MOST_PLACEMENTS)} placements are left out.` : '';
    const legend = this.#variants.map(({ title }) => title);
    return drawFigure(this.#plot(), plotted ?? caption, legend, note);
  }
}
