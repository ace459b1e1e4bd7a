// The phases of a count, and what the panel says in each.

import { type Progress, QueensError } from 'nqueens-wasm';
import { byId, enable, show, type Tone, write } from '../dom.js';
import { clashIn } from '../position/editor.js';
import { isEmpty, nameOf, positionOf, type Subject } from '../position/position.js';
import { counted, duration, grouped, percent, sentence, timeToGo } from '../words.js';
import { type Estimate, timeLeft } from './estimate.js';
import { compareWithPublished } from './published.js';
import type { Store, Total } from './store.js';

/** What is being done with a subject. `elsewhere` is a count in another tab. */
export type Activity = { subject: Subject } & (
  | { phase: 'idle' | 'measuring' | 'elsewhere' }
  | { phase: 'asking'; estimate: Estimate }
  | { phase: 'counting'; workers: number; estimate: Estimate | undefined; progress?: Progress }
  | { phase: 'failed'; error: unknown }
);

/** The title, the words below it, and the label of the main button. */
type Status = [title: string, words: string, action: string, tone?: Tone];

/** `here` is what the page is set to, which may differ from what is being counted. */
export function showActivity(activity: Activity, here: Subject, store: Store): void {
  const { phase, subject } = activity;
  const [title, words, action, tone] = statusOf(activity, here, store);
  write('count-title', title, tone);
  write('count-words', words);
  write('count-start', action);
  enable('count-measure', action !== 'Stop');
  write('count-cancel', isDamaged(activity) ? 'Discard it' : 'Cancel');
  show('count-cancel', phase === 'asking' || isDamaged(activity));

  const done = store.totalOf(here);
  const remark = done && remarkOn(done, tone === 'good');
  show('count-published', remark !== undefined);
  if (remark) write('count-published', ...remark);

  const [saved, counting] = [store.find(subject), phase === 'counting' ? activity : undefined];
  const { progress, estimate } = counting ?? {};
  const fraction = progress?.fraction ?? saved?.fraction ?? 0;
  const left = progress?.secondsLeft ?? estimate?.seconds ?? (saved && timeLeft(saved));
  show('count-meter', phase === 'counting' || phase === 'elsewhere' || (phase === 'idle' && saved !== undefined));
  byId<HTMLProgressElement>('count-progress').value = fraction;
  write('count-done', `${percent(fraction)}${progress ? `, ${grouped(progress.counted)} found` : ''}`);
  write('count-left', left === undefined ? '' : timeToGo(left));
  write('count-takers', counting ? `Counting with ${hardware(counting.workers, progress?.gpu)}.` : '');
}

function statusOf(activity: Activity, here: Subject, store: Store): Status {
  const [saved, done, what] = [store.find(here), store.totalOf(here), name(activity.subject)];
  const start = saved ? 'Resume' : isEmpty(here) ? `Count size ${here.size}` : 'Count this board';
  const saving = store.isDurable
    ? 'Progress is saved, so you can stop or close the page and resume later.'
    : 'This browser is not saving progress, so keep the page open.';
  switch (activity.phase) {
    case 'measuring':
      return ['Timing this device', 'A few short counts show how long a large one will take.', 'Stop'];
    case 'asking': {
      const { seconds, workers, gpu } = activity.estimate;
      const words = `That is the estimate for ${what} with ${hardware(workers, gpu)}. ${saving}`;
      return [`About ${duration(seconds)}`, words, 'Start counting'];
    }
    case 'counting':
      return [`Counting ${what}`, saving, 'Stop'];
    case 'elsewhere':
      return [`Counting ${what}`, 'It is running in another tab. The total will show here too.', 'Stop'];
    case 'failed': {
      const damage = 'The saved progress is damaged, or from another release. Discard it to count from the start.';
      return ['The count stopped', isDamaged(activity) ? damage : sentence(activity.error), start, 'bad'];
    }
  }
  if (saved) {
    const words = `The count of ${what} can go on from where it stopped. ${store.isDurable ? '' : saving}`;
    return [`Stopped at ${percent(saved.fraction)}`, words, start];
  }
  if (done) {
    const words = `${done.total === '1' ? 'solution' : 'solutions'} of ${what}, counted here in ${duration(done.seconds)}.`;
    return [grouped(BigInt(done.total)), words, 'Count again', 'good'];
  }
  const invitation = isEmpty(here)
    ? 'Count them all, here on your device. Each size takes several times as long as the last.'
    : `Count the ways to finish this board of ${what}.`;
  return ['How many solutions?', invitation, start];
}

export function name(subject: Subject): string {
  return `${nameOf(subject)}${subject.unique ? ' up to symmetry' : ''}`;
}

function isDamaged(activity: Activity): boolean {
  return (
    activity.phase === 'failed' && activity.error instanceof QueensError && activity.error.code === 'bad-checkpoint'
  );
}

function hardware(workers: number, gpu: string | null | undefined): string {
  return `${counted(workers, 'worker')}${gpu ? ` and the GPU (${gpu})` : ''}`;
}

/** A total that is not the title stays in view here. */
function remarkOn(done: Total, isTitle: boolean): [words: string, tone: Tone] | undefined {
  if (!isTitle) return [`The finished count of ${name(done)} gave ${grouped(BigInt(done.total))}.`, 'plain'];
  if (isEmpty(done)) return compareWithPublished(done.size, done.unique, BigInt(done.total));
  const clash = clashIn(positionOf(done));
  return clash ? [clash, 'bad'] : undefined;
}
