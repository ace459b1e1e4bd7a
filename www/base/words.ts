// Numbers and errors as the elements and the page spell them.

/** `14,200`. By hand, as the first use of `Intl` would hold up the first paint. */
export function grouped(number: number | bigint): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 way`, `14,200 ways`. */
export function counted(number: number | bigint, noun: string, plural = `${noun}s`): string {
  return `${grouped(number)} ${Number(number) === 1 ? noun : plural}`;
}

/** Whether the user points with a finger, and so taps rather than clicks. */
export function isTouch(): boolean {
  return globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
}

/** The verb for a finger, or for a mouse. */
export function tap(): string {
  return isTouch() ? 'Tap' : 'Click';
}

export function capitalised(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** The message of an error, as a sentence. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return capitalised(text).replace(/(?<![.?])$/, '.');
}
