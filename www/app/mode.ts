// What a mode gives the page, and what it may ask of it.

import type { NQueensBoard } from 'nqueens-wasm/element';
import type { Offer, RunningJob } from './shell/notices.js';
import type { Stage } from './shell/stage.js';
import type { Model, Sized } from './state/model.js';

/** A mode's folder exports one of these. */
export interface Mode<State extends Sized = Sized> {
  readonly model: Model<State>;
  /** The inside of its panel. Its heading has the id `NAME-title`, and `[data-sends]` gets the menu that sends its board. */
  readonly markup: string;
  /** Called once, with the markup in place: when the mode is first shown, or else soon after the first paint. */
  mount(host: Host<State>): View<State>;
}

export interface View<State extends Sized = Sized> {
  /** Draws a state: on entering the mode, and after every change but the view's own `amend`. */
  show(state: State): void;
  /** From here until the next `show`, the view may not touch the stage. */
  hide(): void;
  /** Called as Share opens, and again if the board changes under it. A view that moves by itself stops here. */
  share?(): Sharing;
  /** Undoes or redoes, in a mode that stores its own work. */
  step?(by: -1 | 1): void;
  /** Whether the last change reached storage, in a mode that stores its own work. */
  readonly isDurable?: boolean;
}

/** What Share should give in place of the board on the stage. */
export interface Sharing {
  /** Why there is no board to export yet. */
  pending?: string | undefined;
  /** The board to export and embed, if it is not the stage's. */
  board?: NQueensBoard | undefined;
  /** Makes the PNG, if that holds more than the board. */
  picture?: (() => Promise<Blob>) | undefined;
  /** The tag to embed, in place of a plain board. */
  tag?: string | undefined;
  /** The same with `readonly`, if Share should offer that. */
  readonlyTag?: string;
  /** The link's fragment, if it is not the address's, and a sentence on what it leaves out. */
  fragment?: string;
  leftOut?: string | undefined;
}

export interface Host<State extends Sized = Sized> {
  readonly stage: Stage;
  readonly state: State;
  /** Whether this mode is the one on show. */
  readonly isShown: boolean;
  /** Goes to this mode and shows a state, as a step that can be undone. `note` tells of it, beside an Undo button. */
  commit(next: State, note?: string): void;
  /** Records a change that the view already shows, and that is too small or too frequent to be a step of Undo. */
  amend(next: State): void;
  canStep(by: -1 | 1): boolean;
  /** Undoes, or redoes. */
  step(by: -1 | 1): void;
  /** Shows a message, with a button if there is something to do about it. */
  notify(message: string, offer?: Offer): void;
  /** Tells of a job, if it takes long, and offers Stop. Call it with nothing when the job has ended. */
  working(work?: RunningJob): void;
  /** Updates Share and the buttons that send the board. A change of the state or the stage does that by itself. */
  refresh(): void;
  /** Marks the mode's tab, for work that goes on behind the others. */
  markBusy(busy: boolean): void;
}
