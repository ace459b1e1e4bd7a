// `<n-queens-board>`: joins a host's attributes and calls to a game, and the game to a surface.

import type { Board, Mark, Notation, Note, Position, Square, Verdict } from 'nqueens-wasm';
import { format, Picture, validate } from 'nqueens-wasm';
import { hasFlag, POSITION_ATTRIBUTES, readOne, readPosition } from '../base/attributes.js';
import { Bar } from '../base/bar.js';
import { Shadow, takeEarlyProperties } from '../base/custom.js';
import { make } from '../base/make.js';
import { PackedPosition } from '../base/position.js';
import { sentence } from '../base/words.js';
import { type Advice, Adviser, adviseHeat, adviseHint, adviseSolution, type Topic } from './advice.js';
import { ATTRIBUTES, readSettings } from './attributes.js';
import type { Cause, Listen } from './events.js';
import { FIELD_PROPERTIES, Field, internalsOf } from './field.js';
import { type BoardHistory, Game, type Move } from './model/game.js';
import { type Annotations, type Scene, sceneOf } from './model/scene.js';
import { adviseReasoning } from './reasoning.js';
import { Surface } from './surface.js';
import { CSS } from './theme.js';

/** A board to play on or to look at. `docs/reference/elements.md` lists its attributes, styles and keys. */
export class NQueensBoard extends Field {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  declare addEventListener: Listen<NQueensBoard, AddEventListenerOptions> & HTMLElement['addEventListener'];
  declare removeEventListener: Listen<NQueensBoard, EventListenerOptions> & HTMLElement['removeEventListener'];

  readonly #surface = new Surface({
    act: (square) => this.#act(square),
    canDrag: (square) => this.#shown?.tool === 'queen' && this.#game.canLift(square),
    drag: (from, to) => this.#move(this.#game.drag(from, to), 'move'),
    sweep: (squares, ended) => this.#sweep(squares, ended),
    undo: () => this.#shown?.tool && this.undo(),
    redo: () => this.#shown?.tool && this.redo(),
    speak: (words) => this.#speak(words),
    fail: (error) => this.#shadow.showFault(sentence(error)),
  });
  readonly #controls = new Bar('controls', {
    Undo: () => this.undo(),
    Redo: () => this.redo(),
    Hint: () => this.hint(),
    Solve: () => this.solve(),
    Clear: () => this.clear(),
  });
  readonly #verdict = make('p', { part: 'verdict', dir: 'ltr' });
  readonly #speech = make('div', { role: 'status', 'aria-live': 'polite', class: 'unseen' });
  readonly #parts = [this.#surface.element, this.#surface.zoomBar.element, this.#controls.element, this.#verdict];
  readonly #shadow = new Shadow(this, make('div', { class: 'frame' }, ...this.#parts, this.#speech));
  readonly #adviser = new Adviser();

  #current = new Game(new PackedPosition(8));
  /** Attributes are read when they are next needed, so a host may set `size` and `queens` in either order. */
  #attributesUnread = true;
  /** Why the position could not be read. */
  #fault = '';
  /** The scene of the last rendering. There is none while an attribute cannot be read. */
  #shown: Scene | undefined;
  /** A `value` that was set since the last rendering. It outlasts attributes that a framework sets after it. */
  #pendingValue: Board | undefined;
  #annotations: Annotations & Pick<Advice, 'after' | 'more'> = { marks: [], notes: [], message: '' };
  #renderDue = false;

  /** The position. Setting it starts a new game and fires no event. `null` starts the game of the attributes. */
  get position(): Position {
    return this.#game.position.toPosition();
  }

  set position(board: Board | null | undefined) {
    if (board === null || board === undefined) this.#followAttributes();
    else this.#start(new Game(PackedPosition.from(board)));
  }

  /**
   * The position, for a framework or a form. Setting it is a move that can be undone and fires no event, and does nothing
   * if it is equal. A board of another size starts a new game. `null` and `''` go back to where the game started.
   */
  get value(): Position {
    return this.position;
  }

  set value(value: Board | null | undefined) {
    const game = this.#game;
    const isBlank = value === '' || value === null || value === undefined;
    const next = isBlank ? game.start : readValue(value, game.start.size);
    if (next.size !== game.start.size) this.#start(new Game(next));
    else if (game.record(game.withCrossesKept(next))) this.#positionChanged();
    this.#pendingValue = isBlank ? undefined : value;
    this.#renderSoon();
  }

  /** The game with its moves, to store. Setting it brings that game back, and fires no event. */
  get history(): BoardHistory {
    return this.#game.history;
  }

  set history(history: BoardHistory | null | undefined) {
    if (history === null || history === undefined) this.#followAttributes();
    else this.#start(Game.from(history));
  }

  /** Signs drawn over the position. They are dropped when the position changes. */
  get marks(): readonly Mark[] {
    const { size } = this.#game.position;
    return Picture.check(this.#annotations.marks, 'marks', size);
  }

  set marks(marks: readonly Mark[] | null | undefined) {
    this.#annotate({ marks: Picture.check(marks ?? [], 'marks', this.#game.position.size) });
  }

  /** Numbers, crosses and shadows on squares. They are dropped when the position changes, but not by a hint. */
  get notes(): readonly Note[] {
    const { size } = this.#game.position;
    return Picture.check(this.#annotations.notes, 'notes', size);
  }

  set notes(notes: readonly Note[] | null | undefined) {
    this.#annotate({ notes: Picture.check(notes ?? [], 'notes', this.#game.position.size) });
  }

  /** The squares that the player of a `puzzle` has crossed out. `history` stores and restores them. */
  get crosses(): Square[] {
    return this.#game.position.crosses.toSquares();
  }

  /** How the board's messages name squares, rows and columns. It follows `coordinates` and `puzzle`. */
  get notation(): Notation {
    if (this.getAttribute('coordinates')?.trim().toLowerCase() !== 'algebraic') return 'numbers';
    return hasFlag(this, 'puzzle') ? 'grid' : 'algebraic';
  }

  /** The verdict on the position, with its message in the board's notation. */
  get verdict(): Verdict {
    return this.#game.wording.verdict(this.position);
  }

  get canUndo(): boolean {
    return this.#game.canStep(-1);
  }

  get canRedo(): boolean {
    return this.#game.canStep(1);
  }

  /** Goes to another position of the same size as a move, which can be undone and fires `change`. */
  play(board: Board): void {
    this.#move({ next: this.#game.withCrossesKept(PackedPosition.from(board)), words: '' }, 'play');
  }

  undo(): void {
    if (this.#game.step(-1)) this.#moved('Undone.', 'undo');
  }

  redo(): void {
    if (this.#game.step(1)) this.#moved('Redone.', 'redo');
  }

  /** Removes the queens and blocked squares that are not locked, as a move. */
  clear(): void {
    this.#move({ next: this.#game.cleared, words: 'Cleared.' }, 'clear');
  }

  /**
   * Marks a safe square, or queens to lift. In a `puzzle` it says where to look, and when called again, why. It settles
   * when that is done, or the position has changed.
   */
  hint(): Promise<void> {
    const reason: typeof adviseHint = async (game, signal) => this.#annotations.more ?? adviseReasoning(game, signal);
    return this.#search('advice', hasFlag(this, 'puzzle') ? reason : adviseHint, 'Looking for a hint…');
  }

  /** Finishes the position as a move, or says that it cannot be finished. It settles as `hint` does. */
  solve(): Promise<void> {
    return this.#search('advice', adviseSolution, 'Solving…');
  }

  /** Puts the keyboard's cursor on a square, and zooms to it if the board is `zoomable`. */
  reveal(square: Readonly<Square>): void {
    this.#render();
    this.#surface.reveal(this.#game.checkSquare(square));
  }

  /** A square as the board labels it: `d5` if its coordinates are algebraic, and else `(3, 3)`. */
  nameOf(square: Readonly<Square>): string {
    return this.#game.wording.square(this.#game.checkSquare(square));
  }

  /** The whole board as a PNG, `width` pixels wide and high. */
  async toBlob(width = 1024): Promise<Blob> {
    return this.#surface.canvas.toBlob(this.#scene(), width);
  }

  /** The whole board as SVG, with all that it shows and in its colours. */
  toSVG(): string {
    return this.#surface.canvas.toSVG(this.#scene());
  }

  override focus(options?: FocusOptions): void {
    this.#surface.focus(options);
  }

  connectedCallback(): void {
    this.#shadow.adoptStyles(CSS);
    takeEarlyProperties(this, [...FIELD_PROPERTIES, 'position', 'history', 'value', 'marks', 'notes'], (error) => {
      this.#attributesUnread = false;
      this.#fault = sentence(error);
    });
    this.#surface.canvas.connect();
    this.#render();
  }

  disconnectedCallback(): void {
    this.#surface.canvas.disconnect();
    this.#adviser.stop('advice', 'heat');
    this.#annotations.message = '';
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (POSITION_ATTRIBUTES.includes(name)) this.#followAttributes();
    if (name === 'name') this.#fillForm();
    // The browser itself reads this flag, and would take the text "false" for on.
    if (name === 'disabled' && now === 'false') this.removeAttribute(name);
    if (name === 'assist' && before !== now && this.#adviser.wasAsked('heat')) {
      this.#adviser.stop('heat');
      this.#say('');
    }
    if (this.#current.notation !== this.notation && (this.#annotations.message || this.#adviser.wasAsked('advice'))) {
      // What was said, or is about to be, is worded in the old notation.
      this.#adviser.stop('advice');
      this.#annotate({ after: undefined, more: undefined });
      this.#say('');
    }
    this.#renderSoon();
  }

  formResetCallback(): void {
    this.#start(new Game(this.#game.start));
  }

  formDisabledCallback(): void {
    this.#renderSoon();
  }

  formStateRestoreCallback(state: string): void {
    this.value = state;
  }

  get #game(): Game {
    if (this.#attributesUnread) {
      const pendingValue = this.#pendingValue;
      try {
        const game = new Game(PackedPosition.from(readPosition(this)));
        const next = pendingValue === undefined ? game.start : readValue(pendingValue, game.start.size);
        if (next.size === game.start.size) game.record(next);
        this.#start(game);
      } catch (error) {
        this.#start(new Game(new PackedPosition(8)));
        this.#fault = sentence(error);
      }
      this.#pendingValue = pendingValue;
    }
    this.#current.locked = hasFlag(this, 'locked') || hasFlag(this, 'puzzle');
    this.#current.notation = this.notation;
    return this.#current;
  }

  #scene(): Scene {
    const game = this.#game;
    return sceneOf(game, readSettings(this, game.start.size), this.#annotations);
  }

  /** Starts the game of the attributes. A board with a name reads them at once, as its form may be sent at any moment. */
  #followAttributes(): void {
    this.#attributesUnread = true;
    this.#fillForm();
    this.#renderSoon();
  }

  #start(game: Game): void {
    this.#current = game;
    this.#attributesUnread = false;
    this.#fault = '';
    this.#speak('');
    this.#positionChanged();
  }

  #positionChanged(): void {
    this.#adviser.stop('advice', 'heat');
    this.#pendingValue = undefined;
    this.#annotations = { marks: [], notes: [], message: '' };
    this.#fillForm();
    this.#renderSoon();
  }

  #fillForm(): void {
    if (!this.hasAttribute('name')) return;
    const { position } = this.#game;
    internalsOf(this)?.setFormValue?.(position.count === 0 ? '' : format(position.toPosition(), 'algebraic'));
  }

  #annotate(annotations: Partial<Annotations & Pick<Advice, 'after' | 'more'>>): void {
    Object.assign(this.#annotations, annotations);
    this.#renderSoon();
  }

  #act(square: Square): void {
    const moves = { queen: 'toggleQueen', block: 'toggleBlock', cycle: 'cycle' } as const;
    if (this.#shown?.tool) this.#move(this.#game[moves[this.#shown.tool]](square), 'move');
  }

  /** A whole drag is one move. One that never left its square is a tap. */
  #sweep(squares: Square[], ended: boolean): void {
    const move = squares.length > 1 ? this.#game.sweep(squares) : undefined;
    this.#annotate({ swept: ended ? undefined : move?.next });
    if (ended && move) this.#move(move, 'move');
    else if (ended && squares[0]) this.#act(squares[0]);
  }

  #move({ next, words }: Move, cause: Cause): void {
    if (!next && words) this.#say(words);
    if (next && this.#game.record(next)) this.#moved(words, cause);
  }

  #moved(words: string, cause: Cause): void {
    const advice = this.#annotations.after?.(this.#game.position);
    this.#positionChanged();
    this.#render();
    // The listeners get a verdict of their own, which they may change.
    const [{ position }, annotations] = [this, this.#annotations];
    const verdict = validate(position);
    const { message } = this.notation === 'numbers' ? verdict : this.#game.verdict;
    this.#speak(this.#shown?.assist === 'none' ? words : `${words} ${message}`.trim());
    // Vue's `v-model` listens for `input`, as on a text field.
    this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    this.dispatchEvent(
      new CustomEvent('change', { detail: { position, verdict, cause }, bubbles: true, composed: true }),
    );
    if (!advice || this.#annotations !== annotations) return;
    this.#annotate({ marks: advice.marks ?? [], after: advice.after, more: advice.more });
    this.#say(advice.words, { first: words });
  }

  #speak(words: string): void {
    this.#speech.textContent = words;
  }

  /** Shows and speaks a message. `first` is only spoken, and `busy` says that a search is under way. */
  #say(message: string, { first = '', busy = false } = {}): void {
    // Pending attributes are read now, because a new position from them would wipe the message later.
    void this.#game;
    this.#annotate({ message });
    const speaks = this.dispatchEvent(new CustomEvent('message', { detail: { message, busy }, cancelable: true }));
    if (speaks) this.#speak(`${first} ${message}`.trim());
  }

  async #search(
    topic: Topic,
    advise: (game: Game, signal: AbortSignal) => Promise<Advice>,
    waiting: string,
  ): Promise<void> {
    const game = this.#game;
    const advice = await this.#adviser.ask(
      topic,
      (signal) => advise(game, signal),
      () => this.#say(waiting, { busy: true }),
    );
    // Attributes that changed meanwhile start another game.
    if (!advice || this.#game !== game) return;
    const { words, next, ...shown } = advice;
    this.#annotate(shown);
    if (words || this.#annotations.message === waiting) this.#say(words);
    if (next) this.#move(advice, 'solve');
    const square = shown.marks?.[0]?.squares[0];
    if (square) this.reveal(square);
    else this.#render();
  }

  #renderSoon(): void {
    if (this.#renderDue) return;
    this.#renderDue = true;
    queueMicrotask(() => {
      if (this.#renderDue && this.isConnected) this.#render();
      this.#renderDue = false;
    });
  }

  #render(): void {
    const game = this.#game;
    let fault = this.#fault;
    this.#renderDue = false;
    this.#shown = undefined;
    this.#pendingValue = undefined;
    try {
      if (!fault) this.#show(game, this.#scene());
    } catch (error) {
      fault = sentence(error);
    }
    this.#shadow.showFault(fault);
  }

  #show(game: Game, scene: Scene): void {
    const { controls, tool, assist, heat } = scene;
    this.#shown = scene;
    this.#surface.show(scene);
    this.#controls.element.hidden = !(controls && tool);
    this.#verdict.hidden = !controls;
    // A board with no controls is not judged.
    if (controls) {
      const open = game.verdict.status !== 'solved';
      const [Undo, Redo, Clear] = [game.canStep(-1), game.canStep(1), !game.cleared.equals(game.position)];
      this.#controls.show({ Undo, Redo, Hint: open, Solve: tool === 'cycle' ? undefined : open, Clear });
      this.#verdict.textContent = this.#annotations.message || game.verdict.message;
    }
    const lacksHeat = assist === 'heatmap' && !heat && !this.#adviser.wasAsked('heat');
    if (lacksHeat && this.isConnected) void this.#search('heat', adviseHeat, 'Counting for the heatmap…');
  }
}

/** The `value` of a board: any board, or text on a board of this size. */
function readValue(value: Board, size: number): PackedPosition {
  return PackedPosition.from(typeof value === 'string' ? (readOne(value, size) ?? size) : value);
}
