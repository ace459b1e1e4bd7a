// Learn: textbook backtracking, a step at a time or at any speed.

import { byId, enable, onClick, write } from '../dom.js';
import type { Place } from '../link.js';
import type { Host, Mode } from '../mode.js';
import { SLICE_MILLISECONDS } from '../turns.js';
import { counted, grouped } from '../words.js';
import { narrate } from './narration.js';
import { Replay } from './replay.js';

/** Steps in a second, for each notch of the slider. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 200, 1000, 5000, 20_000, 100_000, Number.POSITIVE_INFINITY];
/** A hidden tab gets no frames, and does not make up for them afterwards. */
const LONGEST_FRAME_SECONDS = 0.1;

/** A run of steps: how fast it goes, and where it stops. */
interface Run {
  speed(): number;
  stopsAtSolution(): boolean;
  until?: number;
}

export class Learn implements Mode {
  readonly largest = 64;
  readonly #host: Host;
  readonly #speed = byId<HTMLInputElement>('learn-speed');
  #replay: Replay | undefined;
  /** The request for the next frame; 0 while paused. */
  #frame = 0;

  constructor(host: Host) {
    this.#host = host;
    const pause = byId<HTMLInputElement>('learn-pause');
    const run = { speed: () => this.#stepsPerSecond, stopsAtSolution: () => pause.checked };
    onClick('learn-play', () => (this.#frame ? this.#pauseAnd(() => {}) : this.#run(run)));
    onClick('learn-skip', () => this.#run({ speed: () => Number.POSITIVE_INFINITY, stopsAtSolution: () => true }));
    onClick('learn-step', () => this.#pauseAnd((replay) => replay.forward()));
    onClick('learn-back', () => this.#pauseAnd((replay) => replay.back()));
    onClick('learn-restart', () => host.go({ ...host.place, at: 0 }));
    this.#speed.addEventListener('input', () => this.#showSpeed());
    byId('learn').addEventListener('keydown', ({ key, target, altKey }) => {
      if (target === this.#speed || altKey) return;
      if (key === 'ArrowRight') this.#pauseAnd((replay) => replay.forward());
      if (key === 'ArrowLeft') this.#pauseAnd((replay) => replay.back());
    });
    this.#showSpeed();
  }

  enter({ size, at }: Place): void {
    this.#replay = new Replay(size);
    if (at > 0) this.#run({ speed: () => Number.POSITIVE_INFINITY, stopsAtSolution: () => false, until: at });
    else this.#draw(this.#replay);
  }

  leave(): void {
    this.#pause();
    this.#replay?.close();
    this.#replay = undefined;
  }

  get #stepsPerSecond(): number {
    return SPEEDS[this.#speed.valueAsNumber] ?? 1;
  }

  #showSpeed(): void {
    const speed = this.#stepsPerSecond;
    const words = Number.isFinite(speed) ? `${counted(speed, 'step')}/s` : 'Flat out';
    write('learn-pace', words);
    this.#speed.setAttribute('aria-valuetext', words.replace('/s', ' a second'));
  }

  #pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #pauseAnd(act: (replay: Replay) => void): void {
    if (!this.#replay) return;
    this.#pause();
    act(this.#replay);
    this.#draw(this.#replay);
  }

  #run({ speed, stopsAtSolution, until = Number.POSITIVE_INFINITY }: Run): void {
    const replay = this.#replay;
    if (!replay) return;
    this.#pause();
    let [owed, before] = [1, performance.now()];
    const advance = (): void => {
      const now = performance.now();
      owed += speed() * Math.min(Math.max(now - before, 1) / 1000, LONGEST_FRAME_SECONDS);
      before = now;
      const start = replay.taken;
      let going = true;
      for (; going && owed >= 1; owed--) {
        const kind = replay.forward();
        going = replay.canGoForward && replay.taken < until && !(kind === 'solution' && stopsAtSolution());
        // Steps that do not fit in the slice are forgiven, so that slowing down takes effect at once.
        if (replay.taken % 256 === 0 && performance.now() - now > SLICE_MILLISECONDS) owed = 1;
      }
      this.#frame = going ? requestAnimationFrame(advance) : 0;
      if (replay.taken > start || !going) this.#draw(replay);
    };
    advance();
  }

  #draw(replay: Replay): void {
    const { title, words, marks } = narrate(replay);
    const { stage } = this.#host;
    const playing = this.#frame !== 0;
    stage.show(replay.columns.length, replay.columns);
    stage.board.marks = marks;
    const kind = replay.canGoForward ? replay.last?.kind : undefined;
    // A screen reader could not keep up with a running search.
    byId('learn-words').setAttribute('aria-live', playing ? 'off' : 'polite');
    write('learn-title', title, kind === 'solution' ? 'good' : 'plain');
    write('learn-words', words);
    write('learn-play', playing ? 'Pause' : 'Play');
    write('learn-steps', grouped(replay.taken));
    for (const [name, tally] of Object.entries(replay.tallies)) write(`learn-${name}`, grouped(tally));
    for (const line of byId('learn-code').querySelectorAll('li')) {
      line.ariaCurrent = kind && line.dataset.kind === kind ? 'step' : null;
    }
    for (const id of ['learn-play', 'learn-step', 'learn-skip']) enable(id, replay.canGoForward);
    enable('learn-back', replay.canGoBack);
    enable('learn-restart', replay.taken > 0);
    if (!playing) this.#host.replace({ at: replay.taken });
  }
}
