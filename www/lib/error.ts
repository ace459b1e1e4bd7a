/** The kinds of refusal. */
export type ErrorCode = 'invalid-input' | 'too-large' | 'bad-checkpoint' | 'unsupported';

/** A refusal as plain data: what the module throws, and what crosses from a worker. */
export interface Refusal {
  code: ErrorCode;
  message: string;
  line?: number | undefined;
  column?: number | undefined;
}

/** Every refusal. The message names the value at fault, its place, and what would do. */
export class QueensError extends Error {
  override readonly name = 'QueensError';
  readonly code: ErrorCode;
  /** For text that cannot be read: the line of the fault, from 1. */
  declare readonly line?: number;
  /** For text that cannot be read: the character of the fault within its line, from 1. */
  declare readonly column?: number;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function fromRefusal({ code, message, line, column }: Refusal): QueensError {
  return Object.assign(new QueensError(code, message), line === undefined ? {} : { line, column });
}

export function toRefusal(error: unknown): Refusal {
  if (!(error instanceof QueensError)) return { code: 'unsupported', message: `the work failed: ${String(error)}` };
  const { code, message, line, column } = error;
  return { code, message, line, column };
}
