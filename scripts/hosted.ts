// The files of the hosted page. They lie side by side, so the folder works under any path of any host.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { fail, root } from './shell.js';

/** For each name: where the file is in a built clone. */
const SOURCES: Record<string, string> = {
  'index.html': 'index.html',
  'lesson.html': 'examples/lesson.html',
  'app.js': 'build/page/app.js',
  'app.css': 'build/page/app.css',
  'icon.svg': 'www/app/icon.svg',
  'nqueens.js': 'dist/nqueens.js',
  'manifest.json': 'www/app/offline/manifest.json',
  'icon-192.png': 'www/app/offline/icon-192.png',
  'icon-512.png': 'www/app/offline/icon-512.png',
};

/** These work only with the page of their own release, so their names hold its hash. Many hosts ignore a query. */
const HASHED = ['app.js', 'app.css'];
/** A browser refuses a manifest to a page on disk, so only the hosted page names it. */
const INSTALLING = '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">';

export function readSource(source: string): Buffer {
  if (!existsSync(join(root, source))) fail(`${source} is missing: run "npm run build" first.`);
  return readFileSync(join(root, source));
}

interface Options {
  /** Whether the page has a manifest and a service worker. */
  isInstallable?: boolean;
  /** Where the site will be. A preview of a link needs the full address of its picture, so there is none without this. */
  siteUrl?: string | undefined;
}

/** The contents of each file, by name. */
export function hostedFiles(read = readSource, { isInstallable = true, siteUrl }: Options = {}) {
  const sources = new Map(Object.entries(SOURCES).map(([name, source]) => [name, read(source)]));
  const digest = createHash('sha256');
  for (const contents of sources.values()) digest.update(contents);
  const hash = digest.digest('hex').slice(0, 12);
  const addressOf = (name: string): string => (HASHED.includes(name) ? name.replace('.', `.${hash}.`) : name);

  const files = new Map<string, Buffer | string>();
  for (const [name, contents] of sources) {
    files.set(addressOf(name), name.endsWith('.html') ? relink(`${contents}`, addressOf) : contents);
  }
  const head = `${isInstallable ? INSTALLING : ''}${siteUrl ? previewTags(siteUrl) : ''}</head>`;
  files.set('index.html', `${files.get('index.html')}`.split('</head>').join(head));
  if (isInstallable) files.set('service-worker.js', serviceWorker({ hash, addresses: [...files.keys()] }));
  // The preview is added last, as it is not needed offline.
  return siteUrl ? files.set('preview.png', read('docs/page.png')) : files;
}

function previewTags(siteUrl: string): string {
  const picture = new URL('preview.png', siteUrl.replace(/\/?$/, '/'));
  return `<meta property="og:image" content="${picture}"><meta name="twitter:card" content="summary_large_image">`;
}

function relink(html: string, addressOf: (name: string) => string): string {
  return Object.entries(SOURCES).reduce((text, [name, source]) => {
    const address = `"${addressOf(name)}"`;
    return text.replaceAll(`"../${source}"`, address).replaceAll(`"${source}"`, address);
  }, html);
}

function serviceWorker(release: { hash: string; addresses: string[] }): string {
  const entryPoints = [join(root, 'www/app/offline/service-worker.ts')];
  const define = { RELEASE: JSON.stringify(release) };
  return buildSync({ entryPoints, define, bundle: true, write: false }).outputFiles[0]?.text ?? '';
}
