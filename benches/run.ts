// `npm run bench`: every suite in `suites/`, or the ones named, as Markdown tables. Run nothing beside it.

import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { fail, run } from '../scripts/shell.js';
import type { Suite } from './measure.js';

const IN_THIS_PROCESS = '--in-this-process';

async function report(name: string): Promise<void> {
  const suite: Suite = (await import(`./suites/${name}.js`)).default;
  console.log(`\n## ${name}\n\n| Measure | Result | Target |\n| --- | --- | --- |`);
  for await (const { measure, result, target = '', met } of suite()) {
    console.log(`| ${measure} | ${result} | ${target}${met === false ? ' (missed)' : ''} |`);
  }
}

/** Each suite has a process of its own, as the heap that one leaves behind would slow the next. */
function reportEach(chosen: string[]): void {
  const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
  for (const name of chosen) if (!known.includes(name)) fail(`There is no suite "${name}": use ${known.join(', ')}.`);
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
  for (const name of chosen.length > 0 ? chosen : known) {
    run(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), IN_THIS_PROCESS, name]);
  }
}

const names = process.argv.slice(2);
if (names[0] === IN_THIS_PROCESS && names[1]) await report(names[1]);
else reportEach(names);
