// Bundles www/ with the module inside: the package in dist/, and the page's script and style in build/page/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { root, runTool } from './shell.js';

const COMMON = {
  bundle: true,
  target: ['es2022', 'safari16.4'],
  charset: 'ascii',
  loader: { '.svg': 'dataurl' },
} satisfies BuildOptions;

/** Serves the `embedded:` modules that www/lib/embedded.d.ts declares. */
function embed(modules: Record<string, string>): Plugin {
  return {
    name: 'embedded',
    setup(bundler) {
      bundler.onResolve({ filter: /^embedded:/ }, ({ path }) => ({
        path: path.slice('embedded:'.length),
        namespace: 'embedded',
      }));
      bundler.onLoad({ filter: /./, namespace: 'embedded' }, ({ path }) => ({ contents: modules[path] ?? '' }));
    },
  };
}

/** Makes the element's entry load the API's entry, so that a page holds the module once. */
const sharedApi: Plugin = {
  name: 'shared-api',
  setup: (bundler) => bundler.onResolve({ filter: /^nqueens-wasm$/ }, () => ({ path: './index.js', external: true })),
};

async function bundleToText(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...COMMON, format: 'iife', minify: true, ...options, write: false });
  return outputFiles.map((file) => file.text).join('');
}

/** The glue keeps its instance in module scope. Wrapped in a function, it can be evaluated late, and more than once. */
async function glueFactory(): Promise<string> {
  const stdin = { contents: "export * from './build/core.js'", resolveDir: root };
  return `export default function () {${await bundleToText({ stdin, globalName: 'glue' })}return glue}`;
}

/** The page's own worker holds the package too. It borrows the page's copies of the module and of the pool's script. */
async function pageWorker(glue: string): Promise<string> {
  const borrowed = embed({ glue, wasm: 'export default self.lent.wasm', worker: 'export default self.lent.worker' });
  const script = await bundleToText({ entryPoints: ['www/app/worker/script.ts'], plugins: [borrowed] });
  return `import wasm from 'embedded:wasm'; import worker from 'embedded:worker';
    export default 'self.lent={wasm:"' + wasm + '",worker:' + JSON.stringify(worker) + '};' + ${JSON.stringify(script)}`;
}

/** Copies a declaration file and those that it imports, which leaves out the ones that are internal. */
function copyTypes(file: string, folder: string, copied: Set<string>): void {
  if (copied.has(file)) return;
  copied.add(file);
  const text = readFileSync(join('build/types', file), 'utf8');
  const api = relative(dirname(file), 'lib/index.js').replaceAll('\\', '/');
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text.replace(/(['"])nqueens-wasm\1/g, `'${api}'`));
  for (const [, path] of text.matchAll(/(?:from |import ?\(?)['"](\.[^'"]+)\.js['"]/g)) {
    copyTypes(join(dirname(file), `${path}.d.ts`), folder, copied);
  }
}

export async function bundle(): Promise<void> {
  for (const folder of ['dist', 'build/types', 'build/page']) rmSync(folder, { recursive: true, force: true });
  const glue = await glueFactory();
  const worker = await bundleToText({ entryPoints: ['www/lib/workers/script.ts'], plugins: [embed({ glue })] });
  const asModule = (text: string): string => `export default ${JSON.stringify(text)}`;
  const wasm = asModule(readFileSync('build/core.wasm', 'base64'));
  const embedded = embed({ glue, wasm, worker: asModule(worker), 'page-worker': await pageWorker(glue) });

  runTool('tsc', ['--project', 'scripts/tsconfig.types.json']);
  for (const format of ['esm', 'cjs'] as const) {
    const entryPoints = { index: 'www/lib/index.ts', element: 'www/board/index.ts' };
    await build({ ...COMMON, entryPoints, format, outdir: `dist/${format}`, plugins: [embedded, sharedApi] });
    const copied = new Set<string>();
    for (const entry of ['lib/index.d.ts', 'board/index.d.ts']) copyTypes(entry, `dist/${format}/types`, copied);
  }
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/worker.js', worker);
  cpSync('build/core.wasm', 'dist/nqueens.wasm');

  const classic = { ...COMMON, format: 'iife', minify: true, plugins: [embedded] } satisfies BuildOptions;
  await build({ ...classic, entryPoints: ['www/classic.ts'], globalName: 'NQueens', outfile: 'dist/nqueens.js' });
  await build({ ...classic, entryPoints: { app: 'www/app/main.ts' }, outdir: 'build/page' });
}
