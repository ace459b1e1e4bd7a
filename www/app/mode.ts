import type { Place } from './link.js';
import type { Stage } from './stage.js';

/** One of the page's panels. Between `leave` and the next `enter` it may not touch the board. */
export interface Mode {
  /** The largest size that it takes. */
  readonly largest: number;
  /** Shows a place. It is called again, after `leave`, whenever the size or the address changes. */
  enter(place: Place): void;
  leave(): void;
}

/** What a mode may ask of the page. */
export interface Host {
  readonly stage: Stage;
  readonly place: Place;
  /** Notes what the mode now shows, as a new entry in the browser's history. */
  push(changes: Partial<Place>): void;
  /** As `push`, for changes too small or too frequent for Back to visit. */
  replace(changes: Partial<Place>): void;
  /** Goes to another place, in any mode. */
  go(place: Place): void;
  /** Shows a message above the board, with a button if there is something to do about it. */
  notify(message: string, offer?: { label: string; action: () => void }): void;
}
