// "Test my code": gives a driver to run elsewhere, and judges what it printed. The page runs nobody's code.

import './style.css';
import { type Language, type Problem, type TestReport, testDriver } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { make } from '../../../base/make.js';
import { byId, onClick, show, write } from '../../dom.js';
import { Latest } from '../../turns.js';
import { sentence } from '../../words.js';
import { ask } from '../../worker/client.js';
import markup from './dialog.html' with { type: 'text' };
import { casesOf } from './job.js';

const CONTRACTS: Record<Problem, string> = {
  valid: 'It takes a square matrix of 0 and 1, and returns whether that is a solution.',
  count: 'It takes a size, and returns the number of solutions, as in LeetCode 52.',
  all: 'It takes a size, and returns a list of all solutions, as in LeetCode 51.',
  one: 'It takes a size, and returns one solution, or an empty list if there is none.',
};

const HOW_TO_RUN: Record<Language, [advice: string, command: string]> = {
  python: ['Any Python 3 will do. For example:', 'python3 solution.py'],
  java: ['Run the class Main. For example:', 'javac Solution.java && java Main'],
  cpp: ['Remove any main of your own. Then, for example:', 'c++ -std=c++17 solution.cpp && ./a.out'],
  javascript: ['Use the console of a browser, or Node:', 'node solution.js'],
};

let tester: Tester | undefined;

/** Shows the dialog. It is built on first use, and keeps its contents while the page is open. */
export function openTester(): void {
  tester ??= new Tester();
  tester.open();
}

class Tester {
  readonly #dialog = make('dialog', { id: 'tester', 'aria-labelledby': 'tester-title' });
  readonly #work = new Latest();

  constructor() {
    this.#dialog.innerHTML = markup;
    document.body.append(this.#dialog);
    onClick('tester-close', () => this.#dialog.close());
    onClick('tester-below-copy', () => copy('tester-below', 'Driver'));
    onClick('tester-above-copy', () => copy('tester-above', 'Imports'));
    field('tester-call').addEventListener('input', () => this.#showDriver());
    field('tester-output').addEventListener('input', () => this.#judge());
    field('tester-language').addEventListener('change', () => this.#choose());
    field('tester-problem').addEventListener('change', () => {
      this.#choose();
      void this.#judge();
    });
    this.#choose();
  }

  open(): void {
    this.#dialog.showModal();
  }

  get #problem(): Problem {
    return field('tester-problem').value as Problem;
  }

  get #language(): Language {
    return field('tester-language').value as Language;
  }

  /** Follows the choice of problem and language, and goes back to the usual name of the function. */
  #choose(): void {
    field('tester-call').value = '';
    field('tester-call').value = field('tester-call').placeholder = this.#showDriver();
    field('tester-output').placeholder = `#nqueens ${this.#problem} start`;
    write('tester-contract', CONTRACTS[this.#problem]);
    const [advice, command] = HOW_TO_RUN[this.#language];
    byId('tester-run').replaceChildren(advice, make('code', {}, command));
  }

  /** Writes the driver, and gives the expression that it calls. */
  #showDriver(): string {
    const options = { ...casesOf(this.#problem), call: field('tester-call').value.trim() || undefined };
    const { above, below, call } = testDriver(this.#problem, this.#language, options);
    field('tester-above').value = above;
    field('tester-below').value = below;
    show('tester-imports', above !== '');
    show('tester-above', false);
    write('tester-status', '');
    return call;
  }

  async #judge(): Promise<void> {
    const output = field('tester-output').value;
    this.#work.cancel();
    write('tester-status', '');
    if (output.trim() === '') return show('tester-report', false);
    const report = await this.#work.run(
      (signal) => ask('judgeDriverOutput', { problem: this.#problem, output }, signal),
      {
        failed: (error) => showFinding('Cannot read this', sentence(error)),
      },
    );
    if (report) showReport(report);
  }
}

function field(id: string): HTMLInputElement {
  return byId<HTMLInputElement>(id);
}

async function copy(id: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(field(id).value);
    write('tester-status', `${what} copied.`);
  } catch {
    show(id, true);
    field(id).select();
    write(
      'tester-status',
      'This browser does not allow copying from here. The text is selected: copy it by hand.',
      'bad',
    );
  }
}

function showReport(report: TestReport): void {
  const { passed, total, sizes } = report;
  const rows = sizes.map(({ size, summary, seconds, failure }) =>
    make(
      'tr',
      {},
      make('th', { scope: 'row' }, String(size)),
      make('td', { 'data-tone': failure ? 'bad' : 'good' }, summary),
      make('td', {}, seconds > 0 || !failure ? `${(seconds * 1000).toFixed(2)} ms` : ''),
    ),
  );
  byId('tester-sizes').replaceChildren(...rows);
  const smallest = sizes.find(({ failure }) => failure);
  if (!smallest?.failure) showFinding(`Passed: ${total} of ${total} cases`, '', report);
  else {
    const words = `The smallest failure is at size ${smallest.size}. ${smallest.failure.message}`;
    showFinding(`Failed: ${passed} of ${total} cases passed`, words, report);
  }
}

/** Without a report, the finding is that the text is not a driver's output. */
function showFinding(title: string, words: string, report?: TestReport): void {
  const failure = report?.sizes.find((size) => size.failure)?.failure;
  show('tester-report', true);
  write('tester-verdict', title, report && !failure ? 'good' : 'bad');
  write('tester-failure', words);
  write('tester-diagnosis', report?.diagnosis ?? '');
  show('tester-table', report !== undefined);
  show('tester-board', Boolean(failure?.board));
  if (failure?.board) byId<NQueensBoard>('tester-board').position = failure.board;
  byId('tester-report').scrollIntoView({ block: 'nearest' });
}
