// The words of the core, in the notation that a board is labelled in.

import type { Deduction, Line, Notation } from '#core';
import { call } from './call.js';
import { packBoard } from './pack.js';
import type { Position, Square, Verdict } from './types.js';

/**
 * The way by which the elements of this package name squares and get messages in a notation. It is no part of the API, and
 * may change in any release.
 *
 * @internal
 */
export class Wording {
  readonly notation: Notation;
  readonly #size: number;

  constructor(notation: Notation, size: number) {
    this.notation = notation;
    this.#size = size;
  }

  square([row, column]: Readonly<Square>): string {
    return call(({ core }) => core.nameSquare(this.notation, this.#size, row, column));
  }

  line(line: Line): string {
    return call(({ core }) => core.nameLine(this.notation, this.#size, line));
  }

  verdict(position: Position): Verdict {
    return call((scope) => scope.board(packBoard(position)).validate(this.notation));
  }

  firstDeduction(position: Position): Deduction | undefined {
    return call((scope) =>
      scope.own(new scope.core.Deductions(scope.board(packBoard(position)), this.notation)).next(),
    );
  }
}
