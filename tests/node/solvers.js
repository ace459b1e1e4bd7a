// Textbook solvers as students write them, right or with one bug. Each gives what it prints and the log of its steps.

import { attacks } from './support.js';

export const range = (n) => [...Array(n).keys()];

/** The solver of LeetCode 51: a set for each kind of line, and a grid. */
function withSets(n, bug) {
  const [log, found, columns, falling] = [[], [], new Set(), new Set()];
  const rising = bug === 'one set for both diagonals' ? falling : new Set();
  const blank = () => Array(n).fill('.');
  const board = bug === 'all rows the same list' ? Array(n).fill(blank()) : range(n).map(blank);
  const stored =
    { 'no copy': () => board, 'a shallow copy': () => [...board] }[bug] ?? (() => board.map((row) => [...row]));
  const width = (row) => {
    if (bug === 'half doubled, with the middle' && row === 0) return Math.ceil(n / 2);
    if (bug === 'half doubled, without the middle' && row === 0) return Math.floor(n / 2);
    return bug === 'the last column never tried' ? n - 1 : n;
  };
  const fill = (row) => {
    if (row === (bug === 'the base case at n - 1' ? n - 1 : n)) return found.push(stored());
    for (const column of range(width(row))) {
      const key = bug === 'diagonals keyed by abs' ? Math.abs(row - column) : row - column;
      if (bug !== 'columns unchecked' && columns.has(column)) continue;
      if (falling.has(key) || (bug !== 'one diagonal unchecked' && rising.has(row + column))) continue;
      columns.add(column);
      falling.add(key);
      rising.add(row + column);
      board[row][column] = 'Q';
      log.push(`place ${row} ${column}`);
      fill(row + 1);
      log.push(`remove ${row} ${column}`);
      if (bug !== 'no undo of the square, with sets') board[row][column] = '.';
      if (bug === 'no undo of all marks') continue;
      columns.delete(column);
      falling.delete(key);
      if (bug !== 'no undo of one diagonal') rising.delete(row + column);
    }
  };
  fill(0);
  if (bug?.startsWith('half doubled')) found.push(...found.map((grid) => grid.map((row) => [...row].reverse())));
  return { log, found };
}

/** The solver that walks up the column and the diagonals of its grid. */
function withWalks(n, bug) {
  const [log, found] = [[], []];
  const blank = () => Array(n).fill('.');
  const board = bug === 'all rows the same list, with walks' ? Array(n).fill(blank()) : range(n).map(blank);
  const [top, left] = [Number(bug === 'a walk short of row 0'), Number(bug === 'a walk short of column 0')];
  const meets = (row, column, slope) => {
    const [firstRow, firstColumn] = slope === 0 ? [0, 0] : [top, left];
    for (let r = row - 1, c = column + slope; r >= firstRow && c >= firstColumn && c < n; r--, c += slope) {
      if (board[r][c] === 'Q') return true;
    }
    return false;
  };
  const fill = (row) => {
    if (row === n) return found.push(board.map((cells) => [...cells]));
    for (const column of range(n)) {
      if ([-1, 0, 1].some((slope) => meets(row, column, slope))) continue;
      board[row][column] = 'Q';
      log.push(`place ${row} ${column}`);
      fill(row + 1);
      if (bug === 'no undo of the square') continue;
      board[row][column] = '.';
      log.push(`remove ${row} ${column}`);
    }
  };
  fill(0);
  return { log, found };
}

/** What the solver with a bug prints: its boards, their number, and its log. */
export function mistaken(n, bug) {
  const { log, found } = (/walk|square$/.test(bug) ? withWalks : withSets)(n, bug);
  const output = JSON.stringify(found.map((grid) => grid.map((row) => row.join(''))));
  return { output, count: found.length, log: log.join('\n') };
}

/** A right solver whose parts can be swapped. It gives the lines of its log, and its number of solutions. */
export function sound(position, parts = {}) {
  const { size, queens: given = [], blocked = [] } = position;
  const isOpen = (square, queens) =>
    !queens.some((queen) => attacks(queen, square)) && !blocked.some((hole) => `${hole}` === `${square}`);
  const freeRows = (queens) => range(size).filter((row) => queens.every(([r]) => r !== row));
  const options = (queens, row) =>
    range(size)
      .map((c) => [row, c])
      .filter((square) => isOpen(square, queens));
  const {
    candidates = (queens) => range(size).map((column) => [freeRows(queens)[0], column]),
    prunes = () => false,
    say = (verb, [row, column]) => `${verb} ${row} ${column}`,
    testsAfter = false,
    placesGiven = false,
    stopsAtFirst = false,
  } = parts;
  const tools = { size, freeRows, options, isOpen };
  const [lines, queens] = [[], placesGiven ? [] : [...given]];
  let solutions = 0;
  const tell = (verb, square) => lines.push(say(verb, square, queens) ?? []);
  const fill = () => {
    if (queens.length === size) return ++solutions && stopsAtFirst;
    if (prunes(queens, tools)) return false;
    for (const square of candidates(queens, tools)) {
      if (given.some(([row, column]) => row === square[0] && column !== square[1])) continue;
      const isSafe = isOpen(square, queens);
      if (!isSafe && !testsAfter) continue;
      queens.push(square);
      tell('place', square);
      if (isSafe && fill()) return true;
      queens.pop();
      tell('remove', square);
    }
    return false;
  };
  fill();
  return { lines: lines.flat(), solutions };
}
