// The jobs that Check runs in a worker: opening a file, marking one text, and marking a class.

import { decode, type Expect, limits, QueensError } from 'nqueens-wasm';
import {
  type Excerpt,
  excerptAt,
  type Findings,
  type ListedFault,
  type Marker,
  type Marks,
  type Setting,
  type Shown,
  shownBy,
  sizeWithCount,
  taskOf,
  withMarker,
} from '#marking';
import { type FlatPosition, type JudgedBoard, toJudged, toSquares } from '../worker/judged.js';
import { type LogReading, readLog } from './log.js';
import { LONGEST_STORED, type Overrule, PREVIEW_LENGTH } from './model.js';

/** What a text was marked as an answer to. */
export interface Task {
  size: number;
  expect: Expect;
  /** Such as "all solutions at size 8". */
  words: string;
  /** Whether the answers had a part in it. */
  isShown: boolean;
}

export interface Graded extends Omit<Findings, 'first' | 'faults'> {
  kind: 'graded';
  task: Task;
  first: JudgedBoard;
  faults: (ListedFault & { board: JudgedBoard })[];
  /** Whether each board was only judged by itself. */
  isJudgedOnly: boolean;
  /** For a count whose size nobody gave: another size, at which it is right. */
  otherSize: number | undefined;
}

export type Reading =
  | { kind: 'refusal'; task: Task; message: string; excerpt: Excerpt | undefined }
  | (LogReading & { task: Task })
  | Graded;

/** Gives the whole text of a file, or the start of one that is too long to store. */
export async function openFile(file: Blob): Promise<{ text: string; isWhole: boolean }> {
  const text = await textOf(file);
  const isWhole = text.length <= LONGEST_STORED;
  return { text: isWhole ? text : text.slice(0, PREVIEW_LENGTH), isWhole };
}

async function textOf(source: string | Blob): Promise<string> {
  if (typeof source === 'string') return source;
  if (source.size > limits.fileBytes)
    throw new Error(`the file is too large: the limit is ${limits.textBytes >> 20} MiB of text`);
  return decode(new Uint8Array(await source.arrayBuffer()));
}

function describe({ position, expect, words }: Marker['task'], setting: Setting, shown: Shown[]): Task {
  const isShown = shown.some(({ size }) => !setting.expect || (!setting.sizeChosen && size === position.size));
  return { size: position.size, expect, words, isShown };
}

const judged = (board: FlatPosition): JudgedBoard => toJudged(toSquares(board));

export async function read(
  request: Setting & { source: string | Blob; overrule?: Overrule | undefined },
): Promise<Reading> {
  const { source, overrule = {}, ...setting } = request;
  const text = await textOf(source);
  const shown = [shownBy(text, setting, overrule) ?? []].flat();
  return withMarker(setting, shown, (marker): Reading => {
    const task = describe(marker.task, setting, shown);
    try {
      const log = readLog(text, setting, overrule);
      if (!log) return grade(marker, text, request, task, shown[0]);
      const searched = {
        ...setting,
        size: log.position.size,
        sizeChosen: true,
        expect: log.expect,
      };
      return {
        ...log,
        task: { ...describe(taskOf(searched, []), searched, []), isShown: !setting.expect || !setting.sizeChosen },
      };
    } catch (error) {
      if (!(error instanceof QueensError)) throw error;
      const { message, line, column } = error;
      return { kind: 'refusal', task, message, excerpt: line && column ? excerptAt(text, line, column) : undefined };
    }
  });
}

function grade(marker: Marker, text: string, request: Parameters<typeof read>[0], task: Task, shown?: Shown): Graded {
  const { expect, given, sizeChosen, overrule = {} } = request;
  // Where nothing was asked, boards are judged one by one if they are too large to grade, or if one is still unfinished.
  const isOpen = !expect && !given?.trim() && shown !== undefined && task.expect !== 'count';
  const isTooLarge = task.size > (task.expect === 'one' ? limits.completedSize : limits.gradedSize);
  const alone = isOpen && (isTooLarge || shown.amount === 1) ? marker.judge(text, overrule) : undefined;
  const isUnfinished = task.expect === 'one' && alone && alone.first.queens.length < 2 * alone.first.size;
  const findings = alone && (isTooLarge || isUnfinished) ? alone : marker.grade(text, overrule);
  const isSizeOpen =
    task.expect === 'count' && !findings.correct && !sizeChosen && !given?.trim() && shown?.size === null;
  const faults = findings.faults.map((fault) => ({ ...fault, board: judged(fault.board) }));
  return {
    ...findings,
    kind: 'graded',
    task,
    first: (faults[0]?.index === 0 && faults[0].board) || judged(findings.first),
    faults,
    isJudgedOnly: findings === alone,
    otherSize: isSizeOpen ? sizeWithCount(shown.amount) : undefined,
  };
}

/** The position that was set, to show while there is no text. */
export function readGiven(setting: Setting): JudgedBoard {
  return judged(taskOf(setting, []).position);
}

/** A file of a class. One whose text is gone still has a say in the task, by what it showed. */
interface Handed {
  source: string | Blob | undefined;
  shown?: Shown | null | undefined;
}

/** Gives what each file shows, and the marks of those that can be opened. */
export async function markClass({ files, ...setting }: Setting & { files: Handed[] }) {
  const open = async ({ source }: Handed) => (source === undefined ? source : textOf(source).catch(() => undefined));
  const shown: (Shown | null)[] = [];
  for (const file of files) {
    const text = await open(file);
    shown.push(text === undefined ? (file.shown ?? null) : shownBy(text, setting));
  }
  const votes = shown.filter((each) => each !== null);
  return withMarker(setting, votes, async (marker) => {
    const marks: (Marks | undefined)[] = [];
    for (const file of files) {
      const text = await open(file);
      marks.push(text === undefined ? text : marker.mark(text));
    }
    return { task: describe(marker.task, setting, votes), shown, marks };
  });
}
