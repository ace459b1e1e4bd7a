// The text to check, however it arrives: typed, pasted, dropped or opened.

import { byId, onClick } from '../dom.js';
import { Latest } from '../turns.js';
import { decode } from '../worker/decode.js';

/** A longer text would stall the page in a text area, so it is held aside and only its start is shown. */
const LONGEST_SHOWN = 30_000;
const PREVIEW_LENGTH = 1000;

export class Source {
  readonly #area = byId<HTMLTextAreaElement>('check-text');
  readonly #onChange: (typed: boolean) => void;
  readonly #opening = new Latest();
  #held: string | Blob | undefined;

  constructor(onChange: (typed: boolean) => void) {
    this.#onChange = onChange;
    const picker = byId<HTMLInputElement>('check-file');
    onClick('check-open', () => picker.click());
    picker.addEventListener('change', () => {
      if (picker.files?.[0]) void this.#open(picker.files[0]);
      picker.value = '';
    });
    this.#area.addEventListener('input', () => onChange(true));
    // Anywhere on the page, so that nobody has to find the Check mode first.
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData));
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('dragover', (event) => event.preventDefault());
  }

  get value(): string | Blob {
    return this.#held ?? this.#area.value;
  }

  get isEmpty(): boolean {
    return this.#held === undefined && this.#area.value.trim() === '';
  }

  /** Whether the text area shows only the start of the text. */
  get isHeld(): boolean {
    return this.#held !== undefined;
  }

  /** Replaces the text, and tells nobody. */
  set(text: string): void {
    this.#opening.cancel();
    if (text.length > LONGEST_SHOWN) this.#fill(text.slice(0, PREVIEW_LENGTH), text);
    else this.#fill(text, undefined);
  }

  select(start: number, length: number): void {
    this.#area.focus();
    this.#area.setSelectionRange(start, start + length);
    const line = this.#area.value.slice(0, start).split('\n').length;
    this.#area.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  #fill(shown: string, held: string | Blob | undefined): void {
    this.#held = held;
    this.#area.value = held === undefined ? shown : `${shown}…`;
    this.#area.readOnly = held !== undefined;
  }

  #receive(event: Event, data: DataTransfer | null): void {
    const target = event.target instanceof Element ? event.target : undefined;
    if (!data || target?.matches('dialog, dialog *, input[type=text]')) return;
    // A spreadsheet copies its cells both as text and as a picture.
    const [text, file] = [data.getData('text/plain'), data.files[0]];
    if (file && (event.type === 'drop' || text === '')) {
      event.preventDefault();
      void this.#open(file);
    } else if (text !== '' && (target !== this.#area || this.isHeld || text.length > LONGEST_SHOWN)) {
      event.preventDefault();
      this.set(text);
      this.#onChange(false);
    }
  }

  async #open(file: File): Promise<void> {
    const signal = this.#opening.begin();
    const long = file.size > LONGEST_SHOWN;
    const text = await decode(long ? file.slice(0, PREVIEW_LENGTH) : file).catch(() => undefined);
    if (signal.aborted) return;
    // A file that cannot be read goes to the worker too, whose failure is then shown.
    this.#fill(text ?? file.name, long || text === undefined ? file : undefined);
    this.#onChange(false);
  }
}
