import { Bar } from '../base/bar.js';
import { make } from '../base/make.js';
import type { Pace, Playback } from '../base/playback.js';
import { counted } from '../base/words.js';

/** Steps in a second, for each notch of the slider. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 200, 1000, 5000, 20_000, 100_000, Infinity];

export type Commands = Record<'Play' | 'Back' | 'Step' | 'Restart' | 'Skip' | 'Next seed', () => void>;

type Situation = Record<'isLocal' | 'isReadonly' | 'canReset', boolean>;

/** The buttons, and the pace of play. */
export class Controls {
  readonly bar: Bar<keyof Commands>;
  readonly settings = make('div', { class: 'bar settings', part: 'settings' });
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

  constructor(commands: Commands) {
    this.bar = new Bar('controls', commands);
    this.bar.buttons.Play.setAttribute('part', 'button play');
    this.settings.append(this.#slider, this.#speed, this.#pauseLabel, this.bar.buttons['Next seed']);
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
    this.bar.show({
      Play: [hasMore, { paused: 'Play', playing: 'Pause', skipping: 'Stop', seeking: 'Stop' }[activity]],
      Back: step > 0,
      Step: hasMore,
      Restart: [step > 0 || canReset, step === 0 && canReset ? 'Reset' : 'Restart'],
      Skip: [hasMore, isLocal ? 'To the end' : 'Next solution'],
      'Next seed': isLocal && !isReadonly ? true : undefined,
    });
    this.#pauseLabel.hidden = isLocal;
  }

  #showSpeed(): void {
    const { speed } = this.pace;
    const words = (unit: string): string => (speed === Infinity ? 'Full speed' : counted(speed, 'step') + unit);
    this.#speed.textContent = words('/s');
    this.#slider.setAttribute('aria-valuetext', words(' a second'));
  }
}
