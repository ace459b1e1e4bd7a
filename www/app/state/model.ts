import type { Position } from 'nqueens-wasm';
import type { GenericSchema } from 'valibot';
import type { Fields, LinkFields } from './link.js';

export interface Sized {
  size: number;
}

/** The part of a mode that needs no browser. Its state is plain data that JSON can hold, and is never changed in place. */
export interface Model<State extends Sized = Sized> {
  /** Its name in links and storage, and the id of its panel. */
  readonly name: string;
  readonly title: string;
  /** The largest size that it takes. */
  readonly largest: number;
  readonly initial: State;
  /** The fields that are preferences and not work, such as a speed. Undo leaves them as they are. */
  readonly settings?: readonly string[];

  /**
   * Set if the mode stores its work itself, and its state only names the piece on show. It then has no drafts: the state
   * lasts as long as the tab, a link replaces it, and the view has `step` and `isDurable`.
   */
  readonly storesOwnWork?: boolean;

  /** The version of its stored state. */
  readonly version: number;
  /** Reads a stored state of this version or any earlier one. */
  readonly schema: GenericSchema<unknown, State>;

  toLink(state: State): LinkFields;
  /** Takes each field that it knows. What a link does not hold comes from `own`, the visitor's state. */
  fromLink(fields: Fields, own: State): State;
  /** What is on show and not in the link, as a sentence. */
  leftOut?(state: State): string | undefined;

  resize(state: State, size: number): State;
  /** Names the work in a state, such as `Solution 7 of size 8`. It gives nothing if there is nothing to lose. */
  describe(state: State): string | undefined;

  /** Present if the mode takes a board from the others, each of which then has a button with this label. */
  readonly inbox?: {
    readonly label: string;
    receive(state: State, board: Position): State;
    /**
     * Present if the mode answers a question about a position, as Count and Solutions do. The board may then show an
     * answer, so such modes send each other this position instead.
     */
    position?(state: State): Position;
  };
}
