// The canvas and its cells: pans and zooms them, and reports what the user does.

import type { Square } from 'nqueens-wasm';
import { make } from '../base/make.js';
import { grouped, isTouch } from '../base/words.js';
import { Canvas, type Interaction } from './canvas.js';
import { type Access, Cells, type Command, readKey } from './cells.js';
import { Bar } from './frame.js';
import { describer, type Scene, spokenName } from './model/scene.js';
import { CENTRE, type Point, View } from './model/view.js';
import { watchPointer } from './pointer.js';

/** What the surface asks of the game behind it. */
export interface Player {
  act(square: Square): void;
  canDrag(square: Square): boolean;
  drag(from: Square, to: Square | undefined): void;
  /** Tells of the squares that a drag has passed over so far. An empty list means that it was cancelled. */
  sweep(squares: Square[], ended: boolean): void;
  undo(): void;
  redo(): void;
  speak(words: string): void;
  fail(error: unknown): void;
}

/** In CSS pixels. A tap on squares smaller than these zooms in, if the board can. */
const SMALLEST_TARGET = { mouse: 7, finger: 16 };
/** On a touch screen, a playable board can zoom if its squares are smaller than this least target size of WCAG 2.2. */
const SMALLEST_UNZOOMED = 24;
const COMFORTABLE_TARGET = 30;
/**
 * A zoom heads for the nearest queen within this share of the view. A wheel or a pinch is aimed at a place, so it strays
 * less than a button does.
 */
const REACH = { aimed: 0.05, unaimed: 0.5 };

export class Surface {
  readonly element = make('div', { class: 'surface', part: 'board' });
  readonly zoomBar = new Bar('zoom', {
    'Zoom in': () => this.#runCommand('zoom-in'),
    'Zoom out': () => this.#runCommand('zoom-out'),
    Fit: () => this.#runCommand('fit'),
  });
  readonly canvas = new Canvas(this.element, {
    interaction: () => ({
      view: this.#view,
      cursor: this.#cells.needsDrawnCursor ? this.#cells.cursor : undefined,
      dragged: this.#dragged,
    }),
    // The zoom bar may come or go, which must wait until the observers of size are done.
    resized: () => requestAnimationFrame(() => this.#followView()),
    failed: (error) => this.#player.fail(error),
  });
  readonly #extent = make('span');
  readonly #cells = new Cells(this.element);
  readonly #player: Player;
  #scene: Scene | undefined;
  #access: Access | undefined;
  #view = new View(1);
  #dragged: Interaction['dragged'];
  /** The places that a drag which makes crosses has been at. */
  #stroke: Point[] | undefined;

  constructor(player: Player) {
    this.#player = player;
    this.zoomBar.element.append(this.#extent);
    this.#listen();
  }

  show(scene: Scene, access: Access): void {
    if (scene.position.size !== this.#view.size) this.#view = new View(scene.position.size);
    if (scene.position !== this.#scene?.position) this.#dragged = undefined;
    this.#scene = scene;
    this.#access = access;
    this.#cells.update(scene, access, () => this.#describer(scene));
    this.element.classList.toggle('playable', access.playable);
    this.#followView();
    this.canvas.show(scene);
  }

  focus(options?: FocusOptions): void {
    this.#cells.focus(options);
  }

  /** Puts the cursor on a square and, if the board can zoom, brings it close. */
  reveal(square: Square): void {
    this.#cells.moveCursor(square);
    if (!this.#zoomable) return;
    this.#view.zoom(Math.max(1, (COMFORTABLE_TARGET * this.#view.span) / (this.element.clientWidth || 1)));
    this.#view.centreOn(square);
    this.#viewChanged();
  }

  get #zoomable(): boolean {
    if (this.#access?.zoomable) return true;
    const side = this.canvas.width / this.#view.size;
    const isCramped = side > 0 && side < SMALLEST_UNZOOMED && !new View(this.#view.size).isClosest;
    return !!this.#access?.playable && isCramped && isTouch();
  }

  /** Whether a drag makes crosses. */
  get #sweeps(): boolean {
    return !!this.#access?.puzzle && this.#access.playable && !this.#view.isZoomed && !this.#isDistant;
  }

  /** The side of a square on the screen, in CSS pixels. */
  get #side(): number {
    return this.canvas.width / this.#view.span;
  }

  /** Whether the squares are too small to hit, so that a tap zooms in. */
  get #isDistant(): boolean {
    return this.#zoomable && !this.#view.isClosest && this.#side < SMALLEST_TARGET[isTouch() ? 'finger' : 'mouse'];
  }

  #describer(scene: Scene): (square: Square) => string {
    return describer(scene, (square) => this.canvas.showsAttacked(scene, square));
  }

  #listen(): void {
    watchPointer(this.element, {
      tap: (at, target) => this.#tap(at, this.#cells.squareOf(target)),
      grab: (at) => {
        const from = this.#view.squareAt(at);
        this.#dragged = from && !this.#isDistant && this.#player.canDrag(from) ? { from, to: at } : undefined;
        this.#stroke = from && this.#sweeps ? [at] : undefined;
        this.canvas.redraw();
        return !!(this.#dragged ?? this.#stroke);
      },
      dragsAtOnce: () => this.#sweeps,
      carry: (to) => {
        if (this.#stroke?.push(to)) this.#player.sweep(this.#view.squaresAlong(this.#stroke), false);
        if (this.#dragged) this.#dragged.to = to;
        this.canvas.redraw();
      },
      drop: (at) => {
        if (this.#stroke) this.#player.sweep(at ? this.#view.squaresAlong(this.#stroke) : [], true);
        this.#stroke = undefined;
        const from = this.#dragged?.from;
        this.#dragged = undefined;
        this.canvas.redraw();
        if (from && at) this.#player.drag(from, this.#view.squareAt(at));
      },
      pan: (x, y) => {
        this.#view.pan(x, y);
        this.#viewChanged();
      },
      zoom: (factor, anchor) => this.#zoom(factor, anchor, factor > 1 && this.#isDistant ? REACH.aimed : 0),
      wantsWheel: (event) => this.#zoomable && (event.ctrlKey || event.metaKey || this.#view.isZoomed),
    });
    this.element.addEventListener('keydown', (event) => {
      const meaning = readKey(event, this.#cells.cursor, this.#view.size);
      if (!meaning) return;
      event.preventDefault();
      if (typeof meaning !== 'string') this.#goTo(meaning);
      else if (meaning !== 'act' || !event.repeat) this.#runCommand(meaning);
    });
    this.element.addEventListener('focusin', ({ target }) => {
      this.#cells.moveCursor(this.#cells.squareOf(target) ?? this.#cells.cursor);
      if (!this.#cells.isGrid) this.canvas.redraw();
    });
    this.element.addEventListener('focusout', () => this.#cells.isGrid || this.canvas.redraw());
  }

  #tap(at: Point | undefined, cell: Square | undefined): void {
    if (at && this.#isDistant) {
      // If the squares are too small to tell apart, the zoom heads for a queen. Otherwise it keeps to the tapped place.
      if (this.#side < SMALLEST_TARGET.mouse) this.#zoom(8, at, REACH.unaimed);
      else this.#zoom(COMFORTABLE_TARGET / this.#side, at);
      return;
    }
    const square = cell ?? (at && this.#view.squareAt(at));
    if (!square) return;
    this.#cells.moveCursor(square);
    this.#player.act(square);
  }

  #runCommand(command: Command): void {
    const { cursor } = this.#cells;
    const step = this.#view.size > 1000 ? 4 : 2;
    if (command === 'act') this.#player.act(cursor);
    else if (command === 'undo') this.#player.undo();
    else if (command === 'redo') this.#player.redo();
    else if (command === 'zoom-in') this.#zoom(step, CENTRE, REACH.unaimed);
    else if (command === 'zoom-out') this.#zoom(1 / step, CENTRE);
    else if (command === 'fit') this.#zoom(0, CENTRE);
    else this.#goToQueen(command === 'next-queen');
  }

  #goToQueen(forwards: boolean): void {
    const queens = this.#scene?.position.queens;
    if (!queens?.count) return;
    const [row, column] = this.#cells.cursor;
    const index = forwards ? queens.indexFrom([row, column + 1]) % queens.count : queens.indexFrom([row, column]) - 1;
    this.#goTo(queens.at(index));
  }

  #goTo(square: Square): void {
    this.#cells.moveCursor(square);
    if (this.#isDistant) this.reveal(square);
    this.#view.include(square);
    this.#viewChanged();
    this.#cells.focus();
    if (this.#cells.isGrid || !this.#scene) return;
    this.#player.speak(`${spokenName(this.#view.size, square)}: ${this.#describer(this.#scene)(square)}`);
  }

  #zoom(factor: number, anchor: Point, reach = 0): void {
    if (!this.#zoomable || !this.#scene) return;
    this.#view.zoom(factor, this.#view.snap(anchor, this.#scene.position.queens, reach));
    this.#viewChanged();
  }

  #viewChanged(): void {
    this.#followView();
    this.canvas.redraw();
  }

  /** Makes the zoom bar, the cells and the pointer's style agree with the view. */
  #followView(): void {
    const zoomable = this.#zoomable;
    if (!zoomable && this.#view.isZoomed) {
      this.#view = new View(this.#view.size);
      this.canvas.redraw();
    }
    const { isZoomed, isClosest, top, left, span } = this.#view;
    const distant = this.#side > 0 && this.#isDistant;
    const range = (start: number): string =>
      [Math.floor(start), Math.ceil(start + span - 1e-6) - 1].map(grouped).join('–');
    const advice = distant && isTouch() ? 'Tap to zoom in' : '';
    this.#extent.textContent = isZoomed ? `Rows ${range(top)}, columns ${range(left)}` : advice;
    this.zoomBar.element.hidden = !zoomable;
    this.zoomBar.enable({ 'Zoom in': !isClosest, 'Zoom out': isZoomed, Fit: isZoomed });
    for (const [name, on] of Object.entries({ zoomable, zoomed: isZoomed, distant, sweeps: this.#sweeps }))
      this.element.classList.toggle(name, on);
    this.#cells.follow(this.#view);
  }
}
