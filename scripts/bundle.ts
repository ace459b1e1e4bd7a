// Bundles www/ with the module inside: the package in dist/, and the page's script and style in build/page/.

import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { banner, bundledPackages, type Library, linkedCrates } from './licences.js';
import { root } from './shell.js';
import { WASM_TARGET } from './toolchain.js';

const COMMON = {
  bundle: true,
  target: ['es2022', 'safari16.4'],
  charset: 'ascii',
  loader: { '.svg': 'dataurl' },
  inject: ['www/lib/coders.ts'],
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

/** Writes a bundle. The script that holds the module starts with the licences of all that is in it. */
async function writeBundle(options: BuildOptions, crates: Library[]): Promise<void> {
  const { metafile } = await build({ ...COMMON, ...options, metafile: true });
  for (const [path, { inputs }] of Object.entries(metafile.outputs)) {
    if (!('embedded:wasm' in inputs)) continue;
    writeFileSync(path, banner([...bundledPackages(Object.keys(inputs)), ...crates]) + readFileSync(path, 'utf8'));
  }
}

/** The glue keeps its instance in module scope. Wrapped in a function, it can be evaluated late, and more than once. */
async function glueFactory(): Promise<string> {
  const stdin = { contents: "export * from './build/core.js'", resolveDir: root };
  return `export default function () {${await bundleToText({ stdin, globalName: 'glue' })}return glue}`;
}

/** Asks the module for the limits, which `src/base/limits.rs` holds. */
async function readLimits(glue: string, module: Uint8Array): Promise<object> {
  const core = (await import(`data:text/javascript,${encodeURIComponent(glue)}`)).default();
  core.initSync({ module });
  return core.limits();
}

export async function bundle(): Promise<void> {
  for (const folder of ['dist', 'build/page']) rmSync(folder, { recursive: true, force: true });
  const glue = await glueFactory();
  const module = readFileSync('build/core.wasm');
  const asModule = (value: unknown): string => `export default ${JSON.stringify(value)}`;
  const limits = asModule(await readLimits(glue, module));
  const wasm = asModule(readFileSync('build/core.wasm.gz', 'base64'));
  // A worker is sent the compiled module, and starts no workers of its own.
  const inWorker = embed({ glue, limits, wasm: asModule(''), worker: asModule('') });
  const workerOf = (script: string): Promise<string> => bundleToText({ entryPoints: [script], plugins: [inWorker] });
  const withWorker = (worker: string): Plugin => embed({ glue, limits, wasm, worker: asModule(worker) });
  const worker = await workerOf('www/lib/workers/script.ts');
  const embedded = withWorker(worker);
  const crates = linkedCrates(WASM_TARGET);

  for (const format of ['esm', 'cjs'] as const) {
    const entryPoints = { index: 'www/lib/index.ts', element: 'www/element.ts' };
    await writeBundle({ entryPoints, format, outdir: `dist/${format}`, plugins: [embedded, sharedApi] }, crates);
  }
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/worker.js', worker);
  cpSync('build/core.wasm', 'dist/nqueens.wasm');

  const classic = { format: 'iife', minify: true, plugins: [embedded] } satisfies BuildOptions;
  await writeBundle(
    { ...classic, entryPoints: ['www/classic.ts'], globalName: 'NQueens', outfile: 'dist/nqueens.js' },
    crates,
  );
  const plugins = [withWorker(await workerOf('www/app/worker/script.ts'))];
  await writeBundle({ ...classic, entryPoints: { app: 'www/app/main.ts' }, outdir: 'build/page', plugins }, crates);
}
