// The position in Solutions, and which of its solutions is on show.

import { limits, type Position } from 'nqueens-wasm';
import * as v from 'valibot';
import {
  emptyBoard,
  isEmpty,
  nameOf,
  subjectIn,
  subjectOf,
  subjectSchema,
  withPosition,
} from '../position/position.js';
import { DEFAULT_SIZE } from '../state/link.js';
import type { Model } from '../state/model.js';
import { integer } from '../state/schema.js';
import { grouped } from '../words.js';

/** The limit of a jump while the total is unknown. A `number` still holds it exactly. */
export const FURTHEST_JUMP = 10 ** 15;
const LAST_IMAGE = 7;

const schema = subjectSchema(limits.freeRowsListed, {
  /** The index of the solution, from 0. */
  at: integer(),
  /** Which of its `symmetries` is on show. */
  image: integer(0, LAST_IMAGE),
  /** Whether the position itself is on show instead, to be changed. */
  editing: v.boolean(),
});
/** If the position is a solved board, the view finds its index, stores that in `at`, and removes the queens. */
export type Selection = v.InferOutput<typeof schema>;

/** Selects the first solution of another position. */
export function startOf(selection: Selection, position: Position): Selection {
  return { ...withPosition(selection, position), at: 0, image: 0 };
}

export const model: Model<Selection> = {
  name: 'solutions',
  title: 'Solutions',
  largest: limits.freeRowsListed,
  initial: { ...emptyBoard(DEFAULT_SIZE), unique: false, at: 0, image: 0, editing: false },

  version: 1,
  schema,

  toLink: (selection) => {
    const { at, image, editing } = selection;
    return { at: at || undefined, ...subjectOf(selection), image: image || undefined, edit: editing };
  },
  fromLink: (fields) => ({
    ...subjectIn(fields),
    at: Math.min(fields.number('at') ?? 0, FURTHEST_JUMP - 1),
    image: fields.number('image', 0, LAST_IMAGE) ?? 0,
    editing: fields.flag('edit'),
  }),

  resize: (selection, size) => startOf(selection, emptyBoard(size)),
  describe: (selection) =>
    selection.at > 0 || !isEmpty(selection)
      ? `${selection.unique ? 'Class' : 'Solution'} ${grouped(selection.at + 1)} of ${nameOf(selection)}`
      : undefined,

  inbox: {
    label: 'Find in Solutions',
    receive: (selection, board) => ({ ...startOf(selection, board), editing: false }),
    position: subjectOf,
  },
};
