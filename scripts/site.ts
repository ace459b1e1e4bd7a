// Writes the page to site/, which any static host can serve. It needs a build.
// With `SITE_URL`, the address at which it will be, links to it get a preview picture.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostedFiles, readSource } from './hosted.js';
import { root } from './shell.js';

const folder = join(root, 'site');
const files = hostedFiles(readSource, { siteUrl: process.env.SITE_URL });
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
console.log(`Wrote ${[...files.keys()].join(', ')} to ${folder}`);
