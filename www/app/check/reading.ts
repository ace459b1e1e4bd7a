// Reads and judges the text of the Check mode.

import {
  type Expect,
  type Grade,
  grade,
  isValid,
  limits,
  type ParseOptions,
  type Position,
  QueensError,
  type Reading as Read,
  read as readText,
  toPosition,
} from 'nqueens-wasm';
import { type JudgedBoard, toJudged } from '../worker/judged.js';
import { type Excerpt, Lines } from './excerpt.js';
import { type LogReading, readLog } from './log.js';
import type { Overrule } from './model.js';
import { textOf } from './opening.js';
import { attempt, commonSize, positionOf, type Task } from './task.js';

export interface Request extends Task {
  source: string | Blob;
  overrule?: Overrule | undefined;
}

/** How a text was read. */
export interface Interpretation extends Pick<Read, 'summary' | 'skippedLines'> {
  /** How many lines were left out, of which `skippedLines` has the first. */
  skipped: number;
  /** What gives the other reading, if there is one. */
  other: Overrule | undefined;
}

export interface Fault {
  kind: 'invalid' | 'repeat' | 'missing';
  /** The place of the board in the list, from 0. */
  index: number;
  judged: JudgedBoard;
  /** Where it stands in the text. */
  excerpt?: Excerpt | undefined;
  /** For a repeat: the place of the first board like it. */
  original?: number | undefined;
}

/** A grade, with numbers in place of its lists. */
export interface Marking extends Pick<Grade, 'correct' | 'diagnosis'> {
  expected: number;
  invalid: number;
  repeats: number;
  missing: number;
}

export interface ListReading {
  kind: 'list';
  size: number;
  expect: Expect;
  /** Absent where no board was read. */
  interpretation: Interpretation | undefined;
  boards: number;
  /** What the text's numbers count from. */
  base: 0 | 1;
  /** The first board, or the position that was set if there is none. */
  first: JudgedBoard;
  /** The first faults, out of `faultCount`. */
  faults: Fault[];
  faultCount: number;
  /** Absent where the size is past what `grade` takes, and each board is only judged by itself. */
  grade: Marking | undefined;
}

export interface BoardReading {
  kind: 'board';
  judged: JudgedBoard;
  /** Whether the page's size was needed or chosen to read it. */
  usedSize: boolean;
  interpretation: Interpretation;
}

export type Reading =
  { kind: 'refusal'; message: string; excerpt: Excerpt | undefined } | BoardReading | LogReading | ListReading;

const MOST_FAULTS = 100;
const MOST_SKIPPED_LINES = 20_000;
const MOST_QUEENS_IN_FAULTS = 200_000;

export async function read(request: Request): Promise<Reading> {
  const { source, expect, overrule = {} } = request;
  const text = await textOf(source);
  try {
    const log = readLog(text, request, overrule);
    if (log) return log;
    if (expect === 'count') return judge(text, undefined, request);
    // If the user has said what was asked, a text with no board is graded too: it claims that there is no solution.
    if (expect) return judge(text, attempt(() => readEitherWay(text, request))?.found, request);
    const { found, usedSize } = readEitherWay(text, request);
    const [first, second] = found.boards;
    if (!first || second) return judge(text, found, request);
    if (request.given?.trim()) return judge(text, found, { ...request, expect: 'one' });
    return { kind: 'board', judged: toJudged(first), usedSize, interpretation: interpretationOf(found) };
  } catch (error) {
    if (!(error instanceof QueensError)) throw error;
    const { message, line, column } = error;
    return { kind: 'refusal', message, excerpt: line && column ? new Lines(text).character(line, column) : undefined };
  }
}

/** Tries the text with the page's size and without it. If both fail, it throws the error of the try without. */
function readEitherWay(text: string, { size, sizeChosen, overrule }: Request): { found: Read; usedSize: boolean } {
  let refusal: unknown;
  for (const usedSize of [sizeChosen, !sizeChosen]) {
    try {
      return { found: readText(text, usedSize ? { ...overrule, size } : overrule), usedSize };
    } catch (error) {
      if (!usedSize) refusal = error;
    }
  }
  throw refusal;
}

function interpretationOf({ summary, skippedLines, otherOptions }: Read): Interpretation {
  const { size: _, ...other }: ParseOptions = otherOptions ?? {};
  const shown = skippedLines.slice(0, MOST_SKIPPED_LINES);
  return { summary, skippedLines: shown, skipped: skippedLines.length, other: otherOptions ? other : undefined };
}

/** For each of these repeats, the place of the first board like it. */
function originals(boards: Position[], repeats: number[]): Map<number, number | undefined> {
  const keyOf = (index: number): string => JSON.stringify(boards[index]);
  const firsts = new Map<string, number | undefined>(repeats.map((index) => [keyOf(index), undefined]));
  for (let index = 0; index < (repeats.at(-1) ?? 0); index++) {
    const key = keyOf(index);
    if (firsts.has(key)) firsts.set(key, firsts.get(key) ?? index);
  }
  return new Map(repeats.map((index) => [index, firsts.get(keyOf(index))]));
}

function judge(whole: string, found: Read | undefined, request: Request): ListReading {
  const { expect, sizeChosen, overrule } = request;
  const { boards = [], lines = [], base } = found ?? {};
  const text = new Lines(whole);
  const position = positionOf(request, (expect && sizeChosen ? undefined : commonSize(boards)) ?? request.size);
  const { size } = position;
  const answer = found && size > 1 ? boards : whole;
  const graded = expect || size <= limits.gradedSize ? grade(position, answer, { ...overrule, expect }) : undefined;
  const isWrong = (board: Position | undefined): boolean => board?.size !== size || !isValid(board);
  const invalid =
    graded?.invalid.map(({ index }) => index) ?? [...boards.keys()].filter((index) => isWrong(boards[index]));
  const repeats = graded?.duplicates ?? [];
  const room = Math.max(1, Math.min(MOST_FAULTS, Math.floor(MOST_QUEENS_IN_FAULTS / size)));
  const repeated = originals(boards, repeats.slice(0, room));
  const onPosition = (board: Position): JudgedBoard =>
    toJudged(board.size === size && position.blocked.length > 0 ? { ...board, blocked: position.blocked } : board);
  const messageOf = (place: number) => graded && { message: graded.invalid[place]?.verdict.message ?? '' };
  const listed = (kind: Fault['kind'], indices: number[]): Fault[] =>
    indices.slice(0, room).map((index, place) => ({
      kind,
      index,
      judged: { ...onPosition(boards[index] ?? position), ...(kind === 'invalid' && messageOf(place)) },
      excerpt: lines[index] && text.run(lines[index]),
      original: repeated.get(index),
    }));
  const missing = (graded?.firstMissing ?? []).map(
    (solution, index): Fault => ({ kind: 'missing', index, judged: onPosition(toPosition(solution)) }),
  );
  return {
    kind: 'list',
    size,
    expect: expect ?? 'all',
    interpretation: found && interpretationOf(found),
    boards: boards.length,
    base: base ?? 0,
    first: onPosition(boards[0] ?? position),
    faults: [...listed('invalid', invalid), ...listed('repeat', repeats), ...missing],
    faultCount: invalid.length + repeats.length + Number(graded?.missing ?? 0),
    grade: graded && {
      correct: graded.correct,
      diagnosis: graded.diagnosis,
      expected: Number(graded.expected),
      invalid: invalid.length,
      repeats: repeats.length,
      missing: Number(graded.missing),
    },
  };
}

/** The position that was set, to show while there is no text. */
export function readGiven(task: Task): JudgedBoard {
  return toJudged(positionOf(task, task.size));
}
