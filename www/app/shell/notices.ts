// The page's two messages: one for news, and one for a job that is running.

import type { QueryProgress } from 'nqueens-wasm';
import { byId, firstClickOnly, onClick, show, write } from '../dom.js';
import { percent, timeToGo, WARM_SECONDS } from '../words.js';

/** The button of a notice. */
export interface Offer {
  label: string;
  action(): void;
}

export type JobProgress = Pick<QueryProgress, 'fraction' | 'secondsLeft'>;

export interface RunningJob {
  words: string;
  progress?: JobProgress | undefined;
  stop(): void;
}

/** Work that ends sooner than this is never mentioned. */
const SLOW_MILLISECONDS = 600;

export class Notices {
  #offer: Offer | undefined;
  #stop: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #startedAt = 0;

  constructor() {
    const accept = (): void => {
      this.dismiss();
      this.#offer?.action();
    };
    const stop = (): void => {
      this.#stop?.();
      this.working();
    };
    const close = (): void => this.dismiss();
    onClick('notice-action', firstClickOnly(accept));
    onClick('notice-close', firstClickOnly(close));
    onClick('working-stop', firstClickOnly(stop));
  }

  notify(message: string, offer?: Offer): void {
    this.#offer = offer;
    show('notice', true);
    write('notice-text', message);
    show('notice-action', offer !== undefined);
    write('notice-action', offer?.label ?? '');
  }

  dismiss(): void {
    show('notice', false);
    write('notice-text', '');
  }

  working(work?: RunningJob): void {
    this.#stop = work?.stop;
    write('working-text', work?.words ?? '');
    if (this.#timer === undefined) this.#startedAt = performance.now();
    this.#showProgress(work?.progress);
    if (work) {
      this.#timer ??= setTimeout(() => show('working', true), SLOW_MILLISECONDS);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      show('working', false);
    }
  }

  #showProgress(progress: JobProgress | undefined): void {
    show('working-meter', progress !== undefined);
    if (!progress) return;
    const isWarm = performance.now() - this.#startedAt >= 1000 * WARM_SECONDS;
    byId<HTMLProgressElement>('working-progress').value = progress.fraction;
    write('working-done', percent(progress.fraction));
    write('working-left', isWarm && progress.secondsLeft !== null ? timeToGo(progress.secondsLeft) : '');
  }
}
