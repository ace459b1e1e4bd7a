// The choice of puzzles, with the player's record beside each. On a phone it is a sheet that More brings up.

import { type Level, limits } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { button, byId, firstClickOnly, onClick, write } from '../dom.js';
import { counted } from '../words.js';
import { type Day, dailyPuzzle, formatDay, keyOf, type Puzzle, today, weekday } from './daily.js';
import type { Journal } from './journal.js';
import { LEVELS } from './model.js';
import { clockTime, kindOf, LEVEL_NAMES } from './wording.js';

/** Short enough to read out, and never the seed of a day. */
const LARGEST_RANDOM_SEED = 9999;

export function randomPuzzle({ level, size }: Omit<Puzzle, 'seed'>): Puzzle {
  return { level, size, seed: 1 + Math.floor(Math.random() * LARGEST_RANDOM_SEED) };
}

export class Menu {
  readonly #journal: Journal;
  readonly #size = byId<HTMLSelectElement>('puzzle-size');
  readonly #days: HTMLButtonElement[];
  readonly #levels: HTMLButtonElement[];
  #monday: Day = 0;
  #shown = '';

  constructor(journal: Journal, open: (puzzle: Puzzle) => void) {
    this.#journal = journal;
    const [sheet, menu] = [byId<HTMLDialogElement>('puzzle-sheet'), byId('puzzle-menu')];
    onClick('puzzle-more', () => {
      sheet.append(menu);
      sheet.showModal();
    });
    onClick('puzzle-close', () => sheet.close());
    sheet.addEventListener('close', () => sheet.open || sheet.after(menu));
    const choice = (choose: () => Puzzle): HTMLButtonElement =>
      button(
        firstClickOnly(() => {
          sheet.close();
          open(choose());
        }),
      );
    this.#days = Array.from({ length: 7 }, (_, index) => choice(() => dailyPuzzle(this.#monday + index)));
    this.#levels = LEVELS.map((level) => choice(() => randomPuzzle({ level, size: Number(this.#size.value) })));
    byId('puzzle-week').append(...this.#days);
    byId('puzzle-levels').append(...this.#levels);
    for (let size = limits.leastLevelledSize; size <= limits.levelledSize; size++) {
      this.#size.append(make('option', { value: `${size}` }, `${size} × ${size}`));
    }
  }

  show(puzzle: Puzzle): void {
    if (this.#shown !== keyOf(puzzle)) this.#size.value = `${puzzle.size}`;
    this.#shown = keyOf(puzzle);
    const { streak } = this.#journal;
    write('puzzle-streak', streak > 0 ? `Streak: ${counted(streak, 'day')}` : 'Solve today’s to start a streak');
    this.#monday = today() - weekday(today());
    for (const [index, element] of this.#days.entries()) this.#showDay(element, this.#monday + index);
    for (const [index, level] of LEVELS.entries()) this.#showLevel(this.#levels[index] as HTMLElement, level);
  }

  #showDay(element: HTMLButtonElement, day: Day): void {
    const puzzle = dailyPuzzle(day);
    const isSolved = this.#journal.hasSolved(day) || this.#journal.entry(puzzle).solved;
    const name = formatDay(day, { weekday: 'short' });
    const sign = isSolved ? '✓' : '•'.repeat(LEVELS.indexOf(puzzle.level) + 1);
    element.replaceChildren(name, ' ', make('small', {}, sign));
    element.ariaLabel = `${name}${day === today() ? ', today' : ''}: ${kindOf(puzzle)}${isSolved ? ', solved' : ''}`;
    element.ariaCurrent = keyOf(puzzle) === this.#shown ? 'true' : null;
    element.disabled = day > today();
    element.classList.toggle('solved', isSolved);
  }

  #showLevel(element: HTMLElement, level: Level): void {
    const best = this.#journal.best(level);
    const lines = best
      ? [`Best ${clockTime(best.seconds)}`, `${best.size} × ${best.size}${best.hints > 0 ? ', with hints' : ''}`]
      : ['No best time yet'];
    element.replaceChildren(LEVEL_NAMES[level], ...lines.flatMap((line) => [' ', make('small', {}, line)]));
  }
}
