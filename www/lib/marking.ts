// `#marking`: what the page's Check mode needs beyond `grade`. It is not published.

import type { Excerpt, Findings, ListedFault, LogSize, Marks, SettledTask, Shown, Student } from '#core';
import { call } from './call.js';
import type { Scope } from './engine.js';
import type { Expect } from './grade.js';
import { loadEngine } from './loader.js';
import { type ParseOptions, packParseOptions } from './text.js';

export type { Excerpt, Findings, ListedFault, Marks, SettledTask, Shown };

/** What the user has set. What is left open is taken from the answers. */
export interface Setting {
  /** The size on the page. Unless it was chosen, it serves only for answers that show none. */
  size: number;
  sizeChosen: boolean;
  expect?: Expect | undefined;
  /** The given queens and the holes, as text. */
  given?: string | undefined;
}

/** Marks answers to one task. `src/wasm/check.rs` describes the methods. */
export interface Marker {
  task: SettledTask;
  mark(text: string): Marks;
  grade(text: string, options: ParseOptions): Findings;
  judge(text: string, options: ParseOptions): Findings;
}

/** The task that a text looks like an answer to, if any. */
export function shownBy(text: string, { size, sizeChosen }: Setting, options: ParseOptions = {}): Shown | null {
  return call((scope) =>
    scope.core.shownBy(text, size, packParseOptions(scope, sizeChosen ? { ...options, size } : options)),
  );
}

function newMarker(scope: Scope, { size, sizeChosen, expect, given = '' }: Setting, shown: Shown[]) {
  return scope.own(new scope.core.Marker(size, sizeChosen, expect, given, shown));
}

/** The task that follows from a setting and from what the answers show. */
export function taskOf(setting: Setting, shown: Shown[]): SettledTask {
  return call((scope) => newMarker(scope, setting, shown).task());
}

/** Lends a marker for that task. It works out the right answer once, however many texts it marks. */
export async function withMarker<T>(
  setting: Setting,
  shown: Shown[],
  use: (marker: Marker) => T | Promise<T>,
): Promise<T> {
  const scope = loadEngine().open();
  try {
    scope.guard(() => scope.checkVectors());
    const marker = scope.guard(() => newMarker(scope, setting, shown));
    return await use({
      task: marker.task(),
      mark: (text) => scope.guard(() => marker.mark(text)),
      grade: (text, options) => scope.guard(() => marker.grade(text, packParseOptions(scope, options))),
      judge: (text, options) => scope.guard(() => marker.judge(text, packParseOptions(scope, options))),
    });
  } finally {
    scope.close();
  }
}

/** The size of the board in a solver's log, or nothing if the text is no log. */
export function logSize(text: string, options: ParseOptions): LogSize | null {
  return call((scope) => scope.core.logSize(text, packParseOptions(scope, options)));
}

/** The size from 4 to 14 whose empty board has this many solutions. */
export function sizeWithCount(count: number): number | undefined {
  return call(({ core }) => core.sizeWithCount(count));
}

/** The text round the place of a refusal. */
export function excerptAt(text: string, line: number, column: number): Excerpt {
  return call(({ core }) => core.excerptAt(text, line, column));
}

/** The start of each of these lines, which are in ascending order. */
export function excerptsOf(text: string, lines: number[]): Excerpt[] {
  return call(({ core }) => core.excerptsOf(text, new Uint32Array(lines)));
}

/** The students who handed in the files at these paths. */
export function students(paths: string[]): Student[] {
  return call(({ core }) => core.students(paths));
}

/** The marks of a class as CSV, as the command writes it. */
export function sheet(names: string[], marks: Marks[]): string {
  return call(({ core }) => core.sheet(names, marks));
}
