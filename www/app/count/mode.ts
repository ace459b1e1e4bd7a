// Count: all the solutions of a position, on every core. A count goes on while another mode is on show.

import './style.css';
import type { Progress } from 'nqueens-wasm';
import { byId, onClick, onFirstClick, show, write } from '../dom.js';
import { NumberField } from '../field.js';
import type { Host, Mode, View } from '../mode.js';
import { Editor } from '../position/editor.js';
import {
  isEmpty,
  keyOf,
  positionOf,
  type Subject,
  sameSubject,
  subjectOf,
  withPosition,
} from '../position/position.js';
import { openChannel } from '../state/storage.js';
import { Latest } from '../turns.js';
import { grouped, percent, sentence } from '../words.js';
import { extrapolate, latestUsefulTiming, measure } from './estimate.js';
import { nameOfGpu, secondsWithGpu } from './gpu.js';
import { Running } from './locks.js';
import { MOST_WORKERS, model, type Setup } from './model.js';
import markup from './panel.html' with { type: 'text' };
import { type Activity, isBusy, name, showActivity } from './panel.js';
import { plotTimings } from './plot.js';
import { showRecords } from './records.js';
import { runCount } from './run.js';
import { showSmallTotals } from './small.js';
import { KEY, POSITIONS_KEY, Store, type Timing } from './store.js';

/**
 * Past this size the time of an empty board is estimated first, and past that time the user is asked. The count of a
 * position simply starts, as only its own pace tells how long it takes.
 */
const LARGEST_QUICK = 18;
const LONG_SECONDS = 30;

export const countMode: Mode<Setup> = { model, markup, mount: (host) => new Count(host) };

class Count implements View<Setup> {
  readonly #host: Host<Setup>;
  readonly #editor: Editor;
  readonly #store = new Store(() => localStorage);
  readonly #running = new Running(() => this.#render());
  /** Carries the key of a count that some tab wants stopped. */
  readonly #stops = openChannel(KEY);
  readonly #unique = byId<HTMLInputElement>('count-unique');
  readonly #gpuSwitch = byId<HTMLInputElement>('count-gpu');
  readonly #workersField = new NumberField(
    'count-workers',
    () => ({ least: 1, most: MOST_WORKERS }),
    (workers) => {
      this.#host.amend({ ...this.#host.state, workers });
      this.#workersField.say(this.#activity.phase === 'counting' ? 'Stop and resume to use this number.' : '');
      this.#set(this.#activity.phase === 'asking' ? { phase: 'idle' } : this.#activity);
    },
  );
  readonly #work = new Latest();
  #activity: Activity = { phase: 'idle' };
  #gpuName: string | undefined;
  /** Whether the count is being stopped only to go on with the GPU switched over. */
  #restarts = false;
  /** What the lists hold, so that they are left alone under a pointer unless it changes. */
  #listed = '';
  #smallTotals: Promise<void> | undefined;

  constructor(host: Host<Setup>) {
    this.#host = host;
    this.#editor = new Editor('count', host.stage, (position) => host.commit(withPosition(host.state, position)));
    const cancel = (): void => {
      if (this.#activity.phase === 'failed') this.#discard(this.#activity.subject);
      this.#set({ phase: 'idle' });
      byId('count-start').focus();
    };
    onFirstClick('count-start', () => this.#startOrStop());
    onFirstClick('count-cancel', cancel);
    onClick('count-measure', () => this.#measure());
    this.#unique.addEventListener('change', () => host.commit({ ...host.state, unique: this.#unique.checked }));
    this.#gpuSwitch.addEventListener('change', () => this.#switchGpu());
    addEventListener('storage', ({ key }) => {
      if (key === KEY || key === POSITIONS_KEY) void this.#running.refresh(this.#counted).then(() => this.#render());
    });
    this.#stops?.addEventListener('message', ({ data }) => {
      if (this.#activity.phase === 'counting' && keyOf(this.#activity.subject) === data) this.#work.cancel();
    });
    void this.#running.refresh().then(() => this.#offerToResume());
    void nameOfGpu().then((name) => {
      this.#gpuName = name;
      this.#render();
    });
  }

  show(setup: Setup): void {
    const activity = this.#activity;
    this.#smallTotals ??= showSmallTotals();
    this.#unique.checked = setup.unique;
    this.#gpuSwitch.checked = setup.gpu ?? true;
    show('count-symmetric', isEmpty(setup));
    this.#workersField.set(this.#workers);
    this.#editor.show(positionOf(setup));
    const kept = isBusy(activity) || ('subject' in activity && sameSubject(activity.subject, this.#subject));
    this.#set(kept ? activity : { phase: 'idle' });
  }

  hide(): void {
    this.#editor.hide();
    if (this.#activity.phase === 'measuring') this.#work.cancel();
  }

  get #subject(): Subject {
    return subjectOf(this.#host.state);
  }

  /** What this tab is counting. */
  get #counted(): Subject | undefined {
    return this.#activity.phase === 'counting' ? this.#activity.subject : undefined;
  }

  get #workers(): number {
    return this.#host.state.workers ?? Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  }

  get #allowsGpu(): boolean {
    return this.#host.state.gpu ?? true;
  }

  #switchGpu(): void {
    this.#host.amend({ ...this.#host.state, gpu: this.#gpuSwitch.checked });
    this.#restarts = this.#activity.phase === 'counting';
    if (isBusy(this.#activity)) this.#work.cancel();
    else if (this.#activity.phase === 'asking') this.#set({ phase: 'idle' });
  }

  /** Offers to resume a count that a reload cut short, unless another notice is up or the panel already shows it. */
  #offerToResume(): void {
    const saved = this.#store.counts.find((saved) => !this.#running.has(saved));
    if (!saved || this.#host.isShown || !byId('notice').hidden) return;
    const message = `Your count of ${name(saved)} is ${percent(saved.fraction)} done.`;
    this.#host.notify(message, { label: 'Resume', action: () => this.#resume(saved) });
  }

  async #startOrStop(): Promise<void> {
    const [activity, subject] = [this.#activity, this.#subject];
    if (isBusy(activity)) return this.#work.cancel();
    if (this.#running.has(subject)) return this.#stops?.postMessage(keyOf(subject));
    if (!this.#workersField.check()) return;
    if (activity.phase === 'asking') return this.#count(activity.subject, activity.seconds);
    if (subject.size <= LARGEST_QUICK || !isEmpty(subject) || this.#store.find(subject)) return this.#count(subject);
    const timing = latestUsefulTiming(this.#store, this.#workers) ?? (await this.#measure());
    if (!timing) return;
    const onWorkers = extrapolate(timing, subject.size);
    const timeGpu = (signal: AbortSignal): Promise<number> =>
      secondsWithGpu(subject.size, this.#workers, onWorkers, signal);
    const triesGpu = onWorkers > LONG_SECONDS && this.#gpuName !== undefined && this.#allowsGpu;
    const seconds = triesGpu ? await this.#run({ phase: 'measuring' }, subject, timeGpu) : onWorkers;
    if (seconds === undefined) return;
    const gpu = seconds < onWorkers ? this.#gpuName : undefined;
    if (seconds > LONG_SECONDS) this.#set({ phase: 'asking', subject, seconds, gpu });
    else await this.#count(subject, seconds);
  }

  #open(subject: Subject): void {
    const left = !sameSubject(subject, this.#subject) && model.describe(this.#host.state);
    this.#host.commit({ ...this.#host.state, ...subjectOf(subject) }, left ? `You left: ${left}.` : undefined);
    byId('count-start').focus();
  }

  #resume(subject: Subject): void {
    this.#open(subject);
    if (!this.#running.has(this.#subject) && this.#store.find(this.#subject)) void this.#count(this.#subject);
  }

  #discard(subject: Subject): void {
    const saved = this.#store.find(subject);
    if (!saved) return;
    this.#store.discard(saved);
    this.#render();
    byId('count-start').focus({ preventScroll: true });
    const restore = (): void => {
      this.#store.save(saved);
      this.#render();
    };
    this.#host.notify(`The count of ${name(saved)} is discarded.`, { label: 'Undo', action: restore });
  }

  #measure(): Promise<Timing | undefined> {
    return this.#run({ phase: 'measuring' }, this.#subject, (signal) =>
      measure(this.#store, this.#workers, signal, () => this.#render()),
    );
  }

  async #count(subject: Subject, seconds?: number): Promise<void> {
    const activity: Activity = { phase: 'counting', subject, workers: this.#workers, seconds };
    show('count-gpu-warning', false);
    const onProgress = (progress: Progress): void => {
      activity.progress = progress;
      if (progress.gpuWarning) {
        show('count-gpu-warning', true);
        write('count-gpu-warning', progress.gpuWarning, 'bad');
      }
      showActivity(activity, this.#subject, this.#store, this.#workers);
    };
    const total = await this.#run(activity, subject, (signal) =>
      runCount(subject, this.#store, {
        workers: this.#workers,
        gpu: this.#allowsGpu ? 'auto' : 'never',
        signal,
        onProgress,
      }),
    );
    if (this.#restarts) {
      this.#restarts = false;
      return this.#count(subject);
    }
    if (this.#host.isShown && sameSubject(subject, this.#subject)) return;
    if (total !== undefined) this.#host.notify(`The count of ${name(subject)} is done: ${grouped(total)}.`);
    else if (this.#activity.phase === 'failed')
      this.#host.notify(`The count of ${name(subject)} stopped. ${sentence(this.#activity.error)}`);
  }

  /** Shows an activity until its job has ended. A stopped count saves its progress first. */
  async #run<T>(
    activity: Activity,
    subject: Subject,
    job: (signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    this.#set(activity);
    const result = await this.#work.run(job, { failed: (error) => this.#set({ phase: 'failed', subject, error }) });
    if (this.#activity === activity) this.#set({ phase: 'idle' });
    return result;
  }

  #set(activity: Activity): void {
    this.#activity = activity;
    this.#host.markBusy(activity.phase === 'counting');
    this.#render();
  }

  #render(): void {
    if (!this.#host.isShown) return;
    const [here, store, workers] = [this.#subject, this.#store, this.#workers];
    const elsewhere = !isBusy(this.#activity) && this.#running.has(here);
    showActivity(elsewhere ? { phase: 'elsewhere' } : this.#activity, here, store, workers);
    show('count-gpu-switch', this.#gpuName !== undefined && isEmpty(this.#counted ?? here));
    write('count-gpu-name', this.#gpuName ?? '');
    const timings = store.timings.filter((timing) => timing.workers === workers);
    byId('count-plot').replaceChildren(timings.length > 0 ? plotTimings(timings, workers) : '');

    const counted = this.#counted;
    const stopped = store.counts.filter(
      (saved) => !this.#running.has(saved) && !(counted && sameSubject(saved, counted)),
    );
    const listed = JSON.stringify([stopped, store.totals, here, this.#activity.phase]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    showRecords(stopped, store.totals, here, {
      open: (subject) => this.#open(subject),
      resume: isBusy(this.#activity) ? undefined : (subject) => this.#resume(subject),
      discard: (subject) => this.#discard(subject),
    });
  }
}
