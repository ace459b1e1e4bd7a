/** The report of a device that finishes every search and finds no placement. It is whole, and its sums are 0. */
export function emptyReport({ input, halves, reportBytes }) {
  const report = new Uint32Array(reportBytes / 4);
  for (let half = 0; half < halves; half++) {
    // The words of `Half` and `HalfReport` in `src/count/gpu/shared.wgsl`.
    const [stamp, , , , , , prefixes] = input.subarray((half * input.length) / halves);
    report.set([stamp, 2 * prefixes], 4 + 9 * half);
  }
  return report;
}
