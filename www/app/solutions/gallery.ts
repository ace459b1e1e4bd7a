// A scrolling list of thumbnails, of which only those in view exist.

import type { Position, Solution } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { make } from '../../base/make.js';
import { byId, thumbnail } from '../dom.js';
import { grouped } from '../words.js';
import type { Listing } from './listing.js';

/** Browsers cap the height of an element, so the scroll bar covers this many rows, and moves on near its ends. */
const MOST_ROWS = 20_000;
/** In CSS pixels. */
const LEAST_WIDTH = 84;
const CAPTION_HEIGHT = 15;
const MARGIN = 4;

interface Item {
  element: HTMLElement;
  board: NQueensBoard;
  caption: HTMLElement;
  index: number;
  shows: Solution | Position | undefined;
}

export class Gallery {
  readonly #list = byId('gallery');
  readonly #spacer = make('div');
  readonly #items: Item[] = [];
  readonly #onSelect: (index: number) => void;
  #listing: Listing | undefined;
  #selected = 0;
  /** The row at the top of the scroll bar. */
  #base = 0;
  /** With no total, the list reaches a little past the furthest solution that has been seen or asked for. */
  #reach = 0;
  #columns = 4;
  #width = LEAST_WIDTH;

  constructor(onSelect: (index: number) => void) {
    this.#onSelect = onSelect;
    this.#list.append(this.#spacer);
    this.#list.addEventListener('scroll', () => this.render());
    this.#list.addEventListener('keydown', (event) => this.#moveByKey(event));
    new ResizeObserver(() => this.#listing && this.select(this.#selected)).observe(this.#list);
  }

  open(listing: Listing | undefined): void {
    this.#listing = listing;
    this.#base = 0;
    this.#reach = 0;
    this.#list.scrollTop = 0;
  }

  /** Marks a solution, and scrolls no further than it takes to show it. */
  select(index: number): void {
    this.#selected = index;
    this.#reach = Math.max(this.#reach, index);
    const room = Math.max(LEAST_WIDTH, this.#list.clientWidth - 2 * MARGIN);
    const leastWidth = LEAST_WIDTH + 2 * Math.max(0, (this.#listing?.subject.size ?? 0) - 14);
    this.#columns = Math.max(1, Math.floor(room / leastWidth));
    this.#width = Math.floor(room / this.#columns);
    const row = Math.floor(index / this.#columns);
    const lowest = row + 1 - (this.#list.clientHeight - 2 * MARGIN) / this.#height;
    const top = this.#topRow;
    this.#scrollTo(row < top || lowest > top + 2 ? row : Math.max(top, lowest));
    this.render();
  }

  render(): void {
    const listing = this.#listing;
    if (!listing) return;
    const top = this.#topRow;
    const rowsInView = Math.ceil(this.#list.clientHeight / this.#height) + 1;
    const nearStart = this.#base > 0 && top - this.#base < rowsInView;
    const nearEnd = top - this.#base > MOST_ROWS - 3 * rowsInView && this.#base + MOST_ROWS < this.#rows;
    if (nearStart || nearEnd) this.#scrollTo(top);
    const first = Math.floor(top) * this.#columns;
    const slots = rowsInView * this.#columns;
    const indices = Array.from({ length: Math.max(0, Math.min(slots, this.#length - first)) }, (_, at) => first + at);
    this.#reach = Math.max(this.#reach, ...indices.filter((index) => listing.get(index)));
    this.#fitSpacer();
    listing.want([this.#selected, ...indices]);

    while (this.#items.length < slots) this.#items.push(this.#makeItem());
    // A solution keeps its slot while it is in view, so scrolling redraws only the row that comes in.
    const shown = new Map(indices.map((index) => [index % slots, index]));
    for (const [slot, item] of this.#items.entries()) this.#fill(item, shown.get(slot), listing);
    if (indices.includes(this.#selected))
      this.#list.setAttribute('aria-activedescendant', `solution-${this.#selected}`);
    else this.#list.removeAttribute('aria-activedescendant');
  }

  get #height(): number {
    return this.#width + CAPTION_HEIGHT;
  }

  get #length(): number {
    return this.#listing?.total ?? this.#reach + 1 + 6 * this.#columns;
  }

  get #rows(): number {
    return Math.ceil(this.#length / this.#columns);
  }

  get #topRow(): number {
    return this.#base + Math.max(0, this.#list.scrollTop) / this.#height;
  }

  #fitSpacer(): void {
    this.#spacer.style.height = `${Math.min(MOST_ROWS, this.#rows - this.#base) * this.#height + 2 * MARGIN}px`;
  }

  #scrollTo(row: number): void {
    this.#base = Math.max(0, Math.min(Math.floor(row) - MOST_ROWS / 2, this.#rows - MOST_ROWS));
    this.#fitSpacer();
    this.#list.scrollTop = (row - this.#base) * this.#height;
  }

  #makeItem(): Item {
    const [board, caption] = [thumbnail(), make('span')];
    const element = make('div', { role: 'option' }, board, caption);
    const item: Item = { element, board, caption, index: 0, shows: undefined };
    element.addEventListener('click', () => this.#onSelect(item.index));
    this.#list.append(element);
    return item;
  }

  #fill(item: Item, index: number | undefined, listing: Listing): void {
    const { element, board, caption } = item;
    element.hidden = index === undefined;
    element.removeAttribute('id');
    if (index === undefined) return;
    const solution = listing.get(index);
    const shows = solution ?? listing.subject;
    if (item.shows !== shows) {
      const { size, queens, blocked } = listing.subject;
      board.position = { size, queens: solution?.map((column, row) => [row, column]) ?? queens, blocked };
    }
    Object.assign(item, { index, shows });
    const [x, y] = [index % this.#columns, Math.floor(index / this.#columns) - this.#base];
    element.style.width = `${this.#width}px`;
    element.style.transform = `translate(${MARGIN + x * this.#width}px, ${MARGIN + y * this.#height}px)`;
    caption.textContent = grouped(index + 1);
    element.id = `solution-${index}`;
    element.ariaLabel = `${grouped(index + 1)}: ${solution ? `columns ${solution.join(', ')}` : 'being found'}`;
    element.ariaSelected = String(index === this.#selected);
    element.ariaBusy = String(!solution);
    element.ariaPosInSet = String(index + 1);
    element.ariaSetSize = String(listing.total ?? -1);
  }

  #moveByKey(event: KeyboardEvent): void {
    const page = this.#columns * Math.max(1, Math.floor(this.#list.clientHeight / this.#height));
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#columns,
      ArrowDown: this.#columns,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#onSelect(Math.max(0, Math.min(this.#length - 1, this.#selected + step)));
  }
}
