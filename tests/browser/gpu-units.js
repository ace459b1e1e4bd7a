// Runs in the page. It drives the package's device by hand, and counts each piece that it is given by plain search too.

import * as core from '../../build/core.js';
import { Device } from '../../www/lib/gpu/device.ts';
import { emptyReport } from './gpu-report.js';

/** The words of `Half` and `HalfReport` in `src/count/gpu/shared.wgsl`. */
const HALF = {
  words: 376,
  height: 2,
  columns: 3,
  band: 4,
  topOnce: 9,
  top: 10,
  once: 12,
  twice: 16,
  open: 20,
  squares: 36,
};
const REPORT = { head: 4, words: 9, sum: 5 };
const MOST_ROWS = 13;
const LARGEST_WHOLE = 15;

/** The signatures of a half by their roles, each as a low and a high word. */
function list(half) {
  const lists = { tops: [], once: [], twice: [] };
  const columns = [...Array(32).keys()].filter((column) => (half[HALF.columns] >> column) & 1);
  const place = (row, taken, left, right, low, high) => {
    if (row === half[HALF.height]) {
      const within = (span) => (high - half[span]) >>> 0 < half[span + 1];
      const add = (role) => lists[role].push(low, high & 0xfffff);
      if (within(HALF.top)) add('tops');
      if ((within(HALF.top) && half[HALF.topOnce]) || within(HALF.once) || within(HALF.once + 2)) add('once');
      if (within(HALF.twice) || within(HALF.twice + 2)) add('twice');
      return;
    }
    for (let rank = 0; rank < columns.length; rank++) {
      const [queen, at] = [1 << columns[rank], HALF.squares + 2 * (row * MOST_ROWS + rank)];
      if (!(queen & half[HALF.open + row] & ~(taken | left | right))) continue;
      place(
        row + 1,
        taken | queen,
        (left | queen) << 1,
        (right | queen) >>> 1,
        low | half[at],
        (high + half[at + 1]) | 0,
      );
    }
  };
  place(0, 0, 0, 0, 0, half[HALF.band] | 0);
  return { tops: Int32Array.from(lists.tops), once: Int32Array.from(lists.once), twice: Int32Array.from(lists.twice) };
}

function pairs(tops, bottoms) {
  let count = 0;
  for (let top = 0; top < tops.length; top += 2) {
    const [low, high] = [tops[top], tops[top + 1]];
    for (let bottom = 0; bottom < bottoms.length; bottom += 2) {
      if ((low & bottoms[bottom]) === 0 && (high & bottoms[bottom + 1]) === 0) count++;
    }
  }
  return count;
}

function startCount(size, adapter) {
  const board = core.PositionHandle.fromSquares(size, new Uint32Array(), new Uint32Array());
  const query = core.Query.count(board, false);
  query.chooseGpu('always');
  query.addGpu(adapter);
  return query;
}

/** For each size, the sum of each half of each piece: of all units up to size 15, and of some parts of one beyond. */
export async function compareUnits(sizes) {
  core.initSync({ module: await (await fetch('core.wasm')).arrayBuffer() });
  const device = new Device();
  const adapter = await device.find();
  await device.open(startCount(20, adapter).gpuSetup());
  const results = [];
  for (const size of sizes) {
    const [query, onGpu, onCpu] = [startCount(size, adapter), [], []];
    // On a clock that races, submissions stay as small as they can be, and so large units are cut into small parts.
    const tick = size <= LARGEST_WHOLE ? 0.001 : 1000;
    for (let now = 0; size <= LARGEST_WHOLE || onCpu.filter((sum) => sum > 0).length < 2; now += tick) {
      const submission = query.nextSubmission(now);
      if (!submission) break;
      const lists = Array.from({ length: submission.halves }, (_, half) =>
        list(submission.input.subarray(half * HALF.words)),
      );
      const sums = lists.map(
        ({ tops }, half) => pairs(tops, lists[half ^ 1].once) + 2 * pairs(tops, lists[half ^ 1].twice),
      );
      // Many small parts have no solution, and are not worth the adapter's time.
      const isSkipped = size > LARGEST_WHOLE && sums.every((sum) => sum === 0);
      const report = isSkipped ? emptyReport(submission) : await device.run(submission);
      if (!isSkipped) {
        onCpu.push(...sums);
        onGpu.push(...sums.map((_, half) => report[REPORT.head + half * REPORT.words + REPORT.sum]));
      }
      query.receiveReport(report, now + tick);
    }
    results.push({ size, onGpu, onCpu, units: Number(/span=0-(\d+)/.exec(query.checkpoint())[1]) });
  }
  return results;
}
