// The lists of unfinished and finished counts.

import { make } from '../../base/make.js';
import { byId, rowButton, show, thumbnail } from '../dom.js';
import { isEmpty, positionOf, type Subject, sameSubject } from '../position/position.js';
import { capitalised, grouped, percent } from '../words.js';
import { name } from './panel.js';
import type { SavedCount, Total } from './store.js';

type Action = (subject: Subject) => void;

interface Actions {
  open: Action;
  /** It is absent while no count can be resumed. */
  resume: Action | undefined;
  discard: Action;
}

/** What the lists hold, so that they are left alone under a pointer unless it changes. */
let listed = '';

/** `here` is what the page is set to. */
export function showRecords(
  stopped: SavedCount[],
  totals: Total[],
  here: Subject,
  { open, resume, discard }: Actions,
): void {
  const wanted = JSON.stringify([stopped, totals, here, !resume]);
  if (wanted === listed) return;
  listed = wanted;
  const row = (subject: Subject, figure: string, ...controls: (HTMLElement | '')[]): HTMLElement => {
    // Positions may have the same name, so each has its picture, which opens it.
    const picture = isEmpty(subject) ? '' : control('Show', subject, open, thumbnail(positionOf(subject)));
    const label = make('span', {}, capitalised(name(subject)));
    return make('li', { class: 'row' }, picture, label, make('b', {}, figure), ...controls);
  };
  const savedRows = stopped.map((saved) => {
    const resumes = resume && !sameSubject(saved, here) ? control('Resume', saved, resume) : '';
    return row(saved, percent(saved.fraction), resumes, control('Discard', saved, discard));
  });
  const hasOtherTotals = totals.some((done) => !sameSubject(done, here));
  show('count-saved', stopped.length > 0);
  show('count-totals', hasOtherTotals);
  byId('count-saved-list').replaceChildren(...savedRows);
  byId('count-totals-list').replaceChildren(...totals.map((done) => row(done, grouped(BigInt(done.total)))));
}

function control(verb: string, subject: Subject, act: Action, content?: Node): HTMLElement {
  return rowButton(verb, name(subject), () => act(subject), content);
}
