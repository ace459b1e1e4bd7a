// Installs the packed tarball in a copy of project/, outside the checkout.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../../', import.meta.url));
const HERE = join(CHECKOUT, 'tests/consumers');
/** A program that has not ended by itself after this long is taken to hang. */
const PATIENCE = 300_000;

/** OEIS A000170 for size 13, which every consumer counts. */
export const COUNT = '73712';

/** What a program prints. It must succeed. */
export function run(cwd, program, ...args) {
  // npm and the test runner pass their own settings on through the environment. A consumer has none of them.
  const isOurs = ([name]) => /^(NODE_TEST|npm_config_(local_prefix|loglevel))/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter((entry) => !isOurs(entry)));
  const shell = process.platform === 'win32' && program === 'npm';
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, shell, timeout: PATIENCE, encoding: 'utf8' });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout.trim();
}

export const node = (cwd, ...args) => run(cwd, process.execPath, ...args);

/**
 * Makes a consumer for the tests of one file, and removes it afterwards. With `tools` it also has the pinned bundlers
 * and compilers. It returns `path(...names)`, which gives a path within it.
 */
export function useConsumer({ tools = false } = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'nqueens-consumer-')));
  const install = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
  before(() => {
    cpSync(join(HERE, 'project'), folder, { recursive: true });
    if (tools) {
      cpSync(join(HERE, 'tools'), folder, { recursive: true });
      run(folder, 'npm', 'ci', '--include=dev', ...install);
    }
    run(CHECKOUT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    run(folder, 'npm', 'install', '--include=dev', ...install, tarballIn(folder));
  });
  after(() => rmSync(folder, { recursive: true, force: true }));
  return (...names) => join(folder, ...names);
}

export function tarballIn(folder) {
  const name = readdirSync(folder).find((file) => file.endsWith('.tgz'));
  return join(folder, name);
}
