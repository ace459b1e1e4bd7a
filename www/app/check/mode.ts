// Check: reads any text as boards, and says what is right and wrong with them.

import './style.css';
import type { Expect } from 'nqueens-wasm';
import { byId, enable, onClick, write } from '../dom.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { type Announce, Latest } from '../turns.js';
import { grouped, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import type { JudgedBoard } from '../worker/judged.js';
import { ClassFiles } from './class.js';
import { exampleList, exampleLog } from './examples.js';
import type { Excerpt } from './excerpt.js';
import { Findings } from './findings.js';
import type { Frame, LogReading } from './log.js';
import { type Answer, isBlank, model, type Text, withPaper, withText } from './model.js';
import markup from './panel.html' with { type: 'text' };
import { LogPlayer } from './player.js';
import type { BoardReading, Interpretation, ListReading } from './reading.js';
import { isOneKey, Source } from './source.js';
import { describeLog, leftOut, listQueens, nameOfReading, originOfSize, titleOfLog, verdictOf } from './wording.js';

const TYPING_MILLISECONDS = 300;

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
    this.#given.addEventListener('input', (event) => {
      const given = this.#given.value || undefined;
      const byKey = isOneKey(event, host.state.given?.length ?? 0, given?.length ?? 0);
      this.#type({ ...host.state, given, pick: 0, step: undefined }, byKey);
    });
    onClick('check-clear', () => this.#replace({ text: '' }));
    onClick('check-undo', () => host.step(-1));
  }

  show(answer: Answer): void {
    const { size, queens, blocked } = answer;
    this.hide();
    this.#typing = false;
    this.#source.show(answer);
    this.#expect.value = answer.expect ?? '';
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
    const next = { ...withPaper(state, state.papers ?? [], paper), sizeChosen: state.sizeChosen };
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

  /** A file that cannot be read, or is empty, leaves the text in the box alone. */
  async #open(files: File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    // Goes to this mode, if the file was dropped on another.
    if (!this.#host.isShown) this.#host.commit(this.#host.state);
    const open = async (signal: AbortSignal, announce: Announce): Promise<void> => {
      announce(files.length > 1 ? 'Opening the files…' : 'Opening the file…');
      if (files.length > 1) {
        const papers = await this.#class.open(files, signal);
        return this.#host.commit(withPaper(this.#host.state, papers, 0));
      }
      const { text, isWhole } = await ask('openFile', file, signal);
      if (isWhole && isBlank({ text })) throw new Error('the file is empty');
      this.#replace(isWhole ? { text } : this.#source.hold(file, text));
    };
    await this.#opening.run(open, {
      failed: (error) => this.#host.notify(`“${file.name}” was not opened. ${sentence(error)}`),
    });
  }

  async #check(): Promise<void> {
    const { state } = this.#host;
    enable('check-clear', !isBlank(state) || state.papers !== undefined);
    enable('check-undo', this.#host.canStep(-1));
    this.#reading = true;
    await this.#work.run((signal, announce) => this.#read(state, signal, announce), {
      failed: (error, signal) => this.#showRefusal(error, undefined, signal),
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
    const classSize = await this.#class.show(answer, signal);
    signal.throwIfAborted();
    if (classSize) this.#host.amend({ ...this.#host.state, size: classSize, queens: [], blocked: [] });
    const { size, sizeChosen, expect } = classSize
      ? { size: classSize, sizeChosen: true, expect: answer.expect ?? ('all' as const) }
      : answer;
    if (source === undefined) {
      this.#findings.say('Give the text again', 'It was too long to keep after the page was closed.', 'plain');
      return this.#display(undefined, 'unread', signal);
    }
    if (isBlank(answer) && paper === undefined) {
      const invitation =
        'Paste what your program printed: a board, a list, a count or a log. Or drop the files of a class.';
      const forms = 'Grids, lists of columns, pairs, chess squares and FEN are all read.';
      this.#findings.say('Check an answer', invitation, 'plain', forms);
      const position = given ? await ask('readGiven', { size, sizeChosen, given }, signal) : undefined;
      return this.#display(position, 'unread', signal);
    }
    if (this.#source.isCut) this.#findings.say('Reading…', '', 'plain');
    announce('Reading the text…');
    const reading = await ask('read', { source, size, sizeChosen, expect, given, overrule }, signal);
    if (reading.kind === 'refusal') await this.#showRefusal(reading.message, reading.excerpt, signal);
    else if (reading.kind === 'log') this.#showLog(reading);
    else if (reading.kind === 'list') await this.#showList(reading, signal);
    else await this.#showBoard(reading, size, signal);
    if (overrule) {
      this.#findings.offer('Read it as before', () => this.#changeTask({ overrule: undefined }));
    } else if (expect !== 'count' && looksLikeCount(answer.text)) {
      // A count that was taken for a board has also changed the size, so the size is put back.
      const asCount = { expect: 'count' as const, size, queens: [], blocked: [] };
      this.#findings.offer('Read it as a count', () => this.#changeTask(asCount));
    }
  }

  #stop(): void {
    this.hide();
    this.#findings.say('Stopped', 'The text has not been checked.', 'plain');
    this.#host.notify('The reading was stopped.', {
      label: 'Read it again',
      action: () => this.show(this.#host.state),
    });
  }

  /** Dims the lines that were left out, and offers the other reading. */
  #showInterpretation({ skippedLines, other }: Interpretation): void {
    this.#source.dim(skippedLines);
    if (other) this.#findings.offer(nameOfReading(other), () => this.#changeTask({ overrule: other }));
  }

  async #showBoard(found: BoardReading, pageSize: number, signal: AbortSignal): Promise<void> {
    const { judged, usedSize, interpretation } = found;
    await this.#display(judged, 'board', signal);
    const { size, status, message } = judged;
    const board = `one board of size ${grouped(size)}${originOfSize(size, pageSize, usedSize)}, with ${listQueens(judged)}`;
    const reading = `Read as ${interpretation.summary}: ${board}.${leftOut(interpretation)}`;
    if (status === 'solved') this.#findings.say('A valid solution', message, 'good', reading);
    else if (status === 'conflict') this.#findings.say('Not a solution', message, 'bad', reading);
    else this.#findings.say('Not finished', message, 'plain', reading);
    this.#showInterpretation(interpretation);
  }

  async #showList(list: ListReading, signal: AbortSignal): Promise<void> {
    const { size, interpretation, first, faults, faultCount, grade, expect, boards } = list;
    const pick = faults[this.#host.state.pick] ? this.#host.state.pick : 0;
    await this.#displayFromList(list, faults[pick]?.judged ?? first, signal);
    const unread =
      expect === 'count' ? 'Read as a count' : 'No board was read, so the text claims that there is no solution';
    const reading = interpretation
      ? `Read as ${interpretation.summary}, at size ${grouped(size)}.${leftOut(interpretation)}`
      : `${unread}.`;
    const correct = grade?.correct ?? faultCount === 0;
    const [title, words] = verdictOf(list);
    const shown =
      faults.every(({ kind }) => kind === 'missing') && faults[pick] ? ' The board shows a missing one.' : '';
    this.#findings.say(title, words + shown, correct ? 'good' : 'bad', reading);
    this.#findings.list(list, (index) => void this.#pick(list, index));
    this.#findings.select(list, pick);
    if (interpretation) this.#showInterpretation(interpretation);
    if (!correct && boards === 0 && expect !== 'count') byId<HTMLDetailsElement>('check-help').open = true;
  }

  async #pick(list: ListReading, pick: number): Promise<void> {
    const { judged, excerpt } = list.faults[pick] ?? {};
    this.#host.amend({ ...this.#host.state, pick });
    this.#findings.select(list, pick);
    if (excerpt) this.#source.select(excerpt.offset, excerpt.length, false);
    await this.#work.run((signal) => this.#displayFromList(list, judged, signal), {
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
    this.#findings.say('Cannot read this', sentence(cause), 'bad');
    this.#findings.quote(excerpt);
    await this.#display(undefined, 'unread', signal);
  }

  /** A board of another size is not drawn where that would change the size that was asked for. */
  #displayFromList({ size }: ListReading, judged: JudgedBoard | undefined, signal: AbortSignal): Promise<void> {
    const { expect, papers } = this.#host.state;
    return this.#display((expect || papers) && judged?.size !== size ? undefined : judged, 'list', signal);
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

/** Whether a text is one number, perhaps after a size as in `N=8: 92`, and is no chess square or list. */
function looksLikeCount(text: string): boolean {
  return /^(\D{1,40}\d{1,2}\D)?\D{0,40}\d[\d,]{0,11}\D{0,40}$/.test(text) && !/^\W*[a-z]{1,2}\d+\W*$|[[(]/i.test(text);
}
