// Pictures of a board, and its rotations and reflections.

import type { CanvasSetup, PositionHandle, SceneHandle, Theme } from '#core';
import { type Check, check, checkOptions, invalid, isWhole } from './arguments.js';
import { call } from './call.js';
import type { Scope } from './engine.js';
import { QueensError } from './error.js';
import { loadEngine } from './loader.js';
import { packBoard } from './pack.js';
import type { Board, Position, Square } from './types.js';

/** A sign drawn over a position. The element adds it to the spoken names of its squares. */
export interface Mark {
  /**
   * - `'hint'`: a faint queen in a dashed ring;
   * - `'reject'`: a cross;
   * - `'highlight'`: a frame;
   * - `'attack'`: a ring on each square, and a line from the first to the last.
   */
  kind: 'hint' | 'reject' | 'highlight' | 'attack';
  squares: readonly Readonly<Square>[];
  /** Written on each of the squares: one line of 12 characters at most. */
  text?: string | undefined;
}

/** A quiet mark, of which a board can hold one on every square and still be read. */
export interface Note extends Omit<Mark, 'kind'> {
  /**
   * - `'label'`: only the text;
   * - `'cross'`: a thin cross, as a player pencils one;
   * - `'dim'`: a darker square;
   * - `'pruned'`: a darker square, struck through.
   */
  kind: 'label' | 'cross' | 'dim' | 'pruned';
}

/** The settings of a picture. Each is as on `<n-queens-board>`, and has the same default. */
export interface DrawOptions {
  coordinates?: 'numbers' | 'algebraic' | 'none' | undefined;
  assist?: 'conflicts' | 'none' | 'attacks' | 'dim' | 'heatmap' | undefined;
  marks?: readonly Mark[] | undefined;
  notes?: readonly Note[] | undefined;
}

const KINDS = { marks: ['hint', 'reject', 'highlight', 'attack'], notes: ['label', 'cross', 'dim', 'pruned'] };

/**
 * What `<n-queens-board>` shows with these settings, as SVG.
 *
 * @throws {QueensError} `'too-large'` past size 1,000,000. A heatmap is counted on the calling thread, so it takes 16
 * rows without a queen at most.
 *
 * @example draw([1, 3, 0, 2], { coordinates: 'algebraic' }).startsWith('<svg') // true
 */
export function draw(board: Board, options?: DrawOptions): string {
  const packed = packBoard(board);
  const aList = check<never[]>(Array.isArray, 'a list of { kind, squares }');
  const given = checkOptions(options, {
    coordinates: oneOf(['numbers', 'algebraic', 'none']),
    assist: oneOf(['conflicts', 'none', 'attacks', 'dim', 'heatmap']),
    marks: aList,
    notes: aList,
  });
  const { coordinates = 'numbers', assist = 'conflicts', marks = [], notes = [] } = given;
  return call((scope) => {
    const scene = openScene(scope, scope.looseBoard(packed));
    const { size } = scene;
    setLook(scene, { coordinates, assist, marks: [...copy(notes, 'notes', size), ...copy(marks, 'marks', size)] });
    if (assist === 'heatmap') scene.countHeat();
    return scene.svg(undefined);
  });
}

/**
 * The eight rotations and reflections, repeats included: the board itself; turned clockwise by one, two and three
 * quarters; and mirrored left to right, top to bottom, in the diagonal and in the antidiagonal.
 *
 * @example symmetries([1, -1, -1, -1])[1].queens // [[1, 3]]
 */
export function symmetries(board: Board): Position[] {
  const packed = packBoard(board);
  return call((scope) => scope.board(packed).symmetries());
}

/** A set of squares, each as `row * size + column`. */
type Keys = Float64Array;

interface Look {
  coordinates: string;
  assist: string;
  marks: readonly (Mark | Note)[];
  given?: Keys | undefined;
  heat?: bigint[][] | undefined;
}

/**
 * The way by which the elements of this package reach the canvas pen. It is no part of the API, and may change in any
 * release: use `draw`.
 *
 * @internal
 */
export class Picture {
  readonly #scope = loadEngine().open();
  readonly #scene: SceneHandle;

  /** Holds a position in the module's memory until `close`. */
  constructor(size: number, queens: Keys, blocked: Keys) {
    const scope = this.#scope;
    this.#scene = scope.guard(() => openScene(scope, scope.core.PositionHandle.fromKeys(size, queens, blocked)));
  }

  /** A copy of a host's marks or notes, checked so that drawing them cannot fail. */
  static check<T extends Mark | Note>(list: readonly T[], name: keyof typeof KINDS, size: number): T[] {
    const marks = copy(list, name, size);
    const texts = marks.filter(({ text }) => text);
    if (texts.length > 0) {
      const look = { coordinates: 'none', assist: 'none', marks: texts };
      call((scope) => setLook(openScene(scope, scope.looseBoard(packBoard(size))), look));
    }
    return marks;
  }

  setLook(look: Look): void {
    this.#scope.guard(() => setLook(this.#scene, look));
  }

  showsAttacked([row, column]: Readonly<Square>): boolean {
    return this.#scene.showsAttacked(row, column);
  }

  toSVG(theme: Theme): string {
    return this.#scope.guard(() => this.#scene.svg(theme));
  }

  /** Draws on the 2D context of a canvas. */
  paint(context: object, setup: CanvasSetup): void {
    this.#scope.guard(() => this.#scene.paint(context as never, setup));
  }

  close(): void {
    this.#scope.close();
  }
}

function openScene(scope: Scope, board: PositionHandle): SceneHandle {
  return scope.own(new scope.core.SceneHandle(board));
}

function setLook(
  scene: SceneHandle,
  { coordinates, assist, marks, given = new Float64Array(), heat = [] }: Look,
): void {
  const { size } = scene;
  scene.setLook(coordinates, assist, Float64Array.from(heat.flat(), Number), given);
  for (const { kind, squares, text = '' } of marks) {
    scene.addMark(kind, new Float64Array(squares.map(([row, column]) => row * size + column)), text);
  }
}

function oneOf(names: string[]): Check<string> {
  return check((value) => names.includes(value as string), `one of ${names.join(', ')}`);
}

function copy<T extends Mark | Note>(list: readonly T[], name: keyof typeof KINDS, size: number): T[] {
  if (!Array.isArray(list)) throw invalid(name, list, 'a list of { kind, squares }');
  return Array.from(list, (mark: T | undefined, index) => {
    const place = `${name}[${index}]`;
    if (!Array.isArray(mark?.squares)) throw invalid(place, mark, '{ kind, squares }, with a list of squares');
    const { kind, text } = mark;
    oneOf(KINDS[name])(kind, `the kind of ${place}`);
    if (text !== undefined && typeof text !== 'string') throw invalid(`the text of ${place}`, text, 'a string');
    const squares = Array.from(mark.squares, (square): Square => {
      if (square?.length === 2 && isWhole(square[0], 0, size - 1) && isWhole(square[1], 0, size - 1)) {
        return [square[0], square[1]];
      }
      throw new QueensError(
        'invalid-input',
        `a square of ${place} is not on the board: give [row, column], each from 0 to ${size - 1}`,
      );
    });
    return { kind, squares, ...(text !== undefined && { text }) } as unknown as T;
  });
}
