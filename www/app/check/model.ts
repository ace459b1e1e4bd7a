// The text in Check, and which of its boards is on show.

import { format, type Position } from 'nqueens-wasm';
import * as v from 'valibot';
import type { Setting } from '#marking';
import { emptyBoard, isEmpty, positionOf } from '../position/position.js';
import { DEFAULT_SIZE, LARGEST_SIZE, TOO_LARGE_FOR_LINK } from '../state/link.js';
import type { Model } from '../state/model.js';
import { hasValidSquares, integer, SQUARES } from '../state/schema.js';
import { counted, quote } from '../words.js';

/** In characters. It holds all the solutions of size 12, and leaves most of the browser's storage to others. */
export const LONGEST_STORED = 700_000;
const LARGEST_IN_ROWS = 32;

/** What a link leaves out, for each thing that a text may turn out to be. */
const LEFT_OUT = {
  board: undefined,
  list: 'The link holds only the board on show, not your list of boards.',
  log: 'The link holds only the board on show, not your log.',
  large: TOO_LARGE_FOR_LINK,
  unread: 'The link does not hold your text.',
};

/** If a text is too long to store, `text` is its start, and `held` names the whole, which stays in memory. */
const TEXT = v.object({ text: v.string(), held: v.optional(v.string()) });
export type Text = v.InferOutput<typeof TEXT>;

const EXPECT = v.picklist(['all', 'unique', 'one', 'count']);

/** One student's file. */
const PAPER = v.object({
  ...TEXT.entries,
  name: v.string(),
  /** Why it could not be opened. */
  fault: v.optional(v.string()),
  /** For a text that is only held: the task that it shows, its marks, and the task that those are for. */
  shown: v.nullish(v.object({ expect: EXPECT, size: v.nullable(integer()), amount: integer() })),
  marks: v.optional(
    v.object({
      verdict: v.picklist(['correct', 'wrong', 'unreadable']),
      answer: v.string(),
      feedback: v.string(),
      numbers: v.array(v.string()),
    }),
  ),
  markedFor: v.optional(v.string()),
});
export type Paper = v.InferOutput<typeof PAPER>;

/** The options of `parse` that the user has chosen, in place of those that it would infer. */
const OVERRULE = v.partial(v.object({ base: v.picklist([0, 1]), queenMark: v.string(), blockedMark: v.string() }));
export type Overrule = v.InferOutput<typeof OVERRULE>;

const ANSWER = v.object({
  size: integer(1, LARGEST_SIZE),
  queens: SQUARES,
  blocked: SQUARES,
  ...TEXT.entries,
  /** Whether the size came with this text, as it does with a board from another mode. */
  sizeChosen: v.boolean(),
  readAs: v.picklist(Object.keys(LEFT_OUT) as (keyof typeof LEFT_OUT)[]),
  /** Which fault of a list is on show. */
  pick: integer(),
  /** Which frame of a log is on show, if not the last. */
  step: v.optional(integer()),
  overrule: v.optional(OVERRULE),
  /** What the user has set: the size, what was asked, and the given queens and holes. All outlast a change of text. */
  keepsSize: v.optional(v.boolean()),
  expect: v.optional(EXPECT),
  given: v.optional(v.string()),
  /** The files of a class, and which of them the text is. */
  papers: v.optional(v.array(PAPER)),
  paper: v.optional(integer()),
});
/** Its position is the one on show, which comes from reading the text. */
export type Answer = v.InferOutput<typeof ANSWER>;

export function withText(task: Pick<Answer, 'size' | 'keepsSize' | 'expect' | 'given'>, { text, held }: Text): Answer {
  const { size, keepsSize, expect, given } = task;
  return { ...emptyBoard(size), text, held, sizeChosen: false, readAs: 'unread', pick: 0, keepsSize, expect, given };
}

export function settingOf({ size, sizeChosen, keepsSize = false, expect, given }: Answer): Setting {
  return { size, sizeChosen: sizeChosen || keepsSize, expect, given };
}

export function withPaper(answer: Answer, papers: Paper[], paper: number): Answer {
  const sizeChosen = answer.sizeChosen && answer.papers !== undefined;
  return { ...withText(answer, papers[paper] ?? { text: '' }), sizeChosen, papers, paper };
}

export function isBlank({ text, held }: Text): boolean {
  return held === undefined && !/\S/.test(text);
}

/** Writes a board as text: in rows, which are easiest to edit, or else as algebraic squares, which hold any position. */
function withBoard(board: Position): Answer {
  if (isEmpty(board)) return withText(board, { text: '' });
  const inRows = board.size <= LARGEST_IN_ROWS && board.blocked.length === 0;
  const text = format(board, inRows ? 'rows' : 'algebraic');
  return { ...withText(board, { text }), ...board, sizeChosen: !inRows, readAs: 'board' };
}

export const model: Model<Answer> = {
  name: 'check',
  title: 'Check',
  largest: LARGEST_SIZE,
  initial: withText({ size: DEFAULT_SIZE }, { text: '' }),

  version: 2,
  schema: v.pipe(
    v.record(v.string(), v.unknown()),
    // Version 1 stored `sizeChosen` under the name `insist`.
    v.transform((stored): unknown => ({ sizeChosen: stored.insist, ...stored })),
    ANSWER,
    v.check<Answer>(hasValidSquares),
  ),

  toLink: (answer) => ({ ...positionOf(answer) }),
  fromLink: (fields) => withBoard(positionOf(fields.board())),
  leftOut(answer) {
    if (answer.papers) return 'The link holds only the board on show, not the files of the class.';
    if (answer.expect || answer.given) return 'The link holds only the board on show, not your text or what was asked.';
    return isBlank(answer) ? undefined : LEFT_OUT[answer.readAs];
  },

  resize: (answer, size) => ({ ...answer, ...withText({ ...answer, size }, answer), keepsSize: true, step: undefined }),
  describe(answer) {
    if (answer.papers) return counted(answer.papers.length, 'file');
    if (isBlank(answer)) return answer.given?.trim() ? 'Given queens and blocked squares' : undefined;
    return quote(answer.text.trim().slice(0, 200).replace(/\s+/g, ' '));
  },

  inbox: { label: 'Check this', receive: (_, board) => withBoard(positionOf(board)) },
};
