// The element with the attribute `puzzle`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finger, middle, PHONE, pixel, useEmbed } from './embed.js';
import { cell, faultsOfAccess, nextFrame, reads } from './support.js';

const { embed } = useEmbed();

// Its solution is b6 d5 f4 a3 c2 e1. Row 5 is free on d5, e5 and f5.
const SIX =
  '<n-queens-board puzzle controls coordinates="algebraic" size="6" queens="b6" blocked="a1"></n-queens-board>';
const notesOf = (board) => board.evaluate(({ position, crosses }) => [position.queens.join(' '), crosses.join(' ')]);
const hint = (board) => board.evaluate((element) => element.hint());
const words = (board) => board.locator('[part=verdict]');

test('a tap or a key goes from cross to queen to empty, and the clues stay', async (t) => {
  const { page, board } = await embed(t, SIX);
  await cell(board, 1, 3).click();
  assert.deepEqual(await notesOf(board), ['0,1', '1,3']);
  assert.equal(await cell(board, 1, 3).getAttribute('aria-label'), 'd5: empty, crossed out');
  await reads(board.getByRole('status'), 'Crossed out d5.');
  await page.keyboard.press('Space');
  assert.deepEqual(await notesOf(board), ['0,1 1,3', '']);
  await page.keyboard.press('Enter');
  for (const clue of [cell(board, 0, 1), cell(board, 5, 0)]) await clue.click();
  assert.deepEqual(await notesOf(board), ['0,1', '']);
  assert.equal(await board.getByRole('button', { name: 'Solve' }).count(), 0);
  assert.deepEqual(await faultsOfAccess(page), []);
});

test('attacked squares are dimmed, unless assist says otherwise', async (t) => {
  const { page, board } = await embed(t, SIX);
  const isLight = async (row, column) => (await pixel(board, (column + 0.5) / 6, (row + 0.5) / 6))[0] === 0xf3;
  assert.deepEqual([await isLight(0, 2), await isLight(1, 4)], [false, true]);
  assert.equal(await cell(board, 0, 2).getAttribute('aria-label'), 'c6: empty, attacked');
  await board.evaluate((element) => element.setAttribute('assist', 'conflicts'));
  await nextFrame(page);
  assert.deepEqual([await isLight(0, 2), await isLight(1, 4)], [true, false]);
});

test('a drag crosses out or erases all that it passes, as one move', async (t) => {
  const { page, board } = await embed(t, SIX, PHONE);
  const swipe = await finger(page);
  const at = (row, column) => middle(board, 6, row, column);
  await swipe(await at(0, 0), await at(0, 3));
  assert.deepEqual(await notesOf(board), ['0,1', '0,0 0,2 0,3']);
  await swipe(await at(2, 3), await at(5, 0));
  assert.deepEqual(await notesOf(board), ['0,1', '0,0 0,2 0,3 2,3 3,2 4,1']);
  await swipe(await at(0, 2), await at(0, 5));
  assert.deepEqual(await notesOf(board), ['0,1', '0,0 2,3 3,2 4,1']);
  await board.evaluate((element) => element.undo());
  assert.deepEqual(await notesOf(board), ['0,1', '0,0 0,2 0,3 2,3 3,2 4,1']);
  // A drag that stays on its square is a tap.
  const [x, y] = await at(2, 3);
  await swipe([x - 10, y], [x + 10, y]);
  assert.deepEqual(await notesOf(board), ['0,1 2,3', '0,0 0,2 0,3 3,2 4,1']);
});

test('crosses are stored with the history, and outlast a framework that sets the value again', async (t) => {
  const { board } = await embed(t, SIX);
  await cell(board, 2, 2).click();
  const kept = await board.evaluate((element) => {
    const stored = JSON.stringify(element.history);
    element.position = 4;
    element.history = JSON.parse(stored);
    element.value = element.position;
    return element.crosses;
  });
  assert.deepEqual(kept, [[2, 2]]);
});

test('a hint says where to look and then why, and points to a mistake first', async (t) => {
  const { board } = await embed(t, SIX);
  const marks = () => board.evaluate((element) => element.marks.map(({ kind }) => kind).join());
  await hint(board);
  await reads(words(board), /^Look at (row \d|column [a-f])\./);
  assert.equal(await marks(), 'highlight');
  for (let again = 0; again < 2; again++) {
    await hint(board);
    await reads(
      words(board),
      /^A queen on [a-f]\d would attack every free square of (row \d|column [a-f]): cross it out/,
    );
    assert.match(await marks(), /^hint(,attack)+,highlight$/);
  }

  await cell(board, 2, 5).click();
  await hint(board);
  await reads(words(board), 'a cross in row 4 is wrong');
  await hint(board);
  await reads(words(board), 'Erase the cross on f4');
  await cell(board, 1, 4).dblclick();
  await hint(board);
  await reads(words(board), 'a queen in row 5 is wrong');
  await hint(board);
  await reads(words(board), 'Lift the queen on e5');
});

test('a chain is drawn with numbered queens, and where no rule applies the hint is a plain one', async (t) => {
  const { board } = await embed(t, SIX);
  const [drawn, forced] = await board.evaluate(async (element) => {
    const puzzle = await NQueens.generate(10, { level: 'hard', seed: 1 });
    const steps = [...NQueens.deduce(puzzle)];
    const index = steps.findIndex(({ rule }) => rule === 'chain');
    const made = (wanted) => steps.slice(0, index).flatMap(({ action, square }) => (action === wanted ? [square] : []));
    const positions = [{ ...puzzle, queens: [...puzzle.queens, ...made('place')], crosses: made('cross') }];
    element.history = { start: puzzle, positions, index: 0 };
    await element.hint();
    await element.hint();
    return [element.marks.filter(({ text }) => Number(text)), steps[index].forced];
  });
  assert.ok(forced.length > 0);
  assert.deepEqual(
    drawn,
    forced.map((square, index) => ({ kind: 'hint', squares: [square], text: `${index + 1}` })),
  );
  await board.evaluate((element) => Object.assign(element, { position: 8 }).hint());
  await reads(words(board), 'Try a queen on');
});
