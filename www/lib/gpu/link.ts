// Reaches a `Device` in a worker of its own, which must keep it from one call to the next, as no task of the pool can.

import type { GpuAdapter } from '#core';
import { onAbort } from '../abort.js';
import { startThread, type Thread } from '../workers/thread.js';
import { Device, type GpuOrder, type GpuReply, type Method, obey } from './device.js';

/** A browser does not report a worker that it has killed, and a driver may hang. */
const PATIENCE_MILLISECONDS = 60_000;

/** Every call rejects once the link is closed, with the cause. */
export class Link {
  readonly #end: Pick<Thread, 'stop'> & { post(order: GpuOrder): void };
  readonly #closer = new AbortController();
  readonly #waiting = new Map<number, (reply: GpuReply) => void>();
  #lastId = 0;

  constructor(inWorker: boolean, signal: AbortSignal) {
    const receive = (reply: GpuReply): void => this.#waiting.get(reply.id)?.(reply);
    if (inWorker) {
      this.#end = startThread(
        (message) => receive(message as GpuReply),
        () => this.close('its worker died'),
      );
    } else {
      const device = new Device();
      this.#end = { post: (order) => void obey(device, order).then(receive), stop: () => device.close() };
    }
    const stopListening = onAbort(signal, () => this.close());
    onAbort(this.#closer.signal, stopListening);
  }

  call<Name extends Method>(method: Name, input?: Parameters<Device[Name]>[0]): ReturnType<Device[Name]> {
    const { signal } = this.#closer;
    return new Promise<unknown>((resolve, reject) => {
      signal.throwIfAborted();
      const id = ++this.#lastId;
      const timer = setTimeout(() => this.close('it does not answer'), PATIENCE_MILLISECONDS);
      const settle = ({ output, failure }: Partial<GpuReply>): void => {
        clearTimeout(timer);
        stopListening();
        this.#waiting.delete(id);
        if (failure === undefined) resolve(output);
        else reject(new Error(failure));
      };
      const stopListening = onAbort(signal, () => settle({ failure: signal.reason.message }));
      this.#waiting.set(id, settle);
      this.#end.post({ kind: 'gpu', id, method, input });
    }) as ReturnType<Device[Name]>;
  }

  close(cause = 'it was closed'): void {
    this.#closer.abort(new Error(cause));
    this.#end.stop();
  }
}

/** Finds an adapter in a worker, or on this thread if no worker can have one. The link closes when `signal` aborts. */
export async function connect(inWorker: boolean, signal: AbortSignal): Promise<[Link, GpuAdapter]> {
  signal.throwIfAborted();
  if (!globalThis.navigator?.gpu) throw new Error('WebGPU is not available here');
  let link: Link | undefined;
  try {
    link = new Link(inWorker, signal);
    return [link, await link.call('find')];
  } catch (error) {
    link?.close();
    if (inWorker) return connect(false, signal);
    throw error;
  }
}

/** What a count would find, if anything. It opens no device. */
export async function findAdapter(): Promise<GpuAdapter | undefined> {
  return new Device().find().catch(() => undefined);
}
