// Check: reads any text as boards, and says what is right and wrong with them.

import './style.css';
import type { Expect } from 'nqueens-wasm';
import { byId, enable, onClick, write } from '../dom.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { type Announce, Latest } from '../turns.js';
import { capitalised, counted, sentence } from '../words.js';
import { ask } from '../worker/client.js';
import { ClassFiles, type Marked, TONES } from './class.js';
import { exampleList, exampleLog } from './examples.js';
import type { Handed } from './files.js';
import { showFindings } from './findings.js';
import type { Frame, Log } from './log.js';
import { type Answer, isBlank, LONGEST_STORED, model, settingOf, type Text, withPaper, withText } from './model.js';
import markup from './panel.html' with { type: 'text' };
import { LogPlayer } from './player.js';
import { INVITATION, type Report } from './report.js';
import { isOneKey, Source } from './source.js';
import { openTester } from './tester.js';

const TYPING_MILLISECONDS = 300;
/** The verdict on the previous text stays this long at most, which spares a quick reading a flicker. */
const STALE_MILLISECONDS = 300;

export const checkMode: Mode<Answer> = { model, markup, mount: (host) => new Check(host) };

class Check implements View<Answer> {
  readonly #host: Host<Answer>;
  readonly #source = new Source({
    edited: (text, byKey) => this.#edited(text, byKey),
    pasted: (text) => this.#replace(text),
    choseFiles: (files) => void this.#open(files),
  });
  readonly #class = new ClassFiles(this.#source, (paper) => this.#pickPaper(paper));
  readonly #player = new LogPlayer();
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
      this.#type({ ...host.state, given }, byKey);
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
    const sizeChosen = state.sizeChosen && (kept || !!state.papers);
    const overrule = kept ? state.overrule : undefined;
    // The board stays on show until the new text has been read.
    this.#type({ ...state, text, sizeChosen, overrule, readAs: 'unread', paper: undefined }, byKey);
  }

  #type(typed: Answer, byKey: boolean): void {
    const next = { ...typed, pick: 0, step: undefined };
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
        if (earlier)
          this.#host.notify(
            `The class now has ${counted(papers.length, 'file')}. To start another class, press Clear.`,
          );
        return;
      }
      subject = `“${path}”`;
      const text = await this.#source.open(file, LONGEST_STORED, signal);
      if (isBlank(text)) throw new Error('the file is empty');
      this.#replace(text);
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
    this.#due = setTimeout(() => this.#say({ verdict: ['Checking…', '', 'plain'] }), STALE_MILLISECONDS);
    await this.#work.run((signal, announce) => this.#read(state, signal, announce), {
      failed: (error, signal) => this.#present({ verdict: ['Unreadable', sentence(error), 'plain'] }, signal),
      stopped: () => this.#stop(),
      ended: () => {
        clearTimeout(this.#due);
        this.#reading = false;
        this.#host.refresh();
      },
    });
  }

  async #read(answer: Answer, signal: AbortSignal, announce: Announce): Promise<void> {
    write('check-label', answer.papers?.[answer.paper ?? -1]?.name ?? 'Your board, a list of boards, a count or a log');
    if (answer.papers) announce('Marking the files…');
    const marked = await this.#class.show(answer, signal);
    signal.throwIfAborted();
    if (marked) {
      this.#host.amend({ ...this.#host.state, papers: marked.papers, size: marked.size, queens: [], blocked: [] });
      write('check-task-words', marked.task);
    }
    announce('Reading the text…');
    const report = await this.#reportOn(answer, marked, signal);
    await this.#present({ ...report, task: marked?.task ?? report.task }, signal);
  }

  /** A file of a class is read as an answer to the task of the class. */
  async #reportOn(answer: Answer, marked: Marked | undefined, signal: AbortSignal): Promise<Report> {
    const { paper = -1, given, overrule } = answer;
    const setting = {
      ...settingOf(answer),
      ...(marked && { size: marked.size, sizeChosen: true, expect: marked.expect }),
    };
    const source = this.#source.isCut ? this.#source.whole(answer) : this.#source.shown;
    const reading = source === undefined ? 'The text was too long to keep after the page was closed.' : '';
    const row = marked?.rows[paper];
    if (row && (source === undefined || marked?.papers[paper]?.fault)) {
      const { verdict, feedback } = row;
      return { verdict: [capitalised(verdict), feedback && sentence(feedback), TONES[verdict]], reading };
    }
    if (source === undefined) return { verdict: ['Paste the text again', reading, 'plain'] };
    if (isBlank(answer) && !row)
      return { ...INVITATION, board: given ? await ask('readGiven', setting, signal) : undefined };
    const report = await ask('read', { ...setting, source, overrule: overrule ?? {} }, signal);
    const back = { label: 'Go back to the first reading', change: { overrule: undefined } };
    return overrule ? { ...report, offer: back } : report;
  }

  #stop(): void {
    const offer = { label: 'Check it after all', change: {} };
    this.hide();
    this.#say({ verdict: ['Stopped', 'The text has not been checked.', 'plain'], offer });
  }

  async #present(report: Report, signal: AbortSignal): Promise<void> {
    const { task = 'What was the program asked for?', verdict, log, graded } = report;
    const pick = graded?.faults[this.#host.state.pick] ? this.#host.state.pick : 0;
    if (!log) await this.#display(report, pick, signal);
    // The user may have gone to another mode, which then has the stage.
    signal.throwIfAborted();
    write('check-task-words', task);
    this.#say(report, pick);
    if (!log) return;
    const draw = (frame: Frame, step: number): void => this.#drawFrame(log, frame, step);
    this.#player.show({ frames: log.frames, endsInFault: verdict[2] === 'bad', draw }, this.#host.state.step);
  }

  #say(report: Report, picked = 0): void {
    showFindings(report, picked, this.#source, {
      change: (change) => this.#changeTask(change),
      pick: (fault) => void this.#pickFault(report, fault),
    });
  }

  async #pickFault(report: Report, pick: number): Promise<void> {
    // The faults on show are then those of the previous text.
    if (this.#reading) return;
    const excerpt = report.graded?.faults[pick]?.excerpt;
    this.#host.amend({ ...this.#host.state, pick });
    if (excerpt) this.#source.select(excerpt);
    await this.#work.run((signal) => this.#display(report, pick, signal), { failed: (error) => reportError(error) });
    this.#host.stage.board.scrollIntoView({ block: 'nearest' });
  }

  /** Puts the board of a fault, or else that of the report, on the stage, and in the state for the sake of the link. */
  async #display({ board, graded, readAs = 'unread' }: Report, pick: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { stage, state } = this.#host;
    const wanted = graded?.faults[pick]?.board ?? board;
    // A board of another size is not drawn, as that would change the size that was asked for.
    const judged = graded && graded.task.position.size !== wanted?.size ? undefined : wanted;
    const drawn = judged && judged.size <= model.largest ? judged : undefined;
    const size = drawn?.size ?? state.size;
    if (!drawn) stage.show(size);
    const position = drawn && (await stage.showJudged(drawn, signal));
    signal.throwIfAborted();
    // The board's labels count from 0, and would contradict a verdict that counts from 1.
    if (graded?.base === 1 && stage.position) stage.setLook({ coordinates: 'none' });
    const shown = { size, queens: [], blocked: [], ...position };
    this.#host.amend({ ...this.#host.state, ...shown, readAs: judged && !position ? 'large' : readAs });
  }

  #drawFrame({ position }: Log, frame: Frame, step: number): void {
    const { stage, state } = this.#host;
    const distinct = new Map([...position.queens, ...frame.queens].map((queen) => [String(queen), queen]));
    stage.show(position.size, { ...position, queens: [...distinct.values()] });
    stage.board.marks = frame.marks;
    const { size, queens, blocked } = stage.board.position;
    this.#host.amend({ ...state, size, queens, blocked, step, readAs: 'log' });
    this.#source.select(frame.excerpt);
  }
}
