// Recognises a solver's log, and turns it into frames to replay.

import {
  limits,
  movesOf,
  type ParseOptions,
  type Position,
  QueensError,
  type Review,
  read,
  review,
  type Square,
} from 'nqueens-wasm';
import { type Excerpt, excerptsOf, type Setting, taskOf } from '#marking';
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
  review: Review;
  /** The last frames up to the fault, or to the end. */
  frames: Frame[];
  /** Whether the size is only the least that holds the log. */
  isSizeGuessed: boolean;
}

/** Enough for a whole search at size 8. */
const MOST_FRAMES = 5000;
/** So much of a text shows whether it is a log. */
const START_LENGTH = 20_000;

/** The result of a reading that may well be refused. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof QueensError) return undefined;
    throw error;
  }
}

/** The size at which to try a text as a log, or nothing if it is none. */
function trialSize(text: string): number | undefined {
  const start = text.length > START_LENGTH ? text.slice(0, text.lastIndexOf('\n', START_LENGTH) + 1) : text;
  if (/^\W*(place|remove)\W+\d+\W+\d/im.test(start)) return limits.searchedSize;
  const hasSteps = (size: number): boolean => (attempt(() => [...movesOf(size, start)].length) ?? 0) > 1;
  if (hasSteps(limits.searchedSize)) return limits.searchedSize;
  const firstLines = start.split(/\n\s*\n/, 1)[0] ?? '';
  const [first] = attempt(() => read(start).boards) ?? attempt(() => read(firstLines).boards) ?? [];
  return first && first.queens.length <= 1 && hasSteps(first.size) ? first.size : undefined;
}

/** A log shows no size, unless it draws its boards or states one. Failing that, it is as large as it reaches. */
function sizeOf(text: string, trial: number, task: Setting, options: ParseOptions): [size: number, isGuess: boolean] {
  if (trial < limits.searchedSize) return [trial, false];
  if (task.sizeChosen) return [task.size, false];
  let [reach, moves] = [0, 0];
  for (const { square } of movesOf(trial, text, options)) [reach, moves] = [Math.max(reach, ...square), moves + 1];
  const stated = Number(/\b(?:n|size)\b\W{1,3}(\d+)/i.exec(text.slice(0, 200))?.[1]);
  if (stated > reach && stated <= trial) return [stated, false];
  // A few moves say little of the size.
  return moves < 2 * reach && task.size > reach && task.size <= trial ? [task.size, false] : [reach + 1, true];
}

export function readLog(text: string, task: Setting, options: ParseOptions): LogReading | undefined {
  const trial = trialSize(text);
  if (trial === undefined) return undefined;
  const [size, isGuess] = sizeOf(text, trial, task, options);
  const position = toSquares(taskOf({ ...task, size, sizeChosen: true }, []).position);
  const found = review(position, text, { ...options, expect: task.expect === 'one' ? 'one' : 'all' });
  const frames = framesOf(text, position, found, options);
  return { kind: 'log', position, review: found, frames, isSizeGuessed: isGuess && position.size === size };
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
