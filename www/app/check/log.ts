// Turns a solver's log into frames to replay.

import { movesOf, type ParseOptions, type Position, type Review, review, type Square } from 'nqueens-wasm';
import { type Excerpt, excerptsOf, logSize, type Setting, taskOf } from '#marking';
import { toSquares } from '../worker/judged.js';

/** The board after one line of the log. */
export interface Frame {
  excerpt: Excerpt;
  line: number;
  queens: Square[];
  square: Square;
  isLift: boolean;
}

export interface LogReading {
  kind: 'log';
  position: Position;
  /** What the solver is taken to have searched for. */
  expect: 'all' | 'one';
  review: Review;
  /** The last frames up to the fault, or to the end. */
  frames: Frame[];
  /** Whether the size is only the least that holds the log. */
  isSizeGuessed: boolean;
}

/** Enough for a whole search at size 8. */
const MOST_FRAMES = 5000;

/** The review of a text, or nothing if it is no log. Where the user has set nothing, the log shows its own task. */
export function readLog(text: string, task: Setting, options: ParseOptions): LogReading | undefined {
  const shown = logSize(text, { ...options, size: task.size });
  if (!shown) return undefined;
  const size = task.sizeChosen ? task.size : shown.size;
  const position = toSquares(taskOf({ ...task, size, sizeChosen: true }, []).position);
  const reviewed = (expect: 'all' | 'one') => ({ expect, review: review(position, text, { ...options, expect }) });
  let found = reviewed(task.expect === 'one' ? 'one' : 'all');
  if (!task.expect && found.review.stopsAtFirst) found = reviewed('one');
  const isSizeGuessed = !task.sizeChosen && shown.isGuessed && position.size === size;
  return { kind: 'log', position, ...found, frames: framesOf(text, position, found.review, options), isSizeGuessed };
}

function framesOf(text: string, position: Position, { steps }: Review, options: ParseOptions): Frame[] {
  const [placed, frames] = [[] as Square[], [] as Omit<Frame, 'excerpt'>[]];
  let left = steps;
  for (const { kind, square, line } of movesOf(position, text, options)) {
    if (left-- === 0) break;
    if (kind === 'place') placed.push(square);
    else placed.pop();
    if (left >= MOST_FRAMES) continue;
    if (frames.at(-1)?.line === line) frames.pop();
    frames.push({ line, queens: [...placed], square, isLift: kind === 'remove' });
  }
  const excerpts = excerptsOf(
    text,
    frames.map(({ line }) => line),
  );
  return frames.map((frame, index) => ({ ...frame, excerpt: excerpts[index] as Excerpt }));
}
