// The text in Check, and which of its boards is on show.

import { type Expect, format, type ParseOptions, type Position } from 'nqueens-wasm';
import { LARGEST_SIZE, USUAL_SIZE } from '../state/link.js';
import type { Model } from '../state/model.js';
import { isFlag, isList, isOneOf, isOptional, isRecord, isSquares, isText, isTidy, isWhole } from '../state/shape.js';

const LARGEST_IN_ROWS = 32;
const LONGEST_QUOTED = 24;

/** What a link leaves out, for each thing that a text may turn out to be. */
const LEFT_OUT = {
  board: undefined,
  list: 'The link holds only the board on show, not your list of boards.',
  log: 'The link holds only the board on show, not your log.',
  large: 'This position is too large for a link, which holds only its size.',
  unread: 'The link does not hold your text.',
};

/** A text, or the start of one that is too long to store. The whole of that is held under an id while the page is open. */
export interface Text {
  text: string;
  held?: string | undefined;
}

/** One student's file. */
export interface Paper extends Text {
  name: string;
}

/** What the user has settled about the reading of a text. */
export type Overrule = Omit<ParseOptions, 'size'>;

/** The position is the one on show, which comes from reading the text. */
export interface Answer extends Text, Position {
  /** Whether the size was chosen for this text, so that it is tried before the text's own. */
  sizeChosen: boolean;
  readAs: keyof typeof LEFT_OUT;
  /** Which fault of a list is on show. */
  pick: number;
  /** Which frame of a log is on show, if not the last. */
  step?: number | undefined;
  overrule?: Overrule | undefined;
  /** What was asked, and the given queens and holes as text. Both outlast a change of text. */
  expect?: Expect | undefined;
  given?: string | undefined;
  /** The files of a class, and which of them the text is. */
  papers?: Paper[] | undefined;
  paper?: number | undefined;
}

export function withText(task: Pick<Answer, 'size' | 'expect' | 'given'>, { text, held }: Text): Answer {
  const { size, expect, given } = task;
  return { size, queens: [], blocked: [], text, held, sizeChosen: false, readAs: 'unread', pick: 0, expect, given };
}

export function withPaper(answer: Answer, papers: Paper[], paper: number): Answer {
  return { ...withText(answer, papers[paper] ?? { text: '' }), papers, paper };
}

export function isBlank({ text, held }: Text): boolean {
  return held === undefined && !/\S/.test(text);
}

/** Rows are the easiest to edit, and algebraic squares can hold any position. */
function withBoard({ size, queens, blocked }: Position): Answer {
  const board = { size, queens, blocked };
  if (queens.length + blocked.length === 0) return withText(board, { text: '' });
  const inRows = size <= LARGEST_IN_ROWS && blocked.length === 0;
  const text = format(board, inRows ? 'rows' : 'algebraic');
  return { ...withText(board, { text }), ...board, sizeChosen: !inRows, readAs: 'board' };
}

export const model: Model<Answer> = {
  name: 'check',
  title: 'Check',
  largest: LARGEST_SIZE,
  initial: withText({ size: USUAL_SIZE }, { text: '' }),

  version: 2,
  // Version 1 stored `sizeChosen` under the name `insist`.
  migrate(stored) {
    const { insist, ...rest } = Object(stored);
    return { ...rest, sizeChosen: insist };
  },
  isState: isRecord<Answer>(
    {
      size: isWhole(1, LARGEST_SIZE),
      queens: isSquares,
      blocked: isSquares,
      text: isText,
      held: isOptional(isText),
      sizeChosen: isFlag,
      readAs: isOneOf(Object.keys(LEFT_OUT) as Answer['readAs'][]),
      pick: isWhole(0),
      step: isOptional(isWhole(0)),
      overrule: isOptional(
        isRecord<Overrule>({
          base: isOptional(isOneOf([0, 1] as const)),
          queenMark: isOptional(isText),
          blockedMark: isOptional(isText),
        }),
      ),
      expect: isOptional(isOneOf(['all', 'unique', 'one', 'count'] as const)),
      given: isOptional(isText),
      papers: isOptional(isList(isRecord<Paper>({ name: isText, text: isText, held: isOptional(isText) }))),
      paper: isOptional(isWhole(0)),
    },
    isTidy,
  ),

  toLink: ({ size, queens, blocked }) => ({ size, queens, blocked }),
  fromLink: (fields) => withBoard(fields.board()),
  leftOut(answer) {
    if (answer.papers) return 'The link holds only the board on show, not the files of the class.';
    if (answer.expect || answer.given) return 'The link holds only the board on show, not your text or what was asked.';
    return isBlank(answer) ? undefined : LEFT_OUT[answer.readAs];
  },

  resize: (answer, size) => ({
    ...answer,
    ...withText({ ...answer, size }, answer),
    sizeChosen: !isBlank(answer) || answer.papers !== undefined,
    step: undefined,
  }),
  describe(answer) {
    if (answer.papers) return `${answer.papers.length} files`;
    if (isBlank(answer)) return answer.given?.trim() ? 'Given queens and holes' : undefined;
    const start = answer.text
      .trimStart()
      .slice(0, 10 * LONGEST_QUOTED)
      .replace(/\s+/g, ' ')
      .trim();
    return `“${start.slice(0, LONGEST_QUOTED)}${start.length > LONGEST_QUOTED ? '…' : ''}”`;
  },

  inbox: { label: 'Check this', receive: (_, board) => withBoard(board) },
};
