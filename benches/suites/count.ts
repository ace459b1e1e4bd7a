// The package's counter in Node.

import { execFileSync } from 'node:child_process';
import { count, countSync } from 'nqueens-wasm';
import { published } from '../count/published.js';
import { duration, figure, interleave, type Row, speedUp, time } from '../measure.js';
import { plainCount } from '../plain.js';

/** What a script prints in a process of its own, where nothing is compiled or started yet. */
function inFreshProcess(script: string): number {
  const source = `import { count, countSync } from 'nqueens-wasm'; ${script}`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', source], { encoding: 'utf8' }));
}

export default async function* (): AsyncIterable<Row> {
  const sixteen = (counter: (size: number) => bigint) => () => time(() => counter(16), published(16));
  await sixteen(countSync)();
  const { ours, cold } = await interleave(5, {
    ours: sixteen(countSync),
    cold: () =>
      inFreshProcess('const start = performance.now(); countSync(16); console.log((performance.now() - start) / 1000)'),
  });
  const plain = await sixteen((size) => BigInt(plainCount(size)))();
  const target = { target: 'at least 25×', met: plain / ours >= 25 };
  yield {
    measure: '`countSync(16)` against the textbook search in JavaScript',
    result: speedUp(ours, plain),
    ...target,
  };
  yield { measure: '`countSync(16)` as the first call of a process', result: duration(cold) };

  await count(17, { workers: 2 });
  const eighteen = (workers: number) => () => time(() => count(18, { workers }), published(18));
  const { one, two } = await interleave(5, { one: eighteen(1), two: eighteen(2) });
  yield {
    measure: '`count(18)` on two workers against one',
    result: speedUp(two, one),
    target: 'at least 1.8×',
    met: one / two >= 1.8,
  };

  const megabytes = inFreshProcess(`countSync(8);
    const before = process.memoryUsage.rss();
    await count(20, { workers: 1, signal: AbortSignal.timeout(5000) }).catch(() => {});
    console.log((process.resourceUsage().maxRSS * 1024 - before) / 1e6)`);
  yield {
    measure: 'Memory that a worker adds to the process at size 20',
    result: `${figure(megabytes)} MB`,
    target: 'under 64 MB',
    met: megabytes < 64,
  };
}
