// `#pool`: how the page runs jobs of its own in the package's workers. It is not published.

import { configure } from '../loader.js';
import { run } from './pool.js';
import { serve } from './serve.js';
import { type BlockingJob, blockingJobs } from './slicer.js';

export { findAdapter } from '../gpu/link.js';
export { cores, soon } from './host.js';

/** Runs a job in a worker that does nothing else meanwhile. Aborting it ends that worker. */
type Ask<Jobs extends Record<string, BlockingJob>> = <Name extends keyof Jobs & string>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  signal: AbortSignal,
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

/** For the page's thread, which also does the jobs itself where the host forbids workers. */
export function addJobs<Jobs extends Record<string, BlockingJob>>(jobs: Jobs): Ask<Jobs> {
  Object.assign(blockingJobs, jobs);
  return (name, input, signal) => run(name as never, input, { signal }) as Promise<never>;
}

/** For the script that the page's build gives the pool in place of the package's own. */
export function serveJobs(jobs: Record<string, BlockingJob>): void {
  Object.assign(blockingJobs, jobs);
  serve((module) => configure({ module }));
}
