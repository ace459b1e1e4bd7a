// What any custom element of the package needs.

import { make, write } from './make.js';

/** A server that renders a page has no `HTMLElement`, and must still be able to import an element's file. */
export const Base = (globalThis.HTMLElement ?? class {}) as typeof HTMLElement;

export function define(tag: string, element: CustomElementConstructor): void {
  // A server has no registry, and a page may load the package twice.
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}

/** A property that was set before the element was defined hides the accessor, until it is set again through it. */
export function takeEarlyProperties(element: HTMLElement, names: string[], onFault: (error: unknown) => void): void {
  for (const name of names.filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    try {
      Object.assign(element, { [name]: value });
    } catch (error) {
      onFault(error);
    }
  }
}

const SHARED_CSS = `
:host([hidden]),[hidden]{display:none!important}
*{box-sizing:border-box}
.bar{display:flex;flex-wrap:wrap;align-items:center;gap:.375em;margin-top:.625em;font-size:.875em}
.bar span{flex:1 1 auto;text-align:end;font-variant-numeric:tabular-nums}
button{font:inherit;color:inherit;background:none;min-width:2.5em;min-height:2.5em;padding:0 .75em;cursor:pointer;
  border:1px solid #8888;border-radius:var(--queens-radius,6px)}
button:hover{background:#8882}
button[aria-disabled=true]{opacity:.45;cursor:default;background:none}
p{margin:.625em 0 0;font-size:.875em;line-height:1.4;min-height:2.8em;overflow-wrap:anywhere}
[role=alert]{margin:0;padding:.75em 1em;border:2px solid var(--queens-conflict,#b93418);
  border-radius:var(--queens-radius,6px)}`;

/** A constructed sheet belongs to one document. Unlike a style element, it is allowed by any Content-Security-Policy. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** An element's shadow root. It shows its content, or else a fault in its place. */
export class Shadow {
  readonly #root: ShadowRoot;
  readonly #content: HTMLElement;
  readonly #alert = make('p', { role: 'alert', part: 'error', dir: 'ltr', hidden: '' });

  constructor(host: HTMLElement, content: HTMLElement) {
    this.#root = host.attachShadow({ mode: 'open' });
    this.#content = content;
    this.#root.append(content, this.#alert);
  }

  /** Takes the shared rules, and then these. */
  adoptStyles(css: string): void {
    const { ownerDocument } = this.#root;
    if (!ownerDocument.defaultView || !this.#root.adoptedStyleSheets) return;
    const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
    const sheet = known.get(css) ?? new ownerDocument.defaultView.CSSStyleSheet();
    if (!known.has(css)) sheet.replaceSync(SHARED_CSS + css);
    sheets.set(ownerDocument, known.set(css, sheet));
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** An empty fault brings the content back. */
  showFault(fault: string): void {
    this.#content.hidden = fault !== '';
    this.#alert.hidden = fault === '';
    write(this.#alert, fault);
  }
}
