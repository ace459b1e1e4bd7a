// Shows a session: the tabs, the size, and the mode on show. It knows no mode by name.

import { make } from '../../base/make.js';
import { byId, enable, isTyping, onClick, show } from '../dom.js';
import { NumberField } from '../field.js';
import type { Host, Mode, Sharing, View } from '../mode.js';
import { LinkError } from '../state/link.js';
import type { Model, Sized } from '../state/model.js';
import { Session } from '../state/session.js';
import { yieldToEvents } from '../turns.js';
import { grouped, replaced } from '../words.js';
import { Autosave, isOwnAddress } from './autosave.js';
import { openDialog } from './dialog.js';
import { showDrafts } from './drafts.js';
import { notify, working } from './notices.js';
import { SendButtons } from './send-buttons.js';
import { Share } from './share.js';
import { Stage } from './stage.js';

export class Page {
  readonly #session: Session;
  readonly #autosave: Autosave;
  readonly #sendButtons: SendButtons;
  readonly #modes: readonly Mode[];
  readonly #views = new Map<Model, View>();
  readonly #stage = new Stage(() => this.#refreshSoon());
  readonly #share = new Share(this.#stage, () => this.#sharing());
  readonly #size = new NumberField(
    'size',
    () => ({ least: 1, most: this.#model.largest, tooLarge: `That is too large for ${this.#model.title}.` }),
    (size) => this.#resize(size),
  );
  /** The mode whose panel is visible. */
  #shown: Model | undefined;
  #refreshDue = false;

  constructor(modes: readonly Mode[]) {
    this.#modes = modes;
    const models = modes.map(({ model }) => model);
    this.#session = new Session(models, { local: () => localStorage, session: () => sessionStorage }, isOwnAddress());
    this.#autosave = new Autosave(this.#session, () => this.#afterSave());
    this.#sendButtons = new SendButtons(this.#session, this.#stage, (to, board) => {
      const earlier = to.describe(this.#session.workIn(to).state);
      this.#change(() => this.#session.send(to, board));
      this.#offerUndo(replaced(earlier));
      byId(`tab-${to.name}`).focus({ preventScroll: true });
      scrollTo(0, 0);
    });
    byId('tabs').append(...models.map((model) => this.#makeTab(model)));
    onClick('help-open', () => openDialog('help'));
    onClick('size-down', () => this.#resize(this.#state.size - 1));
    onClick('size-up', () => this.#resize(this.#state.size + 1));
    byId('drafts').addEventListener('toggle', () => this.#showStored());
    addEventListener('focus', () => this.#showStored());
    // The listener captures, as the board would otherwise use these keys for its own undo history.
    addEventListener('keydown', (event) => this.#undoByKey(event), { capture: true });
    addEventListener('popstate', () => this.#follow(isOwnAddress() ? 'back' : 'link'));
    // A mode may take a paste or a drop that is made in another. Mounted now, it still gets this very event.
    for (const type of ['paste', 'dragover', 'drop']) {
      addEventListener(type, () => models.map((model) => this.#viewOf(model)), { capture: true, once: true });
    }
    this.#follow(isOwnAddress() ? 'reload' : 'link');
  }

  /** Only the mode on show is mounted at first. This mounts the others, one in each task. */
  async mountAll(): Promise<void> {
    for (const { model } of this.#modes) {
      this.#viewOf(model);
      await yieldToEvents();
    }
  }

  get #model(): Model {
    return this.#session.work.model;
  }

  get #state(): Sized {
    return this.#session.work.state;
  }

  #makeTab(model: Model): HTMLElement {
    const tab = make('a', { id: `tab-${model.name}`, href: `#/${model.name}`, 'data-mode': model.name }, model.title);
    tab.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (model === this.#model) return;
      this.#change(() => this.#session.enter(model));
      this.#sendButtons.offerOnReturn(model);
    });
    return tab;
  }

  #viewOf(model: Model): View {
    return this.#views.get(model) ?? this.#mount(this.#modes.find((mode) => mode.model === model) as Mode);
  }

  #mount({ model, markup, mount }: Mode): View {
    const panel = make('section', { class: 'panel', id: model.name, 'aria-labelledby': `${model.name}-title` });
    byId('panels').append(Object.assign(panel, { hidden: true, innerHTML: markup }));
    this.#sendButtons.mount(model);
    const view = mount(this.#hostOf(model));
    this.#views.set(model, view);
    return view;
  }

  #hostOf(model: Model): Host {
    const session = this.#session;
    const isShown = (): boolean => this.#model === model;
    return {
      stage: this.#stage,
      get state() {
        return session.workIn(model).state;
      },
      get isShown() {
        return isShown();
      },
      commit: (next, note) => this.#commit(model, next, note),
      amend: (next) => {
        const { size } = this.#state;
        session.workIn(model).amend(next);
        if (this.#state.size !== size) this.#showSize();
        this.#autosave.replace();
        this.#refreshSoon();
      },
      canStep: (by) => session.workIn(model).canStep(by),
      step: (by) => this.#step(by),
      notify,
      working: (work) => isShown() && working(work),
      refresh: () => this.#refreshSoon(),
      markBusy: (busy) => byId(`tab-${model.name}`).classList.toggle('busy', busy),
    };
  }

  #change(change: () => void): void {
    this.#autosave.change(change);
    this.#show();
  }

  #commit(model: Model, next: Sized, note?: string): void {
    this.#change(() => {
      this.#session.enter(model);
      this.#session.work.commit(next);
    });
    this.#offerUndo(note);
  }

  #offerUndo(note: string | undefined): void {
    // A panel with an Undo button of its own needs no second one.
    if (!note || document.getElementById(`${this.#model.name}-undo`)) return;
    notify(note, { label: 'Undo', action: () => this.#step(-1) });
  }

  #step(by: -1 | 1): void {
    const view = this.#viewOf(this.#model);
    if (view.step) view.step(by);
    else if (this.#session.work.canStep(by)) this.#change(() => this.#session.work.step(by));
  }

  #resize(size: number): void {
    const [model, state] = [this.#model, this.#state];
    if (size === state.size) this.#size.set(size);
    else this.#commit(model, model.resize(state, size), replaced(model.describe(state)));
  }

  #undoByKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    event.stopPropagation();
    this.#step(key === 'y' || event.shiftKey ? 1 : -1);
  }

  #follow(how: 'link' | 'reload' | 'back'): void {
    let [setAside, damage] = [false, ''];
    try {
      setAside = this.#session.open(location.hash, how);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      damage = `This link cannot be opened: ${error.message}. Here is an empty board instead.`;
    }
    this.#autosave.arrive(damage === '');
    this.#show();
    if (damage || (setAside && how === 'link')) {
      const [own] = this.#session.work.setAside;
      const offer = own && { label: 'Back to my work', action: () => this.#resume(own.stamp) };
      notify(damage || 'You opened a link. Your own work is kept.', offer);
    }
  }

  #resume(stamp: string): void {
    this.#change(() => this.#session.work.resume(stamp));
  }

  #show(): void {
    const [before, model] = [this.#shown, this.#model];
    notify('');
    working();
    if (before && before !== model) {
      this.#sendButtons.leave(before);
      this.#viewOf(before).hide();
      show(before.name, false);
      byId(`tab-${before.name}`).ariaCurrent = null;
    }
    const view = this.#viewOf(model);
    this.#shown = model;
    document.body.dataset.mode = model.name;
    byId(`tab-${model.name}`).ariaCurrent = 'page';
    show(model.name, true);
    this.#showSize();
    this.#showStored();
    view.show(this.#state);
  }

  #showSize(): void {
    const { size } = this.#state;
    this.#size.set(size);
    enable('size-down', size > 1);
    enable('size-up', size < this.#model.largest);
    document.title = `${this.#model.title}, size ${grouped(size)} · N-Queens`;
  }

  #afterSave(): void {
    // A hidden tab deletes nothing, as nobody would read the notice.
    const deleted = document.hidden ? [] : this.#session.work.makeRoom();
    if (deleted.length > 0) notify(`To make room, the oldest work set aside was deleted: ${deleted.join('; ')}.`);
    this.#showStored();
  }

  #showStored(): void {
    show('unsaved', !(this.#viewOf(this.#model).isDurable ?? this.#session.work.isDurable));
    showDrafts(this.#session.work, (stamp) => this.#resume(stamp));
  }

  /** Waits until the view has finished changing the stage and its state. */
  #refreshSoon(): void {
    if (this.#refreshDue) return;
    this.#refreshDue = true;
    queueMicrotask(() => {
      this.#sendButtons.refresh(this.#model);
      this.#share.refresh();
      this.#refreshDue = false;
    });
  }

  #sharing(): Sharing {
    const sharing = this.#viewOf(this.#model).share?.();
    return { fragment: this.#session.link, leftOut: this.#model.leftOut?.(this.#state), ...sharing };
  }
}
