// "Work set aside": the user's other drafts in the mode on show.

import { make } from '../../base/make.js';
import { byId, rowButton, show, thumbnail } from '../dom.js';
import type { SetAside, Work } from '../state/work.js';
import { notify } from './notices.js';

/** The stamps of the rows. The list is rebuilt only when they change, as that would lose a click in progress. */
let listed = '';

export function showDrafts(work: Work, resume: (stamp: string) => void): void {
  const { setAside } = work;
  show('drafts', setAside.length > 0);
  const stamps = setAside.map(({ stamp }) => stamp).join();
  // Pictures and dates are slow to make, so they wait until the list is open.
  if (!byId<HTMLDetailsElement>('drafts').open || stamps === listed) return;
  listed = stamps;
  const remove = ({ stamp, words }: SetAside): void => {
    const restore = work.delete(stamp);
    const undo = (): void => {
      restore();
      showDrafts(work, resume);
    };
    showDrafts(work, resume);
    notify(`Deleted: ${words}.`, { label: 'Undo', action: undo });
    byId('notice-action').focus({ preventScroll: true });
  };
  const rows = setAside.map((draft) => rowOf(draft, { Open: () => resume(draft.stamp), Delete: () => remove(draft) }));
  byId('drafts-list').replaceChildren(...rows);
}

function rowOf({ words, position, changedAt }: SetAside, actions: Record<string, () => void>): HTMLElement {
  const date = changedAt ? new Date(changedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' }) : '';
  const buttons = Object.entries(actions).map(([verb, action]) => rowButton(verb, words, action));
  return make(
    'li',
    { class: 'row' },
    thumbnail(position),
    make('span', {}, words, make('small', {}, date)),
    ...buttons,
  );
}
