// Keeps the address and storage in step with the session.

import type { Session } from '../state/session.js';

/** Safari refuses more than a hundred changes of address in ten seconds, or in thirty before 2023. */
const SMALL_CHANGE_MILLISECONDS = 350;
const RETRY_MILLISECONDS = 1000;
/** This many retries outlast that limit after a burst of changes. A sandboxed frame refuses every one. */
const MOST_REFUSALS = 1000;
/** The `history.state` of each entry that the page wrote, by which it tells a reload or Back from a link. */
const OWN = 'nqueens';

export function isOwnAddress(): boolean {
  return history.state === OWN;
}

export class Autosave {
  readonly #session: Session;
  readonly #onSaved: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the address is behind the session. */
  #lagging = false;
  #refusals = 0;

  /** `onSaved` is not called for the last save, as the page closes. */
  constructor(session: Session, onSaved: () => void) {
    this.#session = session;
    this.#onSaved = onSaved;
    addEventListener('pagehide', () => this.#save());
    document.addEventListener('visibilitychange', () => this.#save());
  }

  /**
   * Makes a change, which is saved after the current event. Only a change of mode gets an entry in the browser's history,
   * so that Back leaves the page however many moves were made.
   */
  change(change: () => void): void {
    const { model } = this.#session.work;
    this.#catchUp();
    change();
    this.#write(model === this.#session.work.model ? 'replaceState' : 'pushState');
    this.#saveIn(0);
  }

  /** Call it after a small change, of which many may come in a second. */
  replace(): void {
    this.#lagging = true;
    if (this.#timer === undefined) this.#saveIn(SMALL_CHANGE_MILLISECONDS);
  }

  /** Call it after the browser has gone to another address. A damaged link stays there, so that the user can see it. */
  arrive(isValid: boolean): void {
    this.#lagging = false;
    if (isValid) this.#write('replaceState');
    this.#saveIn(SMALL_CHANGE_MILLISECONDS);
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#save();
      this.#onSaved();
      this.#catchUp();
      if (this.#lagging && this.#refusals < MOST_REFUSALS) this.#saveIn(RETRY_MILLISECONDS);
    }, milliseconds);
  }

  #save(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#session.save();
  }

  #catchUp(): void {
    if (this.#lagging) this.#write('replaceState');
  }

  #write(method: 'pushState' | 'replaceState'): void {
    const { link } = this.#session;
    try {
      history[method](OWN, '', link);
    } catch {
      // The page goes on, and Share still gives the link.
    }
    // Chrome drops a write past its own limit, and throws nothing.
    this.#lagging = link !== location.hash;
    this.#refusals = this.#lagging ? this.#refusals + 1 : 0;
  }
}
