// The package under bundlers, TypeScript and frameworks, with no setting of its own.

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { cell, reads, serve, useChromium } from '../browser/support.js';
import { PAGES } from '../support/manual.js';
import { checkPageWithWorkers, watch } from './pages.js';
import { COUNT, node, useConsumer } from './support.js';

const path = useConsumer({ tools: true });
const open = useChromium();
const tools = () => import(pathToFileURL(path('tools.mjs')));

/** Serves a bundler's output with its page, or else the consumer's, and checks it. */
async function checkBuild(t, folder) {
  cpSync(path('web/index.html'), join(folder, 'index.html'), { force: false });
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name));
  const files = names.map((name) => [`/${name.replaceAll('\\', '/')}`, readFileSync(join(folder, name))]);
  const address = await serve(t, Object.fromEntries(files));
  await checkPageWithWorkers(await open(t, `${address}index.html`, { prepare: watch }));

  const bytes = files.reduce((sum, [, content]) => sum + content.length, 0);
  const { size } = statSync(path('node_modules/nqueens-wasm/dist/nqueens.wasm'));
  assert.ok(bytes < 2 * size, 'the two entries share one copy of the module');
}

for (const [name, tool] of Object.entries({ 'Vite 8': 'vite', 'Vite 7': 'vite7' })) {
  const settings = { root: path('web'), cacheDir: path('cache', tool), logLevel: 'error' };

  test(`${name}: the development server`, async (t) => {
    const server = await (await tools())[tool].createServer({ ...settings, server: { host: '127.0.0.1', port: 0 } });
    t.after(() => server.close());
    await server.listen();
    await checkPageWithWorkers(await open(t, server.resolvedUrls.local[0], { prepare: watch }));
  });

  test(`${name}: a build`, async (t) => {
    await (await tools())[tool].build({ ...settings, build: { outDir: path('built', tool) } });
    await checkBuild(t, path('built', tool));
  });
}

test('webpack', async (t) => {
  const settings = { mode: 'production', context: path('web'), entry: './main.js', performance: false };
  const result = await promisify((await tools()).webpack)({ ...settings, output: { path: path('built/webpack') } });
  assert.ok(!result.hasErrors() && !result.hasWarnings(), String(result));
  await checkBuild(t, path('built/webpack'));
});

test('esbuild, for a browser', async (t) => {
  const settings = { entryPoints: [path('web/main.js')], bundle: true, minify: true, outdir: path('built/esbuild') };
  assert.deepEqual((await (await tools()).esbuild.build(settings)).warnings, []);
  await checkBuild(t, path('built/esbuild'));
});

test('esbuild, for Node', async () => {
  const settings = { entryPoints: [path('node/import.mjs')], bundle: true, platform: 'node' };
  await (await tools()).esbuild.build({ ...settings, outfile: path('built/node.cjs') });
  assert.equal(node(path(), 'built/node.cjs'), `${COUNT} in workers`);
});

/** Compiles copies of the consumer's TypeScript strictly, the package's declarations included. It gives their folder. */
function compile(compiler, name, options, files) {
  const folder = path('compiled', compiler, name);
  for (const file of files) cpSync(path('types', file.replace(/\.[cm]ts$/, '.ts')), join(folder, file));
  const strict = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false, target: 'es2022', types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions: { ...strict, ...options }, files }));
  node(folder, path('node_modules', compiler, 'bin/tsc'));
  return folder;
}

for (const [name, compiler] of Object.entries({ 'TypeScript 7': 'typescript', 'TypeScript 5': 'typescript-5' })) {
  test(`${name}: nodenext, with no DOM`, () => {
    const options = { module: 'nodenext', lib: ['es2022'], types: ['node'] };
    const folder = compile(compiler, 'nodenext', options, ['api.mts', 'api.cts']);
    for (const file of ['api.mjs', 'api.cjs']) {
      const program = `import('./${file}').then((api) => api.total).then(require('../../../node/report.cjs'))`;
      assert.equal(node(folder, '--eval', program), `${COUNT} in workers`);
    }
  });

  test(`${name}: nodenext, with the element`, () => {
    compile(compiler, 'element', { module: 'nodenext' }, ['element.mts', 'element.cts']);
  });

  test(`${name}: bundler`, () => {
    compile(compiler, 'bundler', { module: 'esnext', moduleResolution: 'bundler' }, ['api.ts', 'element.ts']);
  });
}

/** Plays on a page's first board, which is bound to state that starts with a given queen on b6 and another on d5. */
async function playBoundBoard(page) {
  const board = page.locator('n-queens-board').first();
  const press = (name) => page.getByRole('button', { name }).click();
  const state = (queens) => reads(page.locator('output'), `"queens":${queens},`);

  await cell(board, 2, 5).click();
  await state('[[0,1],[1,3],[2,5]]');
  await cell(board, 0, 1).click();
  await cell(board, 1, 3).click();
  await state('[[0,1],[2,5]]');
  await press('Undo');
  await state('[[0,1],[1,3],[2,5]]');
  await press('Redo');
  await state('[[0,1],[2,5]]');
  await press('Start again');
  await reads(board.locator('[part=verdict]'), '1 of 6');
  await press('Undo');
  await state('[[0,1],[2,5]]');
}

function checkTypes(main) {
  const flags = '--noEmit --strict --jsx react-jsx --target es2022 --module esnext --moduleResolution bundler';
  for (const compiler of ['typescript', 'typescript-5']) {
    node(path(), path('node_modules', compiler, 'bin/tsc'), ...flags.split(' '), main);
  }
}

for (const [name, main] of Object.entries({ 'React 19': 'react/main.tsx', 'Vue 3': 'vue/main.ts' })) {
  test(`${name}: the tag has types`, () => checkTypes(main));

  test(`${name}: a board bound to state keeps its Undo and its given queens`, async (t) => {
    // This build of Vue has the compiler of templates.
    const alias = { vue: 'vue/dist/vue.esm-bundler.js' };
    const settings = {
      absWorkingDir: path(),
      entryPoints: [main],
      bundle: true,
      jsx: 'automatic',
      alias,
      write: false,
    };
    const { outputFiles } = await (await tools()).esbuild.build(settings);
    const files = { '/': '<!doctype html><body><script src="main.js"></script>', '/main.js': outputFiles[0].text };
    const page = await open(t, await serve(t, files));
    await playBoundBoard(page);
  });
}

for (const [version, alias] of Object.entries({ 18: { react: 'react-18', 'react-dom': 'react-dom-18' }, 19: {} })) {
  test(`React ${version}: the manual's example works after server rendering, and false turns a flag off`, async (t) => {
    const { examples } = PAGES.find(({ name }) => name.endsWith('embedding.md'));
    writeFileSync(path('react/queens.tsx'), examples.find(({ lang }) => lang === 'tsx').text);
    if (version === '19') checkTypes('react/hydrated.tsx');
    const { esbuild } = await tools();
    const settings = {
      absWorkingDir: path(),
      entryPoints: ['react/hydrated.tsx'],
      bundle: true,
      jsx: 'automatic',
      alias,
    };
    await esbuild.build({ ...settings, platform: 'node', outfile: 'built/server.cjs' });
    const { outputFiles } = await esbuild.build({ ...settings, write: false });
    const html = `${node(path(), 'built/server.cjs')}<script src="main.js"></script>`;
    const page = await open(t, await serve(t, { '/': html, '/main.js': outputFiles[0].text }));
    assert.ok((await page.title()).startsWith(version));

    const isReadonly = (state) => page.locator(`#flags [aria-readonly=${state}]`).waitFor();
    await isReadonly(false);
    await reads(page.locator('#bound [part=verdict]'), '2 of 6');
    await playBoundBoard(page);
    await page.getByRole('button', { name: 'Start again' }).click();
    await isReadonly(true);
  });
}
