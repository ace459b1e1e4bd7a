// Finds and fills the elements of the page. Text always goes in as text.

import type { Position } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { make, write as writeText } from '../base/make.js';

export type Tone = 'good' | 'bad' | 'plain';

export function byId<T extends Element = HTMLElement>(id: string): T {
  const element = document.querySelector<T>(`#${id}`);
  if (!element) throw new Error(`the page has no element #${id}`);
  return element;
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function write(id: string, text: string, tone: Tone = 'plain'): void {
  writeText(byId(id), text);
  byId(id).dataset.tone = tone;
}

export function show(id: string, shown: boolean): void {
  byId(id).hidden = !shown;
}

/** With `aria-disabled`, which lets a button keep the focus. `onClick` honours it. */
export function enable(id: string, enabled: boolean): void {
  byId(id).setAttribute('aria-disabled', String(!enabled));
}

export function onClick(id: string, action: () => unknown): void {
  const element = byId(id);
  element.addEventListener('click', () => element.getAttribute('aria-disabled') === 'true' || action());
}

/** As `onClick`, with `firstClickOnly`. */
export function onFirstClick(id: string, action: () => unknown): void {
  onClick(id, firstClickOnly(action));
}

/**
 * Wraps an action so that the second click of a double click is dropped, wherever it lands. Use it where the action may
 * put another button under the pointer, or give the same button another meaning.
 */
export function firstClickOnly(action: () => unknown): () => void {
  return () => {
    const ended = new AbortController();
    const drop = (event: MouseEvent): void => {
      if (event.detail < 2) {
        ended.abort();
      } else {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    addEventListener('click', drop, { capture: true, signal: ended.signal });
    action();
  };
}

/** Whether a key goes to a field or a dialog, and so is no shortcut of the page. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('dialog, dialog *, textarea, select, [type=text]');
}

export function button(action: () => unknown, ...children: (Node | string)[]): HTMLButtonElement {
  return Object.assign(make('button', { type: 'button' }, ...children), { onclick: action });
}

/** A button in a list, where each row has one with the same verb. Its spoken name says what it acts on. */
export function rowButton(
  verb: string,
  subject: string,
  action: () => unknown,
  content: Node | string = verb,
): HTMLElement {
  return Object.assign(button(firstClickOnly(action), content), { ariaLabel: `${verb} ${subject}` });
}

export function tableRow(heading: Node | string, ...cells: HTMLElement[]): HTMLElement {
  return make('tr', {}, make('th', { scope: 'row' }, heading), ...cells);
}

/** Fills a list with buttons, one for each entry of `contents`. */
export function fillChoices(id: string, contents: (Node | string)[][], pick: (index: number) => void): void {
  const choices = contents.map((content, index) => button(() => pick(index), ...content));
  byId(id).replaceChildren(...choices.map((choice) => make('li', {}, choice)));
}

/** Marks one button of such a list as the current one. */
export function markChoice(id: string, index: number | undefined): void {
  for (const [place, choice] of byId(id).querySelectorAll('button').entries()) {
    choice.ariaCurrent = String(place === index);
  }
}

/** A small picture of a board, for a control that has a name of its own. */
export function thumbnail(position?: Position): NQueensBoard {
  const board = make('n-queens-board', { thumbnail: '', assist: 'none', 'aria-hidden': 'true' });
  if (position) board.position = position;
  return board;
}

export function download(file: Blob | string, name: string): void {
  const href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
