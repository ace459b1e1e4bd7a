// Count: all the solutions of a position, on every core. A count goes on while another mode is on show.

import './style.css';
import type { Progress } from 'nqueens-wasm';
import { cores, findAdapter } from '#pool';
import { byId, onClick, onFirstClick, show, write } from '../dom.js';
import { NumberField } from '../field.js';
import type { Host, Mode, View } from '../mode.js';
import { Editor } from '../position/editor.js';
import { isEmpty, positionOf, type Subject, sameSubject, subjectOf, withPosition } from '../position/position.js';
import { afterPaint, Latest } from '../turns.js';
import { grouped, percent, replaced, sentence } from '../words.js';
import { plotTimings, smallTotals } from './charts.js';
import { type Estimate, estimateFor, LONG_SECONDS, measure } from './estimate.js';
import { Running, stealLock } from './locks.js';
import { MOST_WORKERS, model, type Setup } from './model.js';
import markup from './panel.html' with { type: 'text' };
import { type Activity, name, showActivity } from './panel.js';
import { showRecords } from './records.js';
import { runCount } from './run.js';
import { KEY, Store } from './store.js';

/** Past this size an empty board's time is estimated first. A position's count just starts, as only its pace tells. */
const LARGEST_QUICK = 18;

export const countMode: Mode<Setup> = { model, markup, mount: (host) => new Count(host) };

class Count implements View<Setup> {
  readonly #host: Host<Setup>;
  readonly #editor: Editor;
  readonly #store = new Store(
    () => localStorage,
    () => this.#render(),
  );
  readonly #running = new Running(() => this.#render());
  readonly #unique = byId<HTMLInputElement>('count-unique');
  readonly #gpuSwitch = byId<HTMLInputElement>('count-gpu');
  readonly #workersField = new NumberField(
    'count-workers',
    () => ({ least: 1, most: MOST_WORKERS }),
    (workers) => {
      this.#host.amend({ ...this.#host.state, workers });
      this.#workersField.say(this.#counted ? 'Stop and resume to use this number.' : '');
      if (!this.#isBusy) this.#set(undefined);
    },
  );
  readonly #work = new Latest();
  #activity: Activity | undefined;
  #gpuName: string | undefined;
  /** Whether the count is being stopped only to go on with the GPU switched over. */
  #restarts = false;
  #smallTotals: Promise<void> | undefined;

  constructor(host: Host<Setup>) {
    this.#host = host;
    this.#editor = new Editor('count', host.stage, (position) => host.commit(withPosition(host.state, position)));
    onFirstClick('count-start', () => this.#startOrStop());
    onFirstClick('count-cancel', () => {
      if (this.#activity?.phase === 'failed') this.#discard(this.#activity.subject);
      this.#set(undefined);
      byId('count-start').focus();
    });
    onClick('count-measure', () => this.#timeDevice((signal) => measure(this.#store, this.#workers, signal)));
    this.#unique.addEventListener('change', () => host.commit({ ...host.state, unique: this.#unique.checked }));
    this.#gpuSwitch.addEventListener('change', () => {
      host.amend({ ...host.state, gpu: this.#gpuSwitch.checked });
      this.#restarts = this.#counted !== undefined;
      if (this.#isBusy) this.#work.cancel();
      else this.#set(undefined);
    });
    addEventListener('storage', ({ key }) => {
      if (key?.startsWith(KEY)) void this.#running.refresh(this.#counted).then(() => this.#render());
    });
    void this.#running.refresh().then(() => this.#offerToResume());
    void findAdapter().then((adapter) => {
      // No count would use an adapter that runs on the CPU.
      this.#gpuName = adapter?.isSoftware === false ? adapter.name : undefined;
      this.#render();
    });
  }

  show(setup: Setup): void {
    this.#smallTotals ??= afterPaint().then(() => byId('count-small').append(...smallTotals()));
    this.#unique.checked = setup.unique;
    this.#gpuSwitch.checked = setup.gpu ?? true;
    show('count-symmetric', isEmpty(setup));
    this.#workersField.set(this.#workers);
    this.#editor.show(positionOf(setup));
    const isKept = this.#isBusy || (this.#activity && sameSubject(this.#activity.subject, setup));
    this.#set(isKept ? this.#activity : undefined);
  }

  hide(): void {
    this.#editor.hide();
    if (this.#activity?.phase === 'measuring') this.#work.cancel();
  }

  get #subject(): Subject {
    return subjectOf(this.#host.state);
  }

  /** What this tab is counting. */
  get #counted(): Subject | undefined {
    return this.#activity?.phase === 'counting' ? this.#activity.subject : undefined;
  }

  get #isBusy(): boolean {
    return this.#activity?.phase === 'counting' || this.#activity?.phase === 'measuring';
  }

  get #workers(): number {
    return this.#host.state.workers ?? Math.min(cores(), MOST_WORKERS);
  }

  /** Offers to resume a count that a reload cut short, unless another notice is up or the panel already shows it. */
  #offerToResume(): void {
    const saved = this.#store.counts.find((saved) => !this.#running.has(saved));
    if (!saved || this.#host.isShown || !byId('notice').hidden) return;
    const message = `Your count of ${name(saved)} is ${percent(saved.fraction)} done.`;
    this.#host.notify(message, { label: 'Resume', action: () => this.#resume(saved) });
  }

  async #startOrStop(): Promise<void> {
    const [store, subject] = [this.#store, this.#subject];
    if (this.#isBusy) return this.#work.cancel();
    if (this.#running.has(subject)) return stealLock(subject);
    if (!this.#workersField.check()) return;
    if (this.#activity?.phase === 'asking') return this.#count(subject, this.#activity.estimate);
    if (subject.size <= LARGEST_QUICK || !isEmpty(subject) || store.find(subject)) return this.#count(subject);
    const device = { store, workers: this.#workers, gpu: this.#gpuSwitch.checked ? this.#gpuName : undefined };
    const estimate = await this.#timeDevice((signal) => estimateFor(subject.size, device, signal));
    // The user may have set another board meanwhile.
    if (!estimate || !sameSubject(subject, this.#subject)) return;
    if (estimate.seconds > LONG_SECONDS) this.#set({ phase: 'asking', subject, estimate });
    else await this.#count(subject, estimate);
  }

  #open(subject: Subject): void {
    const left = sameSubject(subject, this.#subject) ? undefined : model.describe(this.#host.state);
    this.#host.commit({ ...this.#host.state, ...subjectOf(subject) }, replaced(left));
    byId('count-start').focus();
  }

  #resume(subject: Subject): void {
    this.#open(subject);
    if (!this.#running.has(subject) && this.#store.find(subject)) void this.#count(this.#subject);
  }

  #discard(subject: Subject): void {
    const saved = this.#store.find(subject);
    if (!saved) return;
    this.#store.discard(saved);
    byId('count-start').focus({ preventScroll: true });
    this.#host.notify(`The count of ${name(saved)} is discarded.`, {
      label: 'Undo',
      action: () => this.#store.save(saved),
    });
  }

  async #count(subject: Subject, estimate?: Estimate): Promise<void> {
    const [workers, { gpu = true }] = [this.#workers, this.#host.state];
    const activity: Activity = { phase: 'counting', subject, workers, estimate };
    const onProgress = (progress: Progress): void => {
      activity.progress = progress;
      show('count-gpu-warning', progress.gpuWarning !== null);
      write('count-gpu-warning', progress.gpuWarning ?? '', 'bad');
      showActivity(activity, this.#subject, this.#store);
    };
    const settings = { workers, gpu: gpu ? 'auto' : 'never', onProgress, onStop: () => this.#work.cancel() } as const;
    const total = await this.#run(activity, (signal) => runCount(subject, this.#store, { ...settings, signal }));
    if (this.#restarts) {
      this.#restarts = false;
      return this.#count(subject);
    }
    if (this.#host.isShown && sameSubject(subject, this.#subject)) return;
    if (total !== undefined) this.#host.notify(`The count of ${name(subject)} is done: ${grouped(total)}.`);
    else if (this.#activity?.phase === 'failed')
      this.#host.notify(`The count of ${name(subject)} stopped. ${sentence(this.#activity.error)}`);
  }

  #timeDevice<T>(job: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    return this.#run({ phase: 'measuring', subject: this.#subject }, job);
  }

  /** Shows an activity until its job has ended. A stopped count saves its progress first. */
  async #run<T>(activity: Activity, job: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const { subject } = activity;
    this.#set(activity);
    const result = await this.#work.run(job, { failed: (error) => this.#set({ phase: 'failed', subject, error }) });
    if (this.#activity === activity) this.#set(undefined);
    return result;
  }

  #set(activity: Activity | undefined): void {
    this.#activity = activity;
    this.#host.markBusy(this.#counted !== undefined);
    this.#render();
  }

  #render(): void {
    if (!this.#host.isShown) return;
    const [here, store, workers, counted] = [this.#subject, this.#store, this.#workers, this.#counted];
    const isElsewhere = !this.#isBusy && this.#running.has(here);
    const own = this.#activity ?? { phase: 'idle', subject: here };
    showActivity(isElsewhere ? { phase: 'elsewhere', subject: here } : own, here, store);
    show('count-gpu-switch', this.#gpuName !== undefined && isEmpty(counted ?? here));
    write('count-gpu-name', this.#gpuName ?? '');
    const timings = store.timings.filter((timing) => timing.workers === workers);
    byId('count-plot').replaceChildren(timings.length > 0 ? plotTimings(timings, workers) : '');
    const stopped = store.counts.filter(
      (saved) => !this.#running.has(saved) && !(counted && sameSubject(saved, counted)),
    );
    showRecords(stopped, store.totals, here, {
      open: (subject) => this.#open(subject),
      resume: this.#isBusy ? undefined : (subject) => this.#resume(subject),
      discard: (subject) => this.#discard(subject),
    });
  }
}
