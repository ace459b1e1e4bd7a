// "Test my code": gives a driver to run elsewhere, and judges what it printed. The page runs nobody's code.

import { type Language, type Problem, type TestOptions, type TestReport, testDriver } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import * as v from 'valibot';
import { make } from '../../base/make.js';
import { byId, onClick, show, type Tone, tableRow, write } from '../dom.js';
import { copyFrom, openDialog } from '../shell/dialog.js';
import { Stored } from '../state/storage.js';
import { Latest } from '../turns.js';
import { sentence } from '../words.js';
import { ask } from '../worker/client.js';
import { LONGEST_STORED } from './model.js';
import markup from './tester.html' with { type: 'text' };

const CONTRACTS: Record<Problem, string> = {
  valid: 'Your function takes a square matrix of 0 and 1, and returns whether that is a solution.',
  count: 'Your function takes a size, and returns the number of solutions, as in LeetCode 52.',
  all: 'Your function takes a size, and returns a list of all solutions, as in LeetCode 51.',
  one: 'Your function takes a size, and returns one solution, or an empty list if there is none.',
};

const HOW_TO_RUN: Record<Language, [advice: string, command: string]> = {
  python: ['Any Python 3 will do. For example:', 'python3 solution.py'],
  java: ['Run the class Main. For example:', 'javac Solution.java && java Main'],
  cpp: ['Remove any main of your own. Then, for example:', 'c++ -std=c++17 solution.cpp && ./a.out'],
  javascript: ['Use the console of a browser, or Node:', 'node solution.js'],
};

const TEXT = v.fallback(v.string(), '');
const FIELDS = v.object({
  problem: v.fallback(v.picklist(Object.keys(CONTRACTS)), 'valid'),
  language: v.fallback(v.picklist(Object.keys(HOW_TO_RUN)), 'python'),
  call: TEXT,
  output: TEXT,
});

const stored = new Stored(() => localStorage, 'nqueens-tester', 1, FIELDS);
const judging = new Latest();
const field = (name: string) => byId<HTMLInputElement>(`tester-${name}`);
const problem = () => field('problem').value as Problem;
const language = () => field('language').value as Language;
/** Every solution of size 10 would be 100 kB to copy, which is more than many terminals keep. */
const cases = (): TestOptions => (problem() === 'all' ? { sizes: [1, 2, 3, 4, 5, 6, 7, 8] } : {});

/** Shows the dialog. It is built on first use, and has the contents with which it was last left. */
export function openTester(): void {
  const isNew = !document.getElementById('tester');
  if (isNew) build();
  openDialog('tester');
  if (isNew) restore();
}

function build(): void {
  document.body.insertAdjacentHTML('beforeend', markup);
  onClick('tester-below-copy', () => copy('below', 'Driver'));
  onClick('tester-above-copy', () => copy('above', 'Imports'));
  field('call').addEventListener('input', showDriver);
  field('output').addEventListener('input', judge);
  field('language').addEventListener('change', () => choose());
  field('problem').addEventListener('change', () => choose());
  field('problem').addEventListener('change', judge);
  // These come last, as a choice changes the field `call`.
  for (const name of ['call', 'output']) field(name).addEventListener('input', save);
  for (const name of ['problem', 'language']) field(name).addEventListener('change', save);
}

function save(): void {
  const output = field('output').value.length <= LONGEST_STORED ? field('output').value : '';
  stored.update({ problem: problem(), language: language(), call: field('call').value, output });
}

function restore(): void {
  const saved = stored.value;
  for (const name of ['problem', 'language', 'output'] as const) field(name).value = saved[name];
  choose(saved.call);
  void judge();
}

/** Follows the choice of problem and language. Without a `call`, it goes back to the usual name of the function. */
function choose(call = ''): void {
  field('call').placeholder = testDriver(problem(), language(), cases()).call;
  field('call').value = call || field('call').placeholder;
  field('output').placeholder = `#nqueens ${problem()} start`;
  write('tester-contract', CONTRACTS[problem()]);
  write('tester-run', HOW_TO_RUN[language()][0]);
  write('tester-command', HOW_TO_RUN[language()][1]);
  showDriver();
}

function showDriver(): void {
  const call = field('call').value.trim() || undefined;
  const { above, below } = testDriver(problem(), language(), { ...cases(), call });
  field('above').value = above;
  field('below').value = below;
  show('tester-imports', above !== '');
  show('tester-above', false);
  write('tester-status', '');
}

async function copy(name: string, what: string): Promise<void> {
  if (await copyFrom('tester', what, field(name).value)) return;
  field(name).hidden = false;
  field(name).select();
}

async function judge(): Promise<void> {
  const output = field('output').value;
  judging.cancel();
  write('tester-status', '');
  if (output.trim() === '') return show('tester-report', false);
  const report = await judging.run((signal) => ask('judgeDriverOutput', [problem(), output, cases()], signal), {
    failed: (error) => say('Unreadable', sentence(error), 'plain'),
  });
  if (!report) return;
  const { size, failure } = report.sizes.find(({ failure }) => failure) ?? {};
  const { passed, total } = report;
  if (!failure) return say(`Passed: ${passed} of ${total} cases`, '', 'good', report);
  const smallest = `The smallest failure is at size ${size}. ${failure.message}`;
  say(`Failed ${total - passed} of ${total} cases`, smallest, 'bad', report);
}

/** There is no report on a text that is not a driver's output. */
function say(title: string, words: string, tone: Tone, report?: TestReport): void {
  const { sizes = [], diagnosis } = report ?? {};
  const board = sizes.find(({ failure }) => failure)?.failure?.board;
  const rows = sizes.map(({ size, summary, seconds, failure }) => {
    const result = make('td', { 'data-tone': failure ? 'bad' : 'plain' }, summary);
    const time = make('td', {}, seconds > 0 || !failure ? `${(seconds * 1000).toFixed(2)}\u00a0ms` : '');
    return tableRow(String(size), result, time);
  });
  show('tester-report', true);
  write('tester-verdict', title, tone);
  write('tester-failure', words);
  write('tester-diagnosis', diagnosis ?? '');
  show('tester-diagnosis', Boolean(diagnosis));
  show('tester-board', Boolean(board));
  if (board) {
    const picture = byId<NQueensBoard>('tester-board');
    picture.position = board;
    picture.style.setProperty('--size', String(board.size));
  }
  show('tester-table', report !== undefined);
  byId('tester-sizes').replaceChildren(...rows);
  byId('tester-report').scrollIntoView({ block: 'nearest' });
}
