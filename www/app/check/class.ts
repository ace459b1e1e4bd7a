// The files of a class: opens them, keeps them, and shows their marks.

import { type Marks, sheet, students } from '#marking';
import { make } from '../../base/make.js';
import { button, byId, download, markChoice, onClick, show, write } from '../dom.js';
import { counted, grouped, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import type { Handed } from './files.js';
import { type Answer, LONGEST_STORED, type Paper, settingOf } from './model.js';
import type { Task } from './reading.js';
import type { Source } from './source.js';

const GONE = 'it was too long to keep after the page was closed: open the file again';

interface Marked {
  /** The files, with the marks of those whose text is not stored. */
  papers: Paper[];
  task: Task;
  rows: Marks[];
  /** The settings that give these marks. */
  settings: string[];
}

const byName = (a: string, b: string): number => a.localeCompare(b, undefined, { numeric: true });

export class ClassFiles {
  readonly #source: Source;
  readonly #pick: (index: number) => void;
  #marked: Marked | undefined;

  constructor(source: Source, pick: (index: number) => void) {
    this.#source = source;
    this.#pick = pick;
    onClick('check-save', () => {
      const { papers = [], rows = [] } = this.#marked ?? {};
      download(
        sheet(
          papers.map(({ name }) => name),
          rows,
        ),
        'marks.csv',
      );
    });
    // The table takes the place of the board, so it stands outside the panel.
    byId('stage').before(byId('check-class'));
  }

  /**
   * Adds files to a class, each in place of any earlier one of its name, and gives the place of the first. The text of
   * a file goes into the stored state while there is room. Other files are only held in memory.
   */
  async open(files: Handed[], earlier: Paper[], signal: AbortSignal): Promise<[papers: Paper[], first: number]> {
    const sorted = files.toSorted((a, b) => byName(a.path, b.path));
    const late = students(sorted.map(({ path }) => path));
    const papers = earlier.filter(({ name }) => !late.some((student) => student.name === name));
    let room = papers.reduce((left, { text }) => left - text.length, LONGEST_STORED / 2);
    for (const { name, file: index } of late) {
      try {
        const { file } = sorted[index] as Handed;
        if (!file) throw new Error('the folder is empty');
        const { text, isWhole } = await ask('openFile', file, signal);
        const paper = isWhole && text.length <= room ? { text } : this.#source.hold(file, text.slice(0, 200));
        room -= paper.text.length;
        papers.push({ name, ...paper });
      } catch (error) {
        signal.throwIfAborted();
        papers.push({ name, text: '', fault: (error as Error).message });
      }
    }
    papers.sort((a, b) => byName(a.name, b.name));
    return [
      papers,
      Math.max(
        0,
        papers.findIndex(({ name }) => name === late[0]?.name),
      ),
    ];
  }

  /** Shows the marks of a state's files, if it has any. */
  async show(answer: Answer, signal: AbortSignal): Promise<Marked | undefined> {
    const { papers, paper } = answer;
    show('check-class', papers !== undefined);
    const isMarked =
      this.#marked?.papers === papers && this.#marked?.settings.includes(JSON.stringify(settingOf(answer)));
    if (!isMarked) {
      // Marks for another task must not stay on show, nor be saved.
      this.#fill(undefined);
      if (papers) this.#fill(await this.#mark(answer, papers, signal));
    }
    markChoice('check-papers', paper);
    return this.#marked;
  }

  async #mark(answer: Answer, papers: Paper[], signal: AbortSignal): Promise<Marked> {
    const setting = settingOf(answer);
    const files = papers.map(({ text, held, shown, fault }) => ({
      source: fault ? undefined : held === undefined ? text : this.#source.held(held),
      shown,
    }));
    const { task, shown, marks } = await ask('markClass', { ...setting, files }, signal);
    const markedFor = JSON.stringify([task.size, task.expect, answer.given]);
    const kept = papers.map((paper, at) =>
      paper.held && marks[at] ? { ...paper, shown: shown[at], marks: marks[at], markedFor } : paper,
    );
    const rows = kept.map((paper, at): Marks => {
      const known = marks[at] ?? (paper.markedFor === markedFor ? paper.marks : undefined);
      return known ?? { verdict: 'unreadable', answer: '', feedback: paper.fault ?? GONE, numbers: [] };
    });
    // The page goes to the size of the task, which changes no mark.
    const settings = [setting, { ...setting, size: task.size }].map((each) => JSON.stringify(each));
    return { papers: kept, task, rows, settings };
  }

  #fill(marked: Marked | undefined): void {
    this.#marked = marked;
    const { papers = [], rows = [] } = marked ?? {};
    const lines = rows.map(({ verdict, answer, feedback }, index) => {
      const words = verdict === 'unreadable' ? sentence(feedback) : feedback;
      const name = make(
        'th',
        { scope: 'row' },
        button(() => this.#pick(index), papers[index]?.name ?? ''),
      );
      const cells = [make('span', { class: `badge ${verdict}` }, verdict), answer, words];
      return make('tr', { title: words }, name, ...cells.map((cell) => make('td', {}, cell)));
    });
    byId('check-papers').replaceChildren(...lines);
    const tally = (wanted: string): number => rows.filter(({ verdict }) => verdict === wanted).length;
    const unreadable = tally('unreadable') > 0 ? `, ${grouped(tally('unreadable'))} unreadable` : '';
    const title = `${grouped(tally('correct'))} of ${counted(rows.length, 'file')} correct${unreadable}`;
    write('check-class-title', marked ? title : 'Not marked yet');
    show('check-save', marked !== undefined);
  }
}
