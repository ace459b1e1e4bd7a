// All that is shown of a board, as plain data that the canvas and the spoken cells both read.

import { type Mark, type Notation, type Note, type Square, Wording } from 'nqueens-wasm';
import type { PackedPosition, SquareSet } from '../../base/position.js';
import type { Settings } from '../attributes.js';
import type { Game } from './game.js';

export interface Scene extends Settings {
  position: PackedPosition;
  /** The queens that may not be lifted. */
  given: SquareSet | undefined;
  notation: Notation;
  marks: readonly (Mark | Note)[];
  /** For each square, the solutions with a queen on it. */
  heat: bigint[][] | undefined;
}

/** What is shown beside one position. It is dropped when the position changes. */
export interface Annotations {
  marks: readonly Mark[];
  notes: readonly Note[];
  message: string;
  heat?: bigint[][];
  /** The crosses as a drag that is under way would leave them. */
  swept?: PackedPosition | undefined;
}

export function sceneOf(game: Game, settings: Settings, annotations: Annotations): Scene {
  const { position, locked, start, notation } = game;
  const { marks, notes, heat, swept = position } = annotations;
  const crosses = swept.crosses.count > 0 && game.verdict.status !== 'solved' ? swept.crosses.toSquares() : [];
  return {
    ...settings,
    position,
    given: locked ? start.queens : undefined,
    notation,
    marks: [{ kind: 'cross', squares: crosses }, ...notes, ...marks],
    heat: settings.assist === 'heatmap' ? heat : undefined,
  };
}

const MARK_WORDS: Record<(Mark | Note)['kind'], string> = {
  hint: 'suggested',
  reject: 'crossed out',
  highlight: 'highlighted',
  attack: 'in conflict',
  label: '',
  cross: 'crossed out',
  dim: 'dimmed',
  pruned: 'pruned',
};

/** A square in both notations, for a screen reader: `b6, row 0, column 1`. A brief name is `b6` alone. */
export function spokenName(size: number, [row, column]: Square, isBrief = false): string {
  // While one letter suffices, the name is spelt here, so that a first board need not wait for the module.
  const name =
    size <= 26 ? `${(10 + column).toString(36)}${size - row}` : new Wording('algebraic', size).square([row, column]);
  return isBrief ? name : `${name}, row ${row}, column ${column}`;
}

/** Gives a function that says what the picture shows on a square, such as `queen, given`. */
export function describer(scene: Scene, showsAttacked: (square: Square) => boolean): (square: Square) => string {
  const { position, given, assist, marks, heat } = scene;
  const conflicts = assist === 'none' || position.queens.count === 0 ? [] : position.verdict(scene.notation).conflicts;
  const notes = new Map<number, Set<string>>();
  const note = (squares: Mark['squares'], words: string | undefined): void => {
    for (const [row, column] of words ? squares : []) {
      const key = row * position.size + column;
      notes.set(key, (notes.get(key) ?? new Set<string>()).add(words as string));
    }
  };
  for (const { queens } of conflicts) note(queens, MARK_WORDS.attack);
  for (const { kind, squares, text } of marks) for (const words of [MARK_WORDS[kind], text]) note(squares, words);
  return (square) => {
    const [row, column] = square;
    const words = [];
    if (position.queens.has(square)) words.push('queen');
    if (given?.has(square)) words.push('given');
    if (position.blocked.has(square)) words.push('blocked');
    if (words.length === 0) {
      const ways = heat?.[row]?.[column];
      words.push(['attacks', 'dim'].includes(assist) && showsAttacked(square) ? 'empty, attacked' : 'empty');
      if (ways !== undefined) words.push(`in ${ways} solution${ways === 1n ? '' : 's'}`);
    }
    return [...words, ...(notes.get(row * position.size + column) ?? [])].join(', ');
  };
}
