// The box under the verdict. It holds the outlook, or in its place what the board has to say, such as a hint.

import { byId, firstClickOnly, onClick, show, type Tone, write } from '../dom.js';

export class Box {
  #message = '';
  #outlook: [words: string, tone: Tone] = ['', 'plain'];

  constructor(stop: () => void) {
    onClick('play-stop', firstClickOnly(stop));
  }

  /** Words that end in an ellipsis tell of work under way, and so come with Stop. */
  report(words: string, tone: Tone = 'plain'): void {
    this.#outlook = [words, tone];
    this.#show();
  }

  relay(message: string): void {
    this.#message = message;
    this.#show();
  }

  #show(): void {
    const [words, tone] = this.#message ? [this.#message, 'plain' as const] : this.#outlook;
    write('play-outlook', words);
    byId('play-box').dataset.tone = tone;
    show('play-stop', words.endsWith('…'));
    // The board speaks its own messages.
    write('play-spoken', this.#outlook[0]);
  }
}
