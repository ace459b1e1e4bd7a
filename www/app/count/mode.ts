// Count: all the solutions of a size, on every core. A count goes on while another mode is on show.

import { type Progress, solveSync } from 'nqueens-wasm';
import { button, byId, onClick, show, textIn } from '../dom.js';
import { NumberField } from '../field.js';
import { emptyPlace, type Place } from '../link.js';
import type { Host, Mode } from '../mode.js';
import { grouped, percent, sentence } from '../words.js';
import { basis, measure, scale } from './estimate.js';
import { name, type State, showState } from './panel.js';
import { plot } from './plot.js';
import { runCount } from './run.js';
import { LARGEST_COUNTED, type SavedCount, Store, type Subject, sameSubject } from './store.js';

/** Up to this size a count simply starts. Past it the time is estimated, and past that time the user is asked. */
const LARGEST_QUICK = 18;
const LONG_SECONDS = 30;
const MOST_WORKERS = 256;

export class Count implements Mode {
  readonly largest = LARGEST_COUNTED;
  readonly #host: Host;
  readonly #store = new Store();
  readonly #unique = byId<HTMLInputElement>('count-unique');
  readonly #workersField = new NumberField(
    'count-workers',
    () => ({ least: 1, most: MOST_WORKERS }),
    (workers) => {
      this.#workers = workers;
      this.#workersField.say(this.#state.phase === 'counting' ? 'Stop and resume to use this number.' : '');
      this.#set(this.#state.phase === 'asking' ? { phase: 'idle' } : this.#state);
    },
  );
  #workers = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  #state: State = { phase: 'idle' };
  /** A count that ended behind another mode is kept on show until it has been seen. */
  #unseen = false;

  constructor(host: Host) {
    this.#host = host;
    this.#workersField.set(this.#workers);
    onClick('count-start', () => this.#press());
    onClick('count-cancel', () => {
      if (this.#state.phase === 'failed') this.#store.discard(this.#state.subject);
      this.#set({ phase: 'idle' });
      byId('count-start').focus();
    });
    onClick('count-measure', () => this.#measure().then((timing) => timing && this.#set({ phase: 'idle' })));
    this.#unique.addEventListener('change', () => host.go({ ...host.place, unique: this.#unique.checked }));
  }

  enter({ size, unique }: Place): void {
    const state = this.#state;
    this.#unique.checked = unique;
    this.#host.stage.show(size, solveSync(size) ?? size);
    const kept = 'stop' in state || this.#unseen || ('subject' in state && sameSubject(state.subject, this.#subject));
    this.#set(kept ? state : { phase: 'idle' });
  }

  leave(): void {
    if (this.#state.phase === 'measuring') this.#state.stop.abort();
  }

  /** Tells of a count that a reload cut short, unless something else is being told or the panel already shows it. */
  offerToResume(): void {
    const [saved] = this.#store.counts;
    if (!saved || this.#host.place.mode === 'count' || !byId('notice').hidden) return;
    const message = `Your count of ${name(saved)} is ${percent(saved.fraction)} done.`;
    this.#host.notify(message, { label: 'Resume', action: () => this.#resume(saved) });
  }

  get #subject(): Subject {
    const { size, unique } = this.#host.place;
    return { size, unique };
  }

  async #press(): Promise<void> {
    const state = this.#state;
    if ('stop' in state) return state.stop.abort();
    if (!this.#workersField.check()) return;
    if (state.phase === 'asking') return this.#count(state.subject, state.seconds);
    const subject = this.#subject;
    if (subject.size <= LARGEST_QUICK || this.#store.find(subject)) return this.#count(subject);
    const timing = basis(this.#store, this.#workers) ?? (await this.#measure());
    if (!timing) return;
    const seconds = scale(timing, subject.size);
    if (seconds > LONG_SECONDS) this.#set({ phase: 'asking', subject, seconds });
    else await this.#count(subject, seconds);
  }

  #resume({ size, unique }: Subject): void {
    this.#host.go({ ...emptyPlace('count', size), unique });
    byId('count-start').focus();
    void this.#count({ size, unique });
  }

  async #measure(): Promise<ReturnType<typeof basis>> {
    const stop = new AbortController();
    this.#set({ phase: 'measuring', stop });
    try {
      return await measure(this.#store, this.#workers, stop.signal, () => this.#showRecords());
    } catch (error) {
      this.#set(stop.signal.aborted ? { phase: 'idle' } : { phase: 'failed', subject: this.#subject, error });
      return undefined;
    }
  }

  async #count(subject: Subject, seconds?: number): Promise<void> {
    const stop = new AbortController();
    const state: State = { phase: 'counting', subject, stop, seconds };
    this.#set(state);
    const onProgress = (progress: Progress): void => {
      state.progress = progress;
      this.#showState();
    };
    try {
      const result = await runCount(subject, this.#store, { workers: this.#workers, signal: stop.signal, onProgress });
      this.#set({ phase: 'done', subject, result });
      if (this.#unseen) this.#host.notify(`The count of ${name(subject)} is done: ${grouped(result.total)}.`);
    } catch (error) {
      this.#set(stop.signal.aborted ? { phase: 'idle' } : { phase: 'failed', subject, error });
    }
  }

  #set(state: State): void {
    this.#state = state;
    this.#unseen = this.#host.place.mode !== 'count' && (state.phase === 'done' || state.phase === 'failed');
    document.querySelector('nav [data-mode=count]')?.classList.toggle('busy', state.phase === 'counting');
    this.#showState();
    this.#showRecords();
  }

  #showState(): void {
    showState(this.#state, this.#subject, this.#store, this.#workers);
  }

  #showRecords(): void {
    const state = this.#state;
    const current = state.phase === 'counting' ? state.subject : this.#subject;
    const rows = this.#store.counts
      .filter((saved) => !sameSubject(saved, current))
      .map((saved) => this.#savedRow(saved));
    const own = 'stop' in state ? undefined : this.#store.find(current);
    if (own) rows.unshift(this.#savedRow(own));
    show('count-saved', rows.length > 0);
    byId('count-saved-list').replaceChildren(...rows);
    plot(
      this.#store.timings.filter(({ workers }) => workers === this.#workers),
      this.#workers,
    );
  }

  #savedRow(saved: SavedCount): HTMLElement {
    const row = Object.assign(document.createElement('li'), { className: 'row' });
    const discard = (): void => {
      this.#store.discard(saved);
      this.#set(this.#state);
      byId('count-start').focus();
    };
    const action = (verb: string, act: () => void): HTMLElement =>
      Object.assign(button(act, verb), { ariaLabel: `${verb} ${name(saved)}` });
    row.append(textIn('span', `${sentence(name(saved)).slice(0, -1)}: ${percent(saved.fraction)}`));
    const elsewhere = !('stop' in this.#state) && !sameSubject(saved, this.#subject);
    if (elsewhere) row.append(action('Resume', () => this.#resume(saved)));
    row.append(action('Discard', discard));
    return row;
  }
}
