// Turns a mouse, a pen or fingers into taps, drags, pans and zooms.

import { locator } from '../base/locate.js';
import type { Point } from './model/view.js';

/** A drag that carries a queen or makes crosses. */
export interface Drag {
  move(to: Point): void;
  /** `at` is absent if the drag was cancelled. */
  end(at?: Point): void;
}

interface PointerActions {
  /** `target` is the element that was hit. A screen reader's click has one, but no place. */
  tap(at: Point | undefined, target: EventTarget | null): void;
  /** Starts a drag from here, if there is one to make. If not, the pointer pans. */
  grab(at: Point): Drag | undefined;
  /** Whether a finger starts a drag without being held still first. It does where the board does not scroll the page. */
  dragsAtOnce(): boolean;
  pan(x: number, y: number): void;
  zoom(factor: number, anchor: Point): void;
  /** Whether this turn of the wheel is meant for the board rather than the page. */
  wantsWheel(event: WheelEvent): boolean;
}

/** A press that moves fewer CSS pixels than this is a click. A browser starts to scroll when a finger has moved 15. */
const DRAG_THRESHOLD = { mouse: 6, finger: 16 };
/** A finger that rests this long on a queen picks her up. One that moves sooner means to scroll. */
const HOLD_MILLISECONDS = 300;
const WHEEL_PIXELS_TO_DOUBLE = 120;

/** Every listener is on the surface itself, so all of them go when it does. */
export function watchPointer(surface: HTMLElement, actions: PointerActions): void {
  const pressed = new Map<number, Point>();
  let drag: Drag | undefined;
  /** Whether the pointers have moved, or become several, so that they make no tap. */
  let hasMoved = false;
  let holding: ReturnType<typeof setTimeout> | undefined;

  const place = locator(surface);
  const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

  const startMoving = (event: PointerEvent): void => {
    hasMoved = true;
    surface.setPointerCapture(event.pointerId);
    surface.classList.add('dragging');
  };

  const endDrag = (at?: Point): void => {
    clearTimeout(holding);
    drag?.end(at);
    drag = undefined;
  };

  const release = (event: PointerEvent, at?: Point): void => {
    if (!pressed.delete(event.pointerId)) return;
    endDrag(hasMoved ? at : undefined);
    if (pressed.size === 0) surface.classList.remove('dragging');
  };

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pressed.clear();
    // A quick drag may leave the board before its first move event.
    // The cell captures it, so that a click still hits the cell.
    if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
    const at = place(event);
    pressed.set(event.pointerId, at);
    endDrag();
    hasMoved = false;
    if (pressed.size > 1) return startMoving(event);
    if (event.pointerType === 'mouse') return;
    holding = setTimeout(() => {
      if (!hasMoved) drag = actions.grab(at);
    }, HOLD_MILLISECONDS);
  });

  surface.addEventListener('pointermove', (event) => {
    const before = pressed.get(event.pointerId);
    if (!before) return;
    // The button was released without a `pointerup`, as happens when a menu opens.
    if (event.buttons === 0) return release(event);
    const now = place(event);
    if (!hasMoved) {
      const isMouse = event.pointerType === 'mouse';
      if (distance(before, now) * surface.clientWidth < DRAG_THRESHOLD[isMouse ? 'mouse' : 'finger']) return;
      if (isMouse || actions.dragsAtOnce()) drag ??= actions.grab(before);
      startMoving(event);
    }
    pressed.set(event.pointerId, now);
    if (drag) return drag.move(now);
    const other = [...pressed.values()].find((point) => point !== now);
    if (!other) return actions.pan(now.x - before.x, now.y - before.y);
    actions.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
    actions.zoom(distance(now, other) / distance(before, other) || 1, middle);
  });

  surface.addEventListener('pointerup', (event) => release(event, place(event)));
  surface.addEventListener('pointercancel', (event) => release(event));

  // During a drag, the page neither scrolls nor opens a menu.
  const holdPage = (event: Event) => drag && event.cancelable && event.preventDefault();
  surface.addEventListener('touchmove', holdPage, { passive: false });
  surface.addEventListener('contextmenu', holdPage);

  // A click, unlike a press, never follows a finger that went on to scroll the page.
  surface.addEventListener('click', (event) => {
    const isPlaceless = event.detail === 0 && event.clientX === 0 && event.clientY === 0;
    if (!hasMoved || event.detail === 0) actions.tap(isPlaceless ? undefined : place(event), event.target);
    if (pressed.size === 0) hasMoved = false;
  });

  const turnWheel = (event: WheelEvent): void => {
    if (!actions.wantsWheel(event)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
    actions.zoom(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), place(event));
  };
  surface.addEventListener('wheel', turnWheel, { passive: false });
}
