// What Count is set to. The counts themselves belong to all tabs, and are in `store.ts`.

import { limits } from 'nqueens-wasm';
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

export const MOST_WORKERS = 256;

const schema = subjectSchema(limits.countedSize, {
  /** If it is absent, there is one worker for each core. */
  workers: v.optional(integer(1, MOST_WORKERS)),
  /** If it is absent, the GPU is used. */
  gpu: v.optional(v.boolean()),
});
export type Setup = v.InferOutput<typeof schema>;

export const model: Model<Setup> = {
  name: 'count',
  title: 'Count',
  largest: limits.countedSize,
  initial: { ...emptyBoard(DEFAULT_SIZE), unique: false },
  settings: ['workers', 'gpu'],

  version: 1,
  schema,

  toLink: (setup) => ({ ...subjectOf(setup) }),
  fromLink: (fields, own) => ({ ...own, ...subjectIn(fields) }),

  resize: (setup, size) => withPosition(setup, emptyBoard(size)),
  describe: (setup) => (isEmpty(setup) ? undefined : `A board of ${nameOf(setup)}`),

  inbox: { label: 'Count this', receive: withPosition, position: subjectOf },
};
