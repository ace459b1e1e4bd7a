// Published counts, and a slow oracle that shares nothing with the package.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { QueensError } from 'nqueens-wasm';

/** OEIS A000170, by size: all solutions. */
export const ALL = [
  1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624,
].map(BigInt);
/** OEIS A002562, by size: solutions up to rotation and reflection. */
export const UNIQUE = [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955].map(BigInt);

/** The text of a file in tests/fixtures/. */
export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
export const jsonFixture = (name) => JSON.parse(fixture(name));

export const attacks = ([r, c], [s, d]) => r === s || c === d || Math.abs(r - s) === Math.abs(c - d);

/** Every completion of a small position, in lexicographic order. */
export function oracle({ size, queens = [], blocked = [] }) {
  const allowed = (square) =>
    !blocked.some((other) => `${other}` === `${square}`) &&
    queens.every((queen) => `${queen}` === `${square}` || !attacks(queen, square));
  let boards = [[]];
  for (let row = 0; row < size; row++) {
    const columns = [...Array(size).keys()].filter((column) => allowed([row, column]));
    boards = boards.flatMap((board) =>
      columns.filter((c) => board.every((d, s) => !attacks([row, c], [s, d]))).map((c) => [...board, c]),
    );
  }
  return boards;
}

/** A seeded source of whole numbers below a bound. */
export function random(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 22695477) + 1) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** For `assert.throws` and `assert.rejects`: a QueensError with this code, whose message matches. */
export const refusal =
  (code, message = /./) =>
  (error) => {
    if (error instanceof QueensError && error.code === code && message.test(error.message)) return true;
    throw new Error(`expected ${code} matching ${message}, got ${error?.code}: ${error?.message}`);
  };

/** Starts a query with the options that it is given, and aborts it at its first report, which it gives. */
export function firstProgress(query) {
  const controller = new AbortController();
  return query({ signal: controller.signal, onProgress: (report) => controller.abort(report) }).then(
    () => assert.fail('the query ended'),
    (reason) => (reason instanceof Error ? Promise.reject(reason) : reason),
  );
}

/** Runs a script with the package as `queens` in a process of its own, which must end by itself. */
export async function printedBy(flags, script) {
  const source = `import * as queens from 'nqueens-wasm'; ${script}`;
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [...flags, '--input-type=module', '-e', source],
    { timeout: 120_000 },
  );
  assert.equal(stderr, '');
  return stdout.trim();
}
