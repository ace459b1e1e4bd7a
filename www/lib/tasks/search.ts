// The tasks that search: for a solution, a hint or a puzzle.

import type { Level } from '#core';
import type { Scope } from '../engine.js';
import type { PackedBoard } from '../pack.js';
import type { Hint, Position } from '../types.js';
import { steps } from './task.js';

/** The columns of a solution, or no columns if there is none. A typed array crosses from a worker without a copy. */
export function* solve(
  scope: Scope,
  { board, seed }: { board: PackedBoard; seed: bigint | undefined },
): Generator<void, Uint32Array> {
  return yield* steps(scope.own(new scope.core.Solve(scope.board(board), seed)));
}

export function* hint(scope: Scope, board: PackedBoard): Generator<void, Hint> {
  return yield* steps<Hint>(scope.own(new scope.core.FindHint(scope.board(board), false)));
}

/** The exact hint if it is found within the time limit. After that, the best hint so far, as soon as there is one. */
export function* hintInTime(
  scope: Scope,
  { board, timeLimit }: { board: PackedBoard; timeLimit: number },
): Generator<void, Hint & { proven: boolean }> {
  const deadline = performance.now() + timeLimit;
  const search = scope.own(new scope.core.FindHint(scope.board(board), true));
  return yield* steps({
    step() {
      const exact: Hint | undefined = search.step();
      const best: Hint | undefined = exact ?? (performance.now() < deadline ? undefined : search.bestSoFar());
      return best && { ...best, proven: exact !== undefined };
    },
  });
}

export function* generate(
  scope: Scope,
  { board, seed, level }: { board: PackedBoard; seed: bigint; level: Level | undefined },
): Generator<void, Position> {
  return yield* steps<Position>(scope.own(new scope.core.Generate(scope.board(board), seed, level)));
}
