// How a text was read and graded, in words.

import type { Expect } from 'nqueens-wasm';
import { LARGEST_SIZE } from '../state/link.js';
import { counted, grouped, pair } from '../words.js';
import { type JudgedBoard, unflatten } from '../worker/judged.js';
import type { LogReading } from './log.js';
import type { Overrule } from './model.js';
import type { Fault, Interpretation, ListReading, Marking } from './reading.js';

const MOST_NAMED_QUEENS = 8;

export function originOfSize(size: number, offered: number, usedOffer: boolean): string {
  if (size > LARGEST_SIZE) return ' (too large to draw)';
  if (!usedOffer) return '';
  return size === offered ? ' (the size set above)' : ' (the text sets its own size)';
}

/** The title and the words of a list's verdict. */
export function verdictOf(list: ListReading): [title: string, words: string] {
  const { grade, expect, faultCount, size } = list;
  const faults = counted(faultCount, 'fault');
  if (!grade) {
    const ungraded = 'Each board was judged by itself. At this size the list is not checked for repeats or gaps.';
    return [faultCount === 0 ? 'Each board is valid' : faults, ungraded];
  }
  const { correct, expected, diagnosis } = grade;
  if (expect === 'count') {
    const total = `At size ${grouped(size)}, the board on show has ${counted(expected, 'solution')}.`;
    if (correct) return ['The right count', total];
    return ['Not the right count', `${total} ${diagnosis ?? 'If it ran at another size, set the board size.'}`];
  }
  if (!correct) return [expect === 'one' ? 'Not what was asked' : faults, faultsOf(grade, expect)];
  if (expected === 0) return ['All correct', 'This board has no solution.'];
  if (expect === 'one') return ['A valid solution', 'It fits the board that was set, and no queen attacks another.'];
  const held =
    expect === 'unique'
      ? `one solution from each of the ${counted(expected, 'class', 'classes')}`
      : `all ${counted(expected, 'solution')}, each once`;
  return ['All correct', `The list holds ${held}.`];
}

function faultsOf({ expected, invalid, repeats, missing, diagnosis }: Marking, expect: Expect): string {
  const whole = expect === 'unique' ? counted(expected, 'class', 'classes') : counted(expected, 'solution');
  const parts = [
    invalid > 0 && `${counted(invalid, 'board is', 'boards are')} wrong.`,
    repeats > 0 && `${counted(repeats, 'board is a repeat', 'boards are repeats')}.`,
    missing > 0 && expect !== 'one' && `Of ${whole}, ${counted(missing, 'is', 'are')} missing.`,
    diagnosis,
  ];
  return parts.filter(Boolean).join(' ');
}

export function listQueens({ queens, blocked }: JudgedBoard): string {
  const count = queens.length / 2;
  const named = unflatten(queens.subarray(0, 2 * MOST_NAMED_QUEENS)).map(pair);
  const squares = `${named.join(' ')}${count > named.length ? ' …' : ''}, as (row, column) from 0`;
  const holes = blocked.length > 0 ? `${counted(blocked.length / 2, 'blocked square')} and ` : '';
  return `${holes}${count > 0 ? `${counted(count, 'queen')}: ${squares}` : 'no queens'}`;
}

export function describeFault({ kind, judged, original }: Fault, { size, base }: ListReading): string {
  if (kind === 'repeat') {
    return original === undefined ? 'An earlier board, turned or mirrored.' : `Repeats board ${grouped(original + 1)}.`;
  }
  if (kind === 'missing') {
    const columns = unflatten(judged.queens).map(([, column]) => column + base);
    return `The solution with columns ${columns.join(', ')}, counted from ${base}.`;
  }
  return judged.size === size ? judged.message : `It has size ${grouped(judged.size)}, not ${grouped(size)}.`;
}

/** Says which lines were left out. It begins with a space, and is empty if there are none. */
export function leftOut({ skipped, skippedLines: [first = 0] }: Interpretation): string {
  if (skipped === 0) return '';
  return skipped === 1
    ? ` Line ${grouped(first)}, dimmed, was left out.`
    : ` ${grouped(skipped)} dimmed lines were left out.`;
}

/** The label of the button that gives another reading. */
export function nameOfReading({ base, queenMark, blockedMark }: Overrule): string {
  if (queenMark !== undefined) return `Read “${queenMark}” as a queen`;
  return blockedMark === undefined ? `Count from ${base} instead` : `Read “${blockedMark}” as a blocked square`;
}

export function titleOfLog({ review: { fault, inconclusive } }: LogReading): string {
  if (inconclusive) return fault ? 'The log ends early' : 'No wrong step found';
  if (!fault) return 'No wrong step';
  const names = { unsafe: 'an unsafe queen', missed: 'a missed solution', repeated: 'a repeated solution' };
  return `Line ${grouped(fault.line)}: ${names[fault.kind]}`;
}

export function describeLog({ position, review, isSizeGuessed }: LogReading): string {
  const size = `size ${position.size}${isSizeGuessed ? ', which is as far as it reaches' : ''}`;
  const labels = review.base === 1 ? ' So does the verdict, but the board’s labels count from 0.' : '';
  return `Read as a solver’s log at ${size}. It gives (row, column) from\u00a0${review.base}.${labels}`;
}
