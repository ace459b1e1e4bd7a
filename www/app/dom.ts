// Finds and fills the elements of the page. Text always goes in as text.

export type Tone = 'good' | 'bad' | 'plain';

export function byId<T extends Element = HTMLElement>(id: string): T {
  const element = document.querySelector<T>(`#${id}`);
  if (!element) throw new Error(`the page has no element #${id}`);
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

/**
 * For an action after which another button may lie under the pointer, or the same one with another meaning. The rest of
 * a double click is dropped, wherever it lands.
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
  const element = Object.assign(document.createElement('button'), { type: 'button', onclick: action });
  element.append(...children);
  return element;
}

export function textIn(tag: keyof HTMLElementTagNameMap, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** An element of an SVG picture. */
export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
