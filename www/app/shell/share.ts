// The Share dialog: a link, the board as text or as a picture, and the HTML that embeds it.

import type { Style } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { byId, download, enable, onClick, show, write } from '../dom.js';
import type { Sharing } from '../mode.js';
import { Latest } from '../turns.js';
import { previewOf, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import { boardTag, embeddedScript } from './embed.js';
import type { Stage } from './stage.js';

/** All that is shared besides the board on the stage. */
export interface ShareContent extends Sharing {
  size: number;
  fragment: string;
  /** What the link leaves out. */
  leftOut: string | undefined;
}

const COPY_REFUSED = 'This browser does not allow copying from here. Select the text and copy it by hand.';
const EXTENSIONS: Record<string, string> = { csv: 'csv', svg: 'svg', png: 'png', fen: 'fen' };
/** Past this size the dialog does not open with a style that writes every square. */
const LARGEST_GRID = 1000;

export class Share {
  readonly #stage: Stage;
  readonly #getContent: () => ShareContent;
  readonly #dialog = byId<HTMLDialogElement>('share');
  readonly #style = byId<HTMLSelectElement>('share-style');
  readonly #embed = byId<HTMLTextAreaElement>('share-embed');
  readonly #readonly = byId<HTMLInputElement>('share-readonly');
  readonly #work = new Latest();
  readonly #link = byId<HTMLInputElement>('share-link');
  #content: ShareContent | undefined;
  #file: Blob | undefined;

  constructor(stage: Stage, getContent: () => ShareContent) {
    this.#stage = stage;
    this.#getContent = getContent;
    onClick('share-open', () => {
      this.#fill();
      this.#dialog.showModal();
    });
    onClick('share-close', () => this.#dialog.close());
    onClick('share-link-copy', () => this.#copy('Link', new Blob([this.#link.value], { type: 'text/plain' })));
    onClick('share-embed-copy', () => this.#copy('HTML', new Blob([this.#embed.value], { type: 'text/plain' })));
    onClick('share-copy', () => this.#file && this.#copy('Board', this.#file));
    onClick('share-download', () => this.#download());
    this.#readonly.addEventListener('change', () => this.#fill());
    this.#style.addEventListener('change', () => this.#export());
    this.#dialog.addEventListener('close', () => this.#work.cancel());
  }

  /** Follows a board that arrives while the dialog is open. */
  refresh(): void {
    if (this.#dialog.open) this.#fill();
  }

  get #board(): NQueensBoard {
    return this.#content?.board ?? this.#stage.board;
  }

  get #position(): Stage['contents'] {
    return this.#content?.board?.position ?? this.#stage.contents;
  }

  #fill(): void {
    this.#content = this.#getContent();
    const { size, fragment, leftOut, pending, readonlyTag } = this.#content;
    const tag = (this.#readonly.checked && readonlyTag) || (this.#content.tag ?? boardTag(this.#board, this.#position));
    show('share-readonly-choice', readonlyTag !== undefined);
    const script = embeddedScript();
    this.#link.value = new URL(fragment, location.href).href;
    const localNote = script.isLocal && 'This page is on your device, so the link works only here.';
    write('share-link-note', [leftOut, localNote].filter(Boolean).join(' '));

    this.#embed.value = tag && !pending ? `<script src="${script.source}"></script>\n${tag}` : '';
    enable('share-embed-copy', this.#embed.value !== '');
    const copy = script.isLocal
      ? `Copy nqueens.js${script.download ? '' : ', from the dist folder,'} to the folder of your page.`
      : '';
    write('share-embed-note', tag ? copy : 'This position is too large to embed as HTML.');
    show('share-script', Boolean(tag && script.download));
    if (script.download) byId<HTMLAnchorElement>('share-script').href = script.download;

    if (size > LARGEST_GRID && ['rows', 'matrix', 'csv', 'svg'].includes(this.#style.value)) {
      this.#style.value = 'columns';
    }
    void this.#export();
  }

  async #export(): Promise<void> {
    const style = this.#style.value;
    const preview = byId<HTMLTextAreaElement>('share-preview');
    this.#work.cancel();
    this.#setFile(undefined);
    const pending = this.#content?.pending;
    preview.value = '';
    preview.placeholder = pending ?? 'Writing the board…';
    write('share-status', pending ?? '');
    show('share-preview', style !== 'png');
    show('share-picture', style === 'png');
    if (pending) return;
    const file = await this.#work.run(
      (signal) => (style === 'png' ? this.#drawPicture(signal) : this.#writeText(style as Style, preview, signal)),
      { failed: (error) => write('share-status', sentence(error), 'bad') },
    );
    if (file) this.#setFile(file);
  }

  async #drawPicture(signal: AbortSignal): Promise<Blob> {
    const file = await (this.#content?.picture?.() ?? this.#board.toBlob());
    const picture = await createImageBitmap(file);
    signal.throwIfAborted();
    const canvas = byId<HTMLCanvasElement>('share-picture');
    canvas.height = (canvas.width * picture.height) / picture.width;
    canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return file;
  }

  async #writeText(style: Style, preview: HTMLTextAreaElement, signal: AbortSignal): Promise<Blob> {
    const svg = style === 'svg' && this.#board.toSVG();
    const written = svg
      ? { file: svg, preview: previewOf(svg) }
      : await ask('write', { board: this.#position, style }, signal);
    preview.value = written.preview;
    return new Blob([written.file], { type: 'text/plain' });
  }

  #setFile(file: Blob | undefined): void {
    this.#file = file;
    for (const id of ['share-copy', 'share-download']) enable(id, file !== undefined);
  }

  async #copy(what: string, file: Blob): Promise<void> {
    try {
      // Firefox has `ClipboardItem` only from version 127.
      if (globalThis.ClipboardItem) await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
      else if (file.type === 'text/plain') await navigator.clipboard.writeText(await file.text());
      else throw new Error('this browser copies only text');
      write('share-status', `${what} copied.`);
    } catch {
      write('share-status', COPY_REFUSED, 'bad');
    }
  }

  #download(): void {
    if (this.#file) download(this.#file, `queens-${this.#content?.size}.${EXTENSIONS[this.#style.value] ?? 'txt'}`);
  }
}
