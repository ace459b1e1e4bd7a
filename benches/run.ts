// `npm run bench`: every suite in `suites/`, or the ones named, as Markdown tables. Run nothing beside it.

import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fail } from '../scripts/shell.js';
import type { Suite } from './measure.js';

const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const chosen = process.argv.slice(2);
for (const name of chosen) if (!known.includes(name)) fail(`There is no suite "${name}": use ${known.join(', ')}.`);

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of chosen.length > 0 ? chosen : known) {
  const suite: Suite = (await import(`./suites/${name}.js`)).default;
  console.log(`\n## ${name}\n\n| Measure | Result | Target |\n| --- | --- | --- |`);
  for await (const { measure, result, target = '', met } of suite()) {
    console.log(`| ${measure} | ${result} | ${target}${met === false ? ' (missed)' : ''} |`);
  }
}
