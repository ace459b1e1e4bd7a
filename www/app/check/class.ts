// The files of a class: opens them, keeps them, and has them marked.

import { make } from '../../base/make.js';
import { download, fillChoices, markChoice, onClick, show, write } from '../dom.js';
import { counted, grouped, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import type { Answer, Paper } from './model.js';
import { LONGEST_STORED } from './opening.js';
import type { Marks } from './papers.js';
import { toCsv } from './sheet.js';
import type { Source } from './source.js';

type Row = Marks & { name: string };

export class ClassFiles {
  readonly #source: Source;
  readonly #pick: (index: number) => void;
  /** The marks on show, and what they were made from. */
  #marked: { papers: Paper[]; task: string; size: number; rows: Row[] } | undefined;

  constructor(source: Source, pick: (index: number) => void) {
    this.#source = source;
    this.#pick = pick;
    onClick('check-save', () => download(toCsv(this.#marked?.rows ?? []), 'marks.csv'));
  }

  /**
   * The text of a file goes into the stored state while there is room. Other files are only held in memory. That includes
   * a file that cannot be read, so that marking it reports why.
   */
  async open(files: File[], signal: AbortSignal): Promise<Paper[]> {
    const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const [papers, held] = [[] as Paper[], this.#source.holdAll(sorted)];
    let room = LONGEST_STORED / 2;
    for (const [index, file] of sorted.entries()) {
      const opened = await ask('openFile', file, signal).catch(() => undefined);
      signal.throwIfAborted();
      const fits = opened?.isWhole && opened.text.length <= room;
      room -= fits ? opened.text.length : 0;
      const kept = fits ? { text: opened.text } : { text: opened?.text.slice(0, 200) ?? '', held: held[index] };
      papers.push({ name: file.name, ...kept });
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
      const rows = marked.marks.map((marks, index) => ({ name: papers[index]?.name ?? '', ...marks }));
      this.#marked = { papers, task: taskAt(marked.size), size: marked.size, rows };
      fillChoices('check-papers', rows.map(describeRow), this.#pick);
      const correct = rows.filter(({ verdict }) => verdict === 'correct').length;
      write('check-class-title', `${grouped(correct)} of ${counted(rows.length, 'file')} correct`);
    }
    show('check-class', papers !== undefined);
    markChoice('check-papers', paper);
    return papers && this.#marked?.size;
  }
}

function describeRow({ name, verdict, feedback }: Row): (Node | string)[] {
  const words = make('small', {}, verdict === 'unreadable' ? sentence(feedback) : feedback);
  return [make('span', { class: `badge ${verdict}` }, verdict), ' ', make('strong', {}, name), ' ', words];
}
