// A clock that reports its time every second, so that a closed or crashed page loses a second at most.

import { openChannel } from '../state/storage.js';

/** A longer gap between two ticks means that the device slept. */
const LONGEST_GAP_MILLISECONDS = 5000;

export class Clock {
  #running: { tick(): void; timer: ReturnType<typeof setInterval> } | undefined;
  /** Only the tab that was used last keeps time. Two would count it twice, and one's tick could overwrite a move. */
  readonly #tabs = openChannel('nqueens-clock');

  constructor() {
    this.#tabs?.addEventListener('message', () => this.#drop());
  }

  /** `onElapsed` gets each piece of time, until the clock is stopped or started for something else. */
  start(onElapsed: (milliseconds: number) => void): void {
    this.stop();
    this.#tabs?.postMessage('started');
    let since = performance.now();
    const tick = (): void => {
      const elapsed = performance.now() - since;
      since += elapsed;
      onElapsed(Math.min(elapsed, LONGEST_GAP_MILLISECONDS));
    };
    this.#running = { tick, timer: setInterval(tick, 1000) };
  }

  stop(): void {
    this.#running?.tick();
    this.#drop();
  }

  #drop(): void {
    clearInterval(this.#running?.timer);
    this.#running = undefined;
  }
}
