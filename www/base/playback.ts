// Plays a run at any speed, a slice of time at a time. It needs no browser.

import type { Statistics } from 'nqueens-wasm';

/** `'skipping'` goes at full speed to the next solution, and `'seeking'` to a step. */
export type Activity = 'paused' | 'playing' | 'skipping' | 'seeking';

export interface Pace {
  /** Steps in a second. It may be infinite. */
  speed: number;
  pausesAtSolutions: boolean;
}

type Reached = Pick<Statistics, 'steps' | 'solutions' | 'isOver'>;

/** What can be played: a search, or a solver's log. `seek` behaves as that of the package's `Replay`. */
interface Seekable<State> {
  seek(step: number, budget?: number): State;
}

const SLICE_MILLISECONDS = 8;
/** A step stays on show at least this long. Faster play passes over some. */
const SHOWN_MILLISECONDS = 30;
/** A hidden tab gets few slices, and does not make up for them afterwards. */
const LONGEST_GAP_MILLISECONDS = 100;
const STEPS_PER_CLOCK_READING = 128;

export class Playback<State extends Reached = Reached> {
  readonly #source: Seekable<State>;
  readonly #clock: () => number;
  #statistics: State;
  #activity: Activity = 'paused';
  /** The step to go to. In play it has a fraction, which grows with the time. */
  #goal = 0;
  #lastTick = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(source: Seekable<State>, clock = (): number => performance.now()) {
    this.#source = source;
    this.#clock = clock;
    this.#statistics = this.#source.seek(0);
  }

  get activity(): Activity {
    return this.#activity;
  }

  get statistics(): State {
    return this.#statistics;
  }

  /** The step on show, or the one that is sought. */
  get step(): number {
    return this.#activity === 'seeking' ? this.#goal : this.#statistics.steps;
  }

  seek(step: number): void {
    this.#begin('seeking', Math.max(step, 0));
  }

  play(first = this.#statistics.steps + 1): void {
    this.#begin('playing', first);
  }

  /** Plays if it is paused, and otherwise pauses. */
  toggle(): void {
    if (this.#activity === 'paused') this.play();
    else this.pause();
  }

  skip(): void {
    this.#begin('skipping', Infinity);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#activity = 'paused';
  }

  /**
   * Takes the steps that are due and calls `show`, and goes on in slices until it is paused. Each slice is a task of its
   * own, so that the page can answer its user between them. `isLater` is false only for the call that comes at once.
   */
  run(pace: () => Pace, show: (isLater: boolean) => void): void {
    let shown = { steps: 0, time: 0 };
    const slice = (isLater: boolean): void => {
      // The first slice shares its task with a click and a drawing, so play takes only one step in it.
      this.tick(isLater ? pace() : { ...pace(), speed: 0 });
      const [{ steps }, time, isPaused] = [this.#statistics, this.#clock(), this.#activity === 'paused'];
      if (!isPaused) this.#timer = setTimeout(() => slice(true));
      const isDue = steps !== shown.steps && time - shown.time >= SHOWN_MILLISECONDS;
      if (isLater && !isPaused && !isDue) return;
      shown = { steps, time };
      show(isLater);
    };
    this.suspend();
    slice(false);
  }

  /** Ends `run` and keeps the activity, so that the next `run` goes on with it. */
  suspend(): void {
    clearTimeout(this.#timer);
  }

  /** Takes the steps that are due and fit in a slice. */
  tick({ speed, pausesAtSolutions }: Pace): void {
    const [start, activity] = [this.#clock(), this.#activity];
    if (activity === 'playing') {
      this.#goal += (speed * Math.min(Math.max(start - this.#lastTick, 1), LONGEST_GAP_MILLISECONDS)) / 1000;
    }
    this.#lastTick = start;
    const goal = Math.floor(this.#goal);
    const stopsAtSolution = activity === 'skipping' || (activity === 'playing' && pausesAtSolutions);
    while (this.#activity !== 'paused') {
      const before = this.#statistics.solutions;
      this.#statistics = this.#source.seek(goal, STEPS_PER_CLOCK_READING);
      const { steps, solutions, isOver } = this.#statistics;
      if (isOver || (stopsAtSolution && solutions > before) || (activity === 'seeking' && steps === goal)) this.pause();
      if (steps === goal || this.#clock() - start >= SLICE_MILLISECONDS) break;
    }
    // Steps that did not fit are not made up later, so that slowing down takes effect at once.
    if (activity === 'playing' && this.#statistics.steps < goal) this.#goal = this.#statistics.steps;
  }

  #begin(activity: Activity, goal: number): void {
    this.#activity = activity;
    this.#goal = goal;
    this.#lastTick = this.#clock();
  }
}
