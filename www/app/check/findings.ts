// The parts of the panel that tell what was found.

import type { Excerpt } from '#marking';
import { make } from '../../base/make.js';
import { byId, fillChoices, markChoice, show, type Tone, write } from '../dom.js';
import { grouped } from '../words.js';
import type { Graded, Task } from './reading.js';
import type { Source } from './source.js';

export class Findings {
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
  }

  /** Says what the verdict is about. `shownBy` names what the open parts were taken from. */
  state(task: Task | undefined, shownBy = 'the text shows'): void {
    const origin = task?.isShown ? `, as ${shownBy}` : '';
    write('check-task-words', task ? `The task is ${task.words}${origin}.` : 'What was the program asked for?');
  }

  /** Gives the verdict, and how the text was read. It hides all that was shown about the previous text. */
  say(title: string, words: string, tone: Tone, reading = ''): void {
    write('check-title', title, tone);
    write('check-verdict', words);
    const cut = this.#source.isCut ? ' The text is long, so only its start is shown.' : '';
    write('check-reading', `${reading}${cut}`.trim());
    for (const id of ['check-fault', 'check-findings', 'check-replay', 'check-other']) show(id, false);
    this.#source.dim([]);
  }

  /** Offers another way to read the text. */
  offer(label: string, action: () => void): void {
    write('check-other', label);
    show('check-other', true);
    byId('check-other').onclick = () => {
      action();
      // The action may hide this button, which would lose the focus.
      byId('check-expect').focus({ preventScroll: true });
    };
  }

  quote(excerpt: Excerpt | undefined): void {
    show('check-fault', excerpt !== undefined);
    if (!excerpt) return;
    show('check-locate', !this.#source.isCut);
    byId('check-excerpt').replaceChildren(excerpt.before, make('mark', {}, excerpt.at), excerpt.after);
    byId('check-locate').onclick = () => this.#source.select(excerpt.offset, excerpt.length, true);
  }

  list({ faults, invalid, repeated, missing }: Graded, pick: (index: number) => void): void {
    show('check-findings', faults.length > 0);
    const some = faults.length < invalid + repeated + Number(missing) ? `${faults.length} of the faults` : 'Faults';
    write('check-findings-title', `${some}: pick one to see its board`);
    const contents = faults.map(({ index, message }) => [
      make('strong', {}, index === null ? 'Missing' : `Board ${grouped(index + 1)}`),
      ` ${message}`,
    ]);
    fillChoices('check-faults', contents, pick);
  }

  select({ faults }: Graded, index: number): void {
    markChoice('check-faults', index);
    this.quote(faults[index]?.excerpt ?? undefined);
  }
}
