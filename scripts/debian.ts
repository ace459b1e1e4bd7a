import { run, which } from './shell.js';

/** Installs a Debian package if this process may: as root, on a machine with apt. Otherwise it does nothing. */
export function installDebian(name: string): void {
  if (process.getuid?.() !== 0 || !which('apt-get')) return;
  console.error(`Installing the Debian package ${name}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['-qq', 'update'], { env });
  run('apt-get', ['-qq', 'install', '--yes', '--no-install-recommends', name], { env });
}
