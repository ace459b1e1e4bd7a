// The law of `review`: it never blames a right solver, and never passes one that missed a solution.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { movesOf, review } from 'nqueens-wasm';
import { range } from './solvers.js';
import { attacks } from './support.js';

const CASES = Number(process.env.REVIEW_CASES ?? 1500);

function seeded(seed) {
  const below = (bound) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
  const shuffled = (list) =>
    list
      .map((item) => [below(1e9), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { below, shuffled, pick: (...choices) => choices[below(choices.length)] };
}

const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** A position, and a way to solve it. */
function anyKind({ below, pick, shuffled }) {
  const size = 3 + below(5);
  const [first, second, ...holes] = shuffled(range(size * size)).map((i) => [Math.floor(i / size), i % size]);
  const queens = pick([], [], [first], attacks(first, second) ? [first] : [first, second]);
  return {
    position: { size, queens, blocked: holes.slice(0, pick(0, 0, 3)) },
    expect: pick('all', 'one'),
    byColumns: pick(false, true),
    lines: pick('forward', 'backward', 'shuffled', 'tightest'),
    places: pick('forward', 'backward', 'shuffled', 'unused'),
    testsAfter: pick(false, true),
    removes: pick('every queen', 'safe queens', 'none'),
    givens: pick('set up', 'printed first', 'met in their line'),
    looksAhead: pick(false, false, true),
    base: pick(0, 1),
  };
}

/** Runs a solver. A `bug` refuses squares that it should take. Gives the log and the number of solutions found. */
function run(kind, { shuffled }, bug = () => false) {
  const { position, testsAfter, removes, base } = kind;
  const turn = ([row, column]) => (kind.byColumns ? [column, row] : [row, column]);
  const [size, givens, blocked] = [position.size, position.queens.map(turn), position.blocked.map(turn)];
  const [log, queens] = [[], []];
  let solutions = 0;
  const say = (verb, square) => {
    log.push([verb, ...turn(square).map((number) => number + base)].join(' '));
  };
  const isSafe = (square) => !blocked.some((hole) => same(hole, square)) && !queens.some((it) => attacks(it, square));
  const room = (line) => range(size).filter((place) => isSafe([line, place])).length;
  const ordered = (how) => ({ backward: range(size).reverse(), shuffled: shuffled(range(size)) })[how] ?? range(size);
  const lines = ordered(kind.lines);
  const fill = () => {
    const free = lines.filter((line) => queens.every(([taken]) => taken !== line));
    if (free.length === 0) return ++solutions && kind.expect === 'one';
    if (kind.looksAhead && free.some((line) => room(line) === 0)) return false;
    const [line] = kind.lines === 'tightest' ? free.sort((a, b) => room(a) - room(b)) : free;
    const given = givens.find(([taken]) => taken === line);
    const isLast = free.every((other) => other === line || givens.some(([taken]) => taken === other));
    const isUnused = (place) => kind.places !== 'unused' || queens.every(([, taken]) => taken !== place);
    for (const place of given ? [given[1]] : ordered(kind.places).filter(isUnused)) {
      const square = [line, place];
      const flaw = !given && bug(square, queens, isLast);
      const isTaken = isSafe(square) && !flaw;
      if (flaw === 'skipped' || !(isTaken || testsAfter)) continue;
      say('place', square);
      queens.push(square);
      if (isTaken && fill()) return true;
      queens.pop();
      if (removes === 'every queen' || (removes === 'safe queens' && isTaken)) say('remove', square);
    }
    return false;
  };
  for (const given of kind.givens === 'met in their line' ? [] : givens) {
    queens.push(given);
    if (kind.givens === 'printed first') say('place', given);
  }
  fill();
  return { log, solutions };
}

function forEachKind(seed, check) {
  const random = seeded(seed);
  for (let i = 0; i < CASES; i++) check(anyKind(random), random);
}

const reviewOf = ({ position, expect }, log) => review(position, `${log.join('\n')}\n`, { expect });
const about = (kind, log, found) => `${JSON.stringify(kind)}\n${log.slice(0, 40).join(', ')}\n${found.summary}`;

test('a right solver is never blamed, and its solutions are counted', () => {
  forEachKind(1, (kind, random) => {
    const { log, solutions } = run(kind, random);
    if (log.length === 0) return;
    const found = reviewOf(kind, log);
    assert.deepEqual([found.fault, found.solutions], [null, solutions], about(kind, log, found));
    if (kind.position.queens.length === 0 && solutions > 0) assert.ok(!found.inconclusive, about(kind, log, found));
  });
});

test('a right solver is not blamed where its log is cut short', () => {
  forEachKind(2, (kind, random) => {
    const { log: whole } = run(kind, random);
    const log = whole.slice(0, 1 + random.below(random.pick(10, whole.length)));
    if (log.length === 0) return;
    const found = reviewOf(kind, log);
    assert.ok(found.fault === null || found.inconclusive, about(kind, log, found));
  });
});

test('a log that shows every lift gets no other move', () => {
  forEachKind(3, (kind, random) => {
    const { log } = run({ ...kind, removes: 'every queen' }, random);
    if (!log.some((line) => line.startsWith('remove'))) return;
    const moves = [...movesOf(kind.position, log.join('\n'), { base: kind.base })];
    const lines = moves.map((move) => [move.kind, ...move.square.map((number) => number + kind.base)].join(' '));
    assert.deepEqual(lines, log, JSON.stringify(kind));
  });
});

test('a solver that missed a solution never passes', () => {
  forEachKind(4, (kind, random) => {
    const { size } = kind.position;
    const [line, place] = [random.below(size), random.below(size)];
    const bug = random.pick(
      (square) => square[1] === place && 'skipped',
      (square) => same(square, [line, place]) && 'skipped',
      (square, _, isLast) => square[1] === place && !isLast,
      ([r, c], queens, isLast) => !isLast && queens.some(([s, d]) => Math.abs(r - c) === Math.abs(s - d)),
      // A last queen who is placed and wrongly refused shows only where the solver should have stopped.
      (square) => square[1] === place && (kind.expect === 'one' || 'skipped'),
    );
    const { log, solutions } = run(kind, random, bug);
    if (log.length === 0 || solutions >= run(kind, random).solutions) return;
    if (kind.expect === 'one' && random.pick(false, true)) log.push('No solution');
    const found = reviewOf(kind, log);
    assert.ok(found.fault !== null, about(kind, log, found));
  });
});
