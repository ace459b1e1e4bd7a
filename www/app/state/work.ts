// The work in one mode: the state on show, its history, and the drafts in storage.
//
// A draft is a history with a stamp, which changes at each save. A tab replaces only the draft whose stamp it holds. If
// another tab has gone on from that draft, the stamp is gone and both are kept. A link starts a draft of its own.

import { extend, type History, trim, weigh } from './history.js';
import type { Model, Sized } from './model.js';
import { isFlag, isList, isRecord, isText, isWhole } from './shape.js';
import { type GetStorage, Slot } from './slot.js';

interface Draft<State> extends History<State> {
  stamp: string;
  /** Whether it is just as a link gave it. Such a draft never displaces the visitor's own. */
  visiting: boolean;
}

const MOST_OTHER_DRAFTS = 10;
/** In characters of JSON. Browsers give a site about five million. */
const ROOM = { remembered: 8_000_000, storedHistory: 300_000, storedDrafts: 1_500_000 };

export class Work<State extends Sized = Sized> {
  readonly model: Model<State>;
  readonly #slot: Slot<{ drafts: Draft<State>[] }>;
  #draft: Draft<State>;
  #unsaved = false;

  /** Goes on from the draft with this stamp, or else from the latest. */
  constructor(model: Model<State>, storage: GetStorage, stamp?: string) {
    this.model = model;
    this.#slot = new Slot(storage, `nqueens-mode-${model.name}`, model.version, (stored) => revive(model, stored));
    const { drafts } = this.#slot.value;
    const fresh = { stamp: '', visiting: false, states: [model.initial], index: 0 };
    this.#draft = drafts.find((draft) => draft.stamp === stamp) ?? drafts[0] ?? fresh;
  }

  get state(): State {
    return stateOf(this.#draft);
  }

  get stamp(): string {
    return this.#draft.stamp;
  }

  get isDurable(): boolean {
    return this.#slot.isDurable;
  }

  /** The user's other drafts, the latest first. */
  get setAside(): { stamp: string; words: string }[] {
    return this.#others.flatMap((draft) => {
      const words = draft.visiting ? undefined : this.#describe(draft);
      return words ? [{ stamp: draft.stamp, words }] : [];
    });
  }

  /** Goes to another state, as a step that can be undone. */
  commit(next: State): void {
    if (!same(next, this.state)) this.#change(trim(extend(this.#draft, next), ROOM.remembered));
  }

  /** Changes the state on show, and adds no step. */
  amend(next: State): void {
    const { states, index } = this.#draft;
    if (!same(next, this.state)) this.#change({ states: states.map((old, at) => (at === index ? next : old)), index });
  }

  canStep(by: number): boolean {
    return this.#draft.index + by in this.#draft.states;
  }

  /** Undoes, or redoes. */
  step(by: number): void {
    if (!this.canStep(by)) return;
    const settings = Object.entries(this.state).filter(([name]) => this.model.settings?.includes(name));
    this.#change({ states: this.#draft.states, index: this.#draft.index + by });
    this.amend({ ...this.state, ...Object.fromEntries(settings) });
  }

  /** Steps to the nearest state that passes a test, and says whether there is one. */
  stepTo(test: (state: State) => boolean): boolean {
    const { states, index } = this.#draft;
    for (let distance = 1; distance < states.length; distance++) {
      const by = [-distance, distance].find((by) => this.canStep(by) && test(states[index + by] as State));
      if (by === undefined) continue;
      this.step(by);
      return true;
    }
    return false;
  }

  /** Sets the work on show aside, for the draft that is at such a state or else a new one. */
  visit(state: State, isAt: (state: State) => boolean): void {
    this.save();
    const known = this.#others.find((draft) => isAt(stateOf(draft)));
    this.#draft = known ?? { stamp: '', visiting: true, states: [state], index: 0 };
    this.#unsaved = !known;
  }

  /** Takes up a draft that was set aside. */
  resume(stamp: string): void {
    const draft = this.#others.find((draft) => draft.stamp === stamp);
    if (!draft) return;
    this.save();
    this.#draft = draft;
    this.#unsaved = true;
  }

  save(): void {
    if (!this.#unsaved) return;
    const stamp = Math.random().toString(36).slice(2);
    const mine = { ...this.#draft, ...trim(this.#draft, ROOM.storedHistory), stamp };
    // Those that fit stay, the user's work before empty boards and visits.
    const others = this.#others;
    const isWork = (draft: Draft<State>): number => Number(!draft.visiting && this.#describe(draft) !== undefined);
    let room = ROOM.storedDrafts;
    const kept = [...others]
      .sort((a, b) => isWork(b) - isWork(a))
      .slice(0, MOST_OTHER_DRAFTS)
      .filter((draft) => {
        room -= weigh(draft);
        return room >= 0;
      });
    const drafts = [mine, ...others.filter((draft) => kept.includes(draft))];
    this.#slot.value = { drafts: drafts.sort((a, b) => Number(a.visiting) - Number(b.visiting)) };
    this.#draft = { ...this.#draft, stamp };
    this.#unsaved = false;
  }

  get #others(): Draft<State>[] {
    return this.#slot.value.drafts.filter(({ stamp }) => stamp !== this.stamp);
  }

  /** A draft whose board was cleared still has work in it, which Undo brings back. */
  #describe(draft: Draft<State>): string | undefined {
    const state = [...draft.states, stateOf(draft)].findLast((state) => this.model.describe(state));
    return state && this.model.describe(state);
  }

  #change(history: History<State>): void {
    this.#draft = { ...history, stamp: this.stamp, visiting: false };
    this.#unsaved = true;
  }
}

function stateOf<State>({ states, index }: History<State>): State {
  return states[index] as State;
}

/** Fields that are the same object are not spelt out, so a change beside a long text costs little. */
function same(a: object, b: object): boolean {
  return Object.keys({ ...a, ...b }).every((name) => {
    const [left, right] = [Reflect.get(a, name), Reflect.get(b, name)];
    return left === right || (typeof left === 'object' && JSON.stringify(left) === JSON.stringify(right));
  });
}

const isDraft = isRecord<Draft<unknown>>({
  stamp: isText,
  visiting: isFlag,
  index: isWhole(0),
  states: isList((_): _ is unknown => true),
});

/** A damaged state costs only itself. */
function revive<State extends Sized>(
  model: Model<State>,
  { version, drafts }: Record<string, unknown>,
): { drafts: Draft<State>[] } {
  const update = (state: unknown): unknown =>
    version === model.version ? state : model.migrate?.(state, Number(version));
  const revived = (Array.isArray(drafts) ? drafts : []).filter(isDraft).map((draft) => {
    const sound = (states: unknown[]): State[] => states.map(update).filter(model.isState);
    const [past, future] = [sound(draft.states.slice(0, draft.index + 1)), sound(draft.states.slice(draft.index + 1))];
    return { ...draft, states: [...past, ...future], index: Math.max(0, past.length - 1) };
  });
  return { drafts: revived.filter(({ states }) => states.length > 0) };
}
