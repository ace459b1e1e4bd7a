// A clock that reports its time every second, so that a closed or crashed page loses a second at most.

import { openChannel } from '../state/storage.js';

const TICK_MILLISECONDS = 1000;
/** A longer gap between two ticks means that the device slept. */
const LONGEST_GAP_MILLISECONDS = 5000;

export class Clock {
  #running: { onElapsed(milliseconds: number): void; since: number; timer: ReturnType<typeof setInterval> } | undefined;
  /** Only the tab that was used last keeps time. Two would count it twice, and one's tick could overwrite a move. */
  readonly #tabs = openChannel('nqueens-clock');

  constructor() {
    this.#tabs?.addEventListener('message', () => this.#drop());
  }

  /** `onElapsed` gets each piece of time, until the clock is stopped or started for something else. */
  start(onElapsed: (milliseconds: number) => void): void {
    this.stop();
    this.#tabs?.postMessage('started');
    this.#running = { onElapsed, since: performance.now(), timer: setInterval(() => this.#tick(), TICK_MILLISECONDS) };
  }

  stop(): void {
    this.#tick();
    this.#drop();
  }

  #drop(): void {
    clearInterval(this.#running?.timer);
    this.#running = undefined;
  }

  #tick(): void {
    const running = this.#running;
    if (!running) return;
    const [since, now] = [running.since, performance.now()];
    running.since = now;
    running.onElapsed(Math.min(now - since, LONGEST_GAP_MILLISECONDS));
  }
}
