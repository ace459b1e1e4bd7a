// Compiles the crate to build/core.wasm and its gzipped copy, with its glue in build/core.js and build/core.d.ts.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { ask, runTool } from './shell.js';
import { cargo, findRust, WASM_TARGET } from './toolchain.js';

/** What rustc emits. wasm-opt may use these features and no others. */
const FEATURES = [
  'simd',
  'bulk-memory',
  'sign-ext',
  'multivalue',
  'reference-types',
  'nontrapping-float-to-int',
  'mutable-globals',
];

/**
 * Asks LLVM for compact code, but gives back the two things on which the counter's speed depends: short loops are
 * unrolled, and small copies are done in place. The script is an eighth smaller than at plain `-O3`, and counts as fast.
 * (`opt-level=s` never unrolls, and counts 2.4 to 3 times slower.)
 */
const COMPACT = {
  'force-attribute': 'optsize',
  'unroll-threshold': 300,
  'unroll-max-percent-threshold-boost': 400,
  'max-store-memcpy': 16,
  'max-store-memset': 16,
};

/** LLVM's options are not stable, and it stops at one that it does not know. Without all of them we take plain `-O3`. */
function compactFlags(): string[] {
  findRust();
  const known = ask('rustc', ['-C', 'llvm-args=--help-hidden', '-'], { input: '' }) ?? '';
  const options = Object.entries(COMPACT);
  if (!options.every(([name]) => known.includes(`--${name}=`))) return [];
  return options.flatMap(([name, value]) => ['-C', `llvm-args=-${name}=${value}`]);
}

/** Inlined into their callers, the counter's hot loops run about a sixth slower in V8. */
const KEEP_APART = '--no-inline=*halves*';

/** The lowest kilobyte is the far end of the stack. Knowing that no access lands there, wasm-opt folds offsets into loads. */
const FOLD_OFFSETS = '--low-memory-unused';

/** Functions with like names have like code, and gzip finds repeats only within 32 KiB. */
const GROUP_ALIKE = '--reorder-functions-by-name';

/** Runs a program of scripts/bindgen/. */
function runHelper(name: string, ...args: string[]): void {
  cargo('run', '--quiet', '--locked', '--package', 'bindgen-glue', '--example', name, '--', ...args);
}

export function buildWasm(): void {
  if (!existsSync('build/stamp')) console.error('Building the module. The first build takes a few minutes.');
  const library = ['--lib', '--release', '--crate-type', 'cdylib', '--target', WASM_TARGET];
  // This is not quiet, because Cargo must be able to say that it waits for another build in the same folder.
  cargo('rustc', '--locked', ...library, '--', ...compactFlags());
  const compiled = `target/${WASM_TARGET}/release/nqueens.wasm`;
  const optimise = [
    KEEP_APART,
    FOLD_OFFSETS,
    '-O3',
    GROUP_ALIKE,
    '--strip-debug',
    '--strip-producers',
    ...FEATURES.map((name) => `--enable-${name}`),
  ];

  // Binding and optimising take seconds, so they are skipped while their input stays the same.
  const stamp = createHash('sha256').update(readFileSync(compiled)).update(optimise.join()).digest('hex');
  if (existsSync('build/stamp') && readFileSync('build/stamp', 'utf8') === stamp) return;
  mkdirSync('build', { recursive: true });
  runHelper('bindgen', compiled, 'build');
  runTool('wasm-opt', [...optimise, 'build/core_bg.wasm', '-o', 'build/core.wasm']);
  runHelper('gzip', 'build/core.wasm');
  writeFileSync('build/stamp', stamp);
}
