// What Play says of a game.

import type { Verdict } from 'nqueens-wasm';
import type { Tone } from '../dom.js';
import type { Tool } from '../position/editor.js';
import { counted, grouped, tap } from '../words.js';
import type { Game } from './model.js';

export type Judgement = Pick<Verdict, 'status' | 'message' | 'conflicts'>;

export const LEGENDS: Record<Game['assist'], string> = {
  conflicts: 'A line joins queens that attack each other.',
  attacks: 'A dot marks each square that a queen attacks.',
  heatmap: 'Each square shows how many solutions have a queen there.',
  none: 'Conflicts and dead ends are not shown.',
};

/** With no help, the verdict waits until every queen is placed. */
export function isUnaided({ assist, queens, size }: Game): boolean {
  return assist === 'none' && queens.length < size;
}

/** What stands under the title "Solved". */
export function solvedWords(size: number): string {
  return size === 1 ? 'A lone queen is always safe.' : `${counted(size, 'queen')}, and none attacks another.`;
}

export function headline(
  game: Game,
  { status, message, conflicts }: Judgement,
  tool: Tool,
): [title: string, words: string, tone?: Tone] {
  const { size, queens, given, puzzle } = game;
  if (status === 'solved') return ['Solved', solvedWords(size), 'good'];
  if (status === 'conflict' && !isUnaided(game)) return [counted(conflicts.length, 'conflict'), message, 'bad'];
  const blocking = tool === 'block' && `${tap()} a square to block it, or to free it again.`;
  if (queens.length === 0) {
    const advice = blocking || `${tap()} a square to begin.`;
    return [`Place ${counted(size, 'queen')}`, `No two may share a row, a column or a diagonal. ${advice}`];
  }
  if (queens.length === given.length) {
    const title = puzzle === undefined ? 'Puzzle' : `Puzzle ${grouped(puzzle)}`;
    return [
      title,
      blocking || `The queens on tiles are given, and cannot move. Place the other ${size - given.length}.`,
    ];
  }
  const title = `${grouped(queens.length)} of ${grouped(size)} placed`;
  const advice = blocking || `${tap()} a queen to lift it, or drag it to another square.`;
  return [title, isUnaided(game) ? advice : `No conflict so far. ${advice}`];
}
