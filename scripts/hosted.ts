// The files of the hosted page. They lie side by side, so the folder works under any path of any host.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from './shell.js';

/** For each name: where the file is in a built clone. */
const SOURCES: Record<string, string> = {
  'index.html': 'index.html',
  'lesson.html': 'examples/lesson.html',
  'app.js': 'build/page/app.js',
  'app.css': 'build/page/app.css',
  'icon.svg': 'www/app/icon.svg',
  'nqueens.js': 'dist/nqueens.js',
};

/** The contents of each file, by name. */
export function hostedFiles(): Map<string, string> {
  const files = Object.entries(SOURCES).map(([name, source]): [string, string] => {
    if (!existsSync(join(root, source))) fail(`${source} is missing: run "npm run build" first.`);
    const text = readFileSync(join(root, source), 'utf8');
    return [name, name.endsWith('.html') ? relink(text) : text];
  });
  return new Map(files);
}

function relink(html: string): string {
  return Object.entries(SOURCES).reduce(
    (text, [name, source]) => text.replaceAll(`"../${source}"`, `"${name}"`).replaceAll(`"${source}"`, `"${name}"`),
    html,
  );
}
