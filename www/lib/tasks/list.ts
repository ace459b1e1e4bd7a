import type { Cursor, Solutions } from '#core';
import type { Scope } from '../engine.js';
import type { PackedBoard } from '../pack.js';
import { steps } from './task.js';

export interface List {
  board: PackedBoard;
  unique: boolean;
  start: Cursor;
}

export function openList(scope: Scope, { board, unique, start }: List): Solutions {
  return scope.own(new scope.core.Solutions(scope.board(board), unique, start));
}

/** The first solutions of a list, in blocks that hold the columns of one after another. */
export function* list(
  scope: Scope,
  { limit, ...wanted }: List & { limit: number },
): Generator<void, { size: number; blocks: Uint8Array[] }> {
  const solutions = openList(scope, wanted);
  const [size, blocks] = [solutions.size(), [] as Uint8Array[]];
  for (let left = limit; left > 0; yield) {
    const block = yield* steps({ step: () => solutions.step(Math.min(left, 4096)) });
    if (block.length === 0) break;
    blocks.push(block);
    left -= block.length / size;
  }
  return { size, blocks };
}
