// Reviews a solver's log, and turns it into frames to replay.

import { type Mark, movesOf, type ParseOptions, type Position, type Review, review, type Square } from 'nqueens-wasm';
import { type Excerpt, excerptsOf, logSize, type Setting, taskOf } from '#marking';
import { grouped } from '../words.js';
import { toSquares } from '../worker/judged.js';
import { offerSize, type Report } from './report.js';

/** The board after one line of the log. */
export interface Frame {
  line: number;
  excerpt: Excerpt;
  queens: Square[];
  marks: Mark[];
}

export interface Log {
  position: Position;
  /** The last frames up to the fault, or to the end. */
  frames: Frame[];
}

/** Enough for a whole search at size 8. */
const MOST_FRAMES = 5000;
const FAULTS = { unsafe: 'an unsafe queen', missed: 'a missed solution', repeated: 'a repeated solution' };

/** It gives nothing if the text is no log. Where the user has set nothing, the log shows its own task. */
export function reportOnLog(text: string, setting: Setting, options: ParseOptions): Report | undefined {
  const shown = logSize(text, { ...options, size: setting.size });
  if (!shown) return undefined;
  const size = setting.sizeChosen ? setting.size : shown.size;
  const taskFor = (expect: 'all' | 'one') => taskOf({ ...setting, size, sizeChosen: true, expect }, []);
  const position = toSquares(taskFor('all').position);
  let expect: 'all' | 'one' = setting.expect === 'one' ? 'one' : 'all';
  let found = review(position, text, { ...options, expect });
  if (!setting.expect && found.stopsAtFirst) {
    expect = 'one';
    found = review(position, text, { ...options, expect });
  }
  // A solver that never tries its last column does just what a right one does at the size below.
  const isSizeGuessed = !setting.sizeChosen && shown.isGuessed && position.size === size;
  const guess = isSizeGuessed ? ', the smallest board that holds its moves' : '';
  const numbering = `Squares are (row, column), numbered from\u00a0${found.base}`;
  const labels = found.base === 1 ? ', but the labels on the board start at 0' : '';
  return {
    verdict: [titleOf(found), found.summary, found.inconclusive ? 'plain' : found.fault ? 'bad' : 'good'],
    task: `The task is ${taskFor(expect).words}${setting.expect && setting.sizeChosen ? '' : ', judging by the log'}.`,
    reading: `Read as a solver’s log at size ${position.size}${guess}. ${numbering}${labels}.`,
    offer: isSizeGuessed ? offerSize(size + 1) : undefined,
    log: { position, frames: framesOf(text, position, found, options) },
  };
}

function titleOf({ fault, inconclusive, stopsAtFirst }: Review): string {
  if (stopsAtFirst) return 'The log ends at its first solution';
  if (inconclusive) return fault ? 'No verdict from this log' : 'No wrong step found';
  return fault ? `Line ${grouped(fault.line)}: ${FAULTS[fault.kind]}` : 'No wrong step';
}

function framesOf(text: string, position: Position, found: Review, options: ParseOptions): Frame[] {
  const placed: Square[] = [];
  const frames: Omit<Frame, 'excerpt'>[] = [];
  let left = found.steps;
  for (const { kind, square, line } of movesOf(position, text, options)) {
    if (left-- === 0) break;
    if (kind === 'place') placed.push(square);
    else placed.pop();
    if (left >= MOST_FRAMES) continue;
    if (frames.at(-1)?.line === line) frames.pop();
    frames.push({ line, queens: [...placed], marks: [mark(kind === 'place' ? 'highlight' : 'reject', square)] });
  }
  // The square that the verdict names is drawn even where the log leaves the fault open.
  if (found.fault && !found.stopsAtFirst) Object.assign(frames.at(-1) ?? {}, pictureOf(found.fault));
  const lines = frames.map(({ line }) => line);
  return excerptsOf(text, lines).map((excerpt, index) => ({ ...frames[index], excerpt }) as Frame);
}

/** A missed square gets a faint queen. A queen that caused the miss gets a cross if she has been lifted since. */
function pictureOf({ kind, square, queens, because }: NonNullable<Review['fault']>): Partial<Frame> {
  if (kind !== 'missed') return { queens: [...queens, square], marks: [mark('highlight', square)] };
  const standing = queens.map(String);
  const reasons = because.map((queen) => mark(standing.includes(String(queen)) ? 'highlight' : 'reject', queen));
  return { queens, marks: [mark('hint', square), ...reasons] };
}

function mark(kind: Mark['kind'], square: Square): Mark {
  return { kind, squares: [square] };
}
