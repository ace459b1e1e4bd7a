// The files of a class: opens them, and shows their marks.

import { sheet, students } from '#marking';
import { make } from '../../base/make.js';
import { button, byId, download, markChoice, onClick, show, tableRow, write } from '../dom.js';
import { counted, grouped, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import type { Handed } from './files.js';
import { type Answer, LONGEST_STORED, type Paper, settingOf } from './model.js';
import type { markClass } from './reading.js';
import type { Source } from './source.js';

export const TONES = { correct: 'good', wrong: 'bad', unreadable: 'plain' } as const;

export type Marked = Awaited<ReturnType<typeof markClass>>;

const byName = (a: string, b: string): number => a.localeCompare(b, undefined, { numeric: true });
/** All that the marks depend on. */
const keyOf = (answer: Answer): string => JSON.stringify([settingOf(answer), answer.papers]);

export class ClassFiles {
  readonly #source: Source;
  readonly #pick: (index: number) => void;
  #marked: (Marked & { key: string }) | undefined;

  constructor(source: Source, pick: (index: number) => void) {
    this.#source = source;
    this.#pick = pick;
    onClick('check-save', () => {
      const names = this.#marked?.papers.map(({ name }) => name) ?? [];
      download(sheet(names, this.#marked?.rows ?? []), 'marks.csv');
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
    for (const { name, file } of late) {
      const room = papers.reduce((left, { text }) => left - text.length, LONGEST_STORED / 2);
      try {
        papers.push({ name, ...(await this.#source.open(sorted[file]?.file, room, signal)) });
      } catch (error) {
        signal.throwIfAborted();
        papers.push({ name, text: '', fault: (error as Error).message });
      }
    }
    papers.sort((a, b) => byName(a.name, b.name));
    const first = papers.findIndex(({ name }) => name === late[0]?.name);
    return [papers, Math.max(0, first)];
  }

  /** Shows the marks of a state's files, if it has any. The caller must put their `papers` and `size` in the state. */
  async show(answer: Answer, signal: AbortSignal): Promise<Marked | undefined> {
    const { papers } = answer;
    show('check-class', papers !== undefined);
    // Marks for another task must not stay on show, nor be saved.
    if (this.#marked?.key !== keyOf(answer)) this.#fill(undefined);
    if (papers && !this.#marked) {
      const sources = papers.map((paper) => (paper.fault ? undefined : this.#source.whole(paper)));
      const marked = await ask('markClass', { ...settingOf(answer), papers, sources }, signal);
      this.#fill({ ...marked, key: keyOf({ ...answer, papers: marked.papers, size: marked.size }) });
    }
    markChoice('check-papers', answer.paper);
    return this.#marked;
  }

  #fill(marked: (Marked & { key: string }) | undefined): void {
    this.#marked = marked;
    const { papers = [], rows = [] } = marked ?? {};
    const lines = rows.map(({ verdict, answer, feedback }, index) => {
      const name = button(() => this.#pick(index), papers[index]?.name ?? '');
      const cells = [answer, feedback && sentence(feedback)].map((text) => make('td', {}, text));
      const ruling = make('td', { 'data-tone': TONES[verdict] }, verdict);
      return tableRow(name, ruling, ...cells);
    });
    byId('check-papers').replaceChildren(...lines);
    const tally = (wanted: string): number => rows.filter(({ verdict }) => verdict === wanted).length;
    const others = ['wrong', 'unreadable'].filter(tally).map((verdict) => `, ${grouped(tally(verdict))} ${verdict}`);
    const title = `${grouped(tally('correct'))} of ${counted(rows.length, 'file')} correct${others.join('')}`;
    write('check-class-title', marked ? title : 'Not marked yet');
    show('check-save', marked !== undefined);
  }
}
