// One game on a board: where it started, the moves since, and which moves are allowed.

import { type Notation, type Position, QueensError, type Square, type Verdict, Wording } from 'nqueens-wasm';
import { PackedPosition } from '../../base/position.js';

/** The history keeps about this many squares in all, so that a huge board remembers fewer moves. */
const MOST_REMEMBERED_SQUARES = 4_000_000;
const MOST_MOVES = 1000;

/** The result of a gesture: the next position, unless the move is refused, and the words that announce it. */
export interface Move {
  next?: PackedPosition;
  words: string;
}

/** A game as plain data, which JSON keeps whole. */
export interface BoardHistory {
  /** The position that the game began with. On a `locked` board its queens and blocked squares stay. */
  start: Position;
  /** The positions that Undo and Redo go through, the oldest first. */
  positions: (Position & { crosses?: Square[] })[];
  /** Which of them is on show. */
  index: number;
}

export class Game {
  /** The position that the host set. */
  readonly start: PackedPosition;
  /** Whether the queens and blocked squares of `start` stay. */
  locked = false;
  /** How the words of moves and advice name squares. */
  notation: Notation = 'numbers';
  #positions: PackedPosition[];
  #index = 0;

  constructor(start: PackedPosition) {
    this.start = start;
    this.#positions = [start];
  }

  /** Throws a `QueensError` if the value is not a history. */
  static from(history: BoardHistory): Game {
    if (!Array.isArray(history?.positions) || !isIndex(history.index, history.positions.length)) {
      const wanted = 'give { start, positions, index }, as the property history returns it';
      throw new QueensError('invalid-input', `the history cannot be read: ${wanted}`);
    }
    const game = new Game(PackedPosition.from(history.start));
    game.#positions = Array.from(history.positions, (stored) => {
      const { crosses, ...rest } = { ...stored };
      if (!crosses) return PackedPosition.from(stored);
      return PackedPosition.from(rest).with({
        crosses: PackedPosition.from({ size: rest.size, queens: crosses }).queens,
      });
    });
    game.#index = history.index;
    const stray = game.#positions.findIndex(({ size }) => size !== game.start.size);
    if (stray < 0) return game;
    throw new QueensError('invalid-input', `positions[${stray}] has another size: give size ${game.start.size}`);
  }

  get history(): BoardHistory {
    const positions = this.#positions.map((position) => ({
      ...position.toPosition(),
      ...(position.crosses.count > 0 && { crosses: position.crosses.toSquares() }),
    }));
    return { start: this.start.toPosition(), positions, index: this.#index };
  }

  get position(): PackedPosition {
    return this.#positions[this.#index] as PackedPosition;
  }

  get wording(): Wording {
    return new Wording(this.notation, this.start.size);
  }

  get verdict(): Verdict {
    return this.position.verdict(this.notation);
  }

  /** The board without the queens and blocked squares that are not locked. */
  get cleared(): PackedPosition {
    return this.locked ? this.start : new PackedPosition(this.start.size);
  }

  /** A host's position, with the player's crosses kept on it. */
  withCrossesKept(next: PackedPosition): PackedPosition {
    const { size, crosses } = this.position;
    if (next.size === size) return next.with({ crosses });
    throw new QueensError('invalid-input', `a move cannot turn size ${size} into ${next.size}: set position instead`);
  }

  /** Goes to a position as a move. It does nothing and returns false if that is the current position. */
  record(next: PackedPosition): boolean {
    if (next.equals(this.position)) return false;
    const room = Math.min(MOST_MOVES, MOST_REMEMBERED_SQUARES / next.count);
    this.#positions = [...this.#positions.slice(0, this.#index + 1).slice(-Math.ceil(room)), next];
    this.#index = this.#positions.length - 1;
    return true;
  }

  canStep(by: -1 | 1): boolean {
    return this.#index + by in this.#positions;
  }

  /** Undoes or redoes a move, and says whether there was one. */
  step(by: -1 | 1): boolean {
    const can = this.canStep(by);
    if (can) this.#index += by;
    return can;
  }

  isFixed(square: Square): boolean {
    return this.locked && (this.start.queens.has(square) || this.start.blocked.has(square));
  }

  canLift(square: Square): boolean {
    return this.position.queens.has(square) && !this.isFixed(square);
  }

  /** A copy of a host's square, which must be on the board. */
  checkSquare(square: Readonly<Square>): Square {
    const { size } = this.start;
    if (square?.length === 2 && isIndex(square[0], size) && isIndex(square[1], size)) return [square[0], square[1]];
    const wanted = `give [row, column], each from 0 to ${size - 1}`;
    throw new QueensError('invalid-input', `the square is not on the board: ${wanted}`);
  }

  toggleQueen(square: Square): Move {
    const [{ position }, name] = [this, this.wording.square(square)];
    const next = position.with({ queens: position.queens.toggled(square) });
    if (this.canLift(square)) return { next, words: `Lifted the queen on ${name}.` };
    if (position.queens.has(square)) return { words: `The queen on ${name} is given, and stays.` };
    if (position.blocked.has(square)) return { words: `Square ${name} is blocked.` };
    return { next, words: `Placed a queen on ${name}.` };
  }

  /** Blocking a square lifts the queen on it. */
  toggleBlock(square: Square): Move {
    const [{ position }, name] = [this, this.wording.square(square)];
    if (this.isFixed(square)) return { words: `Square ${name} is given, and stays as it is.` };
    const blocked = position.blocked.toggled(square);
    if (!blocked.has(square)) return { next: position.with({ blocked }), words: `Freed square ${name}.` };
    const queens = position.queens.has(square) ? position.queens.toggled(square) : position.queens;
    return { next: position.with({ queens, blocked }), words: `Blocked square ${name}.` };
  }

  /** Takes an empty square to a cross, then to a queen, and then back. */
  cycle(square: Square): Move {
    const { queens, blocked, crosses } = this.position;
    return [queens, blocked, crosses].some((set) => set.has(square)) ? this.toggleQueen(square) : this.sweep([square]);
  }

  /** Crosses out the empty ones of these squares. If the first is crossed out, it erases crosses instead. */
  sweep(squares: Square[]): Move {
    const { position } = this;
    const erases = position.crosses.has(squares[0] as Square);
    const crosses = squares.reduce(
      (set, square) => (set.has(square) === erases ? set.toggled(square) : set),
      position.crosses,
    );
    const next = position.with({ crosses });
    const changed = (erases ? position.crosses.without(crosses) : next.crosses.without(position.crosses)).toSquares();
    const names = changed.map((square) => this.wording.square(square)).join(', ');
    return { next, words: `${erases ? 'Erased the cross on' : 'Crossed out'} ${names}.` };
  }

  /** Drags a queen to another square, or off the board. */
  drag(from: Square, to: Square | undefined): Move {
    if (!this.canLift(from) || `${from}` === `${to}`) return { words: '' };
    if (!to) return this.toggleQueen(from);
    const { queens, blocked } = this.position;
    if (queens.has(to) || blocked.has(to)) return { words: `Square ${this.wording.square(to)} is taken.` };
    const next = this.position.with({ queens: queens.toggled(from).toggled(to) });
    return { next, words: `Moved the queen from ${this.wording.square(from)} to ${this.wording.square(to)}.` };
  }
}

function isIndex(index: number, length: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < length;
}
