// The buttons that send the board on show to another mode.

import type { Position } from 'nqueens-wasm';
import { button, byId, firstClickOnly } from '../dom.js';
import type { Model, Sized } from '../state/model.js';
import type { Offer } from './notices.js';
import type { Stage } from './stage.js';

export class Sends {
  readonly #models: readonly Model[];
  readonly #stage: Stage;
  readonly #stateOf: (model: Model) => Sized;
  readonly #send: (to: Model, board: Position) => void;
  /** The last board sent, and what the mode that took it showed when it was left. */
  #last: { from: Model; to: Model; sent: Position; left?: Position | undefined } | undefined;

  constructor(
    models: readonly Model[],
    stage: Stage,
    stateOf: (model: Model) => Sized,
    send: (to: Model, board: Position) => void,
  ) {
    this.#models = models;
    this.#stage = stage;
    this.#stateOf = stateOf;
    this.#send = send;
  }

  /** Fills the `[data-sends]` of a mode's panel, if it has one. */
  mount(from: Model): void {
    const buttons = this.#targets(from).map((to) => {
      const send = (): void => {
        const sent = this.#boardFor(from, to);
        if (!sent) return;
        this.#last = undefined;
        this.#send(to, sent);
        this.#last = { from, to, sent };
      };
      return Object.assign(button(firstClickOnly(send), to.inbox?.label ?? ''), { id: `${from.name}-to-${to.name}` });
    });
    byId(from.name)
      .querySelector('[data-sends]')
      ?.append(...buttons);
  }

  refresh(from: Model): void {
    for (const to of this.#targets(from)) {
      document
        .getElementById(`${from.name}-to-${to.name}`)
        ?.setAttribute('aria-disabled', String(!this.#boardFor(from, to)));
    }
  }

  leave(model: Model): void {
    if (this.#last?.to === model && !model.inbox?.position) this.#last.left = this.#stage.position;
  }

  /** On coming back to the mode that sent a board, which has since been changed: the choice to take the change. */
  offerOnReturn(model: Model): [message: string, offer: Offer] | undefined {
    if (this.#last?.from !== model) return undefined;
    const { to, sent, left } = this.#last;
    this.#last = undefined;
    if (!model.inbox || !left || left.size > model.largest || JSON.stringify(left) === JSON.stringify(sent)) {
      return undefined;
    }
    return [
      `You changed this board in ${to.title}.`,
      { label: 'Use the changed board', action: () => this.#send(model, left) },
    ];
  }

  #targets(from: Model): Model[] {
    return this.#models.filter((model) => model !== from && model.inbox);
  }

  #boardFor(from: Model, to: Model): Position | undefined {
    const asked = to.inbox?.position && from.inbox?.position?.(this.#stateOf(from));
    const board = asked ?? this.#stage.position;
    const isWorthSending = board && (asked || board.queens.length + board.blocked.length > 0);
    return isWorthSending && board.size <= to.largest ? board : undefined;
  }
}
