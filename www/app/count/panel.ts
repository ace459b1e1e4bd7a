// The phases of a count, and what the panel says in each.

import { type Progress, QueensError } from 'nqueens-wasm';
import { byId, enable, show, type Tone, write } from '../dom.js';
import { clashIn } from '../position/editor.js';
import { isEmpty, nameOf, positionOf, type Subject } from '../position/position.js';
import { counted, duration, grouped, percent, sentence, timeToGo } from '../words.js';
import { timeLeft } from './estimate.js';
import { compareWithPublished } from './published.js';
import type { Store, Total } from './store.js';

export type Activity =
  | { phase: 'idle' }
  | { phase: 'elsewhere' }
  | { phase: 'measuring' }
  | { phase: 'asking'; subject: Subject; seconds: number; gpu: string | undefined }
  | { phase: 'counting'; subject: Subject; workers: number; seconds: number | undefined; progress?: Progress }
  | { phase: 'failed'; subject: Subject; error: unknown };

/** Whether this tab has work under way. */
export function isBusy({ phase }: Activity): boolean {
  return phase === 'measuring' || phase === 'counting';
}

/** `here` is what the page is set to, which may differ from what is being counted. */
export function showActivity(activity: Activity, here: Subject, store: Store, workers: number): void {
  const saved = activity.phase === 'counting' ? undefined : store.find(here);
  const known = store.totalOf(here);
  const done = activity.phase === 'idle' && !saved ? known : undefined;
  const stoppable = isBusy(activity) || activity.phase === 'elsewhere';
  const fresh = isEmpty(here) ? `Count size ${here.size}` : 'Count this board';
  const start = saved ? 'Resume' : done ? 'Count again' : fresh;
  const isDamaged =
    activity.phase === 'failed' && activity.error instanceof QueensError && activity.error.code === 'bad-checkpoint';
  write('count-start', stoppable ? 'Stop' : activity.phase === 'asking' ? 'Start counting' : start);
  write('count-cancel', isDamaged ? 'Discard it' : 'Cancel');
  show('count-cancel', activity.phase === 'asking' || isDamaged);
  show('count-meter', false);
  show('count-takers', activity.phase === 'counting');
  const remark = done ? remarkOn(done) : known && reminderOf(known);
  show('count-published', remark !== undefined);
  if (remark) write('count-published', ...remark);
  enable('count-measure', !stoppable);

  const saving = store.isDurable
    ? 'Progress is saved, so you can stop or close the page and resume later.'
    : 'This browser is not saving progress, so keep the page open.';
  if (activity.phase === 'measuring') {
    say('Timing this device', 'A few short counts show how long a large one will take.');
  } else if (activity.phase === 'asking') {
    say(
      `About ${duration(activity.seconds)}`,
      `That is the estimate for ${name(activity.subject)} with ${takers(workers, activity.gpu)}. ${saving}`,
    );
  } else if (activity.phase === 'counting') {
    const { subject, progress } = activity;
    const earlier = store.find(subject);
    const left = progress?.secondsLeft ?? activity.seconds ?? (earlier && timeLeft(earlier));
    say(`Counting ${name(subject)}`, saving);
    meter(progress?.fraction ?? earlier?.fraction ?? 0, progress?.counted, left);
    write('count-takers', `Counting with ${takers(activity.workers, progress?.gpu)}.`);
  } else if (activity.phase === 'elsewhere') {
    say(`Counting ${name(here)}`, 'It is running in another tab. The total will show here too.');
    meter(saved?.fraction ?? 0, undefined, saved && timeLeft(saved));
  } else if (done) {
    const total = BigInt(done.total);
    const what = `${total === 1n ? 'solution' : 'solutions'} of ${name(done)}`;
    say(grouped(total), `${what}, counted on this device in ${duration(done.seconds)}.`, 'good');
  } else if (activity.phase === 'failed') {
    say(
      'The count stopped',
      isDamaged ? 'The saved progress is damaged, or from another release.' : sentence(activity.error),
      'bad',
    );
  } else if (saved) {
    say(
      `Stopped at ${percent(saved.fraction)}`,
      `The count of ${name(saved)} can go on from where it stopped. ${store.isDurable ? '' : saving}`,
    );
    meter(saved.fraction, undefined, timeLeft(saved));
  } else {
    say(
      'How many solutions?',
      isEmpty(here)
        ? 'Count them all, here on your device. Each size takes several times as long as the last.'
        : `Count the ways to finish this board of ${name(here)}.`,
    );
  }
}

export function name(subject: Subject): string {
  return `${nameOf(subject)}${subject.unique ? ' up to symmetry' : ''}`;
}

function takers(workers: number, gpu: string | null | undefined): string {
  return `${counted(workers, 'worker')}${gpu ? ` and the GPU (${gpu})` : ''}`;
}

function remarkOn(done: Total): [words: string, tone: Tone] | undefined {
  if (isEmpty(done)) return compareWithPublished(done.size, done.unique, BigInt(done.total));
  const clash = clashIn(positionOf(done));
  return clash ? [clash, 'bad'] : undefined;
}

/** Keeps a total in view while the title tells of another count. */
function reminderOf(done: Total): [words: string, tone: Tone] {
  return [`The finished count of ${name(done)} gave ${grouped(BigInt(done.total))}.`, 'plain'];
}

function say(title: string, words: string, tone: Tone = 'plain'): void {
  write('count-title', title, tone);
  write('count-words', words);
}

function meter(fraction: number, found: bigint | undefined, seconds: number | undefined): void {
  show('count-meter', true);
  byId<HTMLProgressElement>('count-progress').value = fraction;
  write('count-done', `${percent(fraction)}${found === undefined ? '' : `, ${grouped(found)} found`}`);
  write('count-left', seconds === undefined ? '' : timeToGo(seconds));
}
