// The states of a count, and what the panel says in each.

import { type Progress, QueensError } from 'nqueens-wasm';
import { byId, enable, show, type Tone, write } from '../dom.js';
import { counted, duration, grouped, percent, sentence } from '../words.js';
import { compareWithPublished } from './published.js';
import type { Result } from './run.js';
import type { SavedCount, Store, Subject } from './store.js';

export type State =
  | { phase: 'idle' }
  | { phase: 'measuring'; stop: AbortController }
  | { phase: 'asking'; subject: Subject; seconds: number }
  | { phase: 'counting'; subject: Subject; stop: AbortController; seconds: number | undefined; progress?: Progress }
  | { phase: 'done'; subject: Subject; result: Result }
  | { phase: 'failed'; subject: Subject; error: unknown };

/** `here` is what the page is set to, which may differ from what is being counted. */
export function showState(state: State, here: Subject, store: Store, workers: number): void {
  const saved = state.phase === 'counting' ? undefined : store.find(here);
  const start = saved ? 'Resume' : `Count size ${here.size}`;
  const spoilt =
    state.phase === 'failed' && state.error instanceof QueensError && state.error.code === 'bad-checkpoint';
  write('count-start', 'stop' in state ? 'Stop' : state.phase === 'asking' ? 'Start counting' : start);
  write('count-cancel', spoilt ? 'Discard it' : 'Cancel');
  show('count-cancel', state.phase === 'asking' || spoilt);
  show('count-meter', state.phase === 'counting' || (state.phase === 'idle' && saved !== undefined));
  show('count-published', state.phase === 'done');
  enable('count-measure', !('stop' in state));

  const keeping = store.isDurable
    ? 'Progress is saved, so you can stop or close the page and resume later.'
    : 'This browser is not saving progress, so keep the page open.';
  if (state.phase === 'measuring') {
    say('Timing this device', 'A few short counts show how long a large one will take.');
  } else if (state.phase === 'asking') {
    say(
      `About ${duration(state.seconds)}`,
      `That is the estimate for ${name(state.subject)} with ${counted(workers, 'worker')}. ${keeping}`,
    );
  } else if (state.phase === 'counting') {
    const { subject, progress } = state;
    const earlier = store.find(subject);
    const left = progress?.secondsLeft ?? state.seconds ?? (earlier && timeLeft(earlier));
    say(`Counting ${name(subject)}`, keeping);
    meter(progress?.fraction ?? earlier?.fraction ?? 0, progress?.counted, left);
  } else if (state.phase === 'done') {
    const { subject, result } = state;
    const what = `${result.total === 1n ? 'solution' : 'solutions'} of ${name(subject)}`;
    say(grouped(result.total), `${what}, counted on this device in ${duration(result.seconds)}.`, 'good');
    write('count-published', ...compareWithPublished(subject.size, subject.unique, result.total));
  } else if (state.phase === 'failed') {
    say(
      'The count stopped',
      spoilt ? 'The saved progress is damaged, or from another release.' : sentence(state.error),
      'bad',
    );
  } else if (saved) {
    say(
      `Stopped at ${percent(saved.fraction)}`,
      `The count of ${name(saved)} can go on from where it stopped. ${store.isDurable ? '' : keeping}`,
    );
    meter(saved.fraction, undefined, timeLeft(saved));
  } else {
    say(
      'How many solutions?',
      'Count them all, here on your device. Each size takes several times as long as the last.',
    );
  }
}

export function name({ size, unique }: Subject): string {
  return `size ${size}${unique ? ' up to symmetry' : ''}`;
}

function timeLeft({ fraction, seconds }: SavedCount): number | undefined {
  return fraction > 0 ? (seconds * (1 - fraction)) / fraction : undefined;
}

function say(title: string, words: string, tone: Tone = 'plain'): void {
  write('count-title', title, tone);
  write('count-words', words);
}

function meter(fraction: number, found: bigint | undefined, seconds: number | undefined): void {
  byId<HTMLProgressElement>('count-progress').value = fraction;
  write('count-done', `${percent(fraction)}${found === undefined ? '' : `, ${grouped(found)} found`}`);
  write('count-left', seconds === undefined ? '' : `about ${duration(Math.max(1, Math.round(seconds)))} left`);
}
