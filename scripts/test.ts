// `npm test`: the Rust, Node and real-browser tests. Name suites to run only those.

import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findBrowser, findWebKit } from './browsers.js';
import { installDebian } from './debian.js';
import { fail, root, run, which } from './shell.js';
import { cargo } from './toolchain.js';

function nodeTests(folder: string, env: Record<string, string> = {}): void {
  const files = readdirSync(join(root, 'tests', folder)).filter((file) => file.endsWith('.test.js'));
  const paths = files.map((file) => join('tests', folder, file));
  run(process.execPath, ['--test', `--test-concurrency=${availableParallelism()}`, '--test-reporter=spec', ...paths], {
    env: { ...process.env, ...env },
  });
}

/** Mesa's Vulkan driver that runs on the CPU. */
function hasLavapipe(): boolean {
  const drivers = '/usr/share/vulkan/icd.d';
  return existsSync(drivers) && readdirSync(drivers).some((file) => file.startsWith('lvp_icd'));
}

const SUITES: Record<string, () => void> = {
  rust() {
    if (!which('parallel')) installDebian('parallel');
    // The tests of `nqueens test` run a solution in each language. The fourth is Node.
    const languages = { python3: 'python3', javac: 'default-jdk-headless', 'c++': 'g++' };
    for (const [program, name] of Object.entries(languages)) if (!which(program)) installDebian(name);
    if (!hasLavapipe()) installDebian('mesa-vulkan-drivers', 'libvulkan1');
    // Without a driver the tests of the GPU are skipped. With one, they must find its adapter.
    if (hasLavapipe()) process.env.NEEDS_ADAPTER = '1';
    cargo('test', '--locked', '--features', 'cli,gpu');
  },
  node: () => nodeTests('node'),
  browser: () =>
    nodeTests('browser', {
      CHROMIUM: findBrowser('CHROMIUM'),
      FIREFOX: findBrowser('FIREFOX'),
      WEBKIT_DRIVER: findWebKit() ?? '',
    }),
  consumers: () => nodeTests('consumers', { CHROMIUM: findBrowser('CHROMIUM') }),
};
/** The consumers install bundlers and compilers of their own, so they run only when they are named. */
const USUAL = ['rust', 'node', 'browser'];

const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : USUAL) {
  (SUITES[name] ?? fail(`There is no suite "${name}": use ${Object.keys(SUITES).join(', ')}.`))();
}
