// The menu that sends the board on show to another mode.

import type { Position } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { button, byId, firstClickOnly } from '../dom.js';
import { isEmpty, samePosition } from '../position/position.js';
import type { Model } from '../state/model.js';
import type { Session } from '../state/session.js';
import { notify } from './notices.js';
import type { Stage } from './stage.js';

export class SendButtons {
  readonly #session: Session;
  readonly #stage: Stage;
  readonly #send: (to: Model, board: Position) => void;
  /** The last board that was sent, and what had become of it when the user left the mode that received it. */
  #last: { from: Model; to: Model; sent: Position; edited?: Position | undefined } | undefined;

  constructor(session: Session, stage: Stage, send: (to: Model, board: Position) => void) {
    this.#session = session;
    this.#stage = stage;
    this.#send = send;
  }

  /** Fills the `[data-sends]` of a mode's panel, if it has one. */
  mount(from: Model): void {
    const row = make('div', { class: 'sends' });
    const menu = make('details', { class: 'group' }, make('summary', {}, 'Send this board to another mode'), row);
    byId(from.name).querySelector('[data-sends]')?.append(menu);
    for (const to of this.#targets(from)) {
      const send = firstClickOnly(() => {
        const sent = this.#boardFor(from, to);
        if (!sent) return;
        menu.open = false;
        this.#last = undefined;
        this.#send(to, sent);
        this.#last = { from, to, sent };
      });
      row.append(Object.assign(button(send, to.inbox?.label ?? ''), { id: `${from.name}-to-${to.name}` }));
    }
  }

  /** Enables each button that has a board to send. A menu with none is hidden by its style. */
  refresh(from: Model): void {
    for (const to of this.#targets(from)) {
      const element = document.getElementById(`${from.name}-to-${to.name}`);
      element?.setAttribute('aria-disabled', String(!this.#boardFor(from, to)));
    }
  }

  leave(model: Model): void {
    if (this.#last?.to === model && !model.inbox?.position) this.#last.edited = this.#stage.position;
  }

  /** When the user returns to the mode that sent a board, and has changed that board meanwhile, this offers the change. */
  offerOnReturn(model: Model): void {
    if (this.#last?.from !== model) return;
    const { to, sent, edited } = this.#last;
    this.#last = undefined;
    const isChanged = edited && !samePosition(edited, sent);
    if (!model.inbox || !isChanged || edited.size > model.largest) return;
    const offer = { label: 'Use the changed board', action: () => this.#send(model, edited) };
    notify(`You changed this board in ${to.title}.`, offer);
  }

  #targets(from: Model): Model[] {
    return this.#session.models.filter((model) => model !== from && model.inbox);
  }

  #boardFor(from: Model, to: Model): Position | undefined {
    const asked = to.inbox?.position && from.inbox?.position?.(this.#session.workIn(from).state);
    const board = asked ?? this.#stage.position;
    const isWorthSending = board && (asked || !isEmpty(board));
    return isWorthSending && board.size <= to.largest ? board : undefined;
  }
}
