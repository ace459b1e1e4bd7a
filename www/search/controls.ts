import { make } from '../base/make.js';
import type { Pace, Playback } from '../base/playback.js';
import { counted } from '../base/words.js';

/** Steps in a second, for each notch of the slider. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 200, 1000, 5000, 20_000, 100_000, Infinity];

export type Command = 'play' | 'back' | 'step' | 'restart' | 'skip' | 'seed';

type Situation = Record<'isLocal' | 'isReadonly' | 'canReset', boolean>;

/** The buttons, and the pace of play. */
export class Controls {
  readonly buttons = make('div', { class: 'bar', part: 'controls' });
  readonly settings = make('div', { class: 'bar settings', part: 'settings' });
  readonly #buttons = new Map<Command, HTMLButtonElement>();
  readonly #slider = make('input', {
    type: 'range',
    min: '0',
    max: String(SPEEDS.length - 1),
    value: '1',
    'aria-label': 'Speed',
  });
  readonly #speed = make('span');
  readonly #pause = make('input', { type: 'checkbox', checked: '' });
  readonly #pauseLabel = make('label', {}, this.#pause, 'Pause at solutions');

  constructor(onCommand: (command: Command) => void) {
    this.settings.append(this.#slider, this.#speed, this.#pauseLabel);
    for (const command of ['play', 'back', 'step', 'restart', 'skip', 'seed'] as const) {
      const button = make('button', { type: 'button', part: command === 'play' ? 'button play' : 'button' });
      button.addEventListener('click', () => button.getAttribute('aria-disabled') === 'true' || onCommand(command));
      (command === 'seed' ? this.settings : this.buttons).append(button);
      this.#buttons.set(command, button);
    }
    this.#slider.addEventListener('input', () => this.#showSpeed());
    this.#showSpeed();
  }

  get pace(): Pace {
    return { speed: SPEEDS[this.#slider.valueAsNumber] ?? 1, pausesAtSolutions: this.#pause.checked };
  }

  /** The slider goes to the first notch that is as fast. */
  set pace({ speed, pausesAtSolutions }: Pace) {
    this.#slider.valueAsNumber = SPEEDS.findIndex((notch) => notch >= speed);
    this.#pause.checked = pausesAtSolutions;
    this.#showSpeed();
  }

  show({ activity, step, statistics }: Playback, { isLocal, isReadonly, canReset }: Situation): void {
    const hasMore = !statistics.isOver;
    const states: Record<Command, [label: string, enabled: boolean]> = {
      play: [{ paused: 'Play', playing: 'Pause', skipping: 'Stop', seeking: 'Stop' }[activity], hasMore],
      back: ['Back', step > 0],
      step: ['Step', hasMore],
      restart: [step === 0 && canReset ? 'Reset' : 'Restart', step > 0 || canReset],
      skip: [isLocal ? 'To the end' : 'Next solution', hasMore],
      seed: ['Next seed', true],
    };
    for (const [command, button] of this.#buttons) {
      const [label, enabled] = states[command];
      // Some browsers drop a click whose text was replaced between press and release.
      if (button.textContent !== label) button.textContent = label;
      button.setAttribute('aria-disabled', String(!enabled));
      button.hidden = command === 'seed' && (!isLocal || isReadonly);
    }
    this.#pauseLabel.hidden = isLocal;
  }

  #showSpeed(): void {
    const { speed } = this.pace;
    const words = (unit: string): string => (speed === Infinity ? 'Flat out' : counted(speed, 'step') + unit);
    this.#speed.textContent = words('/s');
    this.#slider.setAttribute('aria-valuetext', words(' a second'));
  }
}
