// Finds and fills the elements of index.html. Text always goes in as text.

export type Tone = 'good' | 'bad' | 'plain';

export function byId<T extends Element = HTMLElement>(id: string): T {
  const element = document.querySelector<T>(`#${id}`);
  if (!element) throw new Error(`index.html has no element #${id}`);
  return element;
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function write(id: string, text: string, tone: Tone = 'plain'): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
  element.dataset.tone = tone;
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

export function button(action: () => unknown, ...children: (Node | string)[]): HTMLButtonElement {
  const element = Object.assign(document.createElement('button'), { type: 'button', onclick: action });
  element.append(...children);
  return element;
}

export function textIn(tag: keyof HTMLElementTagNameMap, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}
