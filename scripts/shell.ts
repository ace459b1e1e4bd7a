// Runs other programs from the project's root.

import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const windows = process.platform === 'win32';

/** Runs a program in view of the user, and ends this process if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) fail(`${program} ${args.join(' ')} failed${error ? `: ${error.message}` : ''}`);
}

/** Runs a program that a development dependency installs. */
export function runTool(name: string, args: string[]): void {
  run(join(root, 'node_modules', '.bin', windows ? `${name}.cmd` : name), args, { shell: windows });
}

/** What a program prints, or `undefined` if it is missing, fails or takes too long. */
export function ask(program: string, args: string[], options: SpawnSyncOptions = {}): string | undefined {
  const { status, stdout } = spawnSync(program, args, { cwd: root, ...options, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** The first of these programs that is on PATH. */
export function which(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, windows ? `${name}.exe` : name)));
  return paths.find((path) => existsSync(path));
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
