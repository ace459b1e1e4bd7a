// Loads TypeScript that needs no browser, with the built package behind it.

import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** All that some files of a folder export. The folder is given from the project's root. */
export function importSources(folder, files) {
  return importModule(folder, files.map((file) => `export * from './${file}.ts';`).join(''));
}

/** What a module with this source would export, if it lay in that folder. */
export async function importModule(folder, contents) {
  const { outputFiles } = await build({
    stdin: {
      contents,
      resolveDir: fileURLToPath(new URL(`../../${folder}`, import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    write: false,
    tsconfigRaw: {},
    external: ['nqueens-wasm'],
  });
  const code = outputFiles[0].text.replaceAll('"nqueens-wasm"', JSON.stringify(import.meta.resolve('nqueens-wasm')));
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
