// How a text was read and graded, in words.

import type { Tone } from '../dom.js';
import { LARGEST_SIZE } from '../state/link.js';
import { counted, grouped, pair } from '../words.js';
import { unflatten } from '../worker/judged.js';
import type { LogReading } from './log.js';
import type { Overrule } from './model.js';
import type { Graded } from './reading.js';

const MOST_NAMED_QUEENS = 8;

/** Whether the answer is one board, and one was asked for. */
export function isOneBoard({ task, answered }: Graded): boolean {
  return task.expect === 'one' && answered === 1n;
}

export function verdictOf(graded: Graded): [title: string, words: string, tone: Tone] {
  const { task, correct, expected, answered, invalid, repeated, missing, diagnosis, otherSize } = graded;
  const tone = correct ? 'good' : 'bad';
  if (task.expect === 'count') {
    const total = `The board has ${counted(expected, 'solution')}`;
    if (correct) return ['The right count', `${total}.`, tone];
    if (!otherSize) return ['Not the right count', `${total}, not ${grouped(answered)}. ${diagnosis ?? ''}`, tone];
    const readings = `${grouped(answered)} is right at size ${otherSize}, and wrong at size ${task.size}`;
    return ['Which size?', `${readings}. Set the size that was asked for, or keep this one.`, 'plain'];
  }
  if (isOneBoard(graded)) {
    const words = [graded.faults[0]?.message ?? graded.first.message, diagnosis].join(' ').trim();
    if (graded.isJudgedOnly && graded.first.status === 'incomplete') return ['Not finished', words, 'plain'];
    return [correct ? 'A valid solution' : 'Not a solution', words, tone];
  }
  const faults = counted(invalid + repeated + Number(missing), 'fault');
  if (graded.isJudgedOnly) {
    const words = 'Each board was judged by itself. At this size the list is not checked for repeats or gaps.';
    return correct ? ['Each board is valid', words, 'plain'] : [faults, words, tone];
  }
  const whole = task.expect === 'unique' ? counted(expected, 'class', 'classes') : counted(expected, 'solution');
  if (correct) {
    const held = task.expect === 'unique' ? `one solution from each of the ${whole}` : `all ${whole}, each once`;
    return ['All correct', expected === 0n ? 'This board has no solution.' : `The list holds ${held}.`, tone];
  }
  const parts = [
    invalid > 0 && `${counted(invalid, 'board is', 'boards are')} wrong.`,
    repeated > 0 && `${counted(repeated, 'board is a repeat', 'boards are repeats')}.`,
    missing > 0 && task.expect !== 'one' && `Of ${whole}, ${counted(missing, 'is', 'are')} missing.`,
    diagnosis,
    graded.faults[0]?.index === null && 'The board shows a missing one.',
  ];
  return [task.expect === 'one' ? 'Not what was asked' : faults, parts.filter(Boolean).join(' '), tone];
}

/** How the text was read, and which lines were left out. */
export function describeReading(graded: Graded): string {
  const { task, summary, answered, skipped, skippedRows } = graded;
  if (task.expect === 'count') return `Read as the count ${grouped(answered)}.`;
  const lines =
    skipped === 1 ? `Line ${grouped(skippedRows[0] ?? 0)}, dimmed, was` : `${grouped(skipped)} dimmed lines were`;
  const boards = isOneBoard(graded) ? `: ${describeBoard(graded)}` : `, at size ${grouped(task.size)}`;
  return [
    answered === 0n ? 'Read as saying that there is no solution.' : `Read as ${summary}${boards}.`,
    skipped > 0 && `${lines} left out.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeBoard({ first: { size, queens, blocked }, base }: Graded): string {
  const count = queens.length / 2;
  const named = unflatten(queens.slice(0, 2 * MOST_NAMED_QUEENS).map((line) => line + base)).map(pair);
  const squares = `${named.join(' ')}${count > named.length ? ' …' : ''}, as (row, column) from ${base}`;
  const holes = blocked.length > 0 ? `${counted(blocked.length / 2, 'blocked square')} and ` : '';
  const board = `one board of size ${grouped(size)}${size > LARGEST_SIZE ? ' (too large to draw)' : ''}`;
  return `${board}, with ${holes}${count > 0 ? `${counted(count, 'queen')}: ${squares}` : 'no queens'}`;
}

/** The label of the button that gives another reading. */
export function nameOfReading({ base, queenMark, blockedMark }: Overrule): string {
  if (queenMark !== undefined) return `Read “${queenMark}” as a queen`;
  return blockedMark === undefined ? `Count from ${base} instead` : `Read “${blockedMark}” as a blocked square`;
}

export function titleOfLog({ review: { fault, inconclusive, stopsAtFirst } }: LogReading): string {
  if (stopsAtFirst) return 'The log ends at its first solution';
  if (inconclusive) return fault ? 'The log does not settle it' : 'No wrong step found';
  if (!fault) return 'No wrong step';
  const names = { unsafe: 'an unsafe queen', missed: 'a missed solution', repeated: 'a repeated solution' };
  return `Line ${grouped(fault.line)}: ${names[fault.kind]}`;
}

export function describeLog({ position, review, isSizeGuessed }: LogReading): string {
  const size = `size ${position.size}${isSizeGuessed ? ', which is as far as it reaches' : ''}`;
  const labels = review.base === 1 ? ' So does the verdict, but the board’s labels count from 0.' : '';
  return `Read as a solver’s log at ${size}. It gives (row, column) from\u00a0${review.base}.${labels}`;
}
