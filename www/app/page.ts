// Keeps the address, the size field and the mode on show in step.

import { byId, enable, onClick, show, write } from './dom.js';
import { NumberField, type Range } from './field.js';
import { emptyPlace, LinkError, type ModeName, type Place, readLink, writeLink } from './link.js';
import type { Host, Mode } from './mode.js';
import { Stage } from './stage.js';
import { grouped } from './words.js';

/** Safari refuses more than a hundred changes of address in ten seconds. */
const ADDRESS_MILLISECONDS = 250;

export class Page<Modes extends Record<ModeName, Mode>> implements Host {
  readonly stage = new Stage();
  readonly modes: Modes;
  readonly #tabs = [...document.querySelectorAll<HTMLAnchorElement>('nav a')];
  readonly #size = new NumberField(
    'size',
    () => this.#sizes,
    (size) => this.#resize(size),
  );
  #place = emptyPlace();
  #addressDue: ReturnType<typeof setTimeout> | undefined;

  constructor(makeModes: (host: Host) => Modes) {
    this.modes = makeModes(this);
    for (const tab of this.#tabs) {
      tab.addEventListener('click', (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        const mode = tab.dataset.mode as ModeName;
        if (mode !== this.#place.mode) this.go({ ...this.#place, mode, at: 0, unique: false });
      });
    }
    onClick('size-down', () => this.#resize(this.#place.size - 1));
    onClick('size-up', () => this.#resize(this.#place.size + 1));
    onClick('notice-close', () => show('notice', false));
    addEventListener('popstate', () => this.#followAddress());
    this.#followAddress();
  }

  get place(): Place {
    return this.#place;
  }

  push(changes: Partial<Place>): void {
    if (this.#addressDue !== undefined) this.#writeAddress('replaceState');
    this.#update(changes);
    this.#writeAddress('pushState');
  }

  replace(changes: Partial<Place>): void {
    this.#update(changes);
    this.#addressDue ??= setTimeout(() => this.#writeAddress('replaceState'), ADDRESS_MILLISECONDS);
  }

  go(place: Place): void {
    if (this.#addressDue !== undefined) this.#writeAddress('replaceState');
    this.#enter(place);
    this.#writeAddress('pushState');
  }

  notify(message: string, offer?: { label: string; action: () => void }): void {
    show('notice', true);
    write('notice-text', message);
    show('notice-action', offer !== undefined);
    write('notice-action', offer?.label ?? '');
    byId('notice-action').onclick = offer?.action ?? null;
  }

  get #sizes(): Range {
    const { mode } = this.#place;
    return { least: 1, most: this.modes[mode].largest, tooLarge: `That is too large for ${this.#title(mode)}.` };
  }

  #title(mode: ModeName): string {
    return mode.charAt(0).toUpperCase() + mode.slice(1);
  }

  #resize(size: number): void {
    const { mode, unique } = this.#place;
    if (size === this.#place.size) this.#size.set(size);
    else this.go({ ...emptyPlace(mode, size), unique });
  }

  #followAddress(): void {
    clearTimeout(this.#addressDue);
    this.#addressDue = undefined;
    try {
      this.#enter(readLink(location.hash));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.#enter(emptyPlace());
      this.notify(`This link is damaged: ${error.message}. Here is an empty board instead.`);
    }
  }

  #enter(wanted: Place): void {
    const { mode } = wanted;
    const { largest } = this.modes[mode];
    this.modes[this.#place.mode].leave();
    this.#place = wanted.size > largest ? emptyPlace(mode) : wanted;
    show('notice', false);
    this.#showSize();
    if (wanted.size > largest) {
      this.#size.say(
        `${this.#title(mode)} goes up to size ${largest}, not ${grouped(wanted.size)}, so here is size 8.`,
      );
    }
    for (const tab of this.#tabs) {
      tab.ariaCurrent = tab.dataset.mode === mode ? 'page' : null;
      show(tab.dataset.mode as ModeName, tab.dataset.mode === mode);
    }
    document.querySelector('main')?.setAttribute('data-mode', mode);
    this.modes[mode].enter(this.#place);
  }

  #update(changes: Partial<Place>): void {
    const { size } = this.#place;
    this.#place = { ...this.#place, ...changes };
    if (this.#place.size !== size) this.#showSize();
  }

  #showSize(): void {
    const { mode, size } = this.#place;
    this.#size.set(size);
    enable('size-down', size > 1);
    enable('size-up', size < this.modes[mode].largest);
    document.title = `${this.#title(mode)}, size ${grouped(size)} · N-Queens`;
  }

  #writeAddress(method: 'pushState' | 'replaceState'): void {
    clearTimeout(this.#addressDue);
    this.#addressDue = undefined;
    const link = writeLink(this.#place);
    try {
      if (link !== location.hash) history[method](null, '', link);
    } catch {
      // A sandboxed frame or a rate limit forbids it. The page goes on, and Share still gives the link.
    }
  }
}
