// What the dialogs share: a heading with a Close button and a line for messages, and copying to the clipboard.

import { make } from '../../base/make.js';
import { byId, write } from '../dom.js';

/** Opens a dialog. Its `aria-label` becomes its title, under which the line `#ID-status` takes messages. */
export function openDialog(id: string): void {
  const dialog = byId<HTMLDialogElement>(id);
  if (!dialog.querySelector('.heading')) {
    const status = make('p', { class: 'toast', id: `${id}-status`, role: 'status' });
    const parts = [make('h2', {}, dialog.getAttribute('aria-label') ?? ''), make('button', {}, 'Close'), status];
    dialog.prepend(make('form', { class: 'row heading', method: 'dialog' }, ...parts));
  }
  dialog.showModal();
}

/** Copies text or a file to the clipboard, and says in a dialog's heading whether that worked. It returns the same. */
export async function copyFrom(dialogId: string, what: string, data: string | Blob): Promise<boolean> {
  const file = typeof data === 'string' ? new Blob([data], { type: 'text/plain' }) : data;
  try {
    // Firefox has `ClipboardItem` only from version 127.
    if (!globalThis.ClipboardItem && file.type === 'text/plain') await navigator.clipboard.writeText(await file.text());
    else await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
    write(`${dialogId}-status`, `${what} copied.`, 'good');
    return true;
  } catch {
    write(`${dialogId}-status`, 'This browser does not allow copying from here. Copy the text by hand.', 'bad');
    return false;
  }
}
