// Shares tasks out over workers, which start when they are needed and stop when they have been idle.

import { onAbort } from '../abort.js';
import { fromRefusal } from '../error.js';
import { loadEngine } from '../loader.js';
import type { Input, Output, TaskName } from '../tasks.js';
import { cores, repeat } from './host.js';
import type { FromWorker } from './serve.js';
import { blockingJobs, type Order, type Result, Slicer } from './slicer.js';
import { startThread, type Thread } from './thread.js';

/** A task that kills this many workers in a row is refused. */
const MOST_ATTEMPTS = 8;
/** Each worker is checked once a round. Time-outs count rounds, because the clock runs on while a tab is frozen. */
const ROUND_MILLISECONDS = 2000;
const MOST_IDLE_ROUNDS = 5;
/** A browser does not report a worker that it has killed, so one that answers no ping for this long is replaced. */
const MOST_SILENT_ROUNDS = 10;

interface Call {
  order: Order & { kind: 'run' };
  /** The size to which this call may grow the pool. */
  workers: number;
  /** Whether it cannot pause, so that its worker hears nothing until it is done. */
  blocks: boolean;
  attempts: number;
  /** The worker that has it; none while it runs on the calling thread. */
  worker?: PoolWorker | undefined;
  settle(result: Result): void;
}

interface PoolWorker {
  thread: Thread;
  calls: Set<Call>;
  idleRounds: number;
  silentRounds: number;
  stopRounds(): void;
}

const calls = new Map<number, Call>();
const pool = new Set<PoolWorker>();
const local = new Slicer(loadEngine, receive);
let lastId = 0;
/** Unknown at first. If a worker dies before any has answered, the host is taken to forbid workers. */
let workersAreAllowed: boolean | undefined;

interface RunOptions {
  signal?: AbortSignal | undefined;
  /** How many workers the pool may have for this; 0 runs it on the calling thread. The default is the cores. */
  workers?: number | undefined;
  /** For a call with many tasks: the milliseconds of work that its earlier ones took. See `slicer.ts`. */
  age?: number;
  /** Is told how many milliseconds the task worked, which leaves out the time that it waited. */
  onWork?: (milliseconds: number) => void;
}

/** Runs a task or a blocking job in a worker, or on this thread where the host allows no workers. */
export function run<Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  { signal, workers = cores(), age = 0, onWork }: RunOptions = {},
): Promise<Output<Name>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    loadEngine();
    const id = ++lastId;
    const blocks = name in blockingJobs;
    const release = (): void => {
      stopListening();
      calls.delete(id);
      call.worker?.calls.delete(call);
      if (call.worker?.calls.size === 0) call.worker.thread.keepAlive(false);
    };
    const abort = (): void => {
      if (blocks && call.worker) stopWorker(call.worker);
      else send(call, { kind: 'cancel', id });
      release();
      reject(signal?.reason);
    };
    const settle = (result: Result): void => {
      release();
      if (result.kind === 'done') {
        onWork?.(result.milliseconds ?? 0);
        resolve(result.output as Output<Name>);
      } else {
        reject(fromRefusal(result.refusal));
      }
    };
    const call: Call = { order: { kind: 'run', id, name, input, age }, workers, blocks, attempts: 0, settle };
    calls.set(id, call);
    const stopListening = onAbort(signal, abort);
    dispatch(call);
  });
}

function receive(result: Result): void {
  calls.get(result.id)?.settle(result);
}

function send({ worker }: Call, order: Order): void {
  if (worker) worker.thread.post(order);
  else local.send(order);
}

function dispatch(call: Call): void {
  call.worker = call.workers > 0 && workersAreAllowed !== false ? chooseWorker(call) : undefined;
  if (call.worker) {
    call.worker.calls.add(call);
    call.worker.idleRounds = 0;
    call.worker.thread.keepAlive(true);
  }
  send(call, call.order);
}

/** An idle worker, else a new one while there is room, else the least busy. A call that blocks shares with none. */
function chooseWorker({ workers, blocks }: Call): PoolWorker | undefined {
  const listening = [...pool].filter((worker) => !isBlocked(worker));
  const [best] = listening.sort((one, other) => one.calls.size - other.calls.size);
  if (best?.calls.size === 0) return best;
  if (blocks) return startWorker();
  return best && listening.length >= Math.max(workers, cores()) ? best : (startWorker() ?? best);
}

function isBlocked({ calls: [first] }: PoolWorker): boolean {
  return first?.blocks === true;
}

function startWorker(): PoolWorker | undefined {
  const onMessage = (message: FromWorker): void => {
    workersAreAllowed = true;
    worker.silentRounds = 0;
    if (message.kind !== 'alive' && message.kind !== 'gpu') receive(message);
  };
  let thread: Thread;
  try {
    thread = startThread(onMessage, () => stopAndReassign(worker));
  } catch {
    workersAreAllowed ??= false;
    return undefined;
  }
  const stopRounds = repeat(() => checkWorker(worker), ROUND_MILLISECONDS);
  const worker: PoolWorker = { thread, calls: new Set(), idleRounds: 0, silentRounds: 0, stopRounds };
  pool.add(worker);
  try {
    thread.post({ kind: 'start', module: loadEngine().module });
    return worker;
  } catch {
    // Some hosts have workers but cannot send them a module.
    stopAndReassign(worker);
    return undefined;
  }
}

function checkWorker(worker: PoolWorker): void {
  if (isBlocked(worker)) return;
  if (worker.calls.size === 0) {
    if (++worker.idleRounds > MOST_IDLE_ROUNDS) stopAndReassign(worker);
  } else if (++worker.silentRounds > MOST_SILENT_ROUNDS) {
    stopAndReassign(worker);
  } else {
    worker.thread.post({ kind: 'ping' });
  }
}

function stopWorker(worker: PoolWorker): void {
  pool.delete(worker);
  worker.stopRounds();
  worker.thread.stop();
}

/** Stops a worker, dead or alive, and starts its tasks again elsewhere. */
function stopAndReassign(worker: PoolWorker): void {
  if (!pool.has(worker)) return;
  stopWorker(worker);
  workersAreAllowed ??= false;
  const fault = `${MOST_ATTEMPTS} workers in a row died on this work, most likely for lack of memory`;
  const refusal = { code: 'unsupported', message: `${fault}: try fewer workers or a smaller board` } as const;
  for (const call of worker.calls) {
    if (++call.attempts < MOST_ATTEMPTS) dispatch(call);
    else call.settle({ kind: 'refused', id: call.order.id, refusal });
  }
}
