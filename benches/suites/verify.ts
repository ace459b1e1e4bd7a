// What `nqueens verify` costs, against counting the same shard. It fails unless the shard agrees.

import { execFileSync } from 'node:child_process';
import { OURS } from '../checkouts.js';
import { buildCommand } from '../count/programs.js';
import { duration, figure, interleave, type Row, time } from '../measure.js';

/** For each size, the number of shards at which one takes some seconds. */
const SAMPLES = { 21: 100, 28: 1e8 };

function onOneThread(args: string[], input = ''): string {
  return execFileSync(OURS.command, [...args, '--threads', '1'], { input, encoding: 'utf8' });
}

export default async function* (): AsyncIterable<Row> {
  buildCommand();
  for (const [size, parts] of Object.entries(SAMPLES)) {
    let result = '';
    const { count, recount, withPieces } = await interleave(3, {
      count: () =>
        time(() => {
          result = onOneThread(['count', size, '--shard', `1/${parts}`]);
        }),
      recount: () => time(() => onOneThread(['verify', '--pieces', '0'], result)),
      withPieces: () => time(() => onOneThread(['verify'], result)),
    });
    yield {
      measure: `Size ${size}, 1 shard of ${parts.toLocaleString('en-US')}`,
      result:
        `the recount takes ${figure(recount / count)}× the count (${duration(recount)} against ${duration(count)}), ` +
        `and ${duration(withPieces)} with its pieces`,
    };
  }
}
