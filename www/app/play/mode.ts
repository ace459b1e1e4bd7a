// Play: moves, hints, and solutions of huge boards.

import { type Position, validate } from 'nqueens-wasm';
import { byId, enable, firstClickOnly, onClick, onFirstClick, show, type Tone, write } from '../dom.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { chooseTool, type Tool } from '../position/editor.js';
import { isEmpty, positionOf } from '../position/position.js';
import { boardTag } from '../shell/embed.js';
import { LARGEST_PLAYABLE, randomSeed } from '../state/link.js';
import { afterPaint, Latest } from '../turns.js';
import { counted, grouped, sentence, tap } from '../words.js';
import { ask } from '../worker/client.js';
import { type Game, isHuge, isUntouchedPuzzle, model, newGame } from './model.js';
import { lookAhead, type Report } from './outlook.js';
import markup from './panel.html' with { type: 'text' };
import { headline, isUnaided, type Judgement, LEGENDS, solvedWords } from './wording.js';

/** An answer that comes sooner than this replaces the last one with no flicker of "Looking ahead" between. */
const FLICKER_MILLISECONDS = 120;
/** Sizes 2 and 3 have no solution, so neither is offered as the next. */
const LEAST_AFTER_ONE = 4;

export const playMode: Mode<Game> = { model, markup, mount: (host) => new Play(host) };

class Play implements View<Game> {
  readonly #host: Host<Game>;
  /** All work that belongs to the position on the board. */
  readonly #work = new Latest();
  /** The game that the board holds. None while it is being set, or belongs to another mode. */
  #onBoard: Game | undefined;
  #outlook: Report = { words: '' };
  /** What the board has to say, such as a hint. It stands in place of the outlook. */
  #message: Report = { words: '' };
  #solving = false;
  #tool: Tool = 'queen';
  /** What the first button does: it gives a hint, solves a huge board, or goes on from a solved one. */
  #lead = (): unknown => undefined;

  constructor(host: Host<Game>) {
    this.#host = host;
    const { board } = host.stage;
    board.addEventListener('change', ({ detail }) => {
      if (!this.#onBoard) return;
      this.#onBoard = { ...host.state, ...detail.position };
      host.commit(this.#onBoard);
    });
    board.addEventListener('message', ({ detail }) => {
      this.#message = { words: detail.message, busy: detail.busy };
      if (host.isShown) this.#report(this.#outlook);
    });
    onFirstClick('play-stop', () => this.#stop());
    onClick('play-hint', () => this.#lead());
    onClick('play-undo', () => host.step(-1));
    onClick('play-redo', () => host.step(1));
    onClick('play-solve', () => this.#solve());
    onFirstClick('play-clear', () => {
      const { state } = host;
      if (isHuge(state) || isUntouchedPuzzle(state)) host.commit(newGame(state, state.size));
      else board.clear();
    });
    chooseTool('play-tool', (tool) => {
      this.#tool = tool;
      this.show(host.state);
    });
    byId('play-assist').addEventListener('change', ({ target }) => {
      host.amend({ ...host.state, assist: (target as HTMLInputElement).value as Game['assist'] });
      this.show(host.state);
    });
  }

  show(game: Game): void {
    const huge = isHuge(game);
    for (const part of byId('play').querySelectorAll<HTMLElement>('[data-small]')) part.hidden = huge;
    byId<HTMLInputElement>(`play-assist [value=${game.assist}]`).checked = true;
    enable('play-undo', this.#host.canStep(-1));
    enable('play-redo', this.#host.canStep(1));
    this.#work.cancel();
    this.#message = { words: '' };
    this.#report(this.#outlook);
    this.#solving = false;
    if (huge) void this.#showHuge(game);
    else this.#showSmall(game);
  }

  hide(): void {
    this.#onBoard = undefined;
    this.#work.cancel();
  }

  share(): Sharing {
    return {
      pending: this.#solving ? 'The board is still being solved…' : undefined,
      tag: boardTag(this.#host.stage.board, this.#host.stage.contents, isUntouchedPuzzle(this.#host.state)),
    };
  }

  #showSmall(game: Game): void {
    const position = positionOf(game);
    this.#setBoard(game, position);
    const verdict = judge(position);
    const { status } = verdict;
    this.#say(...headline(game, verdict, this.#tool));
    const next = Math.max(game.size + 1, LEAST_AFTER_ONE);
    const goOn = firstClickOnly(() => this.#host.commit(newGame(this.#host.state, next)));
    if (status === 'solved') this.#offer(`Try size ${grouped(next)}`, goOn);
    else this.#offer('Hint', () => this.#host.stage.board.hint());
    enable('play-solve', status !== 'solved');
    enable('play-clear', !isEmpty(game));
    write('play-clear', isUntouchedPuzzle(game) ? 'Leave the puzzle' : 'Clear');
    write('play-legend', `${LEGENDS[game.assist]} (2,\u00a05) means row 2, column 5, counted from 0.`);

    if (status === 'solved') this.#report({ words: 'Well done', tone: 'good' });
    else if (isUnaided(game)) this.#report({ words: 'Help is off until every queen is placed' });
    else if (status === 'conflict') this.#report({ words: 'Move or lift a queen to go on', tone: 'bad' });
    else this.#lookAhead(position);
  }

  /** Within one game the board is moved rather than set, so that it speaks the move and keeps its cursor. */
  #setBoard(game: Game, position: Position): void {
    const { size, given, assist } = game;
    const { stage } = this.#host;
    const before = this.#onBoard;
    const locked = given.length > 0;
    const look = { playable: true, locked, tool: this.#tool, assist };
    const sameGame = before?.size === size && String(before.given) === String(given);
    this.#onBoard = undefined;
    if (sameGame) stage.setLook(look);
    else stage.show(size, locked ? { size, queens: given } : position, look);
    if (sameGame ? before.queens !== game.queens || before.blocked !== game.blocked : locked)
      stage.board.play(position);
    this.#onBoard = game;
  }

  #lookAhead(position: Position): void {
    const job = async (signal: AbortSignal): Promise<void> => {
      const report = (outlook: Report): void => {
        clearTimeout(waiting);
        if (!signal.aborted) this.#report(outlook);
      };
      const waiting = setTimeout(() => report({ words: 'Looking ahead…', busy: true }), FLICKER_MILLISECONDS);
      // Starting a worker would compete with drawing the board.
      await afterPaint();
      await lookAhead(position, signal, report).finally(() => clearTimeout(waiting));
    };
    void this.#work.run(job, { failed: (error) => this.#fail(error) });
  }

  #offer(label: string, action: () => unknown): void {
    write('play-hint', label);
    this.#lead = action;
  }

  #report(outlook: Report): void {
    this.#outlook = outlook;
    const { words, tone = 'plain', busy = false } = this.#message.words ? this.#message : outlook;
    write('play-outlook', words);
    byId('play-box').dataset.tone = tone;
    show('play-stop', busy);
    // The board speaks its own messages.
    write('play-spoken', outlook.words);
  }

  #fail(error: unknown): void {
    this.#report({ words: sentence(error), tone: 'bad' });
  }

  #say(title: string, words: string, tone: Tone = 'plain'): void {
    write('play-title', title, tone);
    write('play-verdict', words);
  }

  /** Setting the board anew ends its searches. A heatmap would start again, so it is switched off. */
  #stop(): void {
    const game = this.#host.state;
    this.#onBoard = undefined;
    this.#host.amend({ ...game, solution: undefined, assist: game.assist === 'heatmap' ? 'conflicts' : game.assist });
    this.show(this.#host.state);
    this.#work.cancel();
    this.#report({ words: 'Stopped' });
    byId('play-hint').focus();
  }

  async #solve(): Promise<void> {
    const { state, stage } = this.#host;
    const seed = state.solution === undefined ? 0 : randomSeed();
    if (isHuge(state)) return this.#host.commit({ ...state, solution: seed });
    this.#solving = true;
    await stage.board.solve();
    this.#solved();
  }

  #solved(): void {
    this.#solving = false;
    this.#host.refresh();
  }

  async #showHuge({ size, solution: seed }: Game): Promise<void> {
    this.#onBoard = undefined;
    this.#host.stage.show(size);
    this.#offer(seed === undefined ? 'Solve' : 'Solve another way', () => this.#solve());
    write('play-clear', 'Clear');
    enable('play-clear', seed !== undefined);
    const limit = `A board larger than ${grouped(LARGEST_PLAYABLE)} can be solved and viewed, but you cannot move its queens.`;
    this.#say(counted(size, 'queen'), limit);
    if (seed === undefined) return this.#report({ words: 'Press Solve to place them all' });
    this.#report({ words: 'Solving…', busy: true });
    this.#solving = true;
    const job = async (signal: AbortSignal): Promise<void> => {
      const judged = await ask('solveEmpty', { size, seed }, signal);
      await this.#host.stage.showJudged(judged, signal);
      const method =
        seed === 0 ? 'A formula placed them.' : 'They started at random, and were moved until all were safe.';
      if (judged.status === 'solved') this.#say('Solved', `${solvedWords(size)} ${method}`, 'good');
      this.#report({ words: `${tap()} to zoom in, and drag to pan` });
    };
    await this.#work.run(job, { failed: (error) => this.#fail(error), ended: () => this.#solved() });
  }
}

/** A board with no queens is not judged, so that showing it does not wait for the module. */
function judge(position: Position): Judgement {
  return position.queens.length > 0 ? validate(position) : { status: 'incomplete', message: '', conflicts: [] };
}
