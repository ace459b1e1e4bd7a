// Fails if a Rust file imports from a later layer. Biome does the same for TypeScript.
//
// The layers are the modules of src/lib.rs, in its order. Files within one layer may import each other freely.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from './shell.js';

/** A file's code without its comments and without the unit tests at its end, which may use any layer. */
function readCode(path: string): string {
  return readFileSync(path, 'utf8').replace(/\/\/.*|^#\[cfg\(test\)\]\s+mod \w+ \{[\s\S]*/gm, '');
}

export function checkLayers(): void {
  const source = join(root, 'src');
  const declarations = readCode(join(source, 'lib.rs')).matchAll(/^(?:pub )?mod (\w+);/gm);
  const layers = [...declarations].map(([, layer]) => layer ?? '');
  const faults = layers.flatMap((layer, depth) => {
    const allowed = layers.slice(0, depth + 1);
    const files = readdirSync(join(source, layer), { recursive: true, encoding: 'utf8' });
    return files
      .filter((file) => file.endsWith('.rs') && !file.endsWith('tests.rs'))
      .flatMap((file) =>
        [...readCode(join(source, layer, file)).matchAll(/\bcrate::(\w*)/g)]
          .filter(([, imported]) => !allowed.includes(imported ?? ''))
          .map(([path]) => `src/${layer}/${file} imports ${path}, but may only name the layers ${allowed.join(', ')}`),
      );
  });
  if (faults.length > 0) fail(faults.join('\n'));
}
