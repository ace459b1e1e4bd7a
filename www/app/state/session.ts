// All that one tab holds: the mode on show, and the work in each mode. It needs no browser.

import type { Position } from 'nqueens-wasm';
import * as v from 'valibot';
import { quote } from '../words.js';
import { Fields, LinkError, withoutPunctuation, writeLink } from './link.js';
import type { Model, Sized } from './model.js';
import { type GetStorage, Stored } from './storage.js';
import { Work } from './work.js';

const NAME = v.fallback(v.optional(v.string()), undefined);
const PAGE = v.object({ mode: NAME });
/** The stamp of this tab's draft in each mode, by which a reload finds that draft among those of other tabs. */
const TAB = v.object({ stamps: v.fallback(v.record(v.string(), NAME), {}) });

export class Session {
  readonly models: readonly Model[];
  readonly #storage: { local: GetStorage; session: GetStorage };
  readonly #works = new Map<string, Work>();
  readonly #page: Stored<v.InferOutput<typeof PAGE>>;
  readonly #tab: Stored<v.InferOutput<typeof TAB>>;
  readonly #stamps: Record<string, string | undefined>;
  #model: Model;

  /** `storage.session` lasts as long as the tab, and is read only after a reload. */
  constructor(models: readonly Model[], storage: { local: GetStorage; session: GetStorage }, reloaded: boolean) {
    this.models = models;
    this.#model = models[0] as Model;
    this.#storage = storage;
    this.#page = new Stored(storage.local, 'nqueens-page', 1, PAGE);
    this.#tab = new Stored(storage.session, 'nqueens-tab', 1, TAB);
    this.#stamps = reloaded ? { ...this.#tab.value.stamps } : {};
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
    const storage = model.storesOwnWork ? this.#storage.session : this.#storage.local;
    const work = this.#works.get(model.name) ?? new Work(model, storage, this.#stamps[model.name]);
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
   * Shows what an address names, and says whether work was set aside for it. An empty fragment opens the user's own work
   * in the last mode, and `#/play` opens it in that mode. `how` tells a link from an address that the page wrote itself.
   *
   * For a link that cannot be read, it shows the first mode's initial state, and then throws a `LinkError`.
   */
  open(hash: string, how: 'link' | 'reload' | 'back' = 'link'): boolean {
    const fragment = withoutPunctuation(hash);
    const name = fragment.replace(/^#\/?/, '');
    const named =
      name === '' ? (this.#find(this.#page.value.mode) ?? this.#model) : fragment.startsWith('#/') && this.#find(name);
    if (named) {
      this.enter(named);
      return false;
    }
    try {
      const { model, state } = this.#read(fragment);
      this.enter(model);
      // The address may lag behind the last change, so a reload trusts the tab's stored draft instead.
      if (how === 'reload' && this.work.stamp === this.#stamps[model.name]) return false;
      // Chromium sometimes empties the session storage of a page from disk. The draft is then found by its address.
      const hasLostStamp = how === 'reload' && this.#stamps[model.name] === undefined && this.work.stamp !== '';
      return this.#show(state, how === 'back' || hasLostStamp);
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
    this.#tab.update({ stamps: this.#stamps });
    if (this.#page.value.mode !== this.#model.name) this.#page.update({ mode: this.#model.name });
  }

  #find(name: string | undefined): Model | undefined {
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
    if (work.model.storesOwnWork) {
      work.amend(state);
      return false;
    }
    const link = linkTo(work.model, state);
    const isLinked = (other: Sized): boolean => linkTo(work.model, other) === link;
    // A state may hold more than its link, such as the text in Check. Back returns to it, but a link must not show it.
    const isAt = (other: Sized): boolean => isLinked(other) && (fromHistory || !work.model.leftOut?.(other));
    if (isAt(work.state)) return false;
    if (fromHistory) work.returnTo(state, isAt);
    else work.visit(state, isAt);
    return work.setAside.length > 0;
  }
}

function linkTo(model: Model, state: Sized): string {
  return writeLink(model.name, model.toLink(state));
}
