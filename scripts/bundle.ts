// Bundles www/ with the module inside: the package in dist/, and the page's script and style in build/page/.

import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { spell } from '../www/lib/spelling.js';
import { joinDeclarations } from './declarations.js';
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
  // Jest's jsdom hides the text coders that the glue needs, but not Node's own.
  const coders = "const{TextDecoder,TextEncoder}=globalThis.TextDecoder?globalThis:process.getBuiltinModule('util');";
  return `export default function () {${coders}${await bundleToText({ stdin, globalName: 'glue' })}return glue}`;
}

/** The page's own worker holds the package too. It borrows the page's copies of the module and of the pool's script. */
async function pageWorker(glue: string): Promise<string> {
  const borrowed = embed({ glue, wasm: 'export default self.lent.wasm', worker: 'export default self.lent.worker' });
  const script = await bundleToText({ entryPoints: ['www/app/worker/script.ts'], plugins: [borrowed] });
  return `import wasm from 'embedded:wasm'; import worker from 'embedded:worker';
    export default 'self.lent={wasm:"' + wasm + '",worker:' + JSON.stringify(worker) + '};' + ${JSON.stringify(script)}`;
}

export async function bundle(): Promise<void> {
  for (const folder of ['dist', 'build/types', 'build/page']) rmSync(folder, { recursive: true, force: true });
  const glue = await glueFactory();
  const worker = await bundleToText({ entryPoints: ['www/lib/workers/script.ts'], plugins: [embed({ glue })] });
  const asModule = (text: string): string => `export default ${JSON.stringify(text)}`;
  const wasm = asModule(spell(readFileSync('build/core.wasm')));
  const embedded = embed({ glue, wasm, worker: asModule(worker), 'page-worker': await pageWorker(glue) });

  runTool('tsc', ['--project', 'scripts/tsconfig.types.json']);
  for (const format of ['esm', 'cjs'] as const) {
    const entryPoints = { index: 'www/lib/index.ts', element: 'www/board/index.ts' };
    await build({ ...COMMON, entryPoints, format, outdir: `dist/${format}`, plugins: [embedded, sharedApi] });
    writeFileSync(`dist/${format}/index.d.ts`, joinDeclarations('build/types/lib/index.d.ts'));
  }
  writeFileSync('dist/cjs/element.d.ts', joinDeclarations('build/types/board/index.d.ts'));
  // A project that has files of both formats must find one class for the tag, or the global declarations clash.
  writeFileSync('dist/esm/element.d.ts', "export * from '../cjs/element.js';\n");
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/worker.js', worker);
  cpSync('build/core.wasm', 'dist/nqueens.wasm');

  const classic = { ...COMMON, format: 'iife', minify: true, plugins: [embedded] } satisfies BuildOptions;
  await build({ ...classic, entryPoints: ['www/classic.ts'], globalName: 'NQueens', outfile: 'dist/nqueens.js' });
  await build({ ...classic, entryPoints: { app: 'www/app/main.ts' }, outdir: 'build/page' });
}
