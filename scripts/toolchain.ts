// Finds a Rust that can build for WebAssembly, or installs one.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ask, fail, root, run, which } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const CONDA_RUST = '1.96.0';
const CONDA_PREFIX = join(root, '.toolchain');
const RUSTUP_MILLISECONDS = 180_000;

function hasTarget(): boolean {
  const libraries = ask('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

function tryConda(): boolean {
  const folders = [join(CONDA_PREFIX, 'bin'), join(CONDA_PREFIX, 'Library', 'bin')];
  if (!folders.some((folder) => existsSync(folder))) {
    const conda = which('micromamba', 'mamba', 'conda');
    if (!conda) return false;
    console.error(`Installing Rust ${CONDA_RUST} with its WebAssembly target in .toolchain`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    const create = ['create', '--yes', '--quiet', '--prefix', CONDA_PREFIX, '--channel', 'conda-forge', ...packages];
    if (ask(conda, create, { stdio: ['ignore', 'pipe', 'inherit'] }) === undefined) return false;
  }
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
  return hasTarget();
}

function tryRustup(): boolean {
  if (!which('rustup')) return false;
  console.error(`Running rustup target add ${WASM_TARGET}`);
  ask('rustup', ['target', 'add', WASM_TARGET], { timeout: RUSTUP_MILLISECONDS, stdio: ['ignore', 'pipe', 'inherit'] });
  return hasTarget();
}

let found = false;

/** Leaves a Rust with the WebAssembly target first on PATH. */
export function findRust(): void {
  found ||= hasTarget() || tryConda() || tryRustup();
  if (!found) {
    fail(`The build needs Rust with the target ${WASM_TARGET}. Install rustup (https://rustup.rs) and run
  rustup target add ${WASM_TARGET}
or install micromamba, with which the build fetches a Rust of its own.`);
  }
}

export function cargo(...args: string[]): void {
  findRust();
  // These flags would override .cargo/config.toml, and the module would be built without SIMD.
  const { RUSTFLAGS, CARGO_ENCODED_RUSTFLAGS, ...withoutFlags } = process.env;
  const env = args.includes(WASM_TARGET) ? withoutFlags : process.env;
  run('cargo', args, { env: { ...env, CARGO_TARGET_DIR: join(root, 'target') } });
}
