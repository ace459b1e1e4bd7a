// What the page says, and how it fits a phone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { address, deliver, enter, linkOf, pick, press, visit } from './page.js';
import { cell, nextFrame, reads, useChromium } from './support.js';

const open = useChromium();
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

async function assertInView(page, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    const fits = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert.ok(fits, `${selector} is at ${JSON.stringify(box)}`);
  }
}

test('a phone shows the board, the verdict, Undo and Hint at once, with six tabs, either way up', async (t) => {
  const page = await open(t, address(), phone(390, 664));
  await reads(page.locator('#play-verdict'), 'Tap a square');
  await page.locator('nav').evaluate((nav) => {
    if (nav.children.length < 6) nav.append(Object.assign(nav.firstChild.cloneNode(), { id: '', text: 'Puzzle' }));
  });
  await assertInView(page, '#board', '#play-verdict', '#play-undo', '#play-hint');
  const tops = await page.locator('nav a').evaluateAll((tabs) => tabs.map((tab) => tab.offsetTop));
  assert.equal(new Set(tops).size, 1);
  await page.setViewportSize({ width: 750, height: 342 });
  await assertInView(page, '#board', '#play-verdict');
  await press(page, 'Share');
  await press(page, 'Copy HTML');
  await reads(page.locator('#share-status'), /cop/);
  await assertInView(page, '#share-status');
});

test('at 320 pixels the header is one row, and so are the tabs', async (t) => {
  const page = await open(t, address(), phone(320, 568));
  for (const selector of ['nav a', 'header > button, #size']) {
    const tops = await page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    assert.equal(new Set(tops).size, 1, selector);
  }
});

test('however far a phone zooms in, the labels of columns stand apart', async (t) => {
  const prepare = () => {
    globalThis.labels = [];
    const pen = CanvasRenderingContext2D.prototype;
    pen.fillText = new Proxy(pen.fillText, {
      apply: (_, context, [text, right]) => {
        const { width } = context.measureText(text);
        if (context.textAlign !== 'start' && context.textAlign !== 'left') labels.push({ text, right, width });
      },
    });
  };
  const page = await open(t, address('size=9000'), { ...phone(360, 640), prepare });
  await page.locator('#board').evaluate((board) => board.reveal([5000, 5000]));
  let seen = 0;
  for (const key of '+++-----') {
    await nextFrame(page);
    await page.evaluate(() => labels.splice(0) && document.querySelector('#board').focus());
    await page.keyboard.press(key);
    await nextFrame(page);
    const drawn = await page.evaluate(() => labels);
    for (const [index, { text, right, width }] of drawn.entries()) {
      if (!(drawn[index - 1]?.right < right)) continue;
      assert.ok(right - width - drawn[index - 1].right >= (2 * width) / text.length, JSON.stringify(drawn));
      seen++;
    }
  }
  assert.ok(seen > 0);
});

test('the notice about a link covers nothing, and the board stays put as it goes', async (t) => {
  for (const [screen, place] of [
    [phone(360, 640), 'size=6'],
    [{}, 'size=6'],
    [{}, 'mode=learn&size=7'],
  ]) {
    const page = await open(t, address(place), screen);
    await cell(page.locator('n-queens-board:visible'), 0, 0).click();
    await page.goto(address(`${place}&at=9&queens=2-2`));
    await reads(page.getByRole('alert'), 'Your own work is kept');
    const notice = await page.locator('#notice').boundingBox();
    for (const part of await page.locator('.panel :is(h2, p, button, dd):visible, n-queens-board:visible').all()) {
      const { x, y, width, height } = await part.boundingBox();
      const isClear = x + width <= notice.x || y + height <= notice.y || y >= notice.y + notice.height;
      assert.ok(isClear, await part.textContent());
    }
    const board = await page.locator('#board').boundingBox();
    await press(page, 'Dismiss');
    assert.deepEqual(await page.locator('#board').boundingBox(), board);
  }
});

test('a long notice has the whole width of a phone, with its buttons below', async (t) => {
  const page = await open(t, address(), phone(360, 640));
  await cell(page.locator('#board'), 0, 0).click();
  await page.goto(`${address()}#size=6`);
  await reads(page.getByRole('alert'), 'cut short');
  await page.getByRole('button', { name: 'Back to my work' }).waitFor();
  assert.ok((await page.getByRole('alert').boundingBox()).width > 280);
});

test('on a phone, the marks of a class come into view when its files are opened', async (t) => {
  const page = await open(t, address('mode=check'), phone(360, 640));
  await page.getByRole('button', { name: 'Open files' }).scrollIntoViewIfNeeded();
  const files = ['ada', 'bob'].map((name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('[1, 3, 0, 2]') }));
  await page.locator('#check-file').setInputFiles(files);
  await reads(page.locator('#check-class-title'), '2 of 2');
  await assertInView(page, '#check-class-title', '#check-papers');
});

test('a narrow phone shows all of Puzzle’s buttons, and every column of Compare', async (t) => {
  const page = await open(t, address('mode=puzzle'), phone(320, 568));
  await assertInView(page, '#puzzle-hint', '#puzzle-more');
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'Learn');
  await pick(page, 'Compare');
  await reads(page.locator('#compare-body'), '31');
  assert.ok(await page.locator('#compare-scroller').evaluate((box) => box.scrollWidth <= box.clientWidth));
});

test('with text twice as large, no mode scrolls sideways', async (t) => {
  const page = await open(t, address(), phone(390, 664));
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  for (const tab of await page.locator('nav a').all()) {
    await tab.click();
    if ((await tab.textContent()) === 'Solutions') await page.locator('#solutions-classes').waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, await tab.textContent());
  }
  await press(page, 'Share');
  assert.ok(await page.locator('#share').evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
});

test('Check takes squares at their own size, and refuses a workbook or an empty file without losing the text', async (t) => {
  const page = await open(t, address());
  await visit(page, 'Check');
  await page.locator('#check-text').fill('b4 d3 a2 c1');
  await reads(page.locator('#check-title'), 'A valid solution');
  const workbook = Buffer.from('504b03041400060008000000210062ee9d685e01000090040000130008025b436f6e74656e74', 'hex');
  for (const [name, buffer, words] of [
    ['answer.xlsx', workbook, /answer\.xlsx.*save it as CSV/],
    ['answer.txt', Buffer.alloc(0), /answer\.txt.*empty/],
  ]) {
    await page.locator('#check-file').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
    await reads(page.getByRole('alert'), words);
    assert.equal(await page.locator('#check-text').inputValue(), 'b4 d3 a2 c1');
  }
});

test('a fault names what it repeats, its line and the base of the answer, and a stray board sets no size', async (t) => {
  const page = await open(t, address());
  const lines = [
    '[2, 4, 1, 3]',
    '[2, 4, 6, 1, 3, 5]',
    '[3, 6, 2, 5, 1, 4]',
    '[4, 1, 5, 2, 6, 3]',
    '[3, 6, 2, 5, 1, 4]',
  ];
  await deliver(page, 'paste', lines.join('\n'));
  await reads(page.locator('#check-reading'), 'at size 6');
  await reads(page.locator('#check-faults'), /Board 1 The board has size 4, but size 6.*Missing .*5, 3, 1, 6, 4, 2/);
  await page.getByRole('button', { name: 'Board 5 This board repeats board 3' }).click();
  await reads(page.locator('#check-excerpt'), /^Line 5:/);
  const start = await page.locator('#check-text').evaluate((area) => area.selectionStart);
  assert.equal(start, lines.slice(0, 4).join('\n').length + 1);
});

test('Play blames a blocked square, says what a pair means, and leaves speaking a hint to the board', async (t) => {
  const page = await open(t, address('size=4&queens=0-1&blocked=1-3'));
  await reads(page.locator('#play-outlook'), /Dead end.*because of the blocked square/);
  await reads(page.locator('#play-legend'), 'means row 2, column 5');
  await press(page, 'Hint');
  await reads(page.locator('#play-outlook'), 'Lift the queen');
  assert.equal(await page.getByRole('status').filter({ hasText: 'Lift the queen' }).count(), 1);
  await pick(page, 'No help');
  await cell(page.locator('#board'), 2, 1).click();
  await reads(page.locator('#play-title'), '2 of 4 placed');
  assert.equal(
    await page
      .getByRole('status')
      .filter({ hasText: /share|Dead end/ })
      .count(),
    0,
  );
});

test('Find row forgets a board that has changed, and the Link field holds a long link whole', async (t) => {
  const page = await open(t, address('size=500'));
  await enter(page, 'Find row', '3');
  await reads(page.locator('#row-message'), 'no queen');
  await press(page, 'Solve');
  await reads(page.locator('#play-title'), 'Solved');
  assert.equal(await page.locator('#row-message').textContent(), '');
  assert.equal(new URL(await linkOf(page)).hash.split('.').length, 500);
});

test('Share during a solve waits for the board, and Stop ends a solve', async (t) => {
  const page = await open(t, address('size=20000'));
  const clickBoth = (second) =>
    page.evaluate((second) => {
      for (const id of ['play-solve', second]) document.getElementById(id).click();
      return [
        document.querySelector('#share-download').ariaDisabled,
        document.querySelector('#share-status')?.textContent,
      ];
    }, second);
  await clickBoth('play-stop');
  await reads(page.locator('#play-outlook'), 'Stopped');
  assert.deepEqual(await clickBoth('share-open'), ['true', 'The board is still being solved…']);
  await page.waitForFunction(() => /^\[\d+, ?\d/.test(document.querySelector('#share-preview').value));
});

test('Next stays put as its caption grows, the jump field takes its own commas, and a far jump has Stop', async (t) => {
  const page = await open(t, address('mode=solutions&size=12&at=1233'), phone(390, 664));
  const next = page.locator('#solutions-next');
  await reads(page.locator('#solutions-words'), 'Number 1,234 has');
  const place = () => next.evaluate((button) => button.getBoundingClientRect().top + scrollY);
  const before = await place();
  await press(page, 'Turned a quarter anticlockwise');
  assert.equal(await place(), before);
  await page.locator('#solutions-jump').focus();
  for (const key of ['End', '5', 'Enter']) await page.keyboard.press(key);
  await reads(page.locator('#solutions-words'), 'Number 12,345 has');
  await page.goto(address('mode=solutions&size=24&at=900000000'));
  await press(page, 'Stop');
  await reads(page.locator('#solutions-words'), 'Stopped');
});

test("Learn's arrow keys work at once, and a far link says that it is seeking", async (t) => {
  const page = await open(t, address('mode=learn'));
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await reads(page.locator('.tallies dd').first(), /^1$/);
  await page.goto(address('mode=learn&size=40&at=9000000000'));
  await reads(page.locator('[part=title]'), 'Seeking');
  await press(page, 'Stop');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
});
