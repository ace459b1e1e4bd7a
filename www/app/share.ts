// The Share dialog: a link, the board as text or as a picture, and the HTML that embeds it.

import { format, type Position, type Style } from 'nqueens-wasm';
import { byId, enable, onClick, show, write } from './dom.js';
import { fitsInLink, writeLink } from './link.js';
import type { Host } from './mode.js';
import { Latest } from './turns.js';
import { sentence } from './words.js';
import { ask } from './worker/client.js';

const EXTENSIONS: Record<string, string> = { csv: 'csv', svg: 'svg', png: 'png', fen: 'fen' };
const MOST_EMBEDDED_SQUARES = 2000;
const LONGEST_SHOWN_LINK = 2000;

export class Share {
  readonly #host: Host;
  readonly #dialog = byId<HTMLDialogElement>('share');
  readonly #style = byId<HTMLSelectElement>('share-style');
  readonly #embed = byId<HTMLTextAreaElement>('share-embed');
  readonly #work = new Latest();
  #link = '';
  #file: Blob | undefined;

  constructor(host: Host) {
    this.#host = host;
    onClick('share-open', () => this.#open());
    onClick('share-close', () => this.#dialog.close());
    onClick('share-link-copy', () => this.#copy('Link', new Blob([this.#link], { type: 'text/plain' })));
    onClick('share-embed-copy', () => this.#copy('HTML', new Blob([this.#embed.value], { type: 'text/plain' })));
    onClick('share-copy', () => this.#file && this.#copy('Board', this.#file));
    onClick('share-download', () => this.#download());
    this.#style.addEventListener('change', () => this.#export());
    this.#dialog.addEventListener('close', () => this.#work.cancel());
  }

  #open(): void {
    const { place, stage } = this.#host;
    const { contents } = stage;
    const position = Array.isArray(contents.queens) ? (contents as Position) : undefined;
    this.#link = new URL(writeLink(place), location.href).href;
    const long = this.#link.length > LONGEST_SHOWN_LINK;
    byId<HTMLInputElement>('share-link').value = long ? `${this.#link.slice(0, LONGEST_SHOWN_LINK)}…` : this.#link;
    const whole = position ? contents.queens.length === 0 || fitsInLink(position) : place.mode === 'play';
    const reach = location.protocol === 'file:' ? 'This page is a file, so the link works on this device only.' : '';
    write('share-link-note', whole ? reach : 'This position is too large for a link, which holds only its size.');

    const embeddable = position && position.queens.length + position.blocked.length <= MOST_EMBEDDED_SQUARES;
    // `locked` holds all that is on the board, so it suits a puzzle only before the first move.
    const untouched = contents.queens.length === place.given.length && contents.blocked.length === 0;
    this.#embed.value = embeddable ? embedding(position, untouched && stage.board.hasAttribute('locked')) : '';
    enable('share-embed-copy', this.#embed.value !== '');
    const script =
      location.protocol === 'file:' ? 'Copy nqueens.js, from the dist folder, to the folder of your page.' : '';
    write('share-embed-note', embeddable ? script : 'This position is too large to embed as HTML.');

    if (place.size > 1000 && ['rows', 'matrix', 'csv', 'svg'].includes(this.#style.value))
      this.#style.value = 'columns';
    this.#dialog.showModal();
    void this.#export();
  }

  async #export(): Promise<void> {
    const signal = this.#work.begin();
    const { stage } = this.#host;
    const style = this.#style.value;
    const preview = byId<HTMLTextAreaElement>('share-preview');
    this.#offer(undefined);
    preview.value = '';
    write('share-status', '');
    show('share-preview', style !== 'png');
    show('share-picture', style === 'png');
    try {
      if (style === 'png') {
        const file = await stage.board.toBlob();
        const picture = await createImageBitmap(file);
        signal.throwIfAborted();
        const canvas = byId<HTMLCanvasElement>('share-picture');
        canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
        this.#offer(file);
      } else {
        const written = await ask('write', { board: stage.contents, style: style as Style }, signal);
        preview.value = written.preview;
        this.#offer(new Blob([written.file], { type: 'text/plain' }));
      }
    } catch (error) {
      if (!signal.aborted) write('share-status', sentence(error), 'bad');
    }
  }

  #offer(file: Blob | undefined): void {
    this.#file = file;
    for (const id of ['share-copy', 'share-download']) enable(id, file !== undefined);
  }

  async #copy(what: string, file: Blob): Promise<void> {
    try {
      if (globalThis.ClipboardItem) await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
      else await navigator.clipboard.writeText(file.type === 'text/plain' ? await file.text() : await Promise.reject());
      write('share-status', `${what} copied.`);
    } catch {
      write(
        'share-status',
        'This browser does not allow copying from here. Select the text and copy it by hand.',
        'bad',
      );
    }
  }

  #download(): void {
    if (!this.#file) return;
    const href = URL.createObjectURL(new Blob([this.#file], { type: 'application/octet-stream' }));
    const download = `queens-${this.#host.place.size}.${EXTENSIONS[this.#style.value] ?? 'txt'}`;
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/** The script is the one beside this page, so that the two lines work wherever the page is hosted. */
function embedding({ size, queens, blocked }: Position, locked: boolean): string {
  const path = document.querySelector<HTMLMetaElement>('meta[name=embed-script]')?.content ?? '';
  const script = location.protocol === 'file:' ? 'nqueens.js' : new URL(path, location.href).href;
  const lists = Object.entries({ queens, blocked }).filter(([, squares]) => squares.length > 0);
  const attributes = [
    `size="${size}"`,
    ...lists.map(([name, squares]) => `${name}="${format({ size, queens: squares }, 'algebraic')}"`),
    ...(locked ? ['locked'] : []),
    ...(size > 32 ? ['zoomable'] : []),
  ];
  return `<script src="${script}"></script>\n<n-queens-board ${attributes.join(' ')} controls></n-queens-board>`;
}
