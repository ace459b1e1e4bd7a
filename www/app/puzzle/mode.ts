// Puzzle: today's puzzle and others, against the clock. The board makes the moves and the hints, and the journal keeps them.

import './style.css';
import { generate, type Position, type Verdict } from 'nqueens-wasm';
import type { NQueensBoard } from 'nqueens-wasm/element';
import { byId, enable, onClick, onFirstClick, show, type Tone, write } from '../dom.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { positionTag } from '../shell/embed.js';
import { writeLink } from '../state/link.js';
import { askToPersist } from '../state/storage.js';
import { type Announce, Latest } from '../turns.js';
import { counted, sentence, tap } from '../words.js';
import { Clock } from './clock.js';
import { dailyPuzzle, dayOf, keyOf, type Puzzle, today } from './daily.js';
import { difference, type Game, hasMoves, type Moves, resultOf, without } from './game.js';
import { beats, Journal } from './journal.js';
import { Menu, randomPuzzle } from './menu.js';
import { type Choice, choose, linkFields, model } from './model.js';
import markup from './panel.html' with { type: 'text' };
import { captioned, celebrate, cluesBoard, rulePicture } from './pictures.js';
import { clockTime, kindOf, nameOf, RULE, spellResult, TIPS, titleOf } from './wording.js';
import { printWorksheet } from './worksheet.js';

export const puzzleMode: Mode<Choice> = { model, markup, mount: (host) => new PuzzleView(host) };

class PuzzleView implements View<Choice> {
  readonly #host: Host<Choice>;
  readonly #board: NQueensBoard;
  readonly #journal = new Journal(() => localStorage);
  readonly #menu = new Menu(this.#journal, this.#open.bind(this), this.#print.bind(this));
  readonly #clock = new Clock();
  readonly #making = new Latest();
  readonly #printing: Latest;
  /** The last puzzle that was made. */
  #made: { key: string; clues: Position; toShare: NQueensBoard } | undefined;
  /** The moves that the board holds. None while its puzzle is being made, or another mode is on show. */
  #onBoard: Moves | undefined;
  /** The day for which the panel was last drawn. */
  #day = today();
  /** Whether a hint was asked for since the last move. */
  #isAsked = false;

  constructor(host: Host<Choice>) {
    this.#host = host;
    this.#printing = new Latest(host);
    this.#board = host.stage.board;
    this.#board.addEventListener('change', ({ detail }) => this.#onBoard && this.#moved(detail.verdict));
    this.#board.addEventListener('message', ({ detail }) => this.#onBoard && this.#say(detail.message));
    onClick('puzzle-hint', () => this.#hint());
    onClick('puzzle-undo', () => this.step(-1));
    onClick('puzzle-redo', () => this.step(1));
    onClick('puzzle-clear', () => this.#board.clear());
    onFirstClick('puzzle-today', () => this.#open(dailyPuzzle(today())));
    onFirstClick('puzzle-next', () => this.#open(this.#unsolvedToday ?? randomPuzzle(host.state)));
    onClick('puzzle-tell', () => this.#shareResult());
    byId('puzzle-dims').addEventListener('change', () => {
      this.#journal.dims = !this.#journal.dims;
      this.#draw();
    });
    const onReturn = (): unknown => host.isShown && (document.hidden ? this.#clock.stop() : this.show(host.state));
    document.addEventListener('visibilitychange', onReturn);
    addEventListener('focus', () => this.#runClock());
    addEventListener('storage', () => host.isShown && this.#onBoard && this.#draw());
    // Midnight changes the names, the week and the address, and leaves the puzzle that the player is looking at.
    setInterval(() => {
      if (!host.isShown || this.#day === today()) return;
      host.amend(host.state);
      this.#draw();
    }, 1000);
  }

  get isDurable(): boolean {
    return this.#journal.isDurable;
  }

  show(choice: Choice): void {
    const { rival, ...next } = this.#journal.toResume(choice);
    this.#clock.stop();
    if (rival) this.#journal.addRival(next, rival);
    if (next.day !== choice.day) this.#host.amend(next);
    this.#making.cancel();
    if (this.#made?.key === keyOf(next)) {
      this.#draw();
      this.#runClock();
      return;
    }
    this.#onBoard = undefined;
    this.#host.stage.show(next.size, next.size, { assist: 'dim', coordinates: 'algebraic' });
    this.#draw();
    void this.#making.run((signal) => this.#make(next, signal), {
      failed: (error) => this.#say(sentence(error), 'bad'),
    });
  }

  hide(): void {
    this.#onBoard = undefined;
    this.#making.cancel();
    this.#printing.cancel();
    this.#clock.stop();
  }

  step(by: -1 | 1): void {
    this.#journal.step(this.#host.state, by);
    this.#played();
  }

  share(): Sharing {
    const [made, game] = [this.#onBoard && this.#made, this.#game];
    const held = game.solved ? 'the puzzle and your time, and not the solution' : 'the puzzle, and not your moves';
    const link = {
      fragment: this.#fragment,
      leftOut: hasMoves(game) ? `The link and the exports give ${held}.` : undefined,
    };
    if (!made) return { ...link, pending: 'The puzzle is still being made…' };
    const tag = positionTag('n-queens-board', made.clues, { coordinates: 'algebraic', puzzle: true, controls: true });
    return { ...link, board: made.toShare, tag, picture: () => captioned(made.toShare, this.#caption) };
  }

  get #game(): Game {
    return this.#journal.game(this.#host.state);
  }

  /** The link for a friend, who may open it on another day. */
  get #fragment(): string {
    const game = this.#game;
    return writeLink(model.name, linkFields(game, game.solved ? resultOf(game) : undefined));
  }

  get #caption(): string[] {
    const game = this.#game;
    return [nameOf(game), ...(game.solved ? [`Solved in ${spellResult(resultOf(game))}`] : [])];
  }

  /** Today's puzzle, if it is not solved and not on show. */
  get #unsolvedToday(): Puzzle | undefined {
    const puzzle = dailyPuzzle(today());
    return dayOf(this.#host.state) === today() || this.#journal.game(puzzle).solved ? undefined : puzzle;
  }

  /** Whether the words are those of a hint. A hint may outlast a move, and its marks then stay on the board. */
  get #isHinted(): boolean {
    return this.#onBoard !== undefined && (this.#isAsked || this.#board.marks.length > 0);
  }

  #open(puzzle: Puzzle): void {
    this.#host.commit(choose(puzzle));
    this.#board.focus();
  }

  #print(first: Puzzle): void {
    const job = (signal: AbortSignal, announce: Announce): Promise<void> => {
      announce('Making the worksheet…');
      return printWorksheet(first, signal);
    };
    void this.#printing.run(job, { failed: (error) => this.#host.notify(sentence(error)) });
  }

  async #make({ size, level, seed }: Puzzle, signal: AbortSignal): Promise<void> {
    const clues = await generate(size, { level, seed, signal });
    signal.throwIfAborted();
    this.#made?.toShare.remove();
    this.#made = { key: keyOf({ size, level, seed }), clues, toShare: cluesBoard(clues) };
    byId('puzzle').append(this.#made.toShare);
    this.show(this.#host.state);
  }

  #moved({ status }: Verdict): void {
    const { state } = this.#host;
    const queens = without(this.#board.position.queens, this.#made?.clues.queens ?? []);
    this.#onBoard = { queens, crosses: this.#board.crosses };
    this.#isAsked = false;
    this.#clock.stop();
    if (status === 'solved') this.#journal.solve(state, this.#onBoard);
    else this.#journal.move(state, this.#onBoard);
    this.#played();
    if (status !== 'solved') return;
    if (this.#journal.streak > 0) askToPersist();
    write('puzzle-spoken', this.#describeWin(this.#game));
    celebrate(this.#board);
  }

  #played(): void {
    this.#host.amend({ ...this.#host.state, day: today() });
    this.#draw();
    this.#runClock();
  }

  /** A hint is charged once, however often it is asked for while it is on show. */
  async #hint(): Promise<void> {
    if (!this.#onBoard) return;
    if (!this.#isHinted) this.#journal.addHint(this.#host.state);
    this.#isAsked = true;
    this.#runClock();
    await this.#board.hint();
  }

  /** Runs the clock if the player can see the puzzle. */
  #runClock(): void {
    const game = this.#onBoard && !document.hidden ? this.#game : undefined;
    if (!game || game.solved) return;
    this.#clock.start((milliseconds) => {
      this.#journal.addTime(game, milliseconds);
      write('puzzle-clock', clockTime(resultOf(this.#journal.game(game)).seconds));
    });
  }

  /** Brings the board and the panel up to the game, which another tab may have changed. */
  #draw(): void {
    const [game, { dims }] = [this.#game, this.#journal];
    const { solved } = game;
    this.#day = today();
    if (this.#made?.key === keyOf(game)) this.#drawBoard(game, this.#made.clues);
    write('puzzle-title', solved ? 'Solved' : titleOf(game), solved ? 'good' : 'plain');
    write('puzzle-kind', solved ? `${titleOf(game)} · ${kindOf(game)}` : kindOf(game));
    write('puzzle-clock', clockTime(resultOf(game).seconds));
    show('puzzle-today', !solved && this.#unsolvedToday !== undefined);
    show('puzzle-attacked', dims);
    this.#menu.show(game);
    for (const element of byId('puzzle').querySelectorAll<HTMLElement>('[data-when]')) {
      element.hidden = element.dataset.when !== (solved ? 'solved' : 'playing');
    }
    enable('puzzle-undo', game.undo.length > 0);
    enable('puzzle-redo', game.redo.length > 0);
    enable('puzzle-clear', hasMoves(game) && this.#onBoard !== undefined);
    byId<HTMLInputElement>('puzzle-dims').checked = dims;
    if (this.#isHinted) return;
    const verdict = this.#onBoard && this.#board.verdict;
    if (solved) this.#say(this.#describeWin(game), 'good');
    else if (verdict?.status === 'conflict') this.#say(verdict.message, 'bad');
    else this.#showTip(game);
  }

  #drawBoard(game: Game, clues: Position): void {
    const [{ size, queens, crosses, solved }, before] = [game, this.#onBoard];
    const assist = this.#journal.dims && !solved ? 'dim' : 'conflicts';
    const look = { playable: !solved, puzzle: true, coordinates: 'algebraic', assist };
    if (before && !hasMoves(difference(before, game))) {
      this.#host.stage.setLook(look);
      return;
    }
    this.#host.stage.show(size, clues, look);
    const position = { ...clues, queens: [...clues.queens, ...without(queens, clues.queens)], crosses };
    this.#board.history = { start: clues, positions: [position], index: 0 };
    this.#onBoard = game;
    this.#isAsked = false;
    // The board announces only the player's moves, so this position is announced here.
    const left = `${counted(size - position.queens.length, 'queen')} to place, ${counted(crosses.length, 'cross', 'crosses')}.`;
    write('puzzle-spoken', before ? left : `${nameOf(game)}. ${left}`);
  }

  /** Says nothing that depends on whether the moves are right. */
  #showTip({ level, rival, queens }: Game): void {
    const challenge = rival ? ` The time to beat is ${spellResult(rival)}.` : '';
    if (this.#journal.isNewcomer && queens.length === 0) {
      this.#say(`${RULE} ${tap()} once for a cross, twice for a queen.${challenge}`);
      if (!byId('puzzle-rule').hasChildNodes()) byId('puzzle-rule').append(rulePicture());
      show('puzzle-rule', true);
    } else this.#say(`${TIPS[level]}${challenge}`);
  }

  #describeWin(game: Game): string {
    const [{ level, size, rival }, result] = [game, resultOf(game)];
    const [best, { streak }] = [this.#journal.best(level), this.#journal];
    const isBest = best?.size === size && best.seconds === result.seconds && best.hints === result.hints;
    const parts = [
      `${spellResult(result)}.`,
      isBest && `That is your best time for ${level} puzzles!`,
      rival && `${beats(result, rival) ? 'That beats' : 'The time to beat was'} ${spellResult(rival)}.`,
      dayOf(game) === today() &&
        `Streak: ${counted(streak, 'day')}. Tomorrow’s puzzle is ${dailyPuzzle(today() + 1).level}.`,
    ];
    return parts.filter(Boolean).join(' ');
  }

  #say(words: string, tone: Tone = 'plain'): void {
    write('puzzle-words', words);
    byId('puzzle-box').dataset.tone = tone;
    show('puzzle-rule', false);
  }

  /** Uses the device's share sheet if it has one, and otherwise the clipboard. If that fails, it opens the page's Share. */
  async #shareResult(): Promise<void> {
    const text = `N-Queens: ${this.#caption.join('. ')}.`;
    const url = new URL(this.#fragment, location.href).href;
    try {
      if (navigator.canShare?.({ text, url })) return await navigator.share({ text, url });
      await navigator.clipboard.writeText(`${text}\n${url}`);
      this.#host.notify('Your time and a link to the puzzle are copied, without the solution.');
    } catch (error) {
      if ((error as Error).name !== 'AbortError') byId('share-open').click();
    }
  }
}
