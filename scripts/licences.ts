// The notices that the libraries in our scripts and in the command require.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ask, fail, root } from './shell.js';

export interface Library {
  name: string;
  /** An SPDX expression, such as `MIT OR Apache-2.0`. */
  licence: string;
  folder: string;
}

export const VERSION: string = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version;

function askCargo(...args: string[]): string {
  const output = ask('cargo', [...args, '--locked'], { maxBuffer: 1 << 26, stdio: ['ignore', 'pipe', 'inherit'] });
  return output ?? fail(`cargo ${args.join(' ')} failed`);
}

/** The crates that are linked into a build for a target. */
export function linkedCrates(target: string, features = ''): Library[] {
  const edges = ['--edges', 'normal,no-proc-macro', '--prefix', 'none'];
  const tree = askCargo('tree', '--target', target, '--features', features, ...edges).split('\n');
  const linked = new Set(tree.slice(1).map((line) => line.split(' ', 2).join(' ')));
  const metadata = askCargo('metadata', '--format-version', '1', '--filter-platform', target, '--features', features);
  const crates: { name: string; version: string; license: string; manifest_path: string }[] =
    JSON.parse(metadata).packages;
  return crates
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({ name, licence: license, folder: dirname(manifest_path) }));
}

/** The npm packages to which the input files of a bundle belong. */
export function bundledPackages(inputs: string[]): Library[] {
  const names = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  return [...names].sort().map((name) => {
    const folder = join(root, 'node_modules', name);
    return { name, licence: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).license, folder };
  });
}

function licenceTexts({ folder }: Library, fileName: RegExp): string[] {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && fileName.test(file.name),
  );
  return files.map((file) => readFileSync(join(folder, file.name), 'utf8'));
}

/** A comment for the top of a script. Every library in one is under the MIT licence, so its text stands once. */
export function banner(libraries: Library[]): string {
  const notices = libraries.map((library) => {
    if (!/\bMIT\b/.test(library.licence))
      fail(`${library.name} is under ${library.licence}: give it a notice of its own.`);
    const text = licenceTexts(library, /^licen[cs]e(-mit)?(\.\w+)?$/i).join('\n');
    const holders = text.match(/^Copyright .*\S/gm)?.join('; ');
    return holders ? `${library.name}: ${holders}` : library.name;
  });
  const lines = [
    `nqueens-wasm ${VERSION}`,
    '',
    readFileSync(join(root, 'LICENSE'), 'utf8').trim(),
    '',
    'It includes these libraries, each under the same licence:',
    'The Rust standard library: Copyright (c) The Rust Project Contributors',
    ...notices,
  ];
  return `/*! ${lines.join('\n')}\n*/\n`;
}

/** The whole licence files of some libraries, for an archive. */
export function fullNotices(libraries: Library[]): string {
  const sections = libraries.map((library) =>
    [`# ${library.name} (${library.licence})`, ...licenceTexts(library, /^(licen[cs]e|copying|notice)/i)].join('\n\n'),
  );
  return sections.join('\n\n');
}
