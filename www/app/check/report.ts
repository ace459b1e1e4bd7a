// What Check says and draws about a text, and the words for a graded answer.

import type { Excerpt, Findings, ListedFault, SettledTask } from '#marking';
import type { Tone } from '../dom.js';
import { LARGEST_SIZE } from '../state/link.js';
import { counted, grouped, pair } from '../words.js';
import { type JudgedBoard, unflatten } from '../worker/judged.js';
import type { Log } from './log.js';
import type { Answer, Overrule } from './model.js';

type Verdict = [title: string, words: string, tone: Tone];

export interface Report {
  verdict: Verdict;
  /** What the text was taken to answer, as a sentence. */
  task?: string | undefined;
  /** How the text was read, as a sentence. */
  reading?: string;
  readAs?: Answer['readAs'];
  board?: JudgedBoard | undefined;
  /** The place at which the text could not be read. */
  excerpt?: Excerpt | undefined;
  /** Another way to read the text. */
  offer?: { label: string; change: Partial<Answer> } | undefined;
  graded?: Graded;
  log?: Log;
}

export interface Graded extends Omit<Findings, 'first' | 'faults'> {
  task: SettledTask;
  first: JudgedBoard;
  faults: (ListedFault & { board: JudgedBoard })[];
  /** Whether each board was only judged by itself. */
  isJudgedOnly: boolean;
  /** For a count whose size nobody gave: another size, at which it is right. */
  otherSize: number | undefined;
}

export const INVITATION: Report = {
  verdict: [
    'Check an answer',
    'Paste what your program printed. To mark a class, drop its files or folder here.',
    'plain',
  ],
  reading: 'A board may be a grid, a list of columns, (row, column) pairs, chess squares or FEN.',
};

const MOST_NAMED_QUEENS = 8;

export function reportOn(graded: Graded): Report {
  const { task, answered, first, otherSize, otherOptions } = graded;
  if (task.expect === 'count') {
    const reading = `Read as the count ${grouped(answered)}.`;
    return { verdict: verdictOnCount(graded), reading, readAs: 'list', board: first, offer: offerSize(otherSize) };
  }
  const isOneBoard = task.expect === 'one' && answered === 1n;
  return {
    verdict: isOneBoard ? verdictOnBoard(graded) : verdictOnList(graded),
    reading: describeReading(graded, isOneBoard),
    readAs: isOneBoard ? 'board' : 'list',
    board: first,
    offer: otherOptions ? { label: nameOfReading(otherOptions), change: { overrule: otherOptions } } : undefined,
    graded,
  };
}

export function offerSize(size: number | undefined): Report['offer'] {
  return size ? { label: `Check it at size ${size}`, change: { size, sizeChosen: true } } : undefined;
}

export function faultCount({ invalid, repeated, missing }: Graded): number {
  return invalid + repeated + Number(missing);
}

function verdictOnCount({ task, correct, expected, answered, diagnosis, otherSize }: Graded): Verdict {
  const total = `The board has ${counted(expected, 'solution')}`;
  if (correct) return ['The right count', `${total}.`, 'good'];
  if (!otherSize) return ['Not the right count', `${total}, not ${grouped(answered)}. ${diagnosis ?? ''}`, 'bad'];
  const readings = `${grouped(answered)} is right at size ${otherSize}, and wrong at size ${task.position.size}`;
  return ['Which size?', `${readings}. Set the size that was asked for, or tick “Keep this size”.`, 'plain'];
}

function verdictOnBoard({ correct, first, faults, diagnosis, isJudgedOnly }: Graded): Verdict {
  const words = [faults[0]?.message ?? first.message, diagnosis].join(' ').trim();
  if (isJudgedOnly && first.status === 'incomplete') return ['Not finished', words, 'plain'];
  return correct ? ['A valid solution', words, 'good'] : ['Not a solution', words, 'bad'];
}

function verdictOnList(graded: Graded): Verdict {
  const { task, correct, expected, invalid, repeated, missing } = graded;
  const faults = counted(faultCount(graded), 'fault');
  if (graded.isJudgedOnly) {
    const words = 'At this size each board is checked by itself, but the list is not checked for repeats or gaps.';
    return correct ? ['Each board is valid', words, 'plain'] : [faults, words, 'bad'];
  }
  const isUnique = task.expect === 'unique';
  const whole = isUnique ? counted(expected, 'symmetry class', 'symmetry classes') : counted(expected, 'solution');
  if (correct) {
    const held = isUnique ? `one solution from each of the ${whole}` : `all ${whole}, each once`;
    return ['All correct', expected === 0n ? 'This board has no solution.' : `The list holds ${held}.`, 'good'];
  }
  const parts = [
    invalid > 0 && `${counted(invalid, 'board is', 'boards are')} wrong.`,
    repeated > 0 && `${counted(repeated, 'board is a repeat', 'boards are repeats')}.`,
    missing > 0 && task.expect !== 'one' && `Of ${whole}, ${counted(missing, 'is', 'are')} missing.`,
    graded.faults[0]?.index === null && 'The board on show is one that the answer lacks.',
    graded.diagnosis,
  ];
  return [task.expect === 'one' ? 'Not what was asked' : faults, parts.filter(Boolean).join(' '), 'bad'];
}

function describeReading(graded: Graded, isOneBoard: boolean): string {
  const { task, summary, answered, skipped } = graded;
  const boards = isOneBoard ? `: ${describeBoard(graded)}` : `, at size ${grouped(task.position.size)}`;
  const read = answered === 0n ? 'Read as saying that there is no solution.' : `Read as ${summary}${boards}.`;
  return skipped > 0 ? `${read} ${counted(skipped, 'shaded line was', 'shaded lines were')} ignored.` : read;
}

function describeBoard({ first: { size, queens, blocked }, base }: Graded): string {
  const count = queens.length / 2;
  const named = unflatten(queens.slice(0, 2 * MOST_NAMED_QUEENS).map((line) => line + base)).map(pair);
  const squares = `${named.join(' ')}${count > named.length ? ' …' : ''}, numbered from ${base} as (row, column)`;
  const holes = blocked.length > 0 ? `${counted(blocked.length / 2, 'blocked square')} and ` : '';
  const board = `one board of size ${grouped(size)}${size > LARGEST_SIZE ? ' (too large to draw)' : ''}`;
  return `${board}, with ${holes}${count > 0 ? `${counted(count, 'queen')}: ${squares}` : 'no queens'}`;
}

function nameOfReading({ base, queenMark, blockedMark }: Overrule): string {
  if (queenMark !== undefined) return `Read “${queenMark}” as a queen`;
  if (blockedMark !== undefined) return `Read “${blockedMark}” as a blocked square`;
  return `Number rows and columns from ${base}`;
}
