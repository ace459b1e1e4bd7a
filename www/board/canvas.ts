// Keeps a canvas drawn, at the screen's own density. What it shows is described in `src/draw`.

import { Picture, QueensError, type Square } from 'nqueens-wasm';
import { make } from '../base/make.js';
import { describer, type Scene } from './model/scene.js';
import { View } from './model/view.js';
import { Swatches } from './theme.js';

/** A larger canvas draws nothing on some phones. */
const WIDEST_CANVAS = 4096;

/** What the user is looking at and doing. An exported picture has none of it. */
export type Interaction = Parameters<Picture['paint']>[2];

interface CanvasOwner {
  interaction(): Interaction;
  resized(): void;
  /** The module cannot draw, most likely because it cannot be compiled here. */
  failed(error: unknown): void;
}

/** The first board to be drawn has to wait for the module to be unpacked and compiled. */
let hasDrawn = false;

/** Draws an empty board without the module, so that a page shows something before the module is compiled. */
function drawPlaceholder(context: CanvasRenderingContext2D, size: number, [light = '', dark = '']: string[]): void {
  const side = context.canvas.width / size;
  for (let square = 0; square < size * size; square++) {
    const [row, column] = [Math.floor(square / size), square % size];
    context.fillStyle = (size - row + column) % 2 ? dark : light;
    context.beginPath();
    context.rect(Math.floor(column * side), Math.floor(row * side), Math.ceil(side), Math.ceil(side));
    context.fill();
  }
}

export class Canvas {
  /** In CSS pixels; 0 while the board is hidden or out of the document. */
  width = 0;
  readonly #element = make('canvas', { 'aria-hidden': 'true' });
  readonly #swatches = new Swatches(() => this.redraw());
  readonly #parent: HTMLElement;
  readonly #owner: CanvasOwner;
  #scene: Scene | undefined;
  /** The module's copy of a scene. It is made when it is first needed, and freed when the board leaves the document. */
  #held: { picture: Picture; scene: Scene } | undefined;
  #frame = 0;
  #stopWatching: (() => void) | undefined;

  constructor(parent: HTMLElement, owner: CanvasOwner) {
    this.#parent = parent;
    this.#owner = owner;
    parent.append(this.#element, this.#swatches.element);
    this.#element.addEventListener('contextrestored', () => this.redraw());
  }

  /** Starts watching the board's size, the screen's pixel ratio and printing, to redraw when any of them changes. */
  connect(): void {
    this.#stopWatching?.();
    const host = this.#parent.ownerDocument.defaultView;
    if (!host?.ResizeObserver) return;
    const observer = new host.ResizeObserver((entries) => {
      this.width = entries.at(-1)?.contentRect.width ?? 0;
      this.#owner.resized();
      this.#draw();
    });
    observer.observe(this.#parent);
    const watching = new AbortController();
    const follow = (): void => {
      this.connect();
      // This cannot wait for a frame, as none comes before a page is printed, perhaps in other colours.
      this.#draw();
    };
    for (const query of [`(resolution: ${host.devicePixelRatio}dppx)`, 'print']) {
      host.matchMedia(query).addEventListener('change', follow, { signal: watching.signal });
    }
    this.#stopWatching = () => {
      observer.disconnect();
      watching.abort();
    };
  }

  disconnect(): void {
    this.#stopWatching?.();
    this.width = 0;
    this.#release();
  }

  show(scene: Scene): void {
    this.#scene = scene;
    this.redraw();
  }

  /** However many changes come, the canvas is drawn once in a frame. */
  redraw(): void {
    if (this.width > 0) this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Gives a function that says what the picture shows on a square. */
  describer(scene: Scene): (square: Square) => string {
    return describer(scene, (square) => this.#picture(scene).showsAttacked(square));
  }

  toSVG(scene: Scene): string {
    return this.#themedPicture(scene).toSVG();
  }

  /** The whole board, as it would look on a screen of twice the usual density. */
  async toBlob(scene: Scene, width: number): Promise<Blob> {
    if (!Number.isInteger(width) || width < 1 || width > WIDEST_CANVAS) {
      throw new QueensError('invalid-input', `the width is ${width}: give a whole number from 1 to ${WIDEST_CANVAS}`);
    }
    const canvas = Object.assign(make('canvas'), { width, height: width });
    this.#paint(canvas, 2, scene, { view: new View(scene.position.size) });
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new QueensError('unsupported', 'the browser could not make the picture: try a smaller width');
    return blob;
  }

  #picture(scene: Scene): Picture {
    if (this.#held?.scene === scene) return this.#held.picture;
    const { position, assist, heat, given } = scene;
    if (this.#held?.scene.position !== position) this.#release();
    const { size, queens, blocked } = position;
    const picture = this.#held?.picture ?? new Picture({ size, queens: queens.pairs, blocked: blocked.pairs });
    this.#held = { picture, scene };
    // The heatmap is counted in workers. Until it arrives, the picture must not count it on this thread.
    picture.setLook({ ...scene, assist: assist === 'heatmap' && !heat ? 'conflicts' : assist, given: given?.pairs });
    return picture;
  }

  #themedPicture(scene: Scene): Picture {
    const picture = this.#picture(scene);
    picture.setTheme(this.#swatches.read());
    return picture;
  }

  #release(): void {
    this.#held?.picture.close();
    this.#held = undefined;
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.width === 0 || !this.#scene) return;
    const ratio = this.#parent.ownerDocument.defaultView?.devicePixelRatio ?? 1;
    const width = Math.min(WIDEST_CANVAS, Math.max(1, Math.round(this.width * ratio)));
    const canvas = this.#element;
    if (canvas.width !== width || canvas.height !== width) Object.assign(canvas, { width, height: width });
    const { size, count } = this.#scene.position;
    const context = !hasDrawn && size <= 16 && count === 0 && canvas.getContext('2d');
    hasDrawn = true;
    if (context) {
      drawPlaceholder(context, size, this.#swatches.read().colours);
      // Asked for now, the next frame could start at once, and compile the module before this one is on the screen.
      setTimeout(() => this.redraw());
      return;
    }
    try {
      this.#paint(canvas, width / this.width, this.#scene, this.#owner.interaction());
    } catch (error) {
      this.#release();
      // This is put off, because a change of layout within a ResizeObserver's callback is an error of its own.
      setTimeout(() => this.#owner.failed(error));
    }
  }

  #paint(canvas: HTMLCanvasElement, ratio: number, scene: Scene, interaction: Interaction): void {
    const context = canvas.getContext('2d');
    if (context) this.#themedPicture(scene).paint(context, ratio, interaction);
  }
}
