// All that is drawn of a step. It only reads the playback.

import type { Slide, Statistics } from 'nqueens-wasm';
import { make, write } from '../base/make.js';
import type { Playback } from '../base/playback.js';
import { grouped, tap } from '../base/words.js';
import { type Commands, Controls } from './controls.js';
import { plotPairs } from './plot.js';
import type { SearchRun } from './run.js';
import { Tree } from './tree.js';

/** Past this size the rows are too low for a number beside each. */
const MOST_NUMBERED_ROWS = 24;
/** With more steps between two pictures the notes and the tree's nodes would be a blur, and they cost most of the drawing. */
const MOST_STEPS_IN_DETAIL = 100;

interface Options {
  label: string | null;
  isReadonly: boolean;
  /** Whether step 0 of this run is not what the host gave. */
  canReset: boolean;
}

export class View {
  readonly board = make('n-queens-board');
  readonly controls: Controls;
  readonly element = make('div', { class: 'frame', role: 'group', dir: 'ltr' });
  readonly #left = make('div', { class: 'left', role: 'img' });
  readonly #title = make('strong', { part: 'title' });
  readonly #words = make('p', { part: 'words' });
  readonly #lead = make('div', { class: 'lead', role: 'status' }, this.#title, this.#words);
  readonly #code = make('ol', { part: 'code', 'aria-label': 'Pseudocode' });
  readonly #tallies = make('dl', { class: 'tallies', part: 'tallies' });
  readonly #plot = make('div', { class: 'plot', part: 'chart' });
  readonly #tree: Tree;
  #lastStep = 0;

  constructor(commands: Commands, goTo: (step: number) => void) {
    this.controls = new Controls(commands);
    this.#tree = new Tree(goTo);
    this.board.setAttribute('exportparts', 'board');
    const { bar, settings } = this.controls;
    const stage = make('div', { class: 'stage', part: 'stage' }, this.board, this.#left);
    const charts = [this.#tree.element, this.#plot];
    this.element.append(stage, bar.element, this.#lead, this.#code, ...charts, settings, this.#tallies);
    this.element.addEventListener('keydown', (event) => {
      const command = { ArrowLeft: commands.Back, ArrowRight: commands.Step }[event.key];
      const isTaken = event.defaultPrevented || (event.target as Element).matches('[type=range]');
      if (!command || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      command();
    });
  }

  show(playback: Playback<Statistics>, slide: Slide, run: SearchRun, { label, isReadonly, canReset }: Options): void {
    const { board } = this;
    const { activity, statistics, step } = playback;
    const isLocal = slide.nodes.length === 0;
    const isPlayable = !isReadonly && activity === 'paused' && (isLocal || step === 0);
    this.element.setAttribute('aria-label', label || `N-Queens by ${run.method.replace('-', ' ')}`);
    board.toggleAttribute('readonly', !isPlayable);
    board.position = slide.position;
    board.marks = slide.marks;
    const isFast = statistics.steps - this.#lastStep > MOST_STEPS_IN_DETAIL && activity !== 'paused';
    board.notes = isFast ? [] : slide.notes;
    this.#lastStep = statistics.steps;

    // A screen reader could not keep up with a running search.
    this.#lead.setAttribute('aria-live', activity === 'playing' || activity === 'skipping' ? 'off' : 'polite');
    const invitation = isPlayable && step === 0 ? ` ${tap()} or drag to set the start.` : '';
    if (activity === 'seeking') this.say('Seeking…', `On the way to step ${grouped(step)}.`);
    else this.say(slide.title, slide.words + invitation);
    this.#showCode(slide.code, isFast ? undefined : slide.line);
    this.#showLeft(slide.left);
    this.#showTallies(statistics, slide, run.seed);
    this.controls.show(playback, { isLocal, isReadonly, canReset });

    this.#tree.element.hidden = isLocal;
    this.#plot.hidden = !isLocal;
    const levels = run.position.size - run.position.queens.length;
    if (isLocal) this.#plot.replaceChildren(plotPairs(slide.curve, statistics.moves));
    else this.#tree.show(slide, statistics.steps, levels, isFast ? undefined : (square) => board.nameOf(square));
  }

  say(title: string, words: string): void {
    write(this.#title, title);
    write(this.#words, words);
  }

  #showCode(code: string[], lit: number | undefined): void {
    if (this.#code.textContent !== code.join(''))
      this.#code.replaceChildren(...code.map((line) => make('li', {}, line)));
    for (const [index, line] of [...this.#code.children].entries()) {
      if (index === lit) line.setAttribute('aria-current', 'step');
      else line.removeAttribute('aria-current');
    }
  }

  #showLeft(left: Slide['left']): void {
    this.#left.hidden = left.length === 0 || left.length > MOST_NUMBERED_ROWS;
    if (this.#left.hidden) return;
    this.#left.title = `Squares left in the open rows: ${left.filter((number) => number !== undefined).join(', ')}`;
    this.#left.replaceChildren(
      ...left.map((number) => make('span', number === 0 ? { class: 'none' } : {}, String(number ?? ''))),
    );
  }

  #showTallies(statistics: Statistics, { nodes, left, curve }: Slide, seed: number): void {
    const { steps, placed, ruledOut, removed, moves, solutions } = statistics;
    const tallies =
      nodes.length === 0
        ? { Moves: grouped(moves), Pairs: String(curve.at(-1) ?? '–'), Seed: String(seed) }
        : {
            Placed: grouped(placed),
            [left.length > 0 ? 'Pruned' : 'Skipped']: grouped(ruledOut),
            Lifted: grouped(removed),
            Solutions: grouped(solutions),
          };
    this.#tallies.replaceChildren(
      ...Object.entries({ Steps: grouped(steps), ...tallies }).map(([name, value]) =>
        make('div', {}, make('dt', {}, name), make('dd', {}, value)),
      ),
    );
  }
}
