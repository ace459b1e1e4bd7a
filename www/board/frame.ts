// All that a board has in its shadow root: the surface, the controls and the words, or else a fault in their place.

import { make } from '../base/make.js';
import type { Settings } from './attributes.js';
import type { Game } from './model/game.js';
import { type Player, Surface } from './surface.js';

type Control = 'Undo' | 'Redo' | 'Hint' | 'Solve' | 'Clear';

export class Frame {
  readonly surface: Surface;
  readonly #controls: Bar<Control>;
  readonly #verdict = make('p', { part: 'verdict', dir: 'ltr', hidden: '' });
  readonly #speech = make('div', { role: 'status', 'aria-live': 'polite', class: 'unseen' });
  readonly #alert = make('p', { role: 'alert', part: 'error', dir: 'ltr', hidden: '' });
  readonly #parts = make('div', { class: 'frame' });

  constructor(root: ShadowRoot, player: Player, controls: Record<Control, () => void>) {
    this.surface = new Surface(player);
    this.#controls = new Bar('controls', controls);
    const { element, zoomBar } = this.surface;
    this.#parts.append(element, zoomBar.element, this.#controls.element, this.#verdict, this.#speech);
    root.append(this.#parts, this.#alert);
  }

  speak(words: string): void {
    this.#speech.textContent = words;
  }

  /** An empty fault brings the board back. */
  showFault(fault: string): void {
    this.#parts.hidden = fault !== '';
    this.#alert.hidden = fault === '';
    if (this.#alert.textContent !== fault) this.#alert.textContent = fault;
  }

  /** The message stands in place of the verdict. A board with no controls is not judged. */
  showControls(game: Game, { controls, thumbnail, puzzle }: Settings, playable: boolean, message: string): void {
    this.#controls.element.hidden = !(controls && playable);
    this.#verdict.hidden = !controls || thumbnail;
    if (this.#verdict.hidden) return;
    const open = game.verdict.status !== 'solved';
    const [Undo, Redo, Clear] = [game.canStep(-1), game.canStep(1), !game.cleared.equals(game.position)];
    this.#controls.enable({ Undo, Redo, Hint: open, Solve: puzzle ? undefined : open, Clear });
    this.#verdict.textContent = message || game.verdict.message;
  }
}

/** A row of buttons under the board. */
export class Bar<Name extends string> {
  readonly element = make('div', { class: 'bar', hidden: '' });
  readonly #buttons = new Map<Name, HTMLButtonElement>();

  constructor(part: string, actions: Record<Name, () => void>) {
    this.element.setAttribute('part', part);
    for (const name of Object.keys(actions) as Name[]) {
      const button = make('button', { type: 'button', part: 'button' }, name);
      button.addEventListener('click', () => {
        if (button.getAttribute('aria-disabled') !== 'true') actions[name]();
      });
      this.#buttons.set(name, button);
      this.element.append(button);
    }
  }

  /**
   * Enables or disables each button, and hides one that is given `undefined`. It sets `aria-disabled`, because `disabled`
   * would take the focus away from Undo, say, when the last move is undone.
   */
  enable(enabled: Record<Name, boolean | undefined>): void {
    for (const [name, button] of this.#buttons) {
      button.setAttribute('aria-disabled', String(!enabled[name]));
      button.hidden = enabled[name] === undefined;
    }
  }
}
