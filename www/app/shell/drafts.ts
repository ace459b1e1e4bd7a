// "Work set aside": the user's other drafts in the mode on show.

import { make } from '../../base/make.js';
import { button, byId, firstClickOnly, show, thumbnail } from '../dom.js';
import type { Session } from '../state/session.js';
import type { SetAside } from '../state/work.js';
import type { Notices } from './notices.js';

export class Drafts {
  readonly #session: Session;
  readonly #notices: Notices;
  readonly #resume: (stamp: string) => void;
  readonly #details = byId<HTMLDetailsElement>('drafts');
  /** The stamps of the rows. The list is rebuilt only when they change, as that would lose a click in progress. */
  #listed = '';

  constructor(session: Session, notices: Notices, resume: (stamp: string) => void) {
    this.#session = session;
    this.#notices = notices;
    this.#resume = resume;
    this.#details.addEventListener('toggle', () => this.show());
    addEventListener('focus', () => this.show());
  }

  show(): void {
    const { setAside } = this.#session.work;
    show('drafts', setAside.length > 0);
    const listed = setAside.map(({ stamp }) => stamp).join();
    // Pictures and dates are slow to make, so they wait until the list is open.
    if (!this.#details.open || listed === this.#listed) return;
    this.#listed = listed;
    byId('drafts-list').replaceChildren(...setAside.map((draft) => this.#row(draft)));
  }

  /** Call it after a save. A hidden tab drops nothing, as nobody would read the notice. */
  makeRoom(): void {
    const dropped = document.hidden ? [] : this.#session.work.makeRoom().join('; ');
    if (dropped.length > 0) this.#notices.notify(`To make room, the oldest work set aside was deleted: ${dropped}.`);
  }

  #row({ stamp, words, position, changedAt }: SetAside): HTMLElement {
    const date = changedAt ? new Date(changedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' }) : '';
    const control = (verb: string, action: () => void): HTMLElement =>
      Object.assign(button(firstClickOnly(action), verb), { ariaLabel: `${verb} ${words}` });
    return make(
      'li',
      { class: 'row' },
      Object.assign(thumbnail(), { position }),
      make('span', {}, words, make('small', {}, date)),
      control('Open', () => this.#resume(stamp)),
      control('Delete', () => this.#delete(stamp, words)),
    );
  }

  #delete(stamp: string, words: string): void {
    const restore = this.#session.work.delete(stamp);
    const undo = (): void => {
      restore();
      this.show();
    };
    this.show();
    this.#notices.notify(`Deleted: ${words}.`, { label: 'Undo', action: undo });
    byId('notice-action').focus({ preventScroll: true });
  }
}
