// Turns every form of a board into plain data that the module and the workers take, and the module's boards back.

import { checkKeys, checkSize, grouped, invalid, isWhole, tooLarge } from './arguments.js';
import { QueensError } from './error.js';
import { limits } from './limits.js';
import type { Position, Square } from './types.js';

/** Each list holds a row and a column for each of its squares. */
export interface FlatPosition {
  size: number;
  queens: Uint32Array;
  blocked: Uint32Array;
}

/** A board whose types are checked. It is a copy, so the caller may change the original while work goes on. */
export type PackedBoard = FlatPosition | { columns: Int32Array } | { text: string };

const FORMS = 'a size, { size, queens, blocked }, a matrix, rows such as ".Q..", a column for each row, or text';

export function packBoard(board: unknown): PackedBoard {
  if (typeof board === 'number') return packSquares(checkSize(board), [], []);
  if (typeof board === 'string') return { text: checkTextLength(board) };
  if (typeof board !== 'object' || board === null) throw invalid('the board', board, FORMS);
  if (!isList(board)) return packPosition(board);
  if (board.length === 0) throw invalid('the board', board, 'at least one row');
  checkSize(board.length);
  if (typeof board[0] === 'string') return packGrid(board, ROWS);
  return isList(board[0]) ? packGrid(board, MATRIX) : packColumns(board);
}

/** An empty board, for the functions that take only a size. */
export function packSize(size: unknown): PackedBoard {
  return packBoard(checkSize(size));
}

/** Refuses text that is surely past the limit before it is copied. The module, which counts bytes, checks the rest. */
export function checkTextLength(text: string): string {
  if (text.length <= limits.textBytes) return text;
  throw tooLarge(`the text has ${grouped(text.length)} bytes or more`, `${limits.textBytes >> 20} MiB`);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && value !== null && typeof (value as ArrayLike<unknown>).length === 'number';
}

function packSquares(size: number, queens: number[], blocked: number[]): PackedBoard {
  return { size, queens: new Uint32Array(queens), blocked: new Uint32Array(blocked) };
}

function packPosition(position: { size?: unknown; queens?: unknown; blocked?: unknown }): PackedBoard {
  // A Set or a Map has a size too, and would pass for an empty board.
  if (!('size' in position) || Symbol.iterator in position) throw invalid('the board', position, FORMS);
  checkKeys(position, ['size', 'queens', 'blocked'], 'board property');
  const { queens = [], blocked = [] } = position;
  const size = checkSize(position.size);
  return { size, queens: packList(queens, 'queens', size), blocked: packList(blocked, 'blocked', size) };
}

export function packList(squares: unknown, name: string, size: number): Uint32Array {
  if (!Array.isArray(squares)) throw invalid(name, squares, 'a list of [row, column] pairs');
  if (squares.length > limits.size) {
    throw tooLarge(`${name} lists ${grouped(squares.length)} squares`, grouped(limits.size));
  }
  const packed = new Uint32Array(2 * squares.length);
  for (let index = 0; index < squares.length; index++) {
    const square: unknown = squares[index];
    if (!isList(square) || square.length !== 2) throw invalid(`${name}[${index}]`, square, 'a pair [row, column]');
    const [row, column] = [square[0], square[1]];
    if (!isWhole(row, 0, size - 1)) throw offBoard(`the row of ${name}[${index}]`, row, size);
    if (!isWhole(column, 0, size - 1)) throw offBoard(`the column of ${name}[${index}]`, column, size);
    packed[2 * index] = row;
    packed[2 * index + 1] = column;
  }
  return packed;
}

function offBoard(place: string, line: unknown, size: number, advice = ''): QueensError {
  return invalid(place, line, `a whole number from 0 to ${size - 1}${advice}`);
}

function packColumns(list: ArrayLike<unknown>): PackedBoard {
  const size = list.length;
  const columns = new Int32Array(size);
  for (let row = 0; row < size; row++) {
    const column = list[row];
    if (!isWhole(column, -1, size - 1)) {
      const fromOne = column === size ? ' (columns count from 0)' : '';
      throw offBoard(`the column of row ${row}`, column, size, `${fromOne}, or -1 for an empty row`);
    }
    columns[row] = column;
  }
  return { columns };
}

/** A form of board that spells out every square. */
interface Grid {
  isRow: (row: unknown) => boolean;
  wantedRow: string;
  cells: Map<unknown, 'empty' | 'queen' | 'blocked'>;
  wantedCell: string;
}

const MATRIX: Grid = {
  isRow: isList,
  wantedRow: 'a list of 0 and 1, like row 0',
  cells: new Map<unknown, 'empty' | 'queen'>().set(0, 'empty').set(false, 'empty').set(1, 'queen').set(true, 'queen'),
  wantedCell: '1 or true for a queen, 0 or false for none',
};

const ROWS: Grid = {
  isRow: (row) => typeof row === 'string',
  wantedRow: 'a string, like row 0',
  cells: new Map<unknown, 'empty' | 'queen' | 'blocked'>().set('.', 'empty').set('Q', 'queen').set('#', 'blocked'),
  wantedCell: '"Q" for a queen, "." for none or "#" for a blocked square, or join the rows into one text',
};

function packGrid(rows: ArrayLike<unknown>, grid: Grid): PackedBoard {
  const size = rows.length;
  const squares = { queen: [] as number[], blocked: [] as number[] };
  for (let row = 0; row < size; row++) {
    const cells = rows[row] as ArrayLike<unknown>;
    if (!grid.isRow(cells)) throw invalid(`row ${row}`, cells, grid.wantedRow);
    if (cells.length !== size) {
      const fault = `row ${row} has length ${cells.length}`;
      throw new QueensError('invalid-input', `${fault}: give each row as many squares as there are rows (${size})`);
    }
    for (let column = 0; column < size; column++) {
      const kind = grid.cells.get(cells[column]);
      if (kind === undefined) throw invalid(`square (${row}, ${column})`, cells[column], grid.wantedCell);
      if (kind !== 'empty') squares[kind].push(row, column);
    }
  }
  return packSquares(size, squares.queen, squares.blocked);
}

/** Undoes `flatten` of `src/wasm/board.rs`. */
export function unpackPositions(flat: Uint32Array): Position[] {
  let offset = 0;
  const next = (): number => flat[offset++] as number;
  const squares = (count: number): Square[] => {
    const list: Square[] = [];
    while (list.length < count) list.push([next(), next()]);
    return list;
  };
  const positions: Position[] = [];
  while (offset < flat.length) {
    const [size, queens, blocked] = [next(), next(), next()];
    positions.push({ size, queens: squares(queens), blocked: squares(blocked) });
  }
  return positions;
}
