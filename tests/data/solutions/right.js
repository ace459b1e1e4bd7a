// Written as for a judge: its functions are bare, and it prints as it goes.
function isValid(matrix) {
  const queens = matrix.flatMap((cells, r) => cells.flatMap((cell, c) => (cell ? [[r, c]] : [])));
  const clash = ([r, c], [s, d]) => r === s || c === d || Math.abs(r - s) === Math.abs(c - d);
  return queens.length === matrix.length && !queens.some((a, i) => queens.slice(i + 1).some((b) => clash(a, b)));
}

const solveNQueens = (n) => {
  let boards = [[]];
  for (let row = 0; row < n; row++) {
    console.log('#nqueens all start');
    const isSafe = (board, c) => board.every((d, s) => c !== d && Math.abs(c - d) !== row - s);
    boards = boards.flatMap((board) => [...Array(n).keys()].filter((c) => isSafe(board, c)).map((c) => [...board, c]));
  }
  return boards.map((board) => board.map((c) => `${'.'.repeat(c)}Q`.padEnd(n, '.')));
};

const totalNQueens = (n) => solveNQueens(n).length;

module.exports = { isValid, solveNQueens, totalNQueens };
