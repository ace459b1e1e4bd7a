// <n-queens-board> as a host meets it: its value, its history, its form and its pictures.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pixel, QUEEN, queensOf, useEmbed } from './embed.js';
import { cell, nextFrame } from './support.js';

const { embed } = useEmbed();
const PUZZLE = 'size="6" queens="b6" locked controls';

test('a value that follows each move keeps Undo, Redo and the given queens', async (t) => {
  const { page, board } = await embed(t, `<n-queens-board ${PUZZLE}></n-queens-board>`);
  await board.evaluate((element) =>
    element.addEventListener('change', ({ detail }) => (element.value = detail.position)),
  );
  for (const square of [
    [1, 3],
    [2, 5],
    [2, 5],
    [0, 1],
  ])
    await cell(board, ...square).click();
  for (const name of ['Undo', 'Undo', 'Redo']) await board.getByRole('button', { name }).click();
  assert.equal((await queensOf(board)).join(' '), '0,1 1,3 2,5');
  const steps = await board.evaluate((element) =>
    ['b6 a1', null, [0, -1, -1, -1]].map((value) => {
      element.value = value;
      return [element.value.queens.join(' '), element.canUndo];
    }),
  );
  assert.deepEqual(steps, [
    ['0,1 5,0', true],
    ['0,1', true],
    ['0,0', false],
  ]);
  assert.equal(await page.evaluate(() => changes.length), 6);
});

test('a value may be set before the attributes, and before the script loads', async (t) => {
  const early = `document.querySelector('n-queens-board').value = 'b6 d5'`;
  const { page, board } = await embed(t, `<n-queens-board ${PUZZLE}></n-queens-board>`, { early });
  const made = await page.evaluate(() => {
    const element = document.createElement('n-queens-board');
    element.value = [1, 3, -1, -1, -1, -1];
    element.setAttribute('size', '6');
    element.setAttribute('queens', 'b6');
    return document.body.appendChild(element).history;
  });
  assert.deepEqual(await board.evaluate((element) => element.history), made);
  assert.deepEqual([made.start.queens.join(' '), made.positions[made.index].queens.join(' ')], ['0,1', '0,1 1,3']);
});

test("a change tells the user's own solve from the button's", async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="4" queens="b4 d3 a2" controls></n-queens-board>');
  await board.evaluate((element) => element.solve());
  await board.getByRole('button', { name: 'Undo' }).click();
  await cell(board, 3, 2).click();
  await board.evaluate((element) => [element.clear(), element.undo(), element.redo(), element.play([1, 3, 0, 2])]);
  const causes = await page.evaluate(() =>
    changes.map(({ cause, verdict }) => cause + (verdict.status === 'solved' ? '!' : '')),
  );
  assert.deepEqual(causes, ['solve!', 'undo', 'move!', 'clear', 'undo!', 'redo', 'play!']);
});

test('a form submits, resets and disables its board', async (t) => {
  const markup = `<form><fieldset><n-queens-board name="answer" ${PUZZLE}></n-queens-board></fieldset></form>`;
  const { page, board } = await embed(t, markup);
  const submitted = () => page.evaluate(() => new FormData(document.forms[0]).get('answer'));
  assert.equal(await submitted(), 'b6');
  await cell(board, 1, 3).click();
  assert.equal(await submitted(), 'b6 d5');
  await page.evaluate(() => document.forms[0].reset());
  assert.deepEqual([await submitted(), await board.evaluate((element) => element.canUndo)], ['b6', false]);
  await page.evaluate(() => document.querySelector('fieldset').toggleAttribute('disabled'));
  await cell(board, 1, 3).dispatchEvent('keydown', { key: 'Enter' });
  assert.deepEqual([await submitted(), await queensOf(board)], [null, [[0, 1]]]);
});

test('a history outlives a reload as JSON, with its given queens and its moves to redo', async (t) => {
  const { page, board } = await embed(t, `<n-queens-board ${PUZZLE}></n-queens-board>`);
  for (const square of [
    [1, 3],
    [2, 5],
  ])
    await cell(board, ...square).click();
  await page.keyboard.press('Control+z');
  const stored = await board.evaluate((element) => JSON.stringify(element.history));
  await page.reload();
  await board.evaluate((element, stored) => Object.assign(element, { history: JSON.parse(stored) }).redo(), stored);
  await cell(board, 0, 1).click();
  await cell(board, 1, 3).click();
  assert.equal((await queensOf(board)).join(' '), '0,1 2,5');
});

test('the canvas is drawn again when its context is restored', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="4" queens="a4"></n-queens-board>');
  // A page cannot make its 2D context be lost. What comes back is a blank canvas, and this event.
  await board.locator('canvas').evaluate((canvas) => canvas.getContext('2d').reset());
  assert.deepEqual(await pixel(board, 0.125, 0.15), [0, 0, 0]);
  await board.locator('canvas').dispatchEvent('contextrestored');
  await nextFrame(page);
  assert.deepEqual(await pixel(board, 0.125, 0.15), QUEEN);
});

test('the text of a mark is spoken, and one that cannot be drawn is refused', async (t) => {
  const { board } = await embed(t, '<n-queens-board size="4"></n-queens-board>');
  const refusal = await board.evaluate((element) => {
    element.marks = [{ kind: 'highlight', squares: [[0, 0]], text: '<b>1' }];
    element.notes = [
      { kind: 'pruned', squares: [[0, 0]] },
      { kind: 'label', squares: [[0, 1]], text: '17' },
    ];
    try {
      element.marks = [{ kind: 'hint', squares: [[0, 0]], text: 'far too long a text' }];
    } catch (error) {
      return error.code;
    }
  });
  assert.equal(refusal, 'too-large');
  assert.match(await cell(board, 0, 0).getAttribute('aria-label'), /: empty, pruned, highlighted, <b>1$/);
  assert.match(await cell(board, 0, 1).getAttribute('aria-label'), /: empty, 17$/);
});

/** The share of pixels in which an element's SVG and its canvas plainly differ. */
async function difference(element) {
  const canvas = element.shadowRoot.querySelector('canvas');
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(element.toSVG())}` });
  await image.decode();
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(image, 0, 0);
  const [a, b] = [canvas.getContext('2d'), copy].map((pen) => pen.getImageData(0, 0, canvas.width, canvas.height).data);
  return a.filter((value, index) => Math.abs(value - b[index]) > 64).length / a.length;
}

for (const assist of ['attacks', 'heatmap']) {
  test(`the two pens draw one picture, with assist="${assist}", and draw gives it too`, async (t) => {
    const queens = assist === 'attacks' ? 'b6 e3 h1' : 'b6';
    const markup = `<n-queens-board queens="${queens}" blocked="c2" coordinates="algebraic" assist="${assist}"></n-queens-board>`;
    const { page, board } = await embed(t, markup, { policy: '' });
    if (assist === 'heatmap')
      await board
        .getByRole('gridcell', { name: /in 0 solutions/ })
        .first()
        .waitFor();
    const [shown, drawn] = await board.evaluate((element, assist) => {
      const each = (kinds, row) => kinds.map((kind, column) => ({ kind, squares: [[row, column]], text: `${column}` }));
      const marks = each(['hint', 'reject', 'highlight', 'attack'], 0);
      const notes = each(['label', 'cross', 'dim', 'pruned'], 1);
      Object.assign(element, { marks, notes }).style.fontFamily = 'sans-serif';
      return [element.toSVG(), NQueens.draw(element.position, { coordinates: 'algebraic', assist, marks, notes })];
    }, assist);
    const hex = (_, ...parts) =>
      `#${parts
        .slice(0, 3)
        .map((part) => Number(part).toString(16).padStart(2, '0'))
        .join('')}`;
    assert.equal(shown.replace(/rgb\((\d+), (\d+), (\d+)\)/g, hex), drawn);
    await nextFrame(page);
    const share = await board.evaluate(difference);
    assert.ok(share < 0.001, `${share} of the pixels differ`);
  });
}

test("boards that come and go leave nothing in the module's memory", async (t) => {
  const early = `const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...all) { return (globalThis.instance = new Instance(...all)) }`;
  const { page } = await embed(t, '', { early });
  const churn = () =>
    page.evaluate(() => {
      for (let round = 0; round < 20; round++) {
        const element = document.body.appendChild(document.createElement('n-queens-board'));
        for (const column of [0, 1]) {
          element.position = new Int32Array(20_000).fill(column);
          element.setAttribute('assist', 'none');
          void element.toBlob(8);
        }
        element.remove();
      }
      return instance.exports.memory.buffer.byteLength;
    });
  assert.equal(await churn(), await churn());
});
