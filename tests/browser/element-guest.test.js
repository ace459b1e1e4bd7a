// Both elements under what frameworks, forms and layouts do to them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { queensOf, useEmbed } from './embed.js';
import { cell } from './support.js';

const { embed } = useEmbed();

test('null and undefined give every property of both elements its default', async (t) => {
  const markup = `<form id="other"></form><n-queens-board size="6" queens="b6"></n-queens-board>
    <n-queens-search size="5" step="2"></n-queens-search>`;
  const { page } = await embed(t, markup);
  const { untested, faults } = await page.evaluate(() => {
    const squares = [[1, 1]];
    const position = { size: 4, queens: squares, blocked: [] };
    const samples = {
      'n-queens-board': {
        position,
        value: 'b6 d5',
        history: { start: position, positions: [position], index: 0 },
        marks: [{ kind: 'hint', squares }],
        notes: [{ kind: 'cross', squares }],
        name: 'answer',
        disabled: true,
        form: 'other',
      },
      'n-queens-search': { run: { method: 'annealing', step: 5 }, pace: { speed: 60, pausesAtSolutions: false } },
    };
    const settersOf = (object) =>
      object === HTMLElement.prototype
        ? []
        : Object.entries(Object.getOwnPropertyDescriptors(object))
            .flatMap(([name, { set }]) => (set ? [name] : []))
            .concat(settersOf(Object.getPrototypeOf(object)));
    const [untested, faults] = [[], []];
    for (const [tag, values] of Object.entries(samples)) {
      const model = document.querySelector(tag);
      untested.push(...settersOf(model).filter((name) => !(name in values)));
      for (const [name, value] of Object.entries(values)) {
        for (const nothing of [null, undefined]) {
          const element = document.body.appendChild(model.cloneNode());
          const after = (value) => JSON.stringify(Object.assign(element, { [name]: value })[name]);
          const usual = JSON.stringify(element[name]);
          if (after(value) === usual || after(nothing) !== usual) faults.push(`${name} = ${nothing}`);
        }
      }
    }
    return { untested, faults };
  });
  assert.deepEqual({ untested, faults }, { untested: [], faults: [] });
});

test('a flag with the text "false" is off', async (t) => {
  const flags = ['readonly', 'locked', 'puzzle', 'thumbnail', 'controls', 'disabled'].map((flag) => `${flag}="false"`);
  const markup = `<form><n-queens-board name="answer" size="6" queens="b6" ${flags.join(' ')}></n-queens-board></form>
    <n-queens-search size="4" readonly="false"></n-queens-search>`;
  const { page, board } = await embed(t, markup);
  await cell(board, 0, 1).click();
  await cell(board, 1, 3).click();
  assert.equal(await page.evaluate(() => new FormData(document.forms[0]).get('answer')), 'd5');
  assert.equal(await board.getByRole('button').count(), 0);
  assert.equal(await page.locator('n-queens-search').getByRole('grid').getAttribute('aria-readonly'), 'false');
});

test("a board has a field's properties, and its form's value follows an attribute at once", async (t) => {
  const early = `Object.assign(document.querySelector('n-queens-board'), { name: 'answer', form: 'quiz' })`;
  const { board } = await embed(t, '<form id="quiz"></form><n-queens-board size="6"></n-queens-board>', { early });
  const seen = await board.evaluate((element) => {
    const changes = [
      () => element.setAttribute('queens', 'b6'),
      () => element.setAttribute('name', 'reply'),
      () => element.removeAttribute('queens'),
      () => (element.disabled = true),
    ];
    return changes.map((change) => {
      change();
      return `${new URLSearchParams(new FormData(element.form))} ${element.name} ${element.matches(':disabled')}`;
    });
  });
  assert.deepEqual(seen, ['answer=b6 answer false', 'reply=b6 reply false', 'reply= reply false', ' reply true']);
});

for (const [kind, markup] of Object.entries({
  beside: '<label for="board"><b>Your answer</b></label><n-queens-board id="board" size="4"></n-queens-board>',
  around: '<label><b>Your answer</b><n-queens-board size="4"></n-queens-board></label>',
})) {
  test(`a label ${kind} a board names it and gives it the focus, and makes no move`, async (t) => {
    const { page, board } = await embed(t, markup);
    await page.locator('b').click();
    assert.deepEqual(await queensOf(board), []);
    await page.keyboard.press('Space');
    await cell(board, 1, 2).click();
    assert.equal((await queensOf(board)).join(' '), '0,0 1,2');
    assert.equal(await board.getByRole('grid').getAttribute('aria-label'), 'Your answer');
  });
}

test('a drag moves the queen under the pointer in a parent that is rotated, mirrored or skewed', async (t) => {
  const { page, board } = await embed(t, '<div><n-queens-board size="6"></n-queens-board></div>');
  const moveTo = async (row, column) => {
    const { x, y, width, height } = await cell(board, row, column).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  };
  for (const transform of ['rotate(90deg)', 'rotate(180deg)', 'rotate(33deg) scale(.7)', 'scaleX(-1)', 'skew(20deg)']) {
    await board.evaluate((element, transform) => {
      Object.assign(element.parentElement.style, { transform, width: 'fit-content', margin: '100px' });
      element.position = [1, -1, -1, -1, -1, 4];
    }, transform);
    await moveTo(0, 1);
    await page.mouse.down();
    await moveTo(2, 5);
    await page.mouse.up();
    assert.equal((await queensOf(board)).join(' '), '2,5 5,4', transform);
  }
});
