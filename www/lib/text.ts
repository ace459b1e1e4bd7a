// Boards as text: reading and writing.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ParseOptionsHandle } from '#core';
import { aString, check, checkOptions, checkSize, grouped, invalid, tooLarge } from './arguments.js';
import { call, onBoard } from './call.js';
import type { Scope } from './engine.js';
import { limits } from './limits.js';
import { checkTextLength, unpackPositions } from './pack.js';
import type { Board, Position } from './types.js';

export interface ParseOptions {
  /**
   * The size of a board that does not show its own, such as `b6` or `(2, 1)`. A grid, a list of columns and FEN keep
   * the size that they show.
   */
  size?: number | undefined;
  /** What lists of columns and pairs count from. */
  base?: 0 | 1 | undefined;
  /** What a grid has for a queen: a character or a word. */
  queenMark?: string | undefined;
  /** What a grid has for a blocked square. */
  blockedMark?: string | undefined;
}

/** The boards of a text, and how they were read. Lines count from 1. */
export interface Reading {
  boards: Position[];
  /** Such as "2 lists of columns, from 1". The wording may change between releases. */
  summary: string;
  /** The lines with text that were left out. */
  skippedLines: number[];
  /** The first and the last line of each board. */
  lines: [first: number, last: number][];
  /** What the numbers were taken to count from, or `null` if the boards have none. */
  base: 0 | 1 | null;
  /** The options that give the other reading, where the text leaves the base or the meaning of a mark open. */
  otherOptions: ParseOptions | null;
}

export const parseChecks = {
  size: checkSize,
  base: check<0 | 1>((value) => value === 0 || value === 1, '0 or 1'),
  queenMark: aString,
  blockedMark: aString,
};

/** Hands checked options to the module, for as long as the scope lasts. */
export function packParseOptions(scope: Scope, options: ParseOptions): ParseOptionsHandle {
  const { size, base, queenMark, blockedMark } = options;
  return scope.own(new scope.core.ParseOptionsHandle(size, base, queenMark, blockedMark));
}

/**
 * A way to write a board:
 * - `'rows'`: a line such as `.Q..` for each row, with `#` for a blocked square;
 * - `'matrix'`: a JSON matrix of 0 and 1;
 * - `'columns'`: a JSON list of the column of each row, from 0, with -1 for a row with no queen;
 * - `'algebraic'`: squares such as `b6 d5`, then any blocked ones on a line that starts with `blocked:`;
 * - `'fen'`: the placement field of a FEN record;
 * - `'csv'`: a line of 0 and 1 for each row, with `#` for a blocked square;
 * - `'svg'`: a picture that needs no font or other file.
 */
export type Style = 'rows' | 'matrix' | 'columns' | 'algebraic' | 'fen' | 'csv' | 'svg';

/**
 * The text of a file, as the command reads it: UTF-16 if it starts with that byte-order mark, and otherwise UTF-8.
 * Bytes that do not fit become U+FFFD, so a board is still read among titles in another encoding.
 *
 * @throws {QueensError} `'invalid-input'` for text with a NUL, as any workbook has. `'too-large'` past 128 MiB of text.
 *
 * @example decode(new Uint8Array([0xff, 0xfe, 0x62, 0, 0x36, 0])) // 'b6'
 */
export function decode(bytes: Uint8Array): string {
  // By tag, as an array from another frame is no instance of this one's class.
  if (Object.prototype.toString.call(bytes) !== '[object Uint8Array]') throw invalid('the file', bytes, 'a Uint8Array');
  if (bytes.length > limits.fileBytes) {
    throw tooLarge(`the file has ${grouped(bytes.length)} bytes`, `${limits.textBytes >> 20} MiB of text`);
  }
  const text = checkTextLength(legacyHookDecode(bytes));
  call(({ core }) => core.checkText(text));
  return text;
}

/**
 * Reads every board in a text: grids, matrices, lists of columns from 0 or from 1, (row, column) pairs, algebraic
 * squares and FEN, with the titles, rules and coordinates that a program or a spreadsheet puts round them. `[]` is no
 * boards. Queens that attack each other are read like any others. Time and memory are linear in the text.
 *
 * @throws {QueensError} `'invalid-input'`, with `line` and `column`, for text that has no board, is ragged or cut off,
 * or is open to two readings. `'too-large'` past 128 MiB, 1,000,000 boards or 20,000,000 queens.
 *
 * @example parse('b6', { size: 8 }) // [{ size: 8, queens: [[2, 1]], blocked: [] }]
 * @example parse('Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2').length // 2
 */
export function parse(text: string, options?: ParseOptions): Position[] {
  const checked = checkReading(text, options);
  return unpackPositions(call((scope) => scope.core.parse(text, packParseOptions(scope, checked))));
}

/**
 * As `parse`, with how the text was read and what was left out.
 *
 * @example read('My solver\n2 4 1 3\n3 1 4 2').summary // '2 lists of columns, from 1'
 * @example read('My solver\n2 4 1 3\n3 1 4 2').skippedLines // [1]
 */
export function read(text: string, options?: ParseOptions): Reading {
  const checked = checkReading(text, options);
  const flat = call((scope) => scope.core.read(text, packParseOptions(scope, checked)));
  const boards = unpackPositions(flat.boards);
  return {
    ...flat,
    boards,
    lines: boards.map((_, index) => [flat.lines[2 * index] as number, flat.lines[2 * index + 1] as number]),
    otherOptions: flat.otherOptions && { ...checked, ...flat.otherOptions },
  };
}

function checkReading(text: string, options: unknown): ParseOptions {
  checkTextLength(aString(text, 'the text'));
  return checkOptions(options, parseChecks);
}

/**
 * Writes a board, with no line end after the last line. `parse(format(board, style), { size })` gives the board back in
 * every style but `'svg'`.
 *
 * @throws {QueensError} `'invalid-input'` if the style would lose something: `'matrix'`, `'columns'` and `'fen'` have
 * no blocked squares, `'columns'` has one queen to a row, and `'rows'` and `'csv'` have one mark to a square.
 * `'algebraic'` and `'svg'` show any board. `'too-large'` past size 4,096 in `'rows'`, `'matrix'`, `'csv'` and `'svg'`.
 *
 * @example format([1, 3, 0, 2], 'algebraic') // 'b4 d3 a2 c1'
 * @example format('b4 d3 a2 c1', 'fen') // '1Q2/3Q/Q3/2Q1'
 */
export function format(board: Board, style: Style): string {
  return onBoard(board, (position) => position.format(aString(style, 'the style')));
}
