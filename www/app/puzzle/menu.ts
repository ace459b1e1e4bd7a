// The choice of puzzles, with the player's record beside each. On a phone it is a sheet that More brings up.

import { type Level, limits } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { button, byId, firstClickOnly, onClick, onFirstClick, show, write } from '../dom.js';
import { NumberField } from '../field.js';
import { LARGEST_SEED } from '../state/link.js';
import { counted } from '../words.js';
import { type Day, dailyPuzzle, dayOf, formatDay, keyOf, type Puzzle, today, weekday } from './daily.js';
import { isUnderWay, LEVELS } from './game.js';
import type { Journal } from './journal.js';
import { clockTime, kindOf, LEVEL_NAMES, titleOf } from './wording.js';
import { PUZZLES_ON_A_PAGE } from './worksheet.js';

/** Short enough to read out, and never the seed of a day. */
const LARGEST_RANDOM_SEED = 9999;

export function randomPuzzle({ level, size }: Omit<Puzzle, 'seed'>): Puzzle {
  return { level, size, seed: 1 + Math.floor(Math.random() * LARGEST_RANDOM_SEED) };
}

export class Menu {
  readonly #journal: Journal;
  readonly #size = byId<HTMLSelectElement>('puzzle-size');
  readonly #level = byId<HTMLSelectElement>('puzzle-level');
  readonly #number = new NumberField(
    'puzzle-number',
    () => ({ least: 0, most: LARGEST_SEED }),
    (seed) => {
      this.#seed = seed;
    },
  );
  readonly #open: (puzzle: Puzzle) => void;
  readonly #days: HTMLButtonElement[];
  readonly #levels: HTMLButtonElement[];
  #monday: Day = 0;
  #seed = 1;
  #shown = '';
  /** The listed games. The list is rebuilt only when they change, as that would lose a click in progress. */
  #listed = '';

  constructor(journal: Journal, open: (puzzle: Puzzle) => void, print: (first: Puzzle) => void) {
    this.#journal = journal;
    const [sheet, menu] = [byId<HTMLDialogElement>('puzzle-sheet'), byId('puzzle-menu')];
    onClick('puzzle-more', () => {
      sheet.append(menu);
      sheet.showModal();
    });
    onClick('puzzle-close', () => sheet.close());
    sheet.addEventListener('close', () => sheet.open || sheet.after(menu));
    this.#open = (puzzle) => {
      sheet.close();
      open(puzzle);
    };
    this.#days = Array.from({ length: 7 }, (_, index) => this.#choice(() => dailyPuzzle(this.#monday + index)));
    this.#levels = LEVELS.map((level) => this.#choice(() => randomPuzzle({ ...this.#typed, level })));
    byId('puzzle-week').append(...this.#days);
    byId('puzzle-levels').append(...this.#levels);
    for (let size = limits.leastLevelledSize; size <= limits.levelledSize; size++) {
      this.#size.append(make('option', { value: `${size}` }, `${size} × ${size}`));
    }
    this.#level.append(...LEVELS.map((value) => make('option', { value }, LEVEL_NAMES[value])));
    onFirstClick('puzzle-open', () => this.#number.check() && this.#open(this.#typed));
    // On the way up, as the board takes the focus and would take the same key for a move.
    byId('puzzle-number').addEventListener('keyup', ({ key }) => key !== 'Enter' || byId('puzzle-open').click());
    onClick('puzzle-print', () => {
      if (!this.#number.check()) return;
      sheet.close();
      print({ ...this.#typed, seed: Math.min(this.#seed, LARGEST_SEED + 1 - PUZZLES_ON_A_PAGE) });
    });
  }

  show(puzzle: Puzzle): void {
    if (this.#shown !== keyOf(puzzle)) {
      this.#size.value = `${puzzle.size}`;
      this.#level.value = puzzle.level;
      this.#seed = dayOf(puzzle) === undefined ? puzzle.seed : 1;
      this.#number.set(this.#seed);
    }
    this.#shown = keyOf(puzzle);
    const { streak } = this.#journal;
    write('puzzle-streak', streak > 0 ? `Streak: ${counted(streak, 'day')}` : 'Solve today’s to start a streak');
    this.#monday = today() - weekday(today());
    for (const [index, element] of this.#days.entries()) this.#showDay(element, this.#monday + index);
    for (const [index, level] of LEVELS.entries()) this.#showLevel(this.#levels[index] as HTMLElement, level);
    this.#showUnfinished();
  }

  get #typed(): Puzzle {
    return { size: Number(this.#size.value), level: this.#level.value as Level, seed: this.#seed };
  }

  #choice(choose: () => Puzzle, ...children: (Node | string)[]): HTMLButtonElement {
    return button(
      firstClickOnly(() => this.#open(choose())),
      ...children,
    );
  }

  #showUnfinished(): void {
    const games = this.#journal.games.filter((game) => isUnderWay(game) && keyOf(game) !== this.#shown);
    const listed = `${today()} ${games.map(keyOf)}`;
    if (listed === this.#listed) return;
    this.#listed = listed;
    show('puzzle-unfinished', games.length > 0);
    const choices = games.map((game) => this.#choice(() => game, titleOf(game), ' ', make('small', {}, kindOf(game))));
    byId('puzzle-games').replaceChildren(...choices);
  }

  #showDay(element: HTMLButtonElement, day: Day): void {
    const puzzle = dailyPuzzle(day);
    // Only a day that counts for the streak gets a tick.
    const isSolved = this.#journal.hasSolved(day);
    const isLate = !isSolved && this.#journal.game(puzzle).solved;
    const name = formatDay(day, { weekday: 'short' });
    const sign = isSolved ? '✓' : isLate ? 'late' : '•'.repeat(LEVELS.indexOf(puzzle.level) + 1);
    element.replaceChildren(name, ' ', make('small', {}, sign));
    const outcome = isSolved ? ', solved' : isLate ? ', solved too late for the streak' : '';
    element.ariaLabel = `${name}${day === today() ? ', today' : ''}: ${kindOf(puzzle)}${outcome}`;
    element.ariaCurrent = keyOf(puzzle) === this.#shown ? 'true' : null;
    element.disabled = day > today();
    element.classList.toggle('solved', isSolved);
  }

  #showLevel(element: HTMLElement, level: Level): void {
    const best = this.#journal.best(level);
    const lines = best
      ? [`Best ${clockTime(best.seconds)}`, `${best.size} × ${best.size}${best.hints > 0 ? ', with hints' : ''}`]
      : ['No time yet'];
    element.replaceChildren(LEVEL_NAMES[level], ...lines.flatMap((line) => [' ', make('small', {}, line)]));
  }
}
