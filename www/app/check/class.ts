// The files of a class: opens them, keeps them, and has them marked.

import { show, write } from '../dom.js';
import { counted, grouped } from '../words.js';
import { ask } from '../worker/client.js';
import type { Answer, Paper } from './model.js';
import { LONGEST_STORED } from './opening.js';
import type { Marks } from './papers.js';
import { Sheet } from './sheet.js';
import type { Source } from './source.js';

export class Class {
  readonly #source: Source;
  readonly #pick: (index: number) => void;
  readonly #sheet = new Sheet();
  /** The marks on show, and what they were made from. */
  #marked: { papers: Paper[]; task: string; size: number } | undefined;

  constructor(source: Source, pick: (index: number) => void) {
    this.#source = source;
    this.#pick = pick;
  }

  /** Each file is stored while there is room, and otherwise held. So is one that gives no text, for its refusal. */
  async open(files: File[], signal: AbortSignal): Promise<Paper[]> {
    const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const [papers, held] = [[] as Paper[], this.#source.holdAll(sorted)];
    let room = LONGEST_STORED / 2;
    for (const [index, file] of sorted.entries()) {
      const opened = await ask('openFile', file, signal).catch(() => undefined);
      signal.throwIfAborted();
      const fits = opened?.isWhole && opened.text.length <= room;
      room -= fits ? opened.text.length : 0;
      papers.push(
        fits
          ? { name: file.name, text: opened.text }
          : { name: file.name, text: opened?.text.slice(0, 200) ?? '', held: held[index] },
      );
    }
    return papers;
  }

  /** Shows the marks of a state's files, if it has any, and gives the size at which they were marked. */
  async show(answer: Answer, signal: AbortSignal): Promise<number | undefined> {
    const { papers, paper, size, sizeChosen, expect, given } = answer;
    const taskAt = (at: number): string => JSON.stringify([at, expect, given]);
    if (papers && (this.#marked?.papers !== papers || this.#marked.task !== taskAt(size))) {
      show('check-class', false);
      this.#marked = undefined;
      const sources = papers.map(({ text, held }) => (held === undefined ? text : this.#source.held(held)));
      const marked = await ask('markClass', { sources, size, sizeChosen, expect, given }, signal);
      this.#marked = { papers, task: taskAt(marked.size), size: marked.size };
      this.#sheet.show(papers, marked.marks, this.#pick);
      write('check-class-title', tally(marked.marks));
    }
    show('check-class', papers !== undefined);
    this.#sheet.select(paper);
    return papers && this.#marked?.size;
  }
}

function tally(marks: Marks[]): string {
  const correct = marks.filter(({ verdict }) => verdict === 'correct').length;
  return `${grouped(correct)} of ${counted(marks.length, 'file')} correct`;
}
