// A step of backtracking in words, and in marks on the board.

import type { Mark } from 'nqueens-wasm/element';
import { counted, grouped, pair } from '../words.js';
import type { Replay } from './replay.js';

export interface Narration {
  title: string;
  words: string;
  marks: Mark[];
}

export function narrate({ last, columns, tallies, canGoForward }: Replay): Narration {
  if (!last) {
    const words = 'Fill the rows from the top, and undo the last choice when stuck. Press Play, or go step by step.';
    return { title: 'Backtracking', words, marks: [] };
  }
  if (!canGoForward) {
    const found = tallies.solution === 0 ? 'no solution' : counted(tallies.solution, 'solution');
    return { title: 'The search is over', words: `Every choice has been tried: this board has ${found}.`, marks: [] };
  }
  const { kind, square, attacker } = last;
  const [row, column] = square;
  const lastColumn = column === columns.length - 1;
  const tried = (end: number): Mark => ({ kind: 'reject', squares: Array.from({ length: end }, (_, at) => [row, at]) });
  const here: Mark = { kind: 'highlight', squares: [square] };
  switch (kind) {
    case 'solution':
      return {
        title: `Solution ${grouped(tallies.solution)}`,
        words: 'Every row has a queen, and none attacks another. The search goes on, to find the rest.',
        marks: [],
      };
    case 'place': {
      const next = row === columns.length - 1 ? 'That was the last row.' : `On to row ${row + 1}.`;
      const words = `No queen attacks ${pair(square)}, so one goes there. ${next}`;
      return { title: 'Place a queen', words, marks: [tried(column), here] };
    }
    case 'reject': {
      const line = attacker[1] === column ? 'down its column' : 'along a diagonal';
      const next = lastColumn ? ` Row ${row} has no square left.` : '';
      const words = `The queen on ${pair(attacker)} attacks ${pair(square)} ${line}.${next}`;
      return {
        title: 'Skip a square',
        words,
        marks: [tried(column + 1), { kind: 'attack', squares: [attacker, square] }],
      };
    }
    case 'remove': {
      const next = lastColumn ? `Row ${row} has no square left either.` : 'Try the next square of its row.';
      const words = `Nothing is left to try below ${pair(square)}, so lift its queen. ${next}`;
      return { title: 'Backtrack', words, marks: [tried(column + 1), here] };
    }
  }
}
