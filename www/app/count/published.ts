// Compares a finished count with the published total. The tables are those of the crate, and start at size 1.

import ALL from '../../../src/cluster/A000170.txt' with { type: 'text' };
import UNIQUE from '../../../src/cluster/A002562.txt' with { type: 'text' };
import type { Tone } from '../dom.js';
import { grouped } from '../words.js';

export function compareWithPublished(size: number, unique: boolean, total: bigint): [words: string, tone: Tone] {
  const [table, source] = unique ? [UNIQUE, 'OEIS\u00a0A002562'] : [ALL, 'OEIS\u00a0A000170'];
  const published = table.match(/\d+/g)?.map(BigInt)[size - 1];
  if (published === undefined) return [`${source} has no published total for this size`, 'plain'];
  if (published === total) return [`Matches the published total (${source})`, 'good'];
  return [`Differs from the published total, ${grouped(published)} (${source})`, 'bad'];
}
