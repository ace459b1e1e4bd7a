// `<n-queens-search>`: joins a host's attributes and a user's commands to a playback, and the playback to a view.

import type { Notation, Position, Replay, Statistics } from 'nqueens-wasm';
import { QueensError, replay, toPosition } from 'nqueens-wasm';
import { hasFlag, POSITION_ATTRIBUTES } from '../base/attributes.js';
import { Base, Shadow, takeEarlyProperties } from '../base/custom.js';
import { make } from '../base/make.js';
import { type Activity, type Pace, Playback } from '../base/playback.js';
import { sentence } from '../base/words.js';
import type { NQueensBoard } from '../board/index.js';
import { oneToARow, readNumber, readRun, type SearchRun } from './run.js';
import { CSS } from './style.js';
import { View } from './view.js';

/** The `change` event, which follows each command of the user's, and each step that play or a long seek shows. */
export type SearchChangeEvent = CustomEvent<SearchRun>;

const RUN_ATTRIBUTES = [...POSITION_ATTRIBUTES, 'method', 'seed', 'sideways'];
/** These are the board's, and are passed on to it. */
const BOARD_ATTRIBUTES = ['coordinates', 'tool'];

interface Current {
  notation: Notation;
  run: SearchRun;
  search: Replay;
  playback: Playback<Statistics>;
}

/** A textbook method at work, step by step. `docs/reference/elements.md` lists its attributes, styles and keys. */
export class NQueensSearch extends Base {
  static readonly observedAttributes: readonly string[] = [
    ...RUN_ATTRIBUTES,
    ...BOARD_ATTRIBUTES,
    'step',
    'readonly',
    'label',
  ];

  declare addEventListener: ((
    type: 'change',
    listener: (this: NQueensSearch, event: SearchChangeEvent) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];

  readonly #commands = {
    Play: () => this.#act((playback) => playback.toggle()),
    Back: () => this.#act((playback) => playback.seek(playback.step - 1)),
    Step: () => this.#act((playback) => playback.seek(playback.step + 1)),
    Restart: () => this.#act(({ step }) => this.#start((step === 0 && this.#given) || { ...this.run, step: 0 })),
    Skip: () => this.#act((playback) => playback.skip()),
    'Next seed': () => this.#act(() => this.#start({ ...this.run, seed: (this.run.seed + 1) % 2 ** 53, step: 0 })),
  };
  readonly #view = new View(this.#commands, (step) => this.#act((playback) => playback.seek(step)));
  readonly #shadow = new Shadow(this, this.#view.element);
  readonly #usualPace = this.#view.controls.pace;

  /** There is none while the attributes cannot be read. */
  #current: Current | undefined;
  #fault = '';
  /** Attributes are read when they are next needed, so a host may set them in any order. */
  #unread: 'run' | 'step' | undefined = 'run';
  /** The run and the step that the host last gave, to which Reset goes back. */
  #given: SearchRun | undefined;

  constructor() {
    super();
    this.board.addEventListener('change', (event) => {
      event.stopPropagation();
      this.#edit(event.detail.position);
    });
    this.#view.controls.settings.addEventListener('change', () => this.#dispatchChange());
  }

  /** The run and its step, as plain data. Setting it pauses there, and fires no event. What is left out is kept. */
  get run(): SearchRun {
    const current = this.#read();
    if (!current) throw new QueensError('invalid-input', this.#fault);
    return { ...current.run, position: toPosition(current.run.position), step: current.playback.step };
  }

  set run(changes: Partial<SearchRun> | null | undefined) {
    if (changes === null || changes === undefined) {
      this.#unread = 'run';
    } else {
      const given = Object.entries(changes).filter(([, value]) => value !== null && value !== undefined);
      // An element with no attributes gives the default run.
      this.#take({ ...(this.#read() ? this.run : readRun(make('div'))), ...Object.fromEntries(given) });
    }
    this.#update();
  }

  /** How play goes. Setting it moves the controls. */
  get pace(): Pace {
    return this.#view.controls.pace;
  }

  set pace(pace: Pace | null | undefined) {
    this.#view.controls.pace = pace ?? this.#usualPace;
  }

  get activity(): Activity {
    return this.#read()?.playback.activity ?? 'paused';
  }

  /** The board inside, to read its position or to take its picture. */
  get board(): NQueensBoard {
    return this.#view.board;
  }

  connectedCallback(): void {
    this.#shadow.adoptStyles(CSS);
    takeEarlyProperties(this, ['run', 'pace'], (error) => this.#fail(error));
    this.#update();
  }

  disconnectedCallback(): void {
    const playback = this.#current?.playback;
    if (playback?.activity === 'seeking') playback.suspend();
    else playback?.pause();
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (RUN_ATTRIBUTES.includes(name)) this.#unread = 'run';
    if (name === 'step') this.#unread ??= this.#current ? 'step' : 'run';
    if (BOARD_ATTRIBUTES.includes(name)) this.board.setAttribute(name, value ?? '');
    if (name === 'coordinates' && this.#current && !this.#unread) this.#start(this.run);
    queueMicrotask(() => this.#update());
  }

  #read(): Current | undefined {
    const unread = this.#unread;
    this.#unread = undefined;
    try {
      if (unread === 'run') this.#take(readRun(this));
      if (unread === 'step' && this.#given) {
        this.#given.step = readNumber(this, 'step');
        this.#current?.playback.seek(this.#given.step);
      }
    } catch (error) {
      this.#fail(error);
    }
    return this.#current;
  }

  #fail(error: unknown): void {
    this.#replace(undefined);
    this.#fault = sentence(error);
  }

  #replace(next: Current | undefined): void {
    this.#current?.playback.pause();
    this.#current?.search.close();
    this.#current = next;
  }

  /** A run that is refused changes nothing. One that differs only in its step keeps its playback. */
  #start(wanted: SearchRun): void {
    const { method, seed, sideways, step } = wanted;
    if (!Number.isSafeInteger(step) || step < 0)
      throw new QueensError('invalid-input', `the step is ${step}: give a whole number from 0`);
    const run = { position: toPosition(wanted.position), method, seed, sideways, step: 0 };
    const { notation } = this.board;
    if (notation !== this.#current?.notation || JSON.stringify(run) !== JSON.stringify(this.#current.run)) {
      const search = replay(run.position, { method, seed, notation, ...(method === 'hill-climbing' && { sideways }) });
      this.#replace({ run, search, notation, playback: new Playback(search) });
    }
    this.#current?.playback.seek(step);
  }

  /** Starts a run that the host gave. */
  #take(given: SearchRun): void {
    this.#start(given);
    this.#given = this.run;
  }

  /** A move on the board starts a run from there. */
  #edit(moved: Position): void {
    try {
      this.#act((_, search) => {
        const { position, nodes } = search.slide();
        this.#start({ ...this.run, position: nodes.length === 0 ? oneToARow(position, moved) : moved, step: 0 });
      });
    } catch (error) {
      this.#update();
      this.#view.say('The search cannot start there', sentence(error));
    }
  }

  #act(change: (playback: Playback, search: Replay) => void): void {
    const current = this.#read();
    if (!current) return;
    change(current.playback, current.search);
    this.#update();
    this.#dispatchChange();
  }

  /** Shows the run and keeps it going, or shows why the attributes cannot be read. */
  #update(): void {
    if (!this.isConnected) return;
    const current = this.#read();
    this.#shadow.showFault(current ? '' : this.#fault);
    if (!current) return;
    const { run, search, playback } = current;
    const show = (isLater: boolean): void => {
      this.#view.show(playback, search.slide(), run, {
        label: this.getAttribute('label'),
        isReadonly: hasFlag(this, 'readonly'),
        canReset: JSON.stringify(run) !== JSON.stringify(this.#given),
      });
      if (isLater) this.#dispatchChange();
    };
    playback.run(() => this.pace, show);
  }

  #dispatchChange(): void {
    this.dispatchEvent(new CustomEvent('change', { detail: this.run, bubbles: true, composed: true }));
  }
}
