// What a board shares with the other fields of a form.

import { Base } from '../base/custom.js';

export const FIELD_PROPERTIES = ['name', 'disabled', 'form'];

/** The DOMs of test runners lack `ElementInternals`, or the part of it that serves forms. */
const internals = new WeakMap<Field, Partial<ElementInternals> | undefined>();

/** For the subclass, which sets the form's value. It is not a property, so that hosts cannot reach it. */
export function internalsOf(field: Field): Partial<ElementInternals> | undefined {
  return internals.get(field);
}

/** A field of a form, with the properties of the browser's own. */
export class Field extends Base {
  static readonly formAssociated = true;

  constructor() {
    super();
    internals.set(this, this.attachInternals?.());
    // A label passes its click on to the element itself, and not to a part of it.
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this && this.labels.length > 0) this.focus();
    });
  }

  /** The name under which a form submits the board. */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | null | undefined) {
    reflect(this, 'name', name);
  }

  /** A disabled board takes no moves, and is not submitted. */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  set disabled(disabled: boolean | '' | null | undefined) {
    // React hands `disabled=""` over as a property.
    this.toggleAttribute('disabled', disabled === '' || Boolean(disabled));
  }

  /** The form that the board belongs to. It can be set to the id of a form, as React does with the attribute `form`. */
  get form(): HTMLFormElement | null {
    return internalsOf(this)?.form ?? null;
  }

  set form(id: string | null | undefined) {
    reflect(this, 'form', id);
  }

  /** The `<label>` elements of the board. */
  get labels(): HTMLLabelElement[] {
    return Array.from(internalsOf(this)?.labels ?? []) as HTMLLabelElement[];
  }
}

function reflect(element: Element, name: string, text: string | null | undefined): void {
  if (text === null || text === undefined) element.removeAttribute(name);
  else element.setAttribute(name, text);
}
