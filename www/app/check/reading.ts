// The jobs that Check runs in a worker: opening a file, marking one text, and marking a class.

import { decode, limits, QueensError, testOutput } from 'nqueens-wasm';
import type { Marker, Marks, Setting, SettledTask, Shown } from '#marking';
import { excerptAt, shownBy, sizeWithCount, taskOf, withMarker } from '#marking';
import { sentence } from '../words.js';
import { type FlatPosition, type JudgedBoard, toJudged, toSquares } from '../worker/judged.js';
import { reportOnLog } from './log.js';
import { LONGEST_STORED, type Overrule, type Paper } from './model.js';
import { type Graded, type Report, reportOn } from './report.js';

const GONE = 'this file was too long to keep after the page was closed: open it again';

const judged = (board: FlatPosition): JudgedBoard => toJudged(toSquares(board));

async function textOf(source: string | Blob): Promise<string> {
  if (typeof source === 'string') return source;
  if (source.size > limits.fileBytes)
    throw new Error(`the file is too large: the limit is ${limits.textBytes >> 20} MiB of text`);
  return decode(new Uint8Array(await source.arrayBuffer()));
}

/** Gives the text of a file, or enough of it to show that it is too long to store. */
export async function openFile(file: Blob): Promise<string> {
  return (await textOf(file)).slice(0, LONGEST_STORED + 1);
}

/** The position that was set, to show while there is no text. */
export function readGiven(setting: Setting): JudgedBoard {
  return judged(taskOf(setting, []).position);
}

export function judgeDriverOutput(request: Parameters<typeof testOutput>): ReturnType<typeof testOutput> {
  return testOutput(...request);
}

/** `evidence` is named only if the answers had a part in settling the task. */
function describeTask({ position, words }: SettledTask, setting: Setting, shown: Shown[], evidence: string): string {
  const isInferred = shown.some(({ size }) => !setting.expect || (!setting.sizeChosen && size === position.size));
  return `The task is ${words}${isInferred ? `, judging by ${evidence}` : ''}.`;
}

export async function read(request: Setting & { source: string | Blob; overrule: Overrule }): Promise<Report> {
  const { source, overrule, ...setting } = request;
  const text = await textOf(source);
  const shown = [shownBy(text, setting, overrule) ?? []].flat();
  return withMarker(setting, shown, (marker): Report => {
    const task = describeTask(marker.task, setting, shown, 'the text');
    try {
      const log = reportOnLog(text, setting, overrule);
      return log ?? { task, ...reportOn(grade(marker, text, setting, overrule, shown[0])) };
    } catch (error) {
      if (!(error instanceof QueensError)) throw error;
      const excerpt = error.line && error.column ? excerptAt(text, error.line, error.column) : undefined;
      return { task, verdict: ['Unreadable', sentence(error), 'plain'], excerpt };
    }
  });
}

function grade(marker: Marker, text: string, setting: Setting, overrule: Overrule, shown?: Shown): Graded {
  const { task } = marker;
  const hasGiven = Boolean(setting.given?.trim());
  // Where nothing was asked, boards are judged one by one if they are too large to grade, or if one is still unfinished.
  const isOpen = !setting.expect && !hasGiven && shown !== undefined && task.expect !== 'count';
  const isTooLarge = task.position.size > (task.expect === 'one' ? limits.completedSize : limits.gradedSize);
  const alone = isOpen && (isTooLarge || shown.amount === 1) ? marker.judge(text, overrule) : undefined;
  const isUnfinished = task.expect === 'one' && alone && alone.first.queens.length < 2 * alone.first.size;
  const findings = alone && (isTooLarge || isUnfinished) ? alone : marker.grade(text, overrule);
  const isSizeOpen = task.expect === 'count' && !setting.sizeChosen && !hasGiven && shown?.size === null;
  const faults = findings.faults.map((fault) => ({ ...fault, board: judged(fault.board) }));
  return {
    ...findings,
    task,
    first: faults[0]?.index === 0 ? faults[0].board : judged(findings.first),
    faults,
    isJudgedOnly: findings === alone,
    otherSize: isSizeOpen && !findings.correct ? sizeWithCount(shown.amount) : undefined,
  };
}

/**
 * Marks a class. `sources` has the whole text or file of each paper, unless that is gone. A paper whose text is only held
 * in memory is given back with its marks and the task that it shows, so that both outlast the text.
 */
export async function markClass(request: Setting & { papers: Paper[]; sources: (string | Blob | undefined)[] }) {
  const { papers, sources, ...setting } = request;
  // Each file is read twice, so that only one is in memory at a time.
  const open = async (source?: string | Blob) =>
    source === undefined ? source : textOf(source).catch(() => undefined);
  const shown: (Shown | null)[] = [];
  for (const [at, paper] of papers.entries()) {
    const text = await open(sources[at]);
    shown.push(text === undefined ? (paper.shown ?? null) : shownBy(text, setting));
  }
  const votes = shown.filter((each) => each !== null);
  return withMarker(setting, votes, async ({ task, mark }) => {
    const markedFor = JSON.stringify([task.position.size, task.expect, setting.given]);
    const [kept, rows] = [[...papers], [] as Marks[]];
    for (const [at, paper] of papers.entries()) {
      const text = await open(sources[at]);
      const marks = text === undefined ? paper.markedFor === markedFor && paper.marks : mark(text);
      rows.push(marks || { verdict: 'unreadable', answer: '', feedback: paper.fault ?? GONE, numbers: [] });
      if (paper.held && marks) kept[at] = { ...paper, shown: shown[at], marks, markedFor };
    }
    const words = describeTask(task, setting, votes, 'most of the files');
    return { papers: kept, rows, size: task.position.size, expect: task.expect, task: words };
  });
}
