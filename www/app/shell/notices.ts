// The page's two messages: one for news, and one for a job that is running.

import type { QueryProgress } from 'nqueens-wasm';
import { byId, firstClickOnly, onFirstClick, show, write } from '../dom.js';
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

/** The timer that will show the running job, and the time at which that job began. */
let running: { timer: ReturnType<typeof setTimeout>; since: number } | undefined;

onFirstClick('notice-close', () => notify(''));

/** Shows a message, with a button if there is something to do about it. An empty message hides the notice. */
export function notify(message: string, offer?: Offer): void {
  show('notice', message !== '');
  write('notice-text', message);
  show('notice-action', offer !== undefined);
  write('notice-action', offer?.label ?? '');
  byId('notice-action').onclick = firstClickOnly(() => {
    notify('');
    offer?.action();
  });
}

/** Tells of a job, if it takes long, and offers Stop. Call it with nothing when the job has ended. */
export function working(job?: RunningJob): void {
  write('working-text', job?.words ?? '');
  if (!job) {
    clearTimeout(running?.timer);
    running = undefined;
    show('working', false);
    return;
  }
  running ??= { timer: setTimeout(() => show('working', true), SLOW_MILLISECONDS), since: performance.now() };
  byId('working-stop').onclick = firstClickOnly(() => {
    job.stop();
    working();
  });
  const { fraction = 0, secondsLeft = null } = job.progress ?? {};
  const isWarm = performance.now() - running.since >= 1000 * WARM_SECONDS;
  show('working-meter', job.progress !== undefined);
  byId<HTMLProgressElement>('working-progress').value = fraction;
  write('working-done', percent(fraction));
  write('working-left', isWarm && secondsLeft !== null ? timeToGo(secondsLeft) : '');
}
