// Puzzle: today's puzzle and others, against the clock. The board makes the moves and the hints.

import './style.css';
import { generate, type Position, type Square, type Verdict } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { byId, enable, onClick, onFirstClick, show, type Tone, write } from '../dom.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { positionTag } from '../shell/embed.js';
import { writeLink } from '../state/link.js';
import { Latest } from '../turns.js';
import { counted, sentence, tap } from '../words.js';
import { Clock } from './clock.js';
import { dailyPuzzle, dayOf, keyOf, type Puzzle, today } from './daily.js';
import { beats, Journal, resultOf } from './journal.js';
import { Menu, randomPuzzle } from './menu.js';
import { type Attempt, hasMoves, isStale, model, newAttempt } from './model.js';
import markup from './panel.html' with { type: 'text' };
import { captioned, celebrate, cluesBoard, rulePicture } from './pictures.js';
import { clockTime, kindOf, nameOf, type Result, spellResult, TIPS, titleOf } from './wording.js';

export const puzzleMode: Mode<Attempt> = { model, markup, mount: (host) => new PuzzleView(host) };

class PuzzleView implements View<Attempt> {
  readonly #host: Host<Attempt>;
  readonly #board: NQueensBoard;
  readonly #journal = new Journal(() => localStorage);
  readonly #menu = new Menu(this.#journal, (puzzle) => this.#open(puzzle));
  readonly #clock = new Clock();
  readonly #making = new Latest();
  /** The last puzzle that was made. */
  #made: { key: string; clues: Position; toShare: NQueensBoard } | undefined;
  /** The attempt that the board holds. None while its puzzle is being made, or another mode is on show. */
  #onBoard: Attempt | undefined;
  #isEntered = false;
  /** What the board said of its last move, if that made a conflict. */
  #conflict = '';
  /** Both steps of a hint count as one. */
  #isHinted = false;

  constructor(host: Host<Attempt>) {
    this.#host = host;
    this.#board = host.stage.board;
    this.#board.addEventListener('change', ({ detail }) => this.#onBoard && this.#moved(detail.verdict));
    this.#board.addEventListener('message', ({ detail }) => this.#onBoard && this.#say(detail.message));
    onClick('puzzle-hint', () => this.#hint());
    onClick('puzzle-undo', () => host.step(-1));
    onClick('puzzle-redo', () => host.step(1));
    onClick('puzzle-clear', () => this.#board.clear());
    onFirstClick('puzzle-today', () => this.#open(dailyPuzzle(today())));
    onFirstClick('puzzle-next', () => this.#open(this.#unsolvedToday ?? randomPuzzle(host.state)));
    onClick('puzzle-tell', () => this.#shareResult());
    byId('puzzle-dims').addEventListener('change', () => {
      host.amend({ ...host.state, dims: !host.state.dims });
      this.show(host.state);
    });
    document.addEventListener('visibilitychange', () => {
      if (!host.isShown) return;
      if (document.hidden) this.#clock.stop();
      else if (!this.#moveOnToToday()) this.#resume(host.state);
    });
  }

  show(attempt: Attempt): void {
    const isEntering = !this.#isEntered;
    this.#isEntered = true;
    this.#making.cancel();
    if (isEntering && this.#moveOnToToday()) return;
    if (attempt !== this.#onBoard) this.#setBoard(attempt);
    this.#resume(attempt);
  }

  hide(): void {
    byId<HTMLDialogElement>('puzzle-sheet').close();
    this.#isEntered = false;
    this.#onBoard = undefined;
    this.#making.cancel();
    this.#clock.stop();
  }

  share(): Sharing {
    const made = this.#onBoard && this.#made;
    if (!made) return { pending: 'The puzzle is still being made…' };
    const tag = positionTag('n-queens-board', made.clues, { coordinates: 'algebraic', puzzle: true, controls: true });
    return { board: made.toShare, tag, picture: () => captioned(made.toShare, this.#caption) };
  }

  get #caption(): string[] {
    const { state } = this.#host;
    return [nameOf(state), ...(state.result ? [`Solved in ${spellResult(state.result)}`] : [])];
  }

  /** Today's puzzle, if it is not solved and not on show. */
  get #unsolvedToday(): Puzzle | undefined {
    const puzzle = dailyPuzzle(today());
    return dayOf(this.#host.state) === today() || this.#journal.entry(puzzle).solved ? undefined : puzzle;
  }

  /** Goes to today's puzzle if there is nothing to resume, and says whether it did. */
  #moveOnToToday(): boolean {
    const { state } = this.#host;
    const movesOn = isStale(state) && dayOf(state) !== today();
    if (movesOn) this.#host.commit(this.#savedAttempt(dailyPuzzle(today())));
    return movesOn;
  }

  #savedAttempt(puzzle: Puzzle): Attempt {
    const entry = this.#journal.entry(puzzle);
    const { queens, crosses, solved } = entry;
    return { ...newAttempt(puzzle, this.#host.state), queens, crosses, result: solved ? resultOf(entry) : undefined };
  }

  #open(puzzle: Puzzle): void {
    this.#host.commit(this.#savedAttempt(puzzle));
    this.#board.focus({ preventScroll: true });
  }

  #setBoard(attempt: Attempt): void {
    const [{ size, queens, crosses }, before] = [attempt, this.#onBoard];
    this.#onBoard = undefined;
    this.#isHinted = false;
    if (this.#made?.key !== keyOf(attempt)) {
      this.#host.stage.show(size, size, { assist: 'dim', coordinates: 'algebraic' });
      void this.#making.run((signal) => this.#make(attempt, signal), {
        failed: (error) => this.#say(sentence(error), 'bad'),
      });
      return;
    }
    const { clues } = this.#made;
    this.#host.stage.show(size, clues, lookOf(attempt));
    const position = { ...clues, queens: [...clues.queens, ...without(queens, clues.queens)], crosses };
    this.#board.history = { start: clues, positions: [position], index: 0 };
    this.#onBoard = attempt;
    this.#conflict = '';
    // The board announces only the player's moves, so this position is announced here.
    const left = `${counted(size - position.queens.length, 'queen')} to place`;
    write(
      'puzzle-spoken',
      `${before ? '' : `${nameOf(attempt)}. `}${left}, ${counted(crosses.length, 'cross', 'crosses')}.`,
    );
    // The empty board that a link opens must not overwrite the moves in the journal.
    if (before && attempt.touched !== undefined) this.#journal.keepMoves(attempt, attempt);
  }

  async #make(attempt: Attempt, signal: AbortSignal): Promise<void> {
    const { size, level, seed } = attempt;
    const clues = await generate(size, { level, seed, signal });
    signal.throwIfAborted();
    this.#made?.toShare.remove();
    this.#made = { key: keyOf(attempt), clues, toShare: cluesBoard(clues) };
    byId('puzzle').append(this.#made.toShare);
    this.show(this.#host.state);
  }

  #moved({ status }: Verdict): void {
    const [journal, { state }] = [this.#journal, this.#host];
    const queens = without(this.#board.position.queens, this.#made?.clues.queens ?? []);
    const next: Attempt = { ...state, queens, crosses: this.#board.crosses, touched: today() };
    this.#clock.stop();
    journal.keepMoves(next, next);
    if (status === 'solved') {
      journal.solve(next);
      next.result = resultOf(journal.entry(next));
    }
    this.#conflict = status === 'conflict' ? this.#board.verdict.message : '';
    this.#isHinted = false;
    this.#onBoard = next;
    this.#host.commit(next);
    if (!next.result) return;
    this.#host.stage.setLook(lookOf(next));
    write('puzzle-spoken', this.#describeWin(next, next.result));
    celebrate(this.#board);
  }

  async #hint(): Promise<void> {
    if (!this.#onBoard) return;
    if (!this.#isHinted) this.#journal.addHint(this.#onBoard);
    this.#isHinted = true;
    await this.#board.hint();
  }

  /** Shows the panel, and runs the clock if the player can see the puzzle. */
  #resume(attempt: Attempt): void {
    const { result } = attempt;
    this.#clock.stop();
    if (this.#onBoard && !result && !document.hidden) {
      this.#clock.start((milliseconds) => {
        this.#journal.addTime(attempt, milliseconds);
        this.#showHead(attempt);
      });
    }
    this.#showHead(attempt);
    this.#menu.show(attempt);
    for (const element of byId('puzzle').querySelectorAll<HTMLElement>('[data-when]')) {
      element.hidden = element.dataset.when !== (result ? 'solved' : 'playing');
    }
    enable('puzzle-undo', this.#host.canStep(-1));
    enable('puzzle-redo', this.#host.canStep(1));
    enable('puzzle-clear', hasMoves(attempt) && this.#onBoard !== undefined);
    byId<HTMLInputElement>('puzzle-dims').checked = attempt.dims;
    if (this.#isHinted) return;
    if (result) this.#say(this.#describeWin(attempt, result), 'good');
    else if (this.#conflict) this.#say(this.#conflict, 'bad');
    else this.#showTip(attempt);
  }

  #showHead(attempt: Attempt): void {
    const { result } = attempt;
    write('puzzle-title', result ? 'Solved' : titleOf(attempt), result ? 'good' : 'plain');
    write('puzzle-kind', kindOf(attempt));
    write('puzzle-clock', clockTime((result ?? resultOf(this.#journal.entry(attempt))).seconds));
    show('puzzle-today', !result && this.#unsolvedToday !== undefined);
  }

  /** Says nothing that depends on whether the moves are right. */
  #showTip(attempt: Attempt): void {
    const { level, rival } = attempt;
    const entry = this.#journal.entry(attempt);
    if (this.#journal.isNewcomer && attempt.queens.length === 0) {
      const rule = 'Queens attack along rows, columns and diagonals. Put a safe one in each row.';
      const challenge = rival ? ` The time to beat is ${clockTime(rival.seconds)}.` : '';
      this.#say(`${rule} ${tap()} once for a cross, twice for a queen.${challenge}`);
      if (!byId('puzzle-rule').hasChildNodes()) byId('puzzle-rule').append(rulePicture());
      show('puzzle-rule', true);
    } else if (entry.solved) this.#say(`You solved this in ${spellResult(resultOf(entry))}. That time stands.`);
    else if (rival && !hasMoves(attempt)) this.#say(`The time to beat is ${spellResult(rival)}.`);
    else this.#say(TIPS[level]);
  }

  #describeWin(attempt: Attempt, result: Result): string {
    const { level, size, rival } = attempt;
    const [best, { streak }] = [this.#journal.best(level), this.#journal];
    const isBest = best?.size === size && best.seconds === result.seconds && best.hints === result.hints;
    return [
      `${spellResult(result)}.`,
      isBest && `Your best at ${level}!`,
      rival && `${beats(result, rival) ? 'That beats' : 'The link’s time was'} ${spellResult(rival)}.`,
      dayOf(attempt) === today() &&
        `Streak: ${counted(streak, 'day')}. Tomorrow’s is ${dailyPuzzle(today() + 1).level}.`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  #say(words: string, tone: Tone = 'plain'): void {
    write('puzzle-words', words);
    byId('puzzle-box').dataset.tone = tone;
    show('puzzle-rule', false);
  }

  /** Uses the device's share sheet if it has one, and otherwise the clipboard. If that fails, it opens the page's Share. */
  async #shareResult(): Promise<void> {
    const text = `N-Queens: ${this.#caption.join('. ')}.`;
    const url = new URL(writeLink(model.name, model.toLink(this.#host.state)), location.href).href;
    try {
      if (navigator.canShare?.({ text, url })) return await navigator.share({ text, url });
      await navigator.clipboard.writeText(`${text}\n${url}`);
      this.#host.notify('Your time and a link to the puzzle are copied, without the solution.');
    } catch (error) {
      if ((error as Error).name !== 'AbortError') byId('share-open').click();
    }
  }
}

function lookOf({ result, dims }: Attempt) {
  return { playable: !result, puzzle: true, coordinates: 'algebraic', assist: dims && !result ? 'dim' : 'conflicts' };
}

function without(squares: Square[], others: Square[]): Square[] {
  return squares.filter((square) => !others.some((other) => `${other}` === `${square}`));
}
