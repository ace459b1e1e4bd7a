// The box under the verdict. It holds the outlook, or in its place what the board has to say, such as a hint.

import { byId, firstClickOnly, onClick, show, type Tone, write } from '../dom.js';

/** What the box says. While `busy`, work is under way, and the box offers Stop. */
export interface Report {
  words: string;
  tone?: Tone;
  busy?: boolean;
}

export class Box {
  #message: Report = { words: '' };
  #outlook: Report = { words: '' };

  constructor(stop: () => void) {
    onClick('play-stop', firstClickOnly(stop));
  }

  /** Sets the outlook. */
  report(outlook: Report): void {
    this.#outlook = outlook;
    this.#show();
  }

  /** Shows a message of the board in place of the outlook, until an empty one withdraws it. */
  relay(words: string, busy = false): void {
    this.#message = { words, busy };
    this.#show();
  }

  #show(): void {
    const { words, tone = 'plain', busy = false } = this.#message.words ? this.#message : this.#outlook;
    write('play-outlook', words);
    byId('play-box').dataset.tone = tone;
    show('play-stop', busy);
    // The board speaks its own messages.
    write('play-spoken', this.#outlook.words);
  }
}
