// The Share dialog: a link, the board as text or as a picture, and the HTML that embeds it.

import type { Style } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { byId, download, enable, onClick, show, write } from '../dom.js';
import type { Sharing } from '../mode.js';
import { Latest } from '../turns.js';
import { previewOf, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import { copyFrom, openDialog } from './dialog.js';
import { boardTag } from './embed.js';
import type { Contents, Stage } from './stage.js';

const EXTENSIONS: Record<string, string> = { csv: 'csv', svg: 'svg', png: 'png', fen: 'fen' };
/** Past this size the dialog does not open with a style that writes every square. */
const LARGEST_GRID = 1000;

const field = (name: string): HTMLInputElement => byId(`share-${name}`);

export class Share {
  readonly #stage: Stage;
  readonly #getSharing: () => Sharing;
  readonly #dialog = byId<HTMLDialogElement>('share');
  readonly #work = new Latest();
  #exported: { file: Blob; name: string } | undefined;

  constructor(stage: Stage, getSharing: () => Sharing) {
    this.#stage = stage;
    this.#getSharing = getSharing;
    onClick('share-open', () => {
      const isGrid = ['rows', 'matrix', 'csv', 'svg'].includes(field('style').value);
      if (isGrid && stage.size > LARGEST_GRID) field('style').value = 'columns';
      openDialog('share');
      this.refresh();
    });
    onClick('share-link-copy', () => copyFrom('share', 'Link', field('link').value));
    onClick('share-embed-copy', () => copyFrom('share', 'HTML', field('embed').value));
    onClick('share-copy', () => this.#exported && copyFrom('share', 'Board', this.#exported.file));
    onClick('share-download', () => this.#exported && download(this.#exported.file, this.#exported.name));
    this.#dialog.addEventListener('change', () => this.refresh());
    this.#dialog.addEventListener('close', () => this.#work.cancel());
  }

  /** Fills the dialog, if it is open. */
  refresh(): void {
    if (!this.#dialog.open) return;
    const sharing = this.#getSharing();
    const { board = this.#stage.board, pending, readonlyTag } = sharing;
    const contents = sharing.board?.position ?? this.#stage.contents;
    const tag = (field('readonly').checked && readonlyTag) || (sharing.tag ?? boardTag(board, contents));
    show('share-readonly-choice', readonlyTag !== undefined);
    showLinkAndEmbed(sharing, tag);

    const style = field('style').value;
    this.#work.cancel();
    this.#offer(undefined);
    Object.assign(field('preview'), { value: '', placeholder: pending ?? 'Writing the board…' });
    write('share-status', pending ?? '');
    show('share-preview', style !== 'png');
    show('share-picture', style === 'png');
    if (pending) return;
    const job = async (signal: AbortSignal): Promise<void> => {
      const file = await (style === 'png'
        ? drawPicture(sharing.picture?.() ?? board.toBlob(), signal)
        : writeText(board, contents, style as Style, signal));
      if (!signal.aborted) this.#offer({ file, name: `queens-${contents.size}.${EXTENSIONS[style] ?? 'txt'}` });
    };
    void this.#work.run(job, { failed: (error) => write('share-status', sentence(error), 'bad') });
  }

  #offer(exported: { file: Blob; name: string } | undefined): void {
    this.#exported = exported;
    for (const id of ['share-copy', 'share-download']) enable(id, exported !== undefined);
  }
}

/**
 * The HTML names the script beside this page, so that it works wherever the page is hosted. Others cannot load a script
 * from this device, so for a local page it names a copy, which the user puts beside their own page.
 */
function showLinkAndEmbed({ fragment = '', leftOut, pending }: Sharing, tag: string | undefined): void {
  const script = byId<HTMLAnchorElement>('share-script');
  const isOnDisk = script.protocol === 'file:';
  const isLocal = isOnDisk || /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(script.hostname);
  field('link').value = new URL(fragment, location.href).href;
  const localNote = isLocal && 'This page is on your device, so the link works only here.';
  write('share-link-note', [leftOut, localNote].filter(Boolean).join(' '));

  const source = isLocal ? 'nqueens.js' : script.href;
  field('embed').value = tag && !pending ? `<script src="${source}"></script>\n${tag}` : '';
  enable('share-embed-copy', field('embed').value !== '');
  const copy = ` Copy nqueens.js${isOnDisk ? ', from the dist folder,' : ''} to the folder of that page.`;
  const advice = `Paste these lines into a web page of your own.${isLocal ? copy : ''}`;
  write('share-embed-note', tag ? advice : 'This position is too large to embed as HTML.');
  show('share-script', tag !== undefined && isLocal && !isOnDisk);
}

async function drawPicture(png: Promise<Blob>, signal: AbortSignal): Promise<Blob> {
  const picture = await createImageBitmap(await png);
  signal.throwIfAborted();
  const canvas = byId<HTMLCanvasElement>('share-picture');
  canvas.height = (canvas.width * picture.height) / picture.width;
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return png;
}

async function writeText(board: NQueensBoard, contents: Contents, style: Style, signal: AbortSignal): Promise<Blob> {
  const svg = style === 'svg' && board.toSVG();
  const written = svg ? { file: svg, preview: previewOf(svg) } : await ask('write', { board: contents, style }, signal);
  field('preview').value = written.preview;
  return new Blob([written.file], { type: 'text/plain' });
}
