// Check: reads any text as boards, and says what is right and wrong with them.

import './style.css';
import type { Expect } from 'nqueens-wasm';
import type { Excerpt } from '#marking';
import { byId, enable, onClick, write } from '../dom.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { type Announce, Latest } from '../turns.js';
import { counted, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import type { JudgedBoard } from '../worker/judged.js';
import { ClassFiles } from './class.js';
import { exampleList, exampleLog } from './examples.js';
import type { Handed } from './files.js';
import { Findings } from './findings.js';
import type { Frame, LogReading } from './log.js';
import { type Answer, isBlank, model, settingOf, type Text, withPaper, withText } from './model.js';
import markup from './panel.html' with { type: 'text' };
import { LogPlayer } from './player.js';
import type { Graded } from './reading.js';
import { isOneKey, Source } from './source.js';
import { openTester } from './testing/dialog.js';
import { describeLog, describeReading, isOneBoard, nameOfReading, titleOfLog, verdictOf } from './wording.js';

const TYPING_MILLISECONDS = 300;
const TONES = { correct: 'good', wrong: 'bad', unreadable: 'plain' } as const;

export const checkMode: Mode<Answer> = { model, markup, mount: (host) => new Check(host) };

class Check implements View<Answer> {
  readonly #host: Host<Answer>;
  readonly #source = new Source({
    edited: (text, byKey) => this.#edited(text, byKey),
    pasted: (text) => this.#replace(text),
    choseFiles: (files) => void this.#open(files),
  });
  readonly #findings = new Findings(this.#source);
  readonly #class = new ClassFiles(this.#source, (paper) => this.#pickPaper(paper));
  readonly #player: LogPlayer;
  readonly #expect = byId<HTMLSelectElement>('check-expect');
  readonly #keep = byId<HTMLInputElement>('check-keep');
  readonly #given = byId<HTMLTextAreaElement>('check-given');
  readonly #work: Latest;
  readonly #opening: Latest;
  #due: ReturnType<typeof setTimeout> | undefined;
  /** Whether the last step of Undo is a run of typing, so that the next key belongs to the same step. */
  #typing = false;
  #reading = false;

  constructor(host: Host<Answer>) {
    this.#host = host;
    this.#player = new LogPlayer(host.stage, (step, frame) => this.#recordFrame(step, frame));
    this.#work = new Latest(host);
    this.#opening = new Latest(host);
    const tryOut = (text: string): void => host.commit(withText({ size: host.state.size }, { text }));
    onClick('check-example', () => tryOut(exampleList()));
    onClick('check-sample', () => {
      tryOut(exampleLog());
      scrollTo(0, 0);
    });
    this.#expect.addEventListener('change', () =>
      this.#changeTask({ expect: (this.#expect.value as Expect) || undefined }),
    );
    this.#keep.addEventListener('change', () => this.#changeTask({ keepsSize: this.#keep.checked, sizeChosen: false }));
    this.#given.addEventListener('input', (event) => {
      const given = this.#given.value || undefined;
      const byKey = isOneKey(event, host.state.given?.length ?? 0, given?.length ?? 0);
      this.#type({ ...host.state, given, pick: 0, step: undefined }, byKey);
    });
    onClick('check-test', openTester);
    onClick('check-clear', () => this.#replace({ text: '' }));
    onClick('check-undo', () => host.step(-1));
  }

  show(answer: Answer): void {
    const { size, queens, blocked } = answer;
    this.hide();
    this.#typing = false;
    this.#source.show(answer);
    this.#expect.value = answer.expect ?? '';
    this.#keep.checked = settingOf(answer).sizeChosen;
    // The task stands above the verdict: that of the class, if there is one.
    const home = byId(answer.papers ? 'check-class' : 'check');
    if (byId('check-task').parentElement !== home) home.prepend(byId('check-task'));
    if (this.#given.value !== (answer.given ?? '')) this.#given.value = answer.given ?? '';
    if (answer.given) byId<HTMLDetailsElement>('check-setting').open = true;
    this.#host.stage.show(size, { size, queens, blocked });
    void this.#check();
  }

  hide(): void {
    clearTimeout(this.#due);
    this.#player.pause();
    this.#work.cancel();
    this.#opening.cancel();
    this.#reading = false;
  }

  share(): Sharing {
    this.#player.pause();
    return { pending: this.#reading ? 'The text is still being read…' : undefined };
  }

  #replace(text: Text): void {
    this.#host.commit(withText(this.#host.state, text));
  }

  /** Changes what is asked of the text, or how it is read. */
  #changeTask(change: Partial<Answer>): void {
    this.#host.commit({ ...this.#host.state, pick: 0, step: undefined, ...change });
  }

  #pickPaper(paper: number): void {
    const { state } = this.#host;
    const next = withPaper(state, state.papers ?? [], paper);
    // With no file picked, the text has been edited, and Undo must be able to bring that back.
    if (state.paper === undefined) {
      this.#host.commit(next);
    } else {
      this.#host.amend(next);
      this.show(next);
    }
  }

  #edited(text: string, byKey: boolean): void {
    const { state } = this.#host;
    const kept = byKey && text !== '';
    const reading = {
      sizeChosen: state.sizeChosen && (kept || !!state.papers),
      overrule: kept ? state.overrule : undefined,
    };
    // The board stays on show until the new text has been read.
    this.#type({ ...state, text, ...reading, readAs: 'unread', pick: 0, step: undefined, paper: undefined }, byKey);
  }

  #type(next: Answer, byKey: boolean): void {
    if (byKey && this.#typing) this.#host.amend(next);
    else this.#host.commit(next);
    this.#typing = byKey;
    if (!byKey) return;
    this.hide();
    this.#reading = true;
    this.#due = setTimeout(() => this.#check(), TYPING_MILLISECONDS);
  }

  /** Several files, or a folder, are a class, and later files join it. A lone file that is refused changes nothing. */
  async #open(chosen: Promise<Handed[]>): Promise<void> {
    // Goes to this mode, if the file was dropped on another.
    if (!this.#host.isShown) this.#host.commit(this.#host.state);
    let subject = 'The folder';
    const open = async (signal: AbortSignal, announce: Announce): Promise<void> => {
      announce('Opening…');
      const [files, earlier] = [await chosen, this.#host.state.papers];
      // The marks appear at the top, which is out of view from the button that opens files on a phone.
      scrollTo(0, 0);
      const [{ path = '', file } = {}] = files;
      if (earlier || files.length > 1 || path.includes('/')) {
        const [papers, first] = await this.#class.open(files, earlier ?? [], signal);
        this.#host.commit(withPaper(this.#host.state, papers, first));
        if (earlier) this.#host.notify(`The class now has ${counted(papers.length, 'file')}. Clear starts another.`);
        return;
      }
      subject = `“${path}”`;
      if (!file) throw new Error('the folder is empty');
      const { text, isWhole } = await ask('openFile', file, signal);
      if (isWhole && isBlank({ text })) throw new Error('the file is empty');
      this.#replace(isWhole ? { text } : this.#source.hold(file, text));
    };
    await this.#opening.run(open, {
      failed: (error) => this.#host.notify(`${subject} was not opened. ${sentence(error)}`),
    });
  }

  async #check(): Promise<void> {
    const { state } = this.#host;
    enable('check-clear', !isBlank(state) || state.papers !== undefined);
    enable('check-undo', this.#host.canStep(-1));
    this.#reading = true;
    await this.#work.run((signal, announce) => this.#read(state, signal, announce), {
      failed: (error, signal) => {
        this.#findings.state(undefined);
        return this.#showRefusal(error, undefined, signal);
      },
      stopped: () => this.#stop(),
      ended: () => {
        this.#reading = false;
        this.#host.refresh();
      },
    });
  }

  async #read(answer: Answer, signal: AbortSignal, announce: Announce): Promise<void> {
    const { papers, paper, given, overrule } = answer;
    const source = this.#source.whole(answer);
    write('check-label', papers?.[paper ?? -1]?.name ?? 'Your board, a list of boards, a count or a log');
    if (papers) announce('Marking the files…');
    const marked = await this.#class.show(answer, signal);
    signal.throwIfAborted();
    let setting = settingOf(answer);
    if (marked) {
      const { size, expect } = marked.task;
      setting = { ...setting, size, sizeChosen: true, expect };
      this.#host.amend({ ...this.#host.state, papers: marked.papers, size, queens: [], blocked: [] });
      this.#findings.state(marked.task, 'most files show');
    }
    const row = marked?.rows[paper ?? -1];
    if (source === undefined || papers?.[paper ?? -1]?.fault) {
      const gone = source === undefined ? 'The text was too long to keep after the page was closed.' : '';
      if (row)
        this.#findings.say(
          sentence(row.verdict).slice(0, -1),
          row.feedback && sentence(row.feedback),
          TONES[row.verdict],
          gone,
        );
      else this.#findings.say('Give the text again', gone, 'plain');
      return this.#display(undefined, 'unread', signal);
    }
    if (isBlank(answer) && paper === undefined) {
      const invitation =
        'Paste what your program printed: a board, a list, a count or a log. Or drop the files or the folder of a class.';
      const forms = 'Grids, lists of columns, pairs, chess squares and FEN are all read.';
      if (!marked) this.#findings.state(undefined);
      this.#findings.say('Check an answer', invitation, 'plain', forms);
      return this.#display(given ? await ask('readGiven', setting, signal) : undefined, 'unread', signal);
    }
    if (this.#source.isCut) this.#findings.say('Reading…', '', 'plain');
    announce('Reading the text…');
    const reading = await ask('read', { ...setting, source, overrule }, signal);
    if (!marked) this.#findings.state(reading.task);
    if (reading.kind === 'refusal') await this.#showRefusal(reading.message, reading.excerpt, signal);
    else if (reading.kind === 'log') this.#showLog(reading);
    else await this.#showGraded(reading, signal);
    if (overrule) this.#findings.offer('Read it as before', () => this.#changeTask({ overrule: undefined }));
  }

  #stop(): void {
    this.hide();
    this.#findings.say('Stopped', 'The text has not been checked.', 'plain');
    this.#host.notify('The reading was stopped.', {
      label: 'Read it again',
      action: () => this.show(this.#host.state),
    });
  }

  async #showGraded(graded: Graded, signal: AbortSignal): Promise<void> {
    const { task, first, faults, correct, answered, otherOptions, otherSize } = graded;
    const pick = faults[this.#host.state.pick] ? this.#host.state.pick : 0;
    await this.#displayFrom(graded, faults[pick]?.board ?? first, signal);
    this.#findings.say(...verdictOf(graded), describeReading(graded));
    this.#source.dim(graded.skippedRows);
    if (!isOneBoard(graded)) {
      this.#findings.list(graded, (index) => void this.#pick(graded, index));
      this.#findings.select(graded, pick);
    }
    if (otherOptions)
      this.#findings.offer(nameOfReading(otherOptions), () => this.#changeTask({ overrule: otherOptions }));
    if (otherSize)
      this.#findings.offer(`It ran at size ${otherSize}`, () =>
        this.#changeTask({ size: otherSize, sizeChosen: true }),
      );
    if (!correct && answered === 0n && task.expect !== 'count') byId<HTMLDetailsElement>('check-help').open = true;
  }

  async #pick(graded: Graded, pick: number): Promise<void> {
    const { board, excerpt } = graded.faults[pick] ?? {};
    this.#host.amend({ ...this.#host.state, pick });
    this.#findings.select(graded, pick);
    if (excerpt) this.#source.select(excerpt.offset, excerpt.length, false);
    await this.#work.run((signal) => this.#displayFrom(graded, board, signal), {
      failed: (error) => reportError(error),
    });
    this.#host.stage.board.scrollIntoView({ block: 'nearest' });
  }

  #showLog(log: LogReading): void {
    const { position, review, isSizeGuessed } = log;
    const tone = review.inconclusive ? 'plain' : review.fault ? 'bad' : 'good';
    this.#findings.say(titleOfLog(log), review.summary, tone, describeLog(log));
    this.#player.show(log, this.#host.state.step);
    // A solver that never tries its last column does just what a right one does at the size below.
    if (isSizeGuessed) {
      const larger = position.size + 1;
      this.#findings.offer(`It ran at size ${larger}`, () => this.#host.commit(model.resize(this.#host.state, larger)));
    }
  }

  #recordFrame(step: number, { excerpt }: Frame): void {
    const { size, queens, blocked } = this.#host.stage.board.position;
    this.#host.amend({ ...this.#host.state, size, queens, blocked, step, readAs: 'log' });
    this.#source.select(excerpt.offset, excerpt.length, false);
  }

  async #showRefusal(cause: unknown, excerpt: Excerpt | undefined, signal: AbortSignal): Promise<void> {
    this.#findings.say('Unreadable', sentence(cause), 'plain');
    this.#findings.quote(excerpt);
    await this.#display(undefined, 'unread', signal);
  }

  /** A board of another size is not drawn, as that would change the size that was asked for. */
  async #displayFrom(graded: Graded, board: JudgedBoard | undefined, signal: AbortSignal): Promise<void> {
    const { stage } = this.#host;
    await this.#display(
      board?.size === graded.task.size ? board : undefined,
      isOneBoard(graded) ? 'board' : 'list',
      signal,
    );
    // The board's labels count from 0, and would contradict a verdict that counts from 1.
    if (graded.base === 1 && stage.position) stage.setLook({ coordinates: 'none' });
  }

  /** Puts a board on the stage, and in the state for the sake of the link. */
  async #display(judged: JudgedBoard | undefined, readAs: Answer['readAs'], signal: AbortSignal): Promise<void> {
    // The user may have gone to another mode, which then has the stage.
    signal.throwIfAborted();
    const { stage } = this.#host;
    const drawn = judged && judged.size <= model.largest ? judged : undefined;
    const size = drawn?.size ?? this.#host.state.size;
    if (!drawn) stage.show(size);
    const position = drawn && (await stage.showJudged(drawn, signal));
    signal.throwIfAborted();
    const shown = { size, queens: [], blocked: [], ...position };
    this.#host.amend({ ...this.#host.state, ...shown, readAs: judged && !position ? 'large' : readAs });
  }
}
