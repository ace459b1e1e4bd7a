/** OEIS A000170: the number of solutions, by size. */
const PUBLISHED = new Map([
  [16, 14772512n],
  [17, 95815104n],
  [18, 666090624n],
  [19, 4968057848n],
  [20, 39029188884n],
  [21, 314666222712n],
  [22, 2691008701644n],
  [23, 24233937684440n],
  [24, 227514171973736n],
  [25, 2207893435808352n],
  [26, 22317699616364044n],
  [27, 234907967154122528n],
]);

export function published(size: number): bigint | undefined {
  return PUBLISHED.get(size);
}

/**
 * Ends the benchmark unless a sum over one part in `parts`, scaled up, is near the published total. One part is exact.
 */
export function checkSample(size: number, sum: bigint, parts: number, tolerance = 0.1): void {
  const total = published(size);
  if (total === undefined) return;
  const isRight = parts === 1 ? sum === total : Math.abs((Number(sum) * parts) / Number(total) - 1) <= tolerance;
  if (!isRight) throw new Error(`size ${size}: ${sum} for 1 part in ${parts} does not fit the published ${total}`);
}
