// How long `nqueens test` takes on a Python file, from the start of the command to its report.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/shell.js';
import { OURS } from '../checkouts.js';
import { buildCommand } from '../count/programs.js';
import { duration, interleave, type Row, time } from '../measure.js';

const MOST_SECONDS = 2;
const ROUNDS = 5;
const SOURCE = join(root, 'tests', 'data', 'solutions', 'right.py');

export default async function* (): AsyncIterable<Row> {
  buildCommand();
  const test = (problem: string) => () =>
    time(() => spawnSync(OURS.command, ['test', SOURCE, '--expect', problem]).status, 0);
  const times = await interleave(ROUNDS, { valid: test('valid'), count: test('count'), all: test('all') });
  for (const [problem, seconds] of Object.entries(times)) {
    yield {
      measure: `\`nqueens test\` of a plain Python function for \`${problem}\`, at sizes 1 to 10`,
      result: duration(seconds),
      target: `under ${MOST_SECONDS} s`,
      met: seconds < MOST_SECONDS,
    };
  }
}
