// <n-queens-board> in a host's page, under a strict Content-Security-Policy.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finger, middle, PHONE, pixel, QUEEN, queensOf, STRICT, useEmbed } from './embed.js';
import { cell, faultsOfAccess, nextFrame, ROOT, reads } from './support.js';

const { open, embed } = useEmbed();

test('a click toggles a queen and fires change, and setting the position fires nothing', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="4" controls></n-queens-board>', { policy: STRICT });
  await board.evaluate((element) => Object.assign(element, { position: ['.Q..', '...Q', 'Q...', '....'] }) && 0);
  await cell(board, 3, 2).click();
  await reads(board.locator('[part=verdict]'), /Solved/);
  await cell(board, 0, 1).click();
  const changes = await page.evaluate(() => changes);
  assert.deepEqual(
    changes.map(({ verdict }) => verdict.status),
    ['solved', 'incomplete'],
  );
  assert.deepEqual(changes[1].position, {
    size: 4,
    queens: [
      [1, 3],
      [2, 0],
      [3, 2],
    ],
    blocked: [],
  });
});

for (const size of [8, 40]) {
  test(`clicks land on their square after the page shifts, scrolls and is scaled, at size ${size}`, async (t) => {
    const { page, board } = await embed(t, `<n-queens-board size="${size}"></n-queens-board>`);
    const styles = [
      {},
      { margin: '137px 0 3000px 91px' },
      { transform: 'scale(0.6, 1.2)' },
      { transform: '', zoom: '1.3' },
    ];
    const expected = [];
    for (const [row, style] of styles.entries()) {
      await board.evaluate(
        (element, [row, style]) => {
          Object.assign(element.style, style);
          scrollTo(0, 30 * row);
        },
        [row, style],
      );
      await nextFrame(page);
      expected.push([row, size - 1 - row]);
      await page.mouse.click(...(await middle(board, size, ...expected.at(-1))));
      assert.deepEqual(await queensOf(board), expected);
    }
  });
}

test('a board made while hidden is drawn when it is shown, sharp at any pixel ratio', async (t) => {
  const markup = '<div hidden><n-queens-board size="4" queens="a4"></n-queens-board></div>';
  const { page, board } = await embed(t, markup, { deviceScaleFactor: 2.5 });
  await page.evaluate(() => document.querySelector('div').removeAttribute('hidden'));
  await nextFrame(page);
  const [pixels, points] = await board.locator('canvas').evaluate((canvas) => [canvas.width, canvas.clientWidth]);
  assert.deepEqual([pixels, points], [960, 384]);
  assert.deepEqual(await pixel(board, 0.125, 0.15), QUEEN);
});

test('queens that attack each other are joined by a line', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="5" queens="a5 e1"></n-queens-board>');
  const [red, green] = await pixel(board, 0.5, 0.5);
  assert.ok(red > 2 * green);
  await board.evaluate((element) => element.setAttribute('assist', 'none'));
  await nextFrame(page);
  assert.deepEqual(await pixel(board, 0.5, 0.5), [0xb7, 0xc7, 0xb5]);
});

test('a change of a custom property redraws the canvas', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="4"></n-queens-board>');
  await page.evaluate(() => document.body.style.setProperty('--queens-light', 'hsl(240 100% 50%)'));
  while (String(await pixel(board, 0.125, 0.125)) !== '0,0,255') await nextFrame(page);
  assert.deepEqual(await pixel(board, 0.375, 0.125), [0xb7, 0xc7, 0xb5]);
});

test('a screen reader can tell each square, and play by keyboard with one tab stop', async (t) => {
  const markup = '<n-queens-board size="6" queens="b6" blocked="f1" locked></n-queens-board><button>After</button>';
  const { page, board } = await embed(t, markup);
  const names = await board.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  assert.equal(new Set(names).size, 36);
  assert.equal(names[1], 'b6, row 0, column 1: queen, given');
  assert.equal(names[35], 'f1, row 5, column 5: blocked');
  for (const key of ['Tab', 'ArrowUp', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await reads(board.getByRole('status'), /Placed a queen on \(1, 0\).*antidiagonal/);
  assert.match(await cell(board, 1, 0).getAttribute('aria-label'), /queen, in conflict/);
  for (const key of ['Control+z', 'End', 'ArrowLeft', 'Enter', 'Tab']) await page.keyboard.press(key);
  assert.deepEqual(await queensOf(board), [
    [0, 1],
    [1, 4],
  ]);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'After');
  // A screen reader's click has no coordinates.
  await cell(board, 5, 2).evaluate((element) => element.click());
  assert.deepEqual((await queensOf(board)).at(-1), [5, 2]);
  assert.deepEqual(await faultsOfAccess(page), []);
});

test('past size 32 the keyboard still plays, and each square is spoken', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="33"></n-queens-board>');
  assert.equal(await board.getByRole('gridcell').count(), 0);
  for (const key of ['Tab', 'End', 'ArrowDown']) await page.keyboard.press(key);
  await reads(board.getByRole('status'), 'ag32, row 1, column 32: empty');
  await page.keyboard.press('Enter');
  assert.deepEqual(await queensOf(board), [[1, 32]]);
});

test('locked queens stay, blocked squares take none, and a read-only board takes no move', async (t) => {
  const { page, board } = await embed(
    t,
    '<n-queens-board size="6" queens="b6" blocked="a1" locked controls></n-queens-board>',
  );
  for (const square of [
    [0, 1],
    [5, 0],
    [2, 2],
  ])
    await cell(board, ...square).click();
  await board.getByRole('button', { name: 'Clear' }).click();
  await board.evaluate((element) => element.toggleAttribute('readonly'));
  await cell(board, 3, 3).click();
  await page.keyboard.press('Control+z');
  assert.deepEqual(await board.evaluate((element) => element.position), {
    size: 6,
    queens: [[0, 1]],
    blocked: [[5, 0]],
  });
  assert.equal(await page.evaluate(() => changes.length), 2);
});

test('a queen is dragged to another square or off the board, each as one move', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="4" queens="a4 d4" controls></n-queens-board>');
  for (const [from, to] of [
    [
      [0, 0],
      [2, 1],
    ],
    [
      [0, 3],
      [0, 6],
    ],
  ]) {
    await page.mouse.move(...(await middle(board, 4, ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await middle(board, 4, ...to)), { steps: 4 });
    await page.mouse.up();
  }
  assert.deepEqual(await queensOf(board), [[2, 1]]);
  for (const name of ['Undo', 'Undo', 'Redo']) await board.getByRole('button', { name }).click();
  assert.deepEqual(await queensOf(board), [
    [0, 3],
    [2, 1],
  ]);
});

test('a hint never asks to lift a locked queen, and Solve keeps it', async (t) => {
  const { board } = await embed(t, '<n-queens-board size="6" queens="b6" locked controls></n-queens-board>');
  // These two belong to another solution, so that lifting b6 alone would do.
  await board.evaluate((element) =>
    element.play({
      size: 6,
      queens: [
        [0, 1],
        [1, 5],
        [3, 4],
      ],
    }),
  );
  await board.getByRole('button', { name: 'Hint' }).click();
  await reads(board.locator('[part=verdict]'), 'Lift the queens on (1, 5) and (3, 4)');
  await board.evaluate((element) => element.solve());
  await reads(board.locator('[part=verdict]'), 'No solution keeps these queens');
  await board.evaluate((element) => element.clear() ?? element.solve());
  assert.deepEqual(
    (await queensOf(board)).map(([, column]) => column),
    [1, 3, 5, 0, 2, 4],
  );
});

test('a slow answer never lands on a newer position', async (t) => {
  const { board } = await embed(t, '<n-queens-board size="8"></n-queens-board>');
  const outcome = await board.evaluate(async (element) => {
    const solving = element.solve();
    element.setAttribute('size', '6');
    await solving;
    const hinting = element.hint();
    element.position = 5;
    await hinting;
    return [element.position, element.marks];
  });
  assert.deepEqual(outcome, [{ size: 5, queens: [], blocked: [] }, []]);
});

test('the heatmap gives the solutions through each square', async (t) => {
  const { board } = await embed(t, '<n-queens-board size="8" assist="heatmap"></n-queens-board>');
  await board.getByRole('gridcell', { name: 'a8, row 0, column 0: empty, in 4 solutions' }).waitFor();
  assert.match(await cell(board, 0, 3).getAttribute('aria-label'), /in 18 solutions/);
});

test('two boards do not disturb each other, and a board that is moved works on, in another frame too', async (t) => {
  const { page, board } = await embed(
    t,
    '<n-queens-board size="4"></n-queens-board><n-queens-board size="5"></n-queens-board>',
  );
  const second = page.locator('n-queens-board[size="5"]');
  await cell(second, 1, 1).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  assert.deepEqual(await queensOf(board), []);
  await second.evaluate((element) => {
    for (let move = 0; move < 3; move++) document.body.prepend(element);
  });
  await cell(second, 4, 4).click();
  assert.deepEqual(await queensOf(second), [
    [1, 1],
    [2, 1],
    [4, 4],
  ]);
  assert.equal(await page.evaluate(() => changes.length), 3);

  await second.evaluate((element) => {
    const frame = Object.assign(document.createElement('iframe'), { width: 500, height: 500 });
    document.body.prepend(frame);
    frame.contentDocument.body.append(element);
  });
  const framed = page.frameLocator('iframe').locator('n-queens-board');
  await cell(framed, 0, 4).click();
  await nextFrame(page);
  assert.deepEqual(await pixel(framed, 0.9, 0.12), [0xb9, 0x34, 0x18]);
});

test('hundreds of boards added and removed leave no listeners, nodes or memory behind', async (t) => {
  const { page } = await embed(t, '');
  const devtools = await page.context().newCDPSession(page);
  const churn = async (boards) => {
    for (let made = 0; made < boards; made += 100) {
      await page.evaluate(() => {
        const main = document.querySelector('main');
        main.innerHTML = '<n-queens-board size="4" queens="a1" controls zoomable></n-queens-board>'.repeat(100);
        globalThis.made = [...(globalThis.made ?? []), new WeakRef(main.firstChild)];
      });
      await nextFrame(page);
      await page.evaluate(() => document.querySelector('main').replaceChildren());
    }
    for (let round = 0; round < 3; round++) {
      await nextFrame(page);
      await devtools.send('HeapProfiler.collectGarbage');
    }
    return { ...(await devtools.send('Memory.getDOMCounters')), ...(await devtools.send('Runtime.getHeapUsage')) };
  };
  const before = await churn(100);
  const after = await churn(200);
  assert.equal(await page.evaluate(() => made.filter((board) => board.deref()).length), 0);
  assert.ok(after.jsEventListeners <= before.jsEventListeners, `${after.jsEventListeners} listeners`);
  assert.ok(after.nodes <= before.nodes, `${after.nodes} nodes`);
  assert.ok(after.usedSize - before.usedSize < 2e5, `the heap grew by ${after.usedSize - before.usedSize} bytes`);
});

test('a property set before the script loads is kept, and loading the script twice is harmless', async (t) => {
  const early = `document.querySelector('n-queens-board').position = [1, 3, 0, -1]`;
  const { page, board } = await embed(t, '<n-queens-board size="9"></n-queens-board>', { early });
  await page.addScriptTag({ url: 'nqueens.js' });
  await cell(board, 3, 2).click();
  assert.equal(await page.evaluate(() => changes[0].verdict.status), 'solved');
});

test('a right-to-left page does not mirror the board', async (t) => {
  const { page, board } = await embed(t, '<div dir="rtl"><n-queens-board size="4"></n-queens-board></div>');
  await page.mouse.click(...(await middle(board, 4, 0, 0)));
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  assert.deepEqual(await queensOf(board), [
    [0, 0],
    [0, 1],
  ]);
});

test('a bad attribute shows a message as text, and a good one mends the board', async (t) => {
  const { board } = await embed(t, '<n-queens-board></n-queens-board>');
  const bad = [
    ['size', '8.5'],
    ['size', '-1'],
    ['size', '1e99'],
    ['size', '1000001'],
    ['size', '<b>8</b>'],
    ['queens', 'z99'],
    ['assist', '<img src=x>'],
  ];
  for (const [name, value] of bad) {
    await board.evaluate(
      (element, [name, value]) => {
        element.setAttribute('size', '8');
        element.setAttribute(name, value);
      },
      [name, value],
    );
    await reads(board.getByRole('alert'), `The ${name} attribute`);
    if (name !== 'queens') await reads(board.getByRole('alert'), value.replace('1000001', '1,000,001'));
    assert.equal(await board.locator('img, b').count(), 0);
    await board.evaluate((element, name) => element.removeAttribute(name), name);
    assert.equal(await board.getByRole('gridcell').count(), 64);
  }
});

test('a bad value for a property or a method is refused, and the position is kept', async (t) => {
  const { board } = await embed(t, '<n-queens-board size="4" queens="a1"></n-queens-board>');
  const codes = await board.evaluate((element) => {
    const position = (value) => () => Object.assign(element, { position: value });
    const attempts = [
      ...[false, 8.5, new Int32Array([0, 2]), new Int32Array(0)].map(position),
      position({
        size: 4,
        queens: [
          [0, 0],
          [0, 0],
        ],
        blocked: [],
      }),
      position({ size: 4, queens: [[0, 4]], blocked: [] }),
      position({ size: 4, queens: [], blocked: [], queen: [] }),
      () => Object.assign(element, { marks: [{ kind: 'hint', squares: [[4, 0]] }] }),
      () => element.play(5),
      () => element.reveal([0.5, 0]),
    ];
    return attempts.map((attempt) => {
      try {
        return attempt() ?? 'accepted';
      } catch (error) {
        return error.code;
      }
    });
  });
  assert.deepEqual(codes, Array(10).fill('invalid-input'));
  assert.deepEqual(await queensOf(board), [[3, 0]]);
});

test('a finger on the board scrolls the page, taps a square, and drags a queen once it has rested on her', async (t) => {
  const markup = `<n-queens-board size="4"></n-queens-board>${'<p>Text</p>'.repeat(80)}`;
  const { page, board } = await embed(t, markup, PHONE);
  const move = await finger(page);
  const swipe = async (from, to, rest) => move(await middle(board, 4, ...from), await middle(board, 4, ...to), rest);
  await page.touchscreen.tap(...(await middle(board, 4, 3, 0)));
  await page.waitForFunction(() => changes.length === 1);
  await nextFrame(page);
  await swipe([3, 0], [1, 0], () => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400))));
  await page.waitForFunction(() => changes.length === 2);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe([3, 2], [0, 2]);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await queensOf(board), [[1, 0]]);
});

test('clicks find their square on a board that is zoomed and panned', async (t) => {
  const { page, board } = await embed(t, '<n-queens-board size="1000" zoomable></n-queens-board>');
  await board.evaluate((element) => element.reveal([700, 300]));
  await nextFrame(page);
  const [x, y] = await middle(board, 1, 0, 0);
  await page.mouse.click(x, y);
  // Squares are now 30 pixels wide.
  await page.mouse.move(x + 60, y + 60);
  await page.mouse.down();
  await page.mouse.move(x - 30, y, { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(x, y);
  assert.deepEqual(await queensOf(board), [
    [700, 300],
    [702, 303],
  ]);
});

test('twenty boards start no worker until one is needed', async (t) => {
  const early = `globalThis.started = 0;
    Worker = class extends Worker { constructor(url) { super(url); started++ } }`;
  const { page, board } = await embed(t, '<n-queens-board size="6" controls></n-queens-board>'.repeat(20), { early });
  await cell(board, 0, 1).click();
  assert.equal(await page.evaluate(() => started), 0);
  await board.evaluate((element) => element.hint());
  assert.equal(await page.evaluate(() => started), 1);
});

test('the lesson works from disk, on a phone', async (t) => {
  const page = await open(t, new URL('examples/lesson.html', ROOT), { viewport: { width: 360, height: 740 } });
  for (const [row, column] of [1, 3, 0, 2].entries()) await cell(page.locator('#first'), row, column).click();
  await page.getByRole('img', { name: 'Queens in columns 2, 0, 3 and 1' }).waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await faultsOfAccess(page), []);
});
