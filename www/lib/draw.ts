// Pictures of a board.

import type { SceneHandle } from '#core';
import { aString, check, checkOptions, grouped, invalid, oneOf, tooLarge } from './arguments.js';
import { type Held, hold } from './call.js';
import { limits } from './limits.js';
import { type FlatPosition, packBoard, packList } from './pack.js';
import type { Board, Square } from './types.js';
import { toPosition } from './validate.js';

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

const aKind = {
  marks: oneOf('hint', 'reject', 'highlight', 'attack'),
  notes: oneOf('label', 'cross', 'dim', 'pruned'),
};
const aList = check<never[]>(Array.isArray, 'a list of { kind, squares }');
const NO_SQUARES = new Uint32Array();

/**
 * What `<n-queens-board>` shows with these settings, as SVG.
 *
 * @throws {QueensError} `'too-large'` past size 1,000,000. A heatmap is counted on the calling thread, so it takes 16
 * rows without a queen at most.
 *
 * @example draw([1, 3, 0, 2], { coordinates: 'algebraic' }).startsWith('<svg') // true
 */
export function draw(board: Board, options?: DrawOptions): string {
  const position = Picture.flatten(board);
  const {
    marks = [],
    notes = [],
    ...settings
  } = checkOptions(options, {
    coordinates: oneOf('numbers', 'algebraic', 'none'),
    assist: oneOf('conflicts', 'none', 'attacks', 'dim', 'heatmap'),
    marks: aList,
    notes: aList,
  });
  const all = [...copy(notes, 'notes', position.size), ...copy(marks, 'marks', position.size)];
  return withPicture(position, { ...settings, marks: all }, (picture) => picture.toSVG());
}

interface Look {
  coordinates?: string;
  assist?: string;
  marks: readonly (Mark | Note)[];
  /** The queens that stand on tiles, as a row and a column for each. */
  given?: Uint32Array | undefined;
  /** Without it, a heatmap is counted on this thread. */
  heat?: bigint[][] | undefined;
}

/** What a user of the element is looking at and doing. The view counts squares, and `to` shares of the canvas. */
interface Interaction {
  view: { top: number; left: number; span: number };
  cursor?: Square | undefined;
  dragged?: { from: Square; to: { x: number; y: number } } | undefined;
}

/**
 * The way by which the elements of this package reach the canvas pen. It is no part of the API, and may change in any
 * release: use `draw`.
 *
 * @internal
 */
export class Picture {
  readonly #scene: Held<SceneHandle>;

  /** Holds a position in the module's memory until `close`. */
  constructor({ size, queens, blocked }: FlatPosition) {
    this.#scene = hold((scope) => scope.own(new scope.core.SceneHandle(scope.looseBoard({ size, queens, blocked }))));
  }

  /**
   * A board that is small enough to draw, with its squares sorted. Only text and unsorted squares need the module. So
   * an element exists even where that cannot be compiled, and a million queens are read without an array for each.
   */
  static flatten(board: Board): FlatPosition {
    const packed = packBoard(board);
    if ('text' in packed) return Picture.flatten(toPosition(board));
    const size = 'size' in packed ? packed.size : packed.columns.length;
    if (size > limits.drawnSize)
      throw tooLarge(`size ${grouped(size)} is too large to draw`, grouped(limits.drawnSize));
    if ('columns' in packed) return { size, queens: queensIn(packed.columns), blocked: NO_SQUARES };
    return isSorted(packed.queens, size) && isSorted(packed.blocked, size)
      ? packed
      : Picture.flatten(toPosition(board));
  }

  /** A copy of a host's marks or notes, checked so that drawing them cannot fail. */
  static check<T extends Mark | Note>(list: readonly T[], name: 'marks' | 'notes', size: number): T[] {
    const marks = copy(list, name, size);
    const texts = marks.filter(({ text }) => text);
    if (texts.length > 0) withPicture(Picture.flatten(size), { marks: texts }, () => {});
    return marks;
  }

  setLook({ coordinates = 'numbers', assist = 'conflicts', marks, given = NO_SQUARES, heat = [] }: Look): void {
    this.#scene.use((scene) => {
      scene.setLook(coordinates, assist, Float64Array.from(heat.flat(), Number), given);
      for (const { kind, squares, text = '' } of marks) scene.addMark(kind, new Uint32Array(squares.flat()), text);
    });
  }

  /** Takes CSS values. The colours are in the order of `src/draw/pen.rs`. */
  setTheme({ colours, font }: { colours: string[]; font: string }): void {
    this.#scene.use((scene) => scene.setTheme(colours, font));
  }

  showsAttacked([row, column]: Readonly<Square>): boolean {
    return this.#scene.use((scene) => scene.showsAttacked(row, column));
  }

  toSVG(): string {
    return this.#scene.use((scene) => scene.svg());
  }

  /** Draws on the 2D context of a canvas, which has `ratio` pixels to a CSS pixel. */
  paint(context: { canvas: { width: number } }, ratio: number, { view, cursor, dragged }: Interaction): void {
    const { x = 0, y = 0 } = dragged?.to ?? {};
    this.#scene.use((scene) => {
      scene.setGesture(new Uint32Array(cursor ?? []), new Uint32Array(dragged?.from ?? []), x, y);
      scene.paint(context as never, context.canvas.width, ratio, view.top, view.left, view.span);
    });
  }

  close(): void {
    this.#scene.close();
  }
}

function withPicture<T>(position: FlatPosition, look: Look, use: (picture: Picture) => T): T {
  const picture = new Picture(position);
  try {
    picture.setLook(look);
    return use(picture);
  } finally {
    picture.close();
  }
}

function queensIn(columns: Int32Array): Uint32Array {
  const pairs = new Uint32Array(2 * columns.length);
  let length = 0;
  for (let row = 0; row < columns.length; row++) {
    if (columns[row] === -1) continue;
    pairs[length++] = row;
    pairs[length++] = columns[row] as number;
  }
  return pairs.subarray(0, length);
}

/** Whether each square comes after the one before it, in reading order. */
function isSorted(pairs: Uint32Array, size: number): boolean {
  const place = (index: number): number => (pairs[index] as number) * size + (pairs[index + 1] as number);
  for (let index = 2; index < pairs.length; index += 2) if (place(index) <= place(index - 2)) return false;
  return true;
}

function copy<T extends Mark | Note>(list: readonly T[], name: 'marks' | 'notes', size: number): T[] {
  return Array.from(aList(list, name), (mark: T | undefined, index) => {
    const place = `${name}[${index}]`;
    if (!mark?.squares) throw invalid(place, mark, '{ kind, squares }, with a list of squares');
    const kind = aKind[name](mark.kind, `the kind of ${place}`);
    const text = mark.text !== undefined && { text: aString(mark.text, `the text of ${place}`) };
    packList(mark.squares, `${place}.squares`, size);
    return { kind, squares: mark.squares.map((square) => [square[0], square[1]]), ...text } as unknown as T;
  });
}
