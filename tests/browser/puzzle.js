// What the tests of the Puzzle mode share.

import { deduce } from 'nqueens-wasm';
import { positionOf } from './page.js';
import { reads } from './support.js';

export const notesOf = (page) =>
  page.locator('#board').evaluate(({ position, crosses }) => ({ queens: position.queens, crosses }));

export const says = (page, id, pattern) => reads(page.locator(`#puzzle-${id}`), pattern);

/** Waits until the puzzle is made, and on the board. */
export const ready = (page) => page.locator('#board[puzzle]').waitFor();

/** Clicks by the mouse's position, which is much quicker than finding a cell and waiting until it is stable. */
export async function clickSquare(page, [row, column], clickCount = 1) {
  const [x, y] = await page.locator('#board').evaluate(
    (board, [row, column]) => {
      board.scrollIntoView({ block: 'nearest' });
      const { left, top, width } = board.getBoundingClientRect();
      const side = width / board.position.size;
      return [left + (column + 0.5) * side, top + (row + 0.5) * side];
    },
    [row, column],
  );
  await page.mouse.click(x, y, { clickCount });
}

/** Reads a hint as a player does, and makes its move. It gives the words of both steps. */
export async function followHint(page) {
  const words = page.locator('#puzzle-words');
  await ready(page);
  await page.dispatchEvent('#puzzle-hint', 'click');
  await reads(words, 'Ask again');
  const where = await words.textContent();
  await page.dispatchEvent('#puzzle-hint', 'click');
  await reads(words, /: (place a queen there|cross it out)\.$/);
  const why = await words.textContent();
  const [, file, rank] = /\b([a-l])(\d+)\b/.exec(why);
  const square = [(await positionOf(page)).size - rank, 'abcdefghijkl'.indexOf(file)];
  await clickSquare(page, square, why.includes('place a queen') ? 2 : 1);
  return [where, why];
}

/** Finishes the puzzle on show with no hint. */
export async function finish(page) {
  await ready(page);
  const [position, { crosses }] = [await positionOf(page), await notesOf(page)];
  for (const { action, square } of deduce(position)) {
    const clickCount = crosses.some((cross) => `${cross}` === `${square}`) ? 1 : 2;
    if (action === 'place') await clickSquare(page, square, clickCount);
  }
  await says(page, 'title', 'Solved');
}
