// Opens and marks the files of a class, in a worker.

import { grade, read } from 'nqueens-wasm';
import { textOf } from './opening.js';
import { attempt, commonSize, positionOf, type Task } from './task.js';

/** One student's marks, in the columns of `nqueens grade --csv`. */
export interface Marks {
  verdict: 'correct' | 'wrong' | 'unreadable';
  /** The solutions that were expected, and the invalid, repeated and missing boards. */
  numbers?: [expected: number, invalid: number, repeated: number, missing: number];
  feedback: string;
}

/** The files that decide the size of a class, if the user has not. */
const FILES_SAMPLED = 9;

export async function markClass(
  request: Task & { sources: (string | Blob | undefined)[] },
): Promise<{ size: number; marks: Marks[] }> {
  const { sources, expect = 'all', sizeChosen } = request;
  const sizes: { size: number }[] = [];
  for (const source of sizeChosen || expect === 'count' ? [] : sources.slice(0, FILES_SAMPLED)) {
    const text = await textOf(source ?? '').catch(() => '');
    const size = commonSize(attempt(() => read(text).boards) ?? []);
    if (size) sizes.push({ size });
  }
  const position = positionOf(request, commonSize(sizes) ?? request.size);
  // A size past the limit is the fault of no student.
  grade(position, '', { expect });
  const marks: Marks[] = [];
  for (const source of sources) {
    try {
      if (source === undefined)
        throw new Error('it was too long to keep after the page was closed: open the files again');
      const { correct, expected, invalid, duplicates, missing, firstMissing, diagnosis } = grade(
        position,
        await textOf(source),
        { expect },
      );
      const [wrong, repeat, absent] = [invalid[0], duplicates[0], firstMissing[0]];
      const feedback = [
        diagnosis,
        wrong && `Board ${wrong.index + 1}: ${wrong.verdict.message}`,
        repeat !== undefined && `Board ${repeat + 1} repeats an earlier one.`,
        absent && `Missing: [${absent.join(', ')}].`,
        !correct && expect === 'count' && `The count is ${expected}.`,
      ];
      marks.push({
        verdict: correct ? 'correct' : 'wrong',
        numbers: [Number(expected), invalid.length, duplicates.length, Number(missing)],
        feedback: feedback.filter(Boolean).join(' '),
      });
    } catch (error) {
      marks.push({ verdict: 'unreadable', feedback: error instanceof Error ? error.message : String(error) });
    }
  }
  return { size: position.size, marks };
}
