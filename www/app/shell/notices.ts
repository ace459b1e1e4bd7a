// The messages that float over the page: one that tells of something, and one for work that is under way.

import type { QueryProgress } from 'nqueens-wasm';
import { byId, firstClickOnly, onClick, show, write } from '../dom.js';
import { percent, timeToGo, WARM_SECONDS } from '../words.js';

export interface Offer {
  label: string;
  action(): void;
}

export type Advance = Pick<QueryProgress, 'fraction' | 'secondsLeft'>;

export interface Underway {
  words: string;
  progress?: Advance | undefined;
  stop(): void;
}

/** Work that ends sooner than this is never mentioned. */
const SLOW_MILLISECONDS = 600;

export class Notices {
  #offer: Offer | undefined;
  #stop: (() => void) | undefined;
  #due: ReturnType<typeof setTimeout> | undefined;
  /** When the work began. */
  #since = 0;

  constructor() {
    const accept = (): void => {
      this.dismiss();
      this.#offer?.action();
    };
    const stop = (): void => {
      this.#stop?.();
      this.working();
    };
    onClick('notice-action', firstClickOnly(accept));
    onClick(
      'notice-close',
      firstClickOnly(() => this.dismiss()),
    );
    onClick('working-stop', firstClickOnly(stop));
  }

  tell(message: string, offer?: Offer): void {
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

  working(work?: Underway): void {
    this.#stop = work?.stop;
    write('working-text', work?.words ?? '');
    if (this.#due === undefined) this.#since = performance.now();
    this.#showProgress(work?.progress);
    if (work) {
      this.#due ??= setTimeout(() => show('working', true), SLOW_MILLISECONDS);
    } else {
      clearTimeout(this.#due);
      this.#due = undefined;
      show('working', false);
    }
  }

  #showProgress(progress: Advance | undefined): void {
    show('working-meter', progress !== undefined);
    if (!progress) return;
    const isWarm = performance.now() - this.#since >= 1000 * WARM_SECONDS;
    byId<HTMLProgressElement>('working-progress').value = progress.fraction;
    write('working-done', percent(progress.fraction));
    write('working-left', isWarm && progress.secondsLeft !== null ? timeToGo(progress.secondsLeft) : '');
  }
}
