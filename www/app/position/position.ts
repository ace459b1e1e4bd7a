// Positions as states and links hold them, and the subject whose solutions Count and Solutions ask for.

import type { Position } from 'nqueens-wasm';
import * as v from 'valibot';
import { type Fields, LinkError } from '../state/link.js';
import { hasValidSquares, integer, SQUARES } from '../state/schema.js';
import { counted } from '../words.js';

/** What is to be counted or listed. */
export interface Subject extends Position {
  /** Whether a symmetry class counts as one. Only an empty board has classes. */
  unique: boolean;
}

/** The schema of a stored subject with some further fields. An empty board may leave out its lists of squares. */
export function subjectSchema<Entries extends v.ObjectEntries>(largest: number, entries: Entries) {
  const squares = v.optional(SQUARES, () => []);
  const subject = v.object({ size: integer(1, largest), queens: squares, blocked: squares, unique: v.boolean() });
  const isValid = (value: Subject): boolean => hasValidSquares(value) && (isEmpty(value) || !value.unique);
  return v.intersect([v.pipe(subject, v.check(isValid)), v.object(entries)]);
}

export function emptyBoard(size: number): Position {
  return { size, queens: [], blocked: [] };
}

export function isEmpty({ queens, blocked }: Position): boolean {
  return queens.length + blocked.length === 0;
}

export function positionOf({ size, queens, blocked }: Position): Position {
  return { size, queens, blocked };
}

export function samePosition(a: Position, b: Position): boolean {
  return JSON.stringify(positionOf(a)) === JSON.stringify(positionOf(b));
}

export function subjectOf(subject: Subject): Subject {
  return { ...positionOf(subject), unique: subject.unique };
}

/** A subject brings its own `unique`, and a plain position keeps the state's. */
export function withPosition<State extends Subject>(state: State, position: Position & Partial<Subject>): State {
  return { ...state, ...positionOf(position), unique: (position.unique ?? state.unique) && isEmpty(position) };
}

export function subjectIn(fields: Fields): Subject {
  const subject = { ...positionOf(fields.board()), unique: fields.flag('unique') };
  if (subject.unique && !isEmpty(subject)) throw new LinkError('only an empty board has symmetry classes');
  return subject;
}

/** A text that identifies the subject. */
export function keyOf(subject: Subject): string {
  const squares = isEmpty(subject) ? '' : ` ${JSON.stringify([subject.queens, subject.blocked])}`;
  return `${subject.size}${subject.unique ? ' unique' : ''}${squares}`;
}

export function sameSubject(a: Subject, b: Subject): boolean {
  return keyOf(a) === keyOf(b);
}

/** `2 queens and 1 blocked square`. */
export function contentsOf({ queens, blocked }: Position): string {
  const parts = [
    queens.length > 0 && counted(queens.length, 'queen'),
    blocked.length > 0 && counted(blocked.length, 'blocked square'),
  ];
  return parts.filter(Boolean).join(' and ');
}

/** `size 8`, or `size 8 with 2 queens`. */
export function nameOf(position: Position): string {
  return `size ${position.size}${isEmpty(position) ? '' : ` with ${contentsOf(position)}`}`;
}
