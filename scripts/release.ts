// `npm run release STEP`: makes the files of a release in release/. .github/workflows/release.yml runs each step.

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullNotices, linkedCrates, VERSION } from './licences.js';
import { ask, fail, root, run } from './shell.js';

const FEATURES = 'cli,gpu';
const COMPLETIONS = { bash: 'nqueens.bash', zsh: '_nqueens', fish: 'nqueens.fish', powershell: '_nqueens.ps1' };
const CHECKSUMS = 'SHA256SUMS';

const STEPS: Record<string, (tag?: string) => void> = {
  /** An archive of the command for this machine's system, with its man pages, completions and licences. */
  command() {
    const target = ask('rustc', ['--print', 'host-tuple']) ?? fail('Building the command needs Rust.');
    run('cargo', ['build', '--locked', '--release', '--features', FEATURES, '--target-dir', 'target']);
    const name = `nqueens-${VERSION}-${target}`;
    const folder = join('build', name);
    const file = process.platform === 'win32' ? 'nqueens.exe' : 'nqueens';
    const program = join(root, folder, file);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(join(folder, 'completions'), { recursive: true });
    cpSync(join('target', 'release', file), program);
    for (const text of ['LICENSE', 'CHANGELOG.md']) cpSync(text, join(folder, text));
    writeFileSync(join(folder, 'THIRD-PARTY.txt'), fullNotices(linkedCrates(target, FEATURES)));
    run(program, ['man', join(folder, 'man')]);
    for (const [shell, script] of Object.entries(COMPLETIONS)) {
      const text = ask(program, ['completions', shell]) ?? fail(`nqueens completions ${shell} failed`);
      writeFileSync(join(folder, 'completions', script), `${text}\n`);
    }
    run('tar', ['-czf', `release/${name}.tar.gz`, '-C', 'build', name]);
  },

  /** The npm tarball, and the classic script for a page that has no bundler. */
  package() {
    run('npm', ['pack', '--pack-destination', 'release']);
    cpSync('dist/nqueens.js', 'release/nqueens.js');
  },

  /** The hash of every file so far, in the form that `sha256sum --check` reads. */
  checksums() {
    const files = readdirSync('release').filter((file) => file !== CHECKSUMS);
    const hashOf = (file: string): string =>
      createHash('sha256')
        .update(readFileSync(join('release', file)))
        .digest('hex');
    writeFileSync(join('release', CHECKSUMS), files.map((file) => `${hashOf(file)}  ${file}\n`).join(''));
  },

  /** Prints this version's part of the changelog. It fails unless the tag, the crate and the package agree. */
  notes(tag = `v${VERSION}`) {
    const crate = /^version = "(.*)"/m.exec(readFileSync('Cargo.toml', 'utf8'))?.[1];
    if (tag !== `v${VERSION}` || crate !== VERSION) {
      fail(`The tag is ${tag}, the package is ${VERSION} and the crate is ${crate}: give them one version.`);
    }
    const sections = readFileSync('CHANGELOG.md', 'utf8').split(/^## /m);
    const section = sections.find((text) => text.startsWith(`${VERSION}\n`));
    console.log(section?.slice(VERSION.length).trim() ?? fail(`CHANGELOG.md has no heading "## ${VERSION}".`));
  },
};

process.chdir(root);
mkdirSync('release', { recursive: true });
const [step = '', tag] = process.argv.slice(2);
(STEPS[step] ?? fail(`There is no step "${step}": use ${Object.keys(STEPS).join(', ')}.`))(tag);
