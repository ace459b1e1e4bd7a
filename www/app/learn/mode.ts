// Learn: a textbook method step by step, on `<n-queens-search>`, or all of them compared.

import './style.css';
import { limits, type Method } from 'nqueens-wasm';
import type { NQueensBoard, SearchRun } from 'nqueens-wasm/element';
import { make } from '../../base/make.js';
import { byId, enable, isTyping, onClick, show, write } from '../dom.js';
import { NumberField } from '../field.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { chooseTool } from '../position/editor.js';
import { isEmpty, positionOf, samePosition } from '../position/position.js';
import { grouped, sentence } from '../words.js';
import { Compare } from './compare.js';
import type { Measure } from './comparison.js';
import { isLocal, LOCAL_SEARCHES, TREE_SEARCHES } from './methods.js';
import { type Lesson, model, searchTag, withMethod } from './model.js';
import markup from './panel.html' with { type: 'text' };

/** The stage is hidden, and only holds the board that goes to other modes. So it needs no cells and no verdict. */
const UNSEEN = { thumbnail: true, assist: 'none' };

export const learnMode: Mode<Lesson> = { model, markup, mount: (host) => new Learn(host) };

class Learn implements View<Lesson> {
  readonly #host: Host<Lesson>;
  /** It is in the page only while it shows the run, so it does no work behind other modes. */
  readonly #search = make('n-queens-search');
  /** It stands in for the run while the method refuses the start. */
  readonly #mend = byId<NQueensBoard>('learn-mend');
  readonly #compare: Compare;
  readonly #method = byId<HTMLSelectElement>('learn-method');
  readonly #measure = byId<HTMLSelectElement>('compare-measure');
  readonly #step = new NumberField(
    'learn-step',
    () => ({ least: 0, most: Number.MAX_SAFE_INTEGER }),
    (step) => this.#search.isConnected && this.#goTo(step),
  );
  readonly #seed = this.#field('seed', Number.MAX_SAFE_INTEGER);
  readonly #sideways = this.#field('sideways', limits.sidewaysMoves);

  constructor(host: Host<Lesson>) {
    this.#host = host;
    this.#compare = new Compare(host);
    const groups = { 'Tree searches': TREE_SEARCHES, 'Local searches': LOCAL_SEARCHES };
    for (const [label, titles] of Object.entries(groups)) {
      const options = Object.entries(titles).map(([value, title]) => make('option', { value }, title));
      this.#method.append(make('optgroup', { label }, ...options));
    }
    this.#method.addEventListener('change', () => this.#chooseMethod(this.#method.value as Method));
    this.#measure.addEventListener('change', () => this.#change({ compare: this.#measure.value as Measure }));
    byId('learn-view').addEventListener('change', () => {
      const { compare, method } = host.state;
      this.#change({ compare: compare ? undefined : isLocal(method) ? 'solved' : 'first' });
    });
    chooseTool('learn-tool', (tool) => {
      for (const element of [this.#search, this.#mend]) element.setAttribute('tool', tool);
    });
    this.#mend.addEventListener('change', ({ detail }) => this.#change({ ...detail.position, at: 0 }));
    byId('learn-step').addEventListener('focus', () => this.#pause());
    onClick('learn-clear', () => this.#change({ queens: [], blocked: [], at: 0 }, 'The start is cleared.'));
    this.#search.addEventListener('change', ({ detail }) => this.#record(detail));
    // Pauses before the menu sends the board to another mode.
    byId('learn-sends').addEventListener('click', () => this.#pause(), { capture: true });
    addEventListener('keydown', (event) => this.#stepByKey(event));
  }

  show(lesson: Lesson): void {
    const { size, method, compare } = lesson;
    byId<HTMLInputElement>(compare ? 'learn-view-compare' : 'learn-view-run').checked = true;
    for (const id of ['learn-method', 'learn-step-row', 'learn-run']) show(id, !compare);
    for (const id of ['compare-measure', 'compare']) show(id, Boolean(compare));
    show('learn-seed-row', !compare && isLocal(method));
    show('learn-sideways-row', !compare && method === 'hill-climbing');
    if (compare) {
      this.#search.remove();
      this.#measure.value = compare;
      this.#compare.show(compare, size);
    } else {
      this.#compare.stop();
      this.#showRun(lesson);
    }
  }

  hide(): void {
    this.#compare.stop();
    this.#search.remove();
  }

  share(): Sharing {
    const { state } = this.#host;
    if (state.compare) return { pending: 'Compare shows no board. It has its own buttons for CSV, SVG and PNG.' };
    if (!this.#search.isConnected)
      return { pending: 'There is nothing to share, as this method cannot start from this board.' };
    if (this.#search.activity === 'seeking') return { pending: `Still on the way to step ${grouped(state.at)}…` };
    this.#pause();
    const lesson = this.#host.state;
    return { board: this.#search.board, tag: searchTag(lesson, false), readonlyTag: searchTag(lesson, true) };
  }

  #change(changes: Partial<Lesson>, note?: string): void {
    this.#host.commit({ ...this.#host.state, ...changes }, note);
  }

  #field(name: 'seed' | 'sideways', most: number): NumberField {
    const take = (value: number): unknown => value === this.#host.state[name] || this.#change({ [name]: value, at: 0 });
    return new NumberField(`learn-${name}`, () => ({ least: 0, most }), take);
  }

  #showRun(lesson: Lesson): void {
    const { size, method, seed, sideways, at, speed, pauses } = lesson;
    const search = this.#search;
    this.#method.value = method;
    this.#seed.set(seed);
    this.#sideways.set(sideways);
    enable('learn-clear', !isEmpty(lesson));
    try {
      search.pace = { speed, pausesAtSolutions: pauses };
      search.run = { position: positionOf(lesson), method, seed, sideways, step: at };
    } catch (error) {
      search.remove();
      show('learn-refused', true);
      write('learn-fault', `${sentence(error)} Change the start on the board, or choose a tree search.`, 'bad');
      this.#mend.position = positionOf(lesson);
      this.#step.set(undefined);
      this.#host.stage.show(size, positionOf(lesson), UNSEEN);
      return;
    }
    show('learn-refused', false);
    if (!search.isConnected) byId('learn-run').prepend(search);
    // A link may name a step past the end.
    this.#record(search.run);
  }

  #chooseMethod(method: Method): void {
    const { state } = this.#host;
    const next = withMethod(state, method);
    const left =
      next.queens !== state.queens && 'The queens were removed, as a tree search cannot start from a conflict.';
    this.#host.commit(next, left || undefined);
  }

  /** Records what the element now shows. Undo passes over single steps, but not a new seed, a new start or a restart. */
  #record({ position, seed, step }: SearchRun): void {
    const [host, pace] = [this.#host, this.#search.pace];
    const { size, at } = host.state;
    // An infinite speed could not be stored.
    const speed = Math.min(pace.speed, Number.MAX_SAFE_INTEGER);
    const next = { ...host.state, ...position, seed, at: step, speed, pauses: pace.pausesAtSolutions };
    if (seed !== host.state.seed || !samePosition(position, host.state)) host.commit(next);
    else if (step === 0 && at > 1) host.commit(next, `The search went back to its start from step ${grouped(at)}.`);
    else host.amend(next);
    this.#step.set(step);
    if (this.#search.activity === 'paused') host.stage.show(size, this.#search.board.position, UNSEEN);
  }

  #pause(): void {
    if (this.#search.isConnected && this.#search.activity !== 'paused') this.#goTo(this.#search.run.step);
  }

  /** Pauses at a step. */
  #goTo(step: number): void {
    this.#search.run = { step };
    this.#record(this.#search.run);
  }

  /** The element has these keys for itself while it has the focus. */
  #stepByKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = event.defaultPrevented || event.altKey || event.metaKey || isTyping(event);
    const isForControl = event.target === this.#search || event.target instanceof HTMLInputElement;
    if (!by || isTaken || isForControl || !this.#search.isConnected) return;
    this.#goTo(Math.max(0, this.#search.run.step + by));
  }
}
