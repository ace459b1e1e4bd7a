// The canvas and its cells: pans and zooms them, and reports what the user does.

import type { Square } from 'nqueens-wasm';
import { Bar } from '../base/bar.js';
import { make } from '../base/make.js';
import { grouped, isTouch } from '../base/words.js';
import { Canvas, type Interaction } from './canvas.js';
import { Cells } from './cells.js';
import { type Scene, spokenName } from './model/scene.js';
import { CENTRE, type Point, View } from './model/view.js';
import { type Drag, watchPointer } from './pointer.js';

/** What the surface asks of the game behind it. */
interface Player {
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
    'Zoom in': () => this.#zoomIn(),
    'Zoom out': () => this.#zoomOut(),
    Fit: () => this.#zoom(0),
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
  #view = new View(1);
  #dragged: Interaction['dragged'];

  constructor(player: Player) {
    this.#player = player;
    this.zoomBar.element.append(this.#extent);
    this.#listen();
  }

  show(scene: Scene): void {
    if (scene.position.size !== this.#view.size) this.#view = new View(scene.position.size);
    if (scene.position !== this.#scene?.position) this.#dragged = undefined;
    this.#scene = scene;
    this.#cells.update(scene, () => this.canvas.describer(scene));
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
    if (this.#scene?.zoomable) return true;
    const side = this.canvas.width / this.#view.size;
    const isCramped = side > 0 && side < SMALLEST_UNZOOMED && !new View(this.#view.size).isClosest;
    return !!this.#scene?.tool && isCramped && isTouch();
  }

  /** Whether a drag makes crosses. */
  get #sweeps(): boolean {
    return this.#scene?.tool === 'cycle' && !this.#view.isZoomed && !this.#isDistant;
  }

  /** The side of a square on the screen, in CSS pixels. */
  get #side(): number {
    return this.canvas.width / this.#view.span;
  }

  /** Whether the squares are too small to hit, so that a tap zooms in. */
  get #isDistant(): boolean {
    return this.#zoomable && !this.#view.isClosest && this.#side < SMALLEST_TARGET[isTouch() ? 'finger' : 'mouse'];
  }

  #listen(): void {
    watchPointer(this.element, {
      tap: (at, target) => this.#tap(at, this.#cells.squareOf(target)),
      grab: (at) => (this.#sweeps ? this.#sweepFrom(at) : this.#liftQueen(at)),
      dragsAtOnce: () => this.#sweeps,
      pan: (x, y) => {
        this.#view.pan(x, y);
        this.#viewChanged();
      },
      zoom: (factor, anchor) => this.#zoom(factor, anchor, factor > 1 && this.#isDistant ? REACH.aimed : 0),
      wantsWheel: (event) => this.#zoomable && (event.ctrlKey || event.metaKey || this.#view.isZoomed),
    });
    this.element.addEventListener('keydown', (event) => this.#press(event));
    this.element.addEventListener('focusin', ({ target }) => {
      this.#cells.moveCursor(this.#cells.squareOf(target) ?? this.#cells.cursor);
      if (!this.#cells.isGrid) this.canvas.redraw();
    });
    this.element.addEventListener('focusout', () => this.#cells.isGrid || this.canvas.redraw());
  }

  #sweepFrom(start: Point): Drag {
    const places = [start];
    return {
      move: (to) => {
        places.push(to);
        this.#player.sweep(this.#view.squaresAlong(places), false);
      },
      end: (at) => this.#player.sweep(at ? this.#view.squaresAlong(places) : [], true),
    };
  }

  #liftQueen(start: Point): Drag | undefined {
    const from = this.#view.squareAt(start);
    if (!from || this.#isDistant || !this.#player.canDrag(from)) return undefined;
    const show = (to?: Point): void => {
      this.#dragged = to && { from, to };
      this.canvas.redraw();
    };
    show(start);
    // A new position lets go of the queen.
    return {
      move: (to) => this.#dragged && show(to),
      end: (at) => {
        if (at && this.#dragged) this.#player.drag(from, this.#view.squareAt(at));
        show();
      },
    };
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

  #press(event: KeyboardEvent): void {
    const [[row, column], last] = [this.#cells.cursor, this.#view.size - 1];
    const onBoard = (line: number): number => Math.max(0, Math.min(last, line));
    const goTo = (row: number, column: number) => () => this.#goTo([onBoard(row), onBoard(column)]);
    const act = () => event.repeat || this.#player.act([row, column]);
    const undoOrRedo = event.shiftKey ? this.#player.redo : this.#player.undo;
    const withControl = { z: undoOrRedo, Z: undoOrRedo, y: this.#player.redo, Home: goTo(0, 0), End: goTo(last, last) };
    const plain = {
      ArrowUp: goTo(row - 1, column),
      ArrowDown: goTo(row + 1, column),
      ArrowLeft: goTo(row, column - 1),
      ArrowRight: goTo(row, column + 1),
      Home: goTo(row, 0),
      End: goTo(row, last),
      PageUp: goTo(0, column),
      PageDown: goTo(last, column),
      ' ': act,
      Enter: act,
      '+': () => this.#zoomIn(),
      '=': () => this.#zoomIn(),
      '-': () => this.#zoomOut(),
      '0': () => this.#zoom(0),
      n: () => this.#goToQueen(true),
      p: () => this.#goToQueen(false),
    };
    const actions: Record<string, () => unknown> = event.ctrlKey || event.metaKey ? withControl : plain;
    const action = actions[event.key];
    if (!action || event.altKey) return;
    event.preventDefault();
    action();
  }

  #goToQueen(forwards: boolean): void {
    const queens = this.#scene?.position.queens;
    if (!queens?.count) return;
    const [row, column] = this.#cells.cursor;
    const index = forwards ? queens.indexFrom([row, column + 1]) : queens.indexFrom([row, column]) - 1;
    this.#goTo(queens.at((index + queens.count) % queens.count));
  }

  #goTo(square: Square): void {
    this.#cells.moveCursor(square);
    if (this.#isDistant) this.reveal(square);
    this.#view.include(square);
    this.#viewChanged();
    this.#cells.focus();
    if (this.#cells.isGrid || !this.#scene) return;
    this.#player.speak(`${spokenName(this.#view.size, square)}: ${this.canvas.describer(this.#scene)(square)}`);
  }

  #zoomIn(): void {
    this.#zoom(this.#view.step, CENTRE, REACH.unaimed);
  }

  #zoomOut(): void {
    this.#zoom(1 / this.#view.step);
  }

  #zoom(factor: number, anchor = CENTRE, reach = 0): void {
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
    this.zoomBar.show({ 'Zoom in': !isClosest, 'Zoom out': isZoomed, Fit: isZoomed });
    const classes = { playable: !!this.#scene?.tool, zoomable, zoomed: isZoomed, distant, sweeps: this.#sweeps };
    for (const [name, on] of Object.entries(classes)) this.element.classList.toggle(name, on);
    this.#cells.follow(this.#view);
  }
}
