// The lists of unfinished and finished counts.

import { make } from '../../base/make.js';
import { button, byId, firstClickOnly, show, thumbnail } from '../dom.js';
import { isEmpty, positionOf, type Subject, sameSubject } from '../position/position.js';
import { grouped, percent, sentence } from '../words.js';
import { name } from './panel.js';
import type { SavedCount, Total } from './store.js';

type Action = (subject: Subject) => void;

/** `here` is what the page is set to. `resume` is absent while no count can be resumed. */
export function showRecords(
  stopped: SavedCount[],
  totals: Total[],
  here: Subject,
  { open, resume, discard }: { open: Action; resume: Action | undefined; discard: Action },
): void {
  // Positions may have the same name, so each has its picture, which opens it.
  const row = (subject: Subject, ...parts: HTMLElement[]): HTMLElement => {
    const position = positionOf(subject);
    const picture = isEmpty(subject) ? [] : [control('Show', subject, open, Object.assign(thumbnail(), { position }))];
    return make('li', { class: 'row' }, ...picture, ...parts);
  };
  const savedRows = stopped.map((saved) =>
    row(
      saved,
      make('span', {}, `${label(saved)}: ${percent(saved.fraction)}`),
      ...(resume && !sameSubject(saved, here) ? [control('Resume', saved, resume)] : []),
      control('Discard', saved, discard),
    ),
  );
  const totalRows = totals.map((done) =>
    row(done, make('span', {}, label(done)), make('span', {}, grouped(BigInt(done.total)))),
  );
  show('count-saved', stopped.length > 0);
  show(
    'count-totals',
    totals.some((done) => !sameSubject(done, here)),
  );
  byId('count-saved-list').replaceChildren(...savedRows);
  byId('count-totals-list').replaceChildren(...totalRows);
}

function control(verb: string, subject: Subject, act: Action, content: Node | string = verb): HTMLElement {
  const press = firstClickOnly(() => act(subject));
  return Object.assign(button(press, content), { ariaLabel: `${verb} ${name(subject)}` });
}

function label(subject: Subject): string {
  return sentence(name(subject)).slice(0, -1);
}
