// The text to check, however it arrives: typed, pasted, dropped or opened.

import type { Excerpt } from '#marking';
import { byId, onClick } from '../dom.js';
import { ask } from '../worker/client.js';
import { dropped, type Handed, picked } from './files.js';
import { LONGEST_STORED, type Text } from './model.js';

/** A longer text would stall the page in a text area, so only its start is shown. */
const LONGEST_SHOWN = 30_000;
const PREVIEW_LENGTH = 400;
/** This many pastes that are too long to store are held in memory, for Undo. A file takes none, so all are held. */
const MOST_HELD = 4;
/** Past this many runs of lines that were ignored, the rest are not shaded. */
const MOST_SHADED = 2000;

interface Listener {
  /** The text area was edited: by one key, or else wholesale, as by a paste or over a selection. */
  edited(text: string, byKey: boolean): void;
  pasted(text: Text): void;
  choseFiles(files: Promise<Handed[]>): void;
}

/** Whether an `input` event, which took a text from one length to another, came from one key. */
export function isOneKey(event: Event, before: number, after: number): boolean {
  return Math.abs(after - before) === 1 && !/Paste|Drop/.test((event as InputEvent).inputType);
}

export class Source {
  readonly #area = byId<HTMLTextAreaElement>('check-text');
  readonly #listener: Listener;
  readonly #held = new Map<string, string | Blob>();
  #length = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
    for (const kind of ['file', 'folder']) {
      const picker = byId<HTMLInputElement>(`check-${kind}`);
      onClick(`check-open-${kind}`, () => picker.click());
      picker.addEventListener('change', () => {
        if (picker.files?.length) listener.choseFiles(Promise.resolve(picked(picker.files)));
        picker.value = '';
      });
    }
    this.#area.addEventListener('input', (event) => {
      const { value } = this.#area;
      const byKey = isOneKey(event, this.#length, value.length);
      this.#length = value.length;
      this.shade([]);
      listener.edited(value, byKey);
    });
    // Firefox does not scroll the background of a text area, even with `background-attachment: local`.
    this.#area.onscroll = () => this.#area.style.setProperty('--scrolled', `${this.#area.scrollTop}px`);
    // These listen on the whole page, so that nobody has to find the Check mode first.
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData));
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('dragover', (event) => event.preventDefault());
  }

  /** The text as the text area has it, with its line endings changed. Only offsets into that can be selected. */
  get shown(): string {
    return this.#area.value;
  }

  /** Whether the text area shows only the start of the text. */
  get isCut(): boolean {
    return this.#area.readOnly;
  }

  show({ text, held }: Text): void {
    this.#area.readOnly = held !== undefined || text.length > LONGEST_SHOWN;
    const shown = this.isCut ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
    // Leaves the caret, and the browser's own undo, to someone who is typing.
    if (this.#area.value !== shown) this.#area.value = shown;
    this.#length = this.#area.value.length;
  }

  /** Reads a file, and holds it in memory if it has more than `room` characters. A folder that is empty has no file. */
  async open(file: File | undefined, room: number, signal: AbortSignal): Promise<Text> {
    if (!file) throw new Error('the folder is empty');
    return this.#keep(await ask('openFile', file, signal), file, room);
  }

  /** The whole text. There is none if it was only held in memory, and the page has been closed since. */
  whole({ text, held }: Text): string | Blob | undefined {
    return held === undefined ? text : this.#held.get(held);
  }

  /** Shades these lines, which count from 1 and rise. Each run of them is a layer of the text area's background. */
  shade(lines: readonly number[]): void {
    const firsts = lines.filter((line, index) => lines[index - 1] !== line - 1).slice(0, MOST_SHADED);
    const lasts = lines.filter((line, index) => lines[index + 1] !== line + 1);
    const { style } = this.#area;
    style.backgroundImage = firsts.map(() => 'var(--shade)').join();
    style.backgroundPosition = firsts.map((first) => `0 calc(${first - 1}lh - var(--scrolled, 0px))`).join();
    style.backgroundSize = firsts.map((first, run) => `100% ${(lasts[run] as number) - first + 1}lh`).join();
  }

  /** Selects characters and scrolls to them. Without the focus the selection is hidden, and a phone shows no keyboard. */
  select({ offset, length }: Excerpt, focus = false): void {
    // A selection made under a user who is typing would be overwritten by the next key.
    if (this.isCut || (!focus && document.activeElement === this.#area)) return;
    if (focus) this.#area.focus();
    this.#area.setSelectionRange(offset, offset + length);
    const line = this.#area.value.slice(0, offset).split('\n').length;
    this.#area.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  /** A text that is too long to store is held for as long as the page is open, and only its start is stored. */
  #keep(text: string, whole: string | Blob, room: number): Text {
    if (text.length <= room) return { text };
    const held = Math.random().toString(36).slice(2);
    this.#held.set(held, whole);
    const pastes = [...this.#held].filter(([, each]) => typeof each === 'string');
    for (const [id] of pastes.slice(0, -MOST_HELD)) this.#held.delete(id);
    return { text: text.slice(0, PREVIEW_LENGTH), held };
  }

  #receive(event: Event, data: DataTransfer | null): void {
    const target = event.target instanceof Element ? event.target : undefined;
    if (!data || target?.matches('dialog, dialog *, input[type=text], #check-given')) return;
    // A spreadsheet copies its cells both as text and as a picture.
    const [text, file] = [data.getData('text/plain'), data.files[0]];
    if (file && (event.type === 'drop' || text === '')) {
      event.preventDefault();
      this.#listener.choseFiles(dropped(data));
    } else if (text !== '' && (target !== this.#area || this.isCut || text.length > LONGEST_SHOWN)) {
      event.preventDefault();
      this.#listener.pasted(this.#keep(text, text, LONGEST_STORED));
    }
  }
}
