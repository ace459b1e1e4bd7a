// Keeps slow work from holding up the page, and from landing after something newer.

/** How long a loop may run before it lets the page answer its user. */
export const SLICE_MILLISECONDS = 8;

/** Resolves once waiting events have been handled. Unlike a timer, it is not slowed in a hidden tab. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Resolves once the next frame has been painted. Other threads finish that after this one, so it waits a frame more. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))));
}

/** A series of jobs of which only the newest matters. */
export class Latest {
  #controller = new AbortController();

  /** Aborts the job before, and gives the signal of the next. */
  begin(): AbortSignal {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel(): void {
    this.#controller.abort();
  }
}
