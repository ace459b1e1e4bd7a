// Reads the attributes that both elements have. Each refusal names the attribute at fault.

import { Picture, type Position, parse, QueensError, type Square } from 'nqueens-wasm';

export const POSITION_ATTRIBUTES = ['size', 'queens', 'blocked'];

const USUAL_SIZE = 8;

export function readPosition(element: Element): Position {
  const stated = read(element, 'size', readSize);
  const queens = read(element, 'queens', (text) => readSized(text, stated));
  const blocked = read(element, 'blocked', (text) => readSized(text, stated ?? queens?.size));
  // In `blocked`, every square that the text marks is blocked, whichever way it is marked.
  const lists = [queens?.blocked, blocked?.queens, blocked?.blocked];
  const squares = new Map<string, Square>(lists.flatMap((list = []) => list.map((square) => [`${square}`, square])));
  const size = stated ?? queens?.size ?? blocked?.size ?? USUAL_SIZE;
  return { size, queens: queens?.queens ?? [], blocked: [...squares.values()] };
}

/** Whether a flag is on. React 18 and Vue write `false` into the attribute as text, so that text means off. */
export function hasFlag(element: Element, name: string): boolean {
  return (element.getAttribute(name) ?? 'false') !== 'false';
}

function read<T>(element: Element, name: string, reader: (text: string) => T): T | undefined {
  const text = element.getAttribute(name);
  try {
    return text?.trim() ? reader(text) : undefined;
  } catch (error) {
    throw error instanceof QueensError && error.code !== 'unsupported' ? refusal(name, error.message) : error;
  }
}

function readSize(text: string): number {
  // Anything but plain digits goes in as text, so that the refusal quotes it.
  return Picture.flatten({ size: /^\s*\d+\s*$/.test(text) ? Number(text) : (text as never) }).size;
}

/** Text that does not show its size, such as `b6`, is on a board of the usual one. */
function readSized(text: string, size: number | undefined): Position | undefined {
  try {
    return readOne(text, size);
  } catch (error) {
    try {
      return readOne(text, size ?? USUAL_SIZE);
    } catch {
      throw error;
    }
  }
}

export function readOne(text: string, size: number | undefined): Position | undefined {
  const boards = parse(text, size === undefined ? {} : { size });
  if (boards.length > 1) throw new QueensError('invalid-input', `the text holds ${boards.length} boards: give one`);
  const [board] = boards;
  if (board && size !== undefined && board.size !== size) {
    throw new QueensError('invalid-input', `the text shows a board of size ${board.size}: give one of size ${size}`);
  }
  return board;
}

export function refusal(name: string, fault: string): QueensError {
  return new QueensError('invalid-input', `the ${name} attribute cannot be read: ${fault}`);
}
