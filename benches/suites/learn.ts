// Learn at full speed in Chromium, with no graphics card, and the package's steps beside a plain JavaScript generator.

import { ok } from 'node:assert';
import { type Method, replay, trace } from 'nqueens-wasm';
import type { Page } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.js';
import { OURS } from '../checkouts.js';
import { duration, figure, interleave, type Row, speedUp, time } from '../measure.js';
import { inPage, longestStall } from '../page.js';

const PLAYED_MILLISECONDS = 1500;
/** Size 20 is the largest with costs on its squares, 32 with a cell for each, and 64 the largest of all. */
const RUNS: [Method, size: number][] = [
  ['backtracking', 12],
  ['backtracking', 64],
  ['forward-checking', 32],
  ['forward-checking', 64],
  ['fewest-options', 64],
  ['arc-consistency', 64],
  ['hill-climbing', 20],
  ['min-conflicts', 64],
  ['annealing', 20],
  ['annealing', 64],
];
/** The steps of backtracking on size 10: its 35,538 queens placed and lifted, the squares skipped, and 724 solutions. */
const STEPS_10 = 384_412;

/** Plays flat out for a while, or to the end of the run. It gives the steps, and the seconds that they took. */
function play(page: Page): Promise<{ steps: number; seconds: number; hasEnded: boolean }> {
  return page.evaluate(async (milliseconds) => {
    const search = document.querySelector('n-queens-search') as HTMLElementTagNameMap['n-queens-search'];
    const button = search.shadowRoot?.querySelector('[part~=play]') as HTMLElement;
    search.pace = { speed: Infinity, pausesAtSolutions: false };
    const start = performance.now();
    button.click();
    while (search.activity === 'playing' && performance.now() - start < milliseconds)
      await new Promise((resolve) => setTimeout(resolve, 10));
    const result = {
      steps: search.run.step,
      seconds: (performance.now() - start) / 1000,
      hasEnded: search.activity === 'paused',
    };
    search.run = {};
    return result;
  }, PLAYED_MILLISECONDS);
}

/** What a lecturer would write by hand. */
function* plainSteps(size: number, columns: number[] = []): Generator<object> {
  const row = columns.length;
  if (row === size) return yield { kind: 'solution' };
  for (let column = 0; column < size; column++) {
    const other = columns.findIndex((at, above) => at === column || Math.abs(at - column) === row - above);
    if (other >= 0) {
      yield { kind: 'reject', square: [row, column], attacker: [other, columns[other]] };
    } else {
      yield { kind: 'place', square: [row, column] };
      yield* plainSteps(size, [...columns, column]);
      yield { kind: 'remove', square: [row, column] };
    }
  }
}

function countSteps(steps: Iterable<unknown>): number {
  let count = 0;
  for (const _ of steps) count++;
  return count;
}

function seekEnd(size: number): number {
  const run = replay(size);
  while (!run.seek(Infinity).isOver);
  return run.seek(Infinity).steps;
}

export default async function* (): AsyncIterable<Row> {
  const { plain, traced, sought } = await interleave(3, {
    plain: () => time(() => countSteps(plainSteps(10)), STEPS_10),
    traced: () => time(() => countSteps(trace(10)), STEPS_10),
    sought: () => time(() => seekEnd(10), STEPS_10),
  });
  yield { measure: '`trace(10)`, against a plain generator', result: speedUp(traced, plain) };
  yield { measure: '`replay(10)` to its end, against the same', result: speedUp(sought, plain) };

  const browser = await launchChromium();
  try {
    for (const [method, size] of RUNS) {
      const measure = async (page: Page): Promise<Row> => {
        await page.waitForTimeout(300);
        let played = { steps: 0, seconds: 0, hasEnded: false };
        const stall = await longestStall(page, async () => {
          played = await play(page);
        });
        const { steps, seconds, hasEnded } = played;
        ok(steps > 0);
        const pace = hasEnded
          ? `all ${figure(steps)} steps in ${duration(seconds)}`
          : `${figure(steps / seconds)} steps/s`;
        return {
          measure: `Learn flat out: ${method}, size ${size}`,
          result: `${pace}; longest stall ${duration(stall)}`,
          target: `${hasEnded ? '' : '100,000 steps/s; '}under 50 ms`,
          met: stall < 0.05 && (hasEnded || steps / seconds >= 100_000),
        };
      };
      yield await inPage(browser, `${OURS.page}#v=2&mode=learn&size=${size}&method=${method}`, measure);
    }
  } finally {
    await browser.close();
  }
}
