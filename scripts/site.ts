// Writes the page to site/, which any static host can serve. It needs a build.
//
// A preview of a link needs the full address of its picture, so the page gets one only if `SITE_URL` says where it will be.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostedFiles, readSource } from './hosted.js';
import { root } from './shell.js';

const folder = join(root, 'site');
const files = hostedFiles();
if (process.env.SITE_URL) {
  const picture = new URL('preview.png', process.env.SITE_URL.replace(/\/?$/, '/'));
  const tags = `<meta property="og:image" content="${picture}"><meta name="twitter:card" content="summary_large_image">`;
  files.set(
    'index.html',
    `${files.get('index.html')}`.replace('</head>', () => `${tags}</head>`),
  );
  files.set('preview.png', readSource('docs/page.png'));
}
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
console.log(`Wrote ${[...files.keys()].join(', ')} to ${folder}`);
