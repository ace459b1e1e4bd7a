import { make, write } from './make.js';

/** Whether a button is enabled, or `undefined` to hide it. A label may come with it, in place of the button's name. */
type State = boolean | undefined | [enabled: boolean, label: string];

/** A row of buttons. */
export class Bar<Name extends string> {
  readonly element: HTMLElement;
  readonly buttons = {} as Record<Name, HTMLButtonElement>;

  constructor(part: string, actions: Record<Name, () => unknown>) {
    this.element = make('div', { class: 'bar', part });
    for (const name of Object.keys(actions) as Name[]) {
      const button = this.element.appendChild(make('button', { type: 'button', part: 'button' }, name));
      button.addEventListener('click', () => button.getAttribute('aria-disabled') === 'true' || actions[name]());
      this.buttons[name] = button;
    }
  }

  /** It sets `aria-disabled`, because `disabled` would take the focus away from Undo, say, when the last move is undone. */
  show(states: Record<Name, State>): void {
    for (const [name, state] of Object.entries<State>(states)) {
      const [enabled, label] = Array.isArray(state) ? state : [state, name];
      const button = this.buttons[name as Name];
      write(button, label);
      button.setAttribute('aria-disabled', String(!enabled));
      button.hidden = enabled === undefined;
    }
  }
}
