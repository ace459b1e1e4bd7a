// The choice of puzzles, with the player's record beside each. On a phone it is out of sight until More is pressed.

import { type Level, limits } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { button, byId, firstClickOnly, onClick, onFirstClick, show, write } from '../dom.js';
import { NumberField } from '../field.js';
import { LARGEST_SEED, randomSeed } from '../state/link.js';
import { counted } from '../words.js';
import { type Day, dailyPuzzle, dayOf, formatDay, keyOf, type Puzzle, today, weekday } from './daily.js';
import { isUnderWay, LEVELS } from './game.js';
import type { Journal } from './journal.js';
import { clockTime, kindOf, LEVEL_NAMES, titleOf } from './wording.js';

export function randomPuzzle({ level, size }: Omit<Puzzle, 'seed'>): Puzzle {
  return { level, size, seed: randomSeed() };
}

export class Menu {
  readonly #journal: Journal;
  readonly #open: (puzzle: Puzzle) => void;
  readonly #size = byId<HTMLSelectElement>('puzzle-size');
  readonly #level = byId<HTMLSelectElement>('puzzle-level');
  readonly #number = new NumberField(
    'puzzle-number',
    () => ({ least: 0, most: LARGEST_SEED }),
    (seed) => {
      this.#seed = seed;
    },
  );
  #seed = 1;
  #shown = '';
  /** All that the choices depend on. They are rebuilt only when it changes, as that would lose a click in progress. */
  #listed = '';

  constructor(journal: Journal, open: (puzzle: Puzzle) => void, print: (first: Puzzle) => void) {
    this.#journal = journal;
    this.#open = (puzzle) => {
      byId('puzzle-more').ariaExpanded = 'false';
      open(puzzle);
    };
    onClick('puzzle-more', () => {
      byId('puzzle-more').ariaExpanded = String(byId('puzzle-more').ariaExpanded !== 'true');
      byId('puzzle-menu').scrollIntoView({ block: 'nearest' });
    });
    for (let size = limits.leastLevelledSize; size <= limits.levelledSize; size++) {
      this.#size.append(new Option(`${size} × ${size}`, `${size}`));
    }
    this.#level.append(...LEVELS.map((level) => new Option(LEVEL_NAMES[level], level)));
    onFirstClick('puzzle-open', () => this.#number.check() && this.#open(this.#typed));
    // On the way up, as the board takes the focus and would take the same key for a move.
    byId('puzzle-number').addEventListener('keyup', ({ key }) => key !== 'Enter' || byId('puzzle-open').click());
    onClick('puzzle-print', () => this.#number.check() && print(this.#typed));
  }

  show(puzzle: Puzzle): void {
    if (this.#shown !== keyOf(puzzle)) {
      this.#shown = keyOf(puzzle);
      this.#size.value = `${puzzle.size}`;
      this.#level.value = puzzle.level;
      this.#seed = dayOf(puzzle) === undefined ? puzzle.seed : 1;
      this.#number.set(this.#seed);
    }
    const { streak, games } = this.#journal;
    const unfinished = games.filter((game) => isUnderWay(game) && keyOf(game) !== this.#shown);
    const listed = `${today()} ${this.#shown} ${games.filter(({ solved }) => solved).length} ${unfinished.map(keyOf)}`;
    write('puzzle-streak', streak > 0 ? `Streak: ${counted(streak, 'day')}` : 'Solve today’s to start a streak');
    if (listed === this.#listed) return;
    this.#listed = listed;
    const monday = today() - weekday(today());
    byId('puzzle-week').replaceChildren(...Array.from({ length: 7 }, (_, index) => this.#dayChoice(monday + index)));
    byId('puzzle-levels').replaceChildren(...LEVELS.map((level) => this.#levelChoice(level)));
    byId('puzzle-games').replaceChildren(
      ...unfinished.map((game) => this.#choice(() => game, titleOf(game), kindOf(game))),
    );
    show('puzzle-unfinished', unfinished.length > 0);
  }

  get #typed(): Puzzle {
    return { size: Number(this.#size.value), level: this.#level.value as Level, seed: this.#seed };
  }

  #choice(choose: () => Puzzle, name: string, ...notes: string[]): HTMLButtonElement {
    const press = firstClickOnly(() => this.#open(choose()));
    return button(press, name, ...notes.flatMap((note) => [' ', make('small', {}, note)]));
  }

  #dayChoice(day: Day): HTMLElement {
    const [puzzle, name] = [dailyPuzzle(day), formatDay(day, { weekday: 'short' })];
    // Only a day that counts for the streak gets a tick.
    const isSolved = this.#journal.hasSolved(day);
    const isLate = !isSolved && this.#journal.game(puzzle).solved;
    const sign = isSolved ? '✓' : isLate ? 'late' : '•'.repeat(LEVELS.indexOf(puzzle.level) + 1);
    const outcome = isSolved ? ', solved' : isLate ? ', solved too late for the streak' : '';
    const choice = this.#choice(() => puzzle, name, sign);
    choice.title = choice.ariaLabel = `${name}${day === today() ? ', today' : ''}: ${kindOf(puzzle)}${outcome}`;
    choice.ariaCurrent = keyOf(puzzle) === this.#shown ? 'true' : null;
    choice.disabled = day > today();
    choice.classList.toggle('solved', isSolved);
    return choice;
  }

  #levelChoice(level: Level): HTMLElement {
    const best = this.#journal.best(level);
    const notes = best
      ? [`Best ${clockTime(best.seconds)}`, `${best.size} × ${best.size}${best.hints > 0 ? ', with hints' : ''}`]
      : ['No best time yet'];
    return this.#choice(() => randomPuzzle({ ...this.#typed, level }), LEVEL_NAMES[level], ...notes);
  }
}
