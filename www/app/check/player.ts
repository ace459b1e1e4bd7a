// Plays a solver's log on the board, beside its lines.

import type { Mark, Review, Square } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { Playback } from '../../base/playback.js';
import { byId, enable, onClick, show, write } from '../dom.js';
import type { Stage } from '../shell/stage.js';
import { grouped } from '../words.js';
import type { Frame, LogReading } from './log.js';

const LINES_LISTED = 4;
/** A log is played in about this time, unless that would show fewer than `LEAST_SPEED` frames in a second. */
const WHOLE_SECONDS = 20;
const LEAST_SPEED = 2;

/** Told of each frame once it is on the stage. */
type Listener = (step: number, frame: Frame) => void;

export class LogPlayer {
  readonly #stage: Stage;
  readonly #onFrame: Listener;
  readonly #slider = byId<HTMLInputElement>('check-seek');
  #current: { log: LogReading; playback: Playback } | undefined;

  constructor(stage: Stage, onFrame: Listener) {
    this.#stage = stage;
    this.#onFrame = onFrame;
    onClick('check-back', () => this.#act((playback) => playback.seek(playback.step - 1)));
    onClick('check-step', () => this.#act((playback) => playback.seek(playback.step + 1)));
    onClick('check-end', () => this.#act((playback) => playback.skip()));
    onClick('check-play', () =>
      this.#act((playback) => (playback.statistics.isOver ? playback.play(0) : playback.toggle())),
    );
    this.#slider.addEventListener('input', () => this.#act((playback) => playback.seek(this.#slider.valueAsNumber)));
  }

  /** With no `step`, it shows the last frame, which is the fault if there is one. */
  show(log: LogReading, step = Infinity): void {
    const last = log.frames.length - 1;
    const seek = (step: number) => ({ steps: Math.min(step, last), solutions: 0, isOver: step >= last });
    this.pause();
    this.#current = { log, playback: new Playback({ seek }) };
    this.#slider.max = String(last);
    write('check-end', provenFault(log.review) ? 'To the fault' : 'To the end');
    show('check-replay', true);
    this.#act((playback) => playback.seek(step));
  }

  pause(): void {
    this.#current?.playback.pause();
    write('check-play', 'Replay');
  }

  #act(change: (playback: Playback) => void): void {
    if (!this.#current) return;
    const { log, playback } = this.#current;
    const pace = { speed: Math.max(LEAST_SPEED, log.frames.length / WHOLE_SECONDS), pausesAtSolutions: false };
    change(playback);
    playback.run(
      () => pace,
      () => this.#draw(log, playback),
    );
  }

  #draw({ frames, position, review }: LogReading, { step, activity, statistics: { isOver } }: Playback): void {
    const frame = frames[step] as Frame;
    // The square that the verdict names is drawn even where the log leaves the fault open.
    const fault = isOver && !review.stopsAtFirst && review.fault;
    const tone = isOver && provenFault(review) ? 'bad' : 'plain';
    const { queens, marks } = fault ? atFault(fault) : atMove(frame);
    const distinct = new Map([...position.queens, ...queens].map((queen) => [String(queen), queen]));
    this.#stage.show(position.size, { ...position, queens: [...distinct.values()] });
    this.#stage.board.marks = marks;
    const listed = frames.slice(Math.max(0, step + 1 - LINES_LISTED), step + 1).map((each) => {
      const current = each === frame && { 'aria-current': 'step', 'data-tone': tone };
      return make('li', current || {}, make('span', {}, grouped(each.line)), ` ${each.excerpt.at}`);
    });
    byId('check-lines').replaceChildren(...listed);
    this.#slider.value = String(step);
    this.#slider.ariaValueText = `Line ${grouped(frame.line)}: ${frame.excerpt.at}`;
    write('check-play', activity === 'playing' ? 'Pause' : 'Replay');
    enable('check-back', step > 0);
    for (const id of ['check-step', 'check-end']) enable(id, !isOver);
    this.#onFrame(step, frame);
  }
}

interface Picture {
  queens: Square[];
  marks: Mark[];
}

function provenFault({ fault, inconclusive }: Review): Review['fault'] | undefined {
  return inconclusive ? undefined : fault;
}

function atMove({ queens, square, isLift }: Frame): Picture {
  return { queens, marks: [{ kind: isLift ? 'reject' : 'highlight', squares: [square] }] };
}

/** A missed square gets a faint queen. A queen that caused the miss gets a cross if she has been lifted since. */
function atFault({ kind, square, queens, because }: NonNullable<Review['fault']>): Picture {
  if (kind !== 'missed') return { queens: [...queens, square], marks: [{ kind: 'highlight', squares: [square] }] };
  const stands = (queen: Square): boolean => queens.some((other) => String(other) === String(queen));
  const reasons = because.map((queen): Mark => ({ kind: stands(queen) ? 'highlight' : 'reject', squares: [queen] }));
  return { queens, marks: [{ kind: 'hint', squares: [square] }, ...reasons] };
}
