// The controls that replay a solver's log, and the list of its latest lines.

import { make } from '../../base/make.js';
import { Playback } from '../../base/playback.js';
import { byId, enable, onClick, write } from '../dom.js';
import { grouped } from '../words.js';
import type { Frame } from './log.js';

const LINES_LISTED = 4;
/** A log is played in about this time, unless that would show fewer than `LEAST_SPEED` frames in a second. */
const WHOLE_SECONDS = 20;
const LEAST_SPEED = 2;

interface Replay {
  frames: Frame[];
  endsInFault: boolean;
  /** Puts a frame on the board. */
  draw(frame: Frame, step: number): void;
}

export class LogPlayer {
  readonly #slider = byId<HTMLInputElement>('check-seek');
  #replay: Replay = { frames: [], endsInFault: false, draw() {} };
  readonly #playback = new Playback({
    seek: (step) => ({ steps: Math.min(step, this.#last), solutions: 0, isOver: step >= this.#last }),
  });

  constructor() {
    onClick('check-back', () => this.#seek(this.#playback.step - 1));
    onClick('check-step', () => this.#seek(this.#playback.step + 1));
    onClick('check-end', () => this.#seek(this.#last));
    onClick('check-play', () => {
      if (this.#playback.statistics.isOver) this.#playback.play(0);
      else this.#playback.toggle();
      this.#run();
    });
    this.#slider.addEventListener('input', () => this.#seek(this.#slider.valueAsNumber));
  }

  /** With no `step`, it shows the last frame, which is the fault if there is one. */
  show(replay: Replay, step = Infinity): void {
    this.#replay = replay;
    this.#slider.max = String(this.#last);
    write('check-end', replay.endsInFault ? 'To the fault' : 'To the end');
    this.#seek(step);
  }

  pause(): void {
    this.#playback.pause();
    write('check-play', 'Replay');
  }

  get #last(): number {
    return this.#replay.frames.length - 1;
  }

  #seek(step: number): void {
    this.#playback.seek(step);
    this.#run();
  }

  #run(): void {
    const pace = () => ({ speed: Math.max(LEAST_SPEED, this.#last / WHOLE_SECONDS), pausesAtSolutions: false });
    this.#playback.run(pace, () => this.#draw(this.#replay, this.#playback));
  }

  #draw({ frames, endsInFault, draw }: Replay, { step, activity, statistics: { isOver } }: Playback): void {
    const frame = frames[step] as Frame;
    const current = { 'aria-current': 'step', 'data-tone': isOver && endsInFault ? 'bad' : 'plain' };
    const lines = frames
      .slice(Math.max(0, step + 1 - LINES_LISTED), step + 1)
      .map((each) =>
        make('li', each === frame ? current : {}, `${grouped(each.line).padStart(5)}  ${each.excerpt.at}`),
      );
    byId('check-lines').replaceChildren(...lines);
    this.#slider.value = String(step);
    this.#slider.ariaValueText = `Line ${grouped(frame.line)}: ${frame.excerpt.at}`;
    write('check-play', activity === 'playing' ? 'Pause' : 'Replay');
    enable('check-back', step > 0);
    for (const id of ['check-step', 'check-end']) enable(id, !isOver);
    draw(frame, step);
  }
}
