// Solutions: a gallery of all those of a position, or of one for each symmetry class.

import './style.css';
import { limits, type Position, rank, type Solution, symmetries, validate } from 'nqueens-wasm';
import { byId, enable, onClick, onFirstClick, show, write } from '../dom.js';
import { NumberField } from '../field.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { clashIn, Editor } from '../position/editor.js';
import { contentsOf, isEmpty, positionOf, sameSubject, subjectOf } from '../position/position.js';
import type { JobProgress } from '../shell/notices.js';
import { type Announce, Latest } from '../turns.js';
import { counted, grouped, replaced, sentence } from '../words.js';
import { Gallery } from './gallery.js';
import { Listing } from './listing.js';
import { FURTHEST_JUMP, model, type Selection, startOf } from './model.js';
import markup from './panel.html' with { type: 'text' };
import { IMAGE_NAMES, showClasses, showMembers } from './symmetry.js';

/** With more rows free, the total takes too long to count unasked, and the gallery goes on without it. */
const MOST_FREE_ROWS = 18;

export const solutionsMode: Mode<Selection> = { model, markup, mount: (host) => new Solutions(host) };

class Solutions implements View<Selection> {
  readonly #host: Host<Selection>;
  readonly #editor: Editor;
  readonly #gallery = new Gallery((index) => this.#select(index));
  readonly #unique = byId<HTMLInputElement>('solutions-unique');
  readonly #jump = new NumberField(
    'solutions-jump',
    () => ({ least: 1, most: Math.max(1, this.#listing?.total ?? FURTHEST_JUMP) }),
    (number) => this.#select(number - 1),
  );
  readonly #ranking: Latest;
  /** It outlasts a visit to another mode, as a far jump is slow. There is none while a solved board is being looked up. */
  #listing: Listing | undefined;
  /** The solution on the stage, as text. */
  #shown: string | undefined;
  /** The index that was found for a solved board, for as long as it is on show. */
  #found: number | undefined;
  /** Whether Random waits for the total. */
  #awaitsRandom = false;

  constructor(host: Host<Selection>) {
    this.#host = host;
    this.#ranking = new Latest(host);
    this.#editor = new Editor('solutions', host.stage, (position) => host.commit(startOf(host.state, position)));
    onClick('solutions-previous', () => this.#select(host.state.at - 1));
    onClick('solutions-next', () => this.#select(host.state.at + 1));
    onClick('solutions-random', () => this.#selectRandom());
    onFirstClick('solutions-edit', () => {
      host.amend({ ...host.state, editing: !host.state.editing });
      this.show(host.state);
    });
    onFirstClick('solutions-rank', () => this.show(host.state));
    this.#unique.addEventListener('change', () => {
      const next = { ...host.state, at: 0, image: 0, unique: this.#unique.checked };
      host.commit(next, replaced(model.describe(host.state)));
    });
  }

  show(selection: Selection): void {
    const { unique, at, editing } = selection;
    const position = positionOf(selection);
    const isSolved = position.queens.length === position.size && validate(position).status === 'solved';
    this.#ranking.cancel();
    this.#shown = this.#found = undefined;
    this.#awaitsRandom = false;
    this.#unique.checked = unique;
    this.#editor.show(position, editing);
    show('solutions-symmetric', isEmpty(position));
    for (const part of byId('solutions').querySelectorAll<HTMLElement>('[data-listed]')) part.hidden = isSolved;
    show('solutions-position', !isEmpty(position));
    show('solutions-retry', false);
    write('solutions-position', `With ${contentsOf(position)}`);
    write('solutions-edit', editing ? 'Done' : 'Edit board');
    if (isSolved) return void this.#lookUp(position);

    const listing = this.#open(selection);
    listing.start();
    this.#showNumber(at);
    if (position.size - position.queens.length <= MOST_FREE_ROWS) listing.count();
    this.#refresh();
  }

  hide(): void {
    this.#ranking.cancel();
    this.#listing?.stop();
    this.#editor.hide();
    this.#gallery.open(undefined);
  }

  share(): Sharing {
    const isAwaited = this.#listing?.fetching && !this.#shown && !this.#host.state.editing;
    return { pending: isAwaited ? 'The solution is still being found…' : undefined };
  }

  #open(selection: Selection): Listing {
    if (!this.#listing || !sameSubject(this.#listing.subject, selection)) {
      this.#listing?.stop();
      this.#listing = new Listing(subjectOf(selection), () => this.#refresh());
    }
    this.#gallery.open(this.#listing);
    return this.#listing;
  }

  /** Finds a solved board among the solutions that avoid its blocked squares, and goes on from there. */
  async #lookUp(solved: Position): Promise<void> {
    this.#listing?.stop();
    this.#listing = undefined;
    this.#gallery.open(undefined);
    showClasses(undefined);
    if (!this.#host.state.editing) this.#host.stage.show(solved.size, solved);
    write('solutions-title', 'Which solution is this?');
    write('solutions-words', 'Counting the solutions that come before this one…');
    const end = (words: string): void => {
      write('solutions-words', words);
      show('solutions-retry', true);
    };
    const within = { ...solved, queens: [] };
    const job = (signal: AbortSignal, announce: Announce): Promise<bigint> => {
      const onProgress = (progress?: JobProgress): void => announce('Finding its number…', progress);
      onProgress();
      return rank(solved, { within, signal, onProgress });
    };
    const stopped = (): void => end('Stopped. Its number is not known.');
    const index = await this.#ranking.run(job, { failed: (error) => end(sentence(error)), stopped });
    if (index === undefined) return;
    const at = Number(index);
    this.#host.amend({ ...this.#host.state, ...within, at, image: 0, editing: false });
    this.#open(this.#host.state).keep(at, [columnsOf(solved)]);
    this.show(this.#host.state);
    this.#found = at;
    this.#showSolution(columnsOf(solved));
  }

  #select(at: number): void {
    const { state } = this.#host;
    if (at !== state.at || state.editing) this.#host.amend({ ...state, at, image: 0, editing: false });
    if (state.editing) this.show(this.#host.state);
    this.#awaitsRandom = false;
    this.#listing?.start();
    this.#showNumber(at);
    this.#describe();
  }

  /** Any solution but the one on show, each as likely. */
  #selectRandom(): void {
    const total = this.#listing?.total;
    if (total === undefined) {
      this.#awaitsRandom = true;
      this.#listing?.start();
      this.#listing?.count();
      this.#describe();
    } else if (total > 0) {
      this.#select((this.#host.state.at + 1 + Math.floor(Math.random() * (total - 1))) % total);
    }
  }

  #showNumber(at: number): void {
    this.#jump.set(at + 1);
    this.#gallery.select(at);
  }

  #refresh(): void {
    const total = this.#listing?.total;
    const last = Math.max(0, (total ?? Infinity) - 1);
    if (this.#awaitsRandom && total) this.#selectRandom();
    else if (this.#host.state.at > last) this.#select(last);
    this.#gallery.render();
    this.#describe();
  }

  #describe(): void {
    if (!this.#listing) return;
    const { subject, total, classes, failure, isStopped, counting, fetching } = this.#listing;
    const { at, editing } = this.#host.state;
    const solution = editing ? undefined : this.#listing.get(at);
    const nouns: [string, string?] = subject.unique ? ['symmetry class', 'symmetry classes'] : ['solution'];
    const all = total === undefined ? `Solutions of size ${subject.size}` : counted(total, ...nouns);
    write('solutions-title', total === 0 ? 'No solutions' : all);
    enable('solutions-previous', at > 0);
    enable('solutions-next', at + 1 < (total ?? Infinity));
    const canBeCounted = !isEmpty(subject) || subject.size <= limits.countedSize;
    enable('solutions-random', total === undefined ? canBeCounted : total > 1);
    show('gallery', total !== 0);
    show('solutions-class', total !== 0 && !editing);
    showClasses(classes);
    if (String(solution ?? '') !== this.#shown) this.#showSolution(solution);

    const finding = `Finding number ${grouped(at + 1)}…`;
    if (failure) write('solutions-words', sentence(failure));
    else if (total === 0) write('solutions-words', whyNone(positionOf(subject)));
    else if (editing) write('solutions-words', 'Place queens or block squares to list only the solutions that fit.');
    else if (!solution) write('solutions-words', isStopped ? 'Stopped. Choose a number to go on.' : finding);

    const job = this.#awaitsRandom ? counting : (fetching ?? counting);
    const words = job === counting ? 'Counting the solutions…' : solution || editing ? 'Finding more…' : finding;
    this.#host.working(job && { words, progress: job.progress, stop: () => this.#stop() });
  }

  #stop(): void {
    this.#awaitsRandom = false;
    this.#listing?.stop();
    this.#describe();
  }

  /** With no solution, the stage shows the position. */
  #showSolution(solution: Solution | undefined): void {
    const { state, stage } = this.#host;
    this.#shown = String(solution ?? '');
    if (!solution && !state.editing) stage.show(state.size, positionOf(state));
    showMembers(solution, state.image, (image) => this.#showImage(solution as Solution, image));
  }

  /** The position is turned or mirrored along with its solution, and its queens are shown as given. */
  #showImage(solution: Solution, image: number): void {
    const { state, stage } = this.#host;
    this.#host.amend({ ...state, image });
    const imageOf = (board: Position | Solution): Position => symmetries(board)[image] as Position;
    const [given, solved] = [imageOf(positionOf(state)), imageOf(solution)];
    stage.show(state.size, given, { locked: given.queens.length > 0 });
    stage.board.value = { ...solved, blocked: given.blocked };
    const [number, columns] = [grouped(state.at + 1), columnsOf(solved).join(' ')];
    const how = image === 0 ? '' : `, ${IMAGE_NAMES[image]?.toLowerCase()},`;
    const isFound = image === 0 && state.at === this.#found;
    const lead = isFound ? `Your board is number ${number}, with` : `Number ${number}${how} has`;
    write('solutions-words', `${lead} columns ${columns}.`);
  }
}

function columnsOf({ queens }: Position): Solution {
  return queens.map(([, column]) => column);
}

function whyNone(position: Position): string {
  if (isEmpty(position)) return `However you place ${position.size} queens on this board, two attack each other.`;
  return clashIn(position) ?? 'This position cannot be finished.';
}
