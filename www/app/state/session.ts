// All that one tab holds: the mode on show, and the work in each mode. It needs no browser.

import type { Position } from 'nqueens-wasm';
import { Fields, LinkError, quote, writeLink } from './link.js';
import type { Model, Sized } from './model.js';
import { isText } from './shape.js';
import { type GetStorage, Slot } from './slot.js';
import { Work } from './work.js';

export class Session {
  readonly models: readonly Model[];
  readonly #storage: GetStorage;
  readonly #works = new Map<string, Work>();
  readonly #lastMode: Slot<{ mode: unknown }>;
  /** Which draft of each mode this tab has, so that a reload finds it among those of other tabs. */
  readonly #tab: Slot<{ stamps: Record<string, unknown> }>;
  readonly #stamps: Record<string, unknown>;
  #model: Model;

  /** `storage.tab` lasts as long as the tab, and is heeded only after a reload. */
  constructor(models: readonly Model[], storage: { lasting: GetStorage; tab: GetStorage }, reloaded: boolean) {
    this.models = models;
    this.#model = models[0] as Model;
    this.#storage = storage.lasting;
    this.#lastMode = new Slot(storage.lasting, 'nqueens-page', 1, ({ mode }) => ({ mode }));
    this.#tab = new Slot(storage.tab, 'nqueens-tab', 1, ({ stamps }) => ({ stamps: { ...Object(stamps) } }));
    this.#stamps = reloaded ? this.#tab.value.stamps : {};
  }

  /** The work on show. */
  get work(): Work {
    return this.workIn(this.#model);
  }

  /** The link to what is on show. */
  get link(): string {
    return linkTo(this.#model, this.work.state);
  }

  /** A mode's storage is read when its work is first needed. */
  workIn<State extends Sized>(model: Model<State>): Work<State> {
    const stamp = this.#stamps[model.name];
    const work = this.#works.get(model.name) ?? new Work(model, this.#storage, isText(stamp) ? stamp : undefined);
    this.#works.set(model.name, work);
    return work as Work<State>;
  }

  enter(model: Model): void {
    this.#model = model;
  }

  /** Goes to a mode with a board, as a step that can be undone there. */
  send(model: Model, board: Position): void {
    this.enter(model);
    if (model.inbox) this.work.commit(model.inbox.receive(this.work.state, board));
  }

  /**
   * Shows what an address names, and says whether work was set aside for it. No fragment names the last mode, and `#/play`
   * a mode, each with the user's own work. `how` tells a link from an address that the page wrote itself.
   *
   * A link that cannot be read shows the first mode afresh, and then throws a `LinkError`.
   */
  open(fragment: string, how: 'link' | 'reload' | 'back' = 'link'): boolean {
    const name = fragment.replace(/^#\/?/, '');
    const plain =
      name === ''
        ? (this.#find(this.#lastMode.value.mode) ?? this.#model)
        : fragment.startsWith('#/') && this.#find(name);
    if (plain) {
      this.enter(plain);
      return false;
    }
    try {
      const { model, state } = this.#read(fragment);
      this.enter(model);
      // The address may lag behind the last change, which storage has.
      if (how === 'reload' && this.work.stamp === this.#stamps[model.name]) return false;
      return this.#show(state, how === 'back');
    } catch (error) {
      this.enter(this.models[0] as Model);
      this.#show(this.#model.initial, false);
      throw error;
    }
  }

  save(): void {
    for (const [name, work] of this.#works) {
      work.save();
      this.#stamps[name] = work.stamp;
    }
    this.#tab.value = { stamps: this.#stamps };
    if (this.#lastMode.value.mode !== this.#model.name) this.#lastMode.value = { mode: this.#model.name };
  }

  #find(name: unknown): Model | undefined {
    return this.models.find((model) => model.name === name);
  }

  #read(fragment: string): { model: Model; state: Sized } {
    const fields = new Fields(fragment);
    const model = this.#find(fields.mode);
    if (!model) throw new LinkError(`there is no mode ${quote(fields.mode)}`);
    if (fields.size > model.largest) {
      throw new LinkError(`${model.title} goes up to size ${model.largest}, not ${fields.size}`);
    }
    const state = model.fromLink(fields, this.workIn(model).state);
    fields.checkNoneLeft();
    return { model, state };
  }

  #show(state: Sized, fromHistory: boolean): boolean {
    const { work } = this;
    const link = linkTo(work.model, state);
    const isLinked = (other: Sized): boolean => linkTo(work.model, other) === link;
    // A state that holds more than its link is the user's own, and not what a stranger's link shows.
    const isAt = (other: Sized): boolean => isLinked(other) && (fromHistory || !work.model.leftOut?.(other));
    if (isAt(work.state) || (fromHistory && work.stepTo(isAt))) return false;
    work.visit(state, isAt);
    return work.setAside.length > 0;
  }
}

function linkTo(model: Model, state: Sized): string {
  return writeLink(model.name, model.toLink(state));
}
