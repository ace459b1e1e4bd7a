// Joins the declarations that an entry point exports, and those that they mention, into one file. The rest is internal.
//
// TypeScript 7 has no API for the usual bundlers of declarations to call. This reads what tsc emits, which is regular:
// each statement starts in the first column, after its comment.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const PACKAGE = 'nqueens-wasm';
const STATEMENT = /^(?:\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)*([a-z].*\n(?:[ }\])].*\n)*)/gm;
const DECLARATION = /^(export )?(?:declare )?(?:abstract )?(?:class|const|function|interface|type) (\w+)/;
const LINK = /^(import|export) (?:type )?(?:\*|\{(.*)\}) from ['"](.+)['"]/;
const INLINE_IMPORT = /import\(['"](.+?)['"]\)\.(\w+)/g;
/** A name in use, as against a comment, a string, or the name of a member or a parameter. */
const MENTION = /\/\*[\s\S]*?\*\/|'.*?'|".*?"|(?<!\.)\b([A-Za-z_]\w*)\b(?!\??[:(])/g;

interface Module {
  /** The text of each name's statements: an overloaded function has several. */
  declared: Map<string, string>;
  /** The module that each other name comes from. */
  linked: Map<string, string>;
  exported: string[];
  globals: string[];
}

function readModule(file: string): Module {
  const module: Module = { declared: new Map(), linked: new Map(), exported: [], globals: [] };
  const locate = (path: string): string =>
    path.startsWith('.') ? join(dirname(file), path.replace(/\.js$/, '.d.ts')) : path;
  const text = readFileSync(file, 'utf8')
    .replaceAll('\r\n', '\n')
    .replace(INLINE_IMPORT, (_, path, name) => {
      module.linked.set(name, locate(path));
      return name;
    });

  for (const [whole, code = ''] of text.matchAll(STATEMENT)) {
    const [, isExported, name] = code.match(DECLARATION) ?? [];
    const [, keyword, list, path] = code.match(LINK) ?? [];
    if (name) {
      module.declared.set(name, (module.declared.get(name) ?? '') + whole.replace(/^export /m, ''));
      if (isExported) module.exported.push(name);
    } else if (path) {
      const names = list?.match(/\b(?!type\b)\w+/g) ?? readModule(locate(path)).exported;
      if (names.includes('as')) throw new Error(`${file}: a public declaration may not rename: ${code}`);
      for (const linked of names) module.linked.set(linked, locate(path));
      if (keyword === 'export') module.exported.push(...names);
    } else if (code.startsWith('declare global')) {
      module.globals.push(whole);
    }
  }
  return module;
}

/** The declaration file for `entry`, which tsc emitted. It takes the package's own types from `./index.js`. */
export function joinDeclarations(entry: string): string {
  const kept = new Map<string, { file: string; text: string }>();
  const imported = new Set<string>();

  const keepMentioned = (text: string, file: string): void => {
    for (const [, name] of text.matchAll(MENTION)) if (name) keep(name, file);
  };
  const keep = (name: string, file: string): void => {
    if (!file.endsWith('.d.ts')) throw new Error(`the public types mention ${name} of ${file}, which is not shipped`);
    const { declared, linked } = readModule(file);
    const [text, origin, earlier] = [declared.get(name), linked.get(name), kept.get(name)];
    if (origin === PACKAGE) imported.add(name);
    else if (origin) keep(name, origin);
    if (!text || earlier?.file === file) return;
    if (earlier) throw new Error(`the public types have two of ${name}: in ${earlier.file} and in ${file}`);
    kept.set(name, { file, text });
    keepMentioned(text, file);
  };

  const { exported, globals } = readModule(entry);
  for (const name of exported) keep(name, entry);
  for (const text of globals) keepMentioned(text, entry);

  const imports = imported.size > 0 ? [`import type { ${[...imported].sort().join(', ')} } from './index.js';\n`] : [];
  // Sorted, so that moving code between files leaves the snapshot of the public types as it is.
  const statements = [...kept.keys()].sort().map((name) => {
    const text = kept.get(name)?.text ?? '';
    return exported.includes(name) ? text.replace(/^(?=[a-z])/gm, 'export ') : text;
  });
  // Without an export list, a declaration file exports all that it holds.
  return [...imports, ...statements, ...globals, 'export {};\n'].join('\n');
}
