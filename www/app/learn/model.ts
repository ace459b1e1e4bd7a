// The run on show in Learn, or the comparison.

import { attackingPairs, limits, type Method } from 'nqueens-wasm';
import * as v from 'valibot';
import { emptyBoard, isEmpty, positionOf } from '../position/position.js';
import { positionTag } from '../shell/embed.js';
import type { Model } from '../state/model.js';
import { hasValidSquares, integer, SQUARES } from '../state/schema.js';
import { grouped } from '../words.js';
import { MEASURES, type Measure } from './comparison.js';
import { isLocal, METHODS, TITLES } from './methods.js';

const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

const LESSON = v.object({
  size: integer(1, limits.searchedSize),
  queens: SQUARES,
  blocked: SQUARES,
  method: v.picklist(METHODS),
  seed: integer(),
  sideways: integer(0, limits.sidewaysMoves),
  /** The steps taken. */
  at: integer(),
  /** What Compare shows, if it is on show in place of the run. */
  compare: v.optional(v.picklist(MEASURE_NAMES)),
  /** Steps in a second. JSON has no infinity, so the largest safe integer stands for full speed. */
  speed: integer(1),
  /** Whether playing pauses at each solution. */
  pauses: v.boolean(),
});
/** Its position is the one from which the method starts. */
export type Lesson = v.InferOutput<typeof LESSON>;

/** A new visitor sees a search under way, on a board small enough for its whole tree to be drawn. */
const OPENING = { size: 6, method: 'backtracking', at: 188 } as const;

export const model: Model<Lesson> = {
  name: 'learn',
  title: 'Learn',
  largest: limits.searchedSize,
  initial: { ...emptyBoard(OPENING.size), ...OPENING, seed: 0, sideways: 0, speed: 2, pauses: true },
  settings: ['speed', 'pauses'],

  version: 1,
  schema: v.pipe(LESSON, v.check<Lesson>(hasValidSquares)),

  toLink: (lesson) => ({
    ...positionOf(lesson),
    compare: lesson.compare,
    ...settingsOf(lesson),
    at: lesson.at || undefined,
  }),
  fromLink: (fields, own) => ({
    ...own,
    ...positionOf(fields.board()),
    method: fields.choice('method', METHODS) ?? 'backtracking',
    seed: fields.number('seed') ?? 0,
    sideways: fields.number('sideways', 0, limits.sidewaysMoves) ?? 0,
    at: fields.number('at') ?? 0,
    compare: fields.choice('compare', MEASURE_NAMES),
  }),

  resize: (lesson, size) => ({ ...lesson, ...emptyBoard(size), at: 0 }),
  describe({ method, at, ...start }) {
    const isOpening = start.size === OPENING.size && method === OPENING.method && at === OPENING.at;
    if (isEmpty(start) && (at === 0 || isOpening)) return undefined;
    return `${TITLES[method]}, step ${grouped(at)} of size ${start.size}`;
  },

  inbox: { label: 'Open in Learn', receive: (lesson, board) => ({ ...lesson, ...board, at: 0, compare: undefined }) },
};

/** The method, and the settings that it uses. Each is left out where it is the default. */
function settingsOf({ method, seed, sideways }: Lesson): Record<string, string | number | undefined> {
  return {
    method: method === 'backtracking' ? undefined : method,
    seed: (isLocal(method) && seed) || undefined,
    sideways: (method === 'hill-climbing' && sideways) || undefined,
  };
}

/** A local search may start from queens that clash. A tree search would fail on those at once, so they are removed. */
export function withMethod(lesson: Lesson, method: Method): Lesson {
  const { size, queens } = lesson;
  const clash = isLocal(lesson.method) && !isLocal(method) && attackingPairs({ size, queens }) > 0;
  return { ...lesson, method, queens: clash ? [] : queens, at: 0 };
}

/** The tag that shows the run in another page. */
export function searchTag(lesson: Lesson, readonly: boolean): string {
  return positionTag('n-queens-search', lesson, {
    ...settingsOf(lesson),
    method: lesson.method,
    step: lesson.at,
    readonly,
  });
}
