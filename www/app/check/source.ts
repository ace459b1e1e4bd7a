// The text to check, however it arrives: typed, pasted, dropped or opened.

import { make } from '../../base/make.js';
import { byId, onClick } from '../dom.js';
import { dropped, type Handed, picked } from './files.js';
import { LONGEST_STORED, PREVIEW_LENGTH, type Text } from './model.js';

/** A longer text would stall the page in a text area, so only its start is shown. */
const LONGEST_SHOWN = 30_000;
/** This many pastes that are too long to store are held in memory, for Undo. A file takes none, so all are held. */
const MOST_HELD = 4;
/** Past this many runs of lines that were left out, the rest are not dimmed. */
const MOST_DIMMED = 2000;

export interface Listener {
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
      this.dim([]);
      listener.edited(value, byKey);
    });
    this.#area.addEventListener('scroll', () => this.#alignOverlay());
    new ResizeObserver(() => this.#alignOverlay()).observe(this.#area);
    // These listen on the whole page, so that nobody has to find the Check mode first.
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData));
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('dragover', (event) => event.preventDefault());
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

  /** Keeps a text that is too long to store, for as long as the page is open. */
  hold(whole: string | Blob, start: string): Text {
    const held = Math.random().toString(36).slice(2);
    this.#held.set(held, whole);
    const pastes = [...this.#held].filter(([, each]) => typeof each === 'string');
    for (const [id] of pastes.slice(0, -MOST_HELD)) this.#held.delete(id);
    return { text: start, held };
  }

  held(id: string): string | Blob | undefined {
    return this.#held.get(id);
  }

  /** Dims these lines, which count from 1 and rise. A text area has one colour, so a translucent band lies over each run. */
  dim(lines: readonly number[]): void {
    const runs: [first: number, length: number][] = [];
    for (const line of lines) {
      const last = runs.at(-1);
      if (last && last[0] + last[1] === line) last[1]++;
      else runs.push([line, 1]);
    }
    const bands = runs.slice(0, MOST_DIMMED).map(([first, length]) => {
      const band = make('div');
      band.style.cssText = `top: ${first - 1}lh; height: ${length}lh`;
      return band;
    });
    byId('check-overlay').replaceChildren(...bands);
    this.#alignOverlay();
  }

  #alignOverlay(): void {
    const { font, paddingTop } = getComputedStyle(this.#area);
    Object.assign(byId('check-overlay').style, { font, top: `calc(${paddingTop} - ${this.#area.scrollTop}px)` });
  }

  /** The whole text. There is none if it was only held in memory, and the page has been closed since. */
  whole({ text, held }: Text): string | Blob | undefined {
    if (held !== undefined) return this.held(held);
    // A text area changes line endings. Its own text is used, so that offsets into the text can be selected in it.
    return this.isCut ? text : this.#area.value;
  }

  /** Selects characters and scrolls to them. Without the focus the selection is hidden, and a phone shows no keyboard. */
  select(start: number, length: number, focus: boolean): void {
    // A selection made under a user who is typing would be overwritten by the next key.
    if (this.isCut || (!focus && document.activeElement === this.#area)) return;
    if (focus) this.#area.focus();
    this.#area.setSelectionRange(start, start + length);
    const line = this.#area.value.slice(0, start).split('\n').length;
    this.#area.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(this.#area).lineHeight);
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
      this.#listener.pasted(text.length > LONGEST_STORED ? this.hold(text, text.slice(0, PREVIEW_LENGTH)) : { text });
    }
  }
}
