// The events of a board, as TypeScript knows them.

import type { Position, Verdict } from 'nqueens-wasm';

/** What made a move: `'move'` is the user's own, on the board. Each other is the button or the method of that name. */
export type Cause = 'move' | 'undo' | 'redo' | 'clear' | 'solve' | 'play';

/** The `change` event, which follows each move. */
export type BoardChangeEvent = CustomEvent<{ position: Position; verdict: Verdict; cause: Cause }>;

/**
 * The `message` event, which tells a host with controls of its own what the board has to say beside the verdict. A host
 * that speaks the message itself calls `preventDefault`, and then the board does not. `busy` is true if the message
 * tells of a search that is still under way.
 */
export type BoardMessageEvent = CustomEvent<{ message: string; busy: boolean }>;

interface BoardEventMap extends Omit<HTMLElementEventMap, 'change'> {
  change: BoardChangeEvent;
  message: BoardMessageEvent;
}

export type Listen<This, Options> = (<Type extends keyof BoardEventMap>(
  type: Type,
  listener: (this: This, event: BoardEventMap[Type]) => unknown,
  options?: boolean | Options,
) => void) &
  ((type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options) => void);
