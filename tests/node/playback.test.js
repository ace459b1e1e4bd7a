// The pace of a playback, on a clock that the test moves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { replay } from 'nqueens-wasm';
import { importSources } from './sources.js';

const { Playback } = await importSources('www/base', ['playback']);

/** Gives a playback, and `frames`, which runs it for so many frames of 20 ms. Each look at the clock takes `cost` ms. */
function start(size, cost = 0) {
  let now = 0;
  const playback = new Playback(replay(size), () => (now += cost));
  const frames = (count, speed, pausesAtSolutions = false) => {
    for (let frame = 0; frame < count; frame++) {
      now += 20;
      playback.tick({ speed, pausesAtSolutions });
    }
    return playback.statistics.steps;
  };
  return { playback, frames };
}

test('play takes one step at once, and then keeps its speed', () => {
  for (const speed of [2, 30, 100_000]) {
    const { playback, frames } = start(20);
    playback.play();
    assert.ok(Math.abs(frames(100, speed) - (1 + 2 * speed)) <= 1, `at ${speed}`);
  }
});

test('a slice ends on time, and the steps that did not fit are not owed', () => {
  const { playback, frames } = start(30, 1);
  playback.play();
  const reached = frames(3, Infinity);
  assert.ok(reached > 0 && reached < 10_000);
  assert.equal(frames(1, 1), reached);
});

test('a seek passes over solutions, forwards and back, while play and a skip stop at them', () => {
  const { playback, frames } = start(6);
  const state = () => [playback.activity, playback.statistics.solutions];
  playback.seek(1000);
  assert.equal(frames(1, 1, true), 1000);
  playback.seek(0);
  assert.equal(frames(1, 1, true), 0);
  playback.skip();
  frames(5, 1);
  assert.deepEqual(state(), ['paused', 1]);
  playback.play();
  frames(5, Infinity, true);
  assert.deepEqual(state(), ['paused', 2]);
  playback.play();
  frames(5, Infinity);
  assert.deepEqual([...state(), playback.statistics.isOver], ['paused', 4, true]);
});

test('a run shows each step once, and nothing after a pause', async () => {
  let now = 0;
  const playback = new Playback(replay(8), () => (now += 10));
  const shown = [];
  playback.play(0);
  playback.run(
    () => ({ speed: 2, pausesAtSolutions: false }),
    () => shown.push(playback.step) === 4 && playback.toggle(),
  );
  while (playback.activity === 'playing') await sleep(1);
  await sleep(10);
  assert.deepEqual(shown, [0, 1, 2, 3]);
});
