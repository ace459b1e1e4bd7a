// The work in one mode: the state on show, its history, and the drafts in storage.
//
// A draft is an undo history with a random stamp, which changes at each save. A tab replaces only the draft whose stamp
// it holds. If another tab has saved that draft meanwhile, the stamp is gone, and so both drafts are kept. Opening a link
// starts a draft of its own.

import type { Position } from 'nqueens-wasm';
import * as v from 'valibot';
import type { Model, Sized } from './model.js';
import { integer, validItems } from './schema.js';
import { type GetStorage, Stored } from './storage.js';

interface History<State> {
  /** The states that Undo and Redo walk through. */
  states: State[];
  /** Which of them is on show. */
  index: number;
}

interface Draft<State> extends History<State> {
  stamp: string;
  /** Whether it came from a link and has not been changed. Such a draft never displaces the user's own. */
  visiting: boolean;
  /** When it was last changed, in milliseconds since 1970. Drafts that early releases stored have no date. */
  changedAt?: number | undefined;
}

/** What the user is shown of a draft. */
export interface SetAside extends Pick<Draft<unknown>, 'stamp' | 'changedAt'> {
  words: string;
  position: Position;
}

const MOST_STATES = 1000;
/** Drafts with no work in them: empty boards, and links that were only looked at. */
const MOST_IDLE_DRAFTS = 10;
/** In characters of JSON. Browsers give a site about five million. */
const ROOM = { historyInMemory: 8_000_000, storedHistory: 300_000, storedDrafts: 1_500_000 };

export class Work<State extends Sized = Sized> {
  readonly model: Model<State>;
  readonly #stored: Stored<{ drafts: Draft<State>[] }>;
  #draft: Draft<State>;
  #unsaved = false;

  /** Continues the draft with this stamp, or else the latest. */
  constructor(model: Model<State>, storage: GetStorage, stamp?: string) {
    this.model = model;
    this.#stored = new Stored(storage, `nqueens-mode-${model.name}`, model.version, draftsSchema(model));
    const { drafts } = this.#stored.value;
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
    return this.#stored.isDurable;
  }

  /** The user's other drafts, the latest first. */
  get setAside(): SetAside[] {
    return this.#others.flatMap((draft) => this.#describe(draft) ?? []);
  }

  /** Goes to another state, as a step that can be undone. It replaces any steps that were undone. */
  commit(next: State): void {
    if (same(next, this.state)) return;
    const states = [...this.#draft.states.slice(0, this.#draft.index + 1), next].slice(-MOST_STATES);
    this.#change(trim({ states, index: states.length - 1 }, ROOM.historyInMemory));
  }

  /** Changes the state on show, and adds no step. */
  amend(next: State): void {
    const { states, index } = this.#draft;
    if (!same(next, this.state)) this.#change({ states: states.with(index, next), index });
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

  /**
   * Goes back to the draft that had a state, for the browser's Back and Forward. It undoes nothing. Only a link that was
   * looked at gives way to a state that no draft has had, as a small change leaves no trace in a history.
   */
  returnTo(state: State, isAt: (state: State) => boolean): void {
    const drafts = [this.#draft, ...this.#others];
    const known = drafts.find((draft) => isAt(stateOf(draft))) ?? drafts.find(({ states }) => states.some(isAt));
    if (known) this.resume(known.stamp);
    else if (this.#draft.visiting) this.visit(state, isAt);
  }

  /** Sets the current draft aside, and shows the state of a link. A draft whose state passes `isAt` is reused. */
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

  /** Deletes a draft that was set aside. It gives the function that brings it back. */
  delete(stamp: string): () => void {
    const { drafts } = this.#stored.value;
    const index = drafts.findIndex((draft) => draft.stamp === stamp);
    const deleted = drafts.filter((draft) => draft.stamp === stamp);
    this.#stored.update({ drafts: drafts.filter((draft) => draft.stamp !== stamp) });
    return () => this.#stored.update({ drafts: this.#stored.value.drafts.toSpliced(index, 0, ...deleted) });
  }

  /** It keeps every other draft that has work in it. */
  save(): void {
    if (!this.#unsaved) return;
    const stamp = Math.random().toString(36).slice(2);
    const mine = { ...this.#draft, ...trim(this.#draft, ROOM.storedHistory), stamp };
    let idle = 0;
    const drafts = [mine, ...this.#others.filter((draft) => this.#describe(draft) || ++idle <= MOST_IDLE_DRAFTS)];
    this.#stored.update({ drafts: drafts.sort((a, b) => Number(a.visiting) - Number(b.visiting)) });
    this.#draft = { ...this.#draft, stamp };
    this.#unsaved = false;
  }

  /** Deletes the oldest drafts that do not fit in storage. It names the work in them, and the user must be told of it. */
  makeRoom(): string[] {
    let room = ROOM.storedDrafts;
    const isWork = (draft: Draft<State>): number => Number(this.#describe(draft) !== undefined);
    const dropped = this.#others
      .sort((a, b) => isWork(b) - isWork(a))
      .filter((draft) => {
        room -= jsonLength(draft);
        return room < 0;
      });
    for (const { stamp } of dropped) this.delete(stamp);
    return dropped.flatMap((draft) => this.#describe(draft)?.words ?? []);
  }

  get #others(): Draft<State>[] {
    return this.#stored.value.drafts.filter(({ stamp }) => stamp !== this.stamp);
  }

  /** It gives nothing for a draft with no work in it. One whose board was cleared still has some, which Undo brings back. */
  #describe(draft: Draft<State>): SetAside | undefined {
    const state = [...draft.states, stateOf(draft)].findLast((state) => this.model.describe(state));
    if (!state || draft.visiting) return undefined;
    const { queens = [], blocked = [] } = this.model.toLink(state);
    const { stamp, changedAt } = draft;
    return {
      stamp,
      changedAt,
      words: this.model.describe(state) ?? '',
      position: { size: state.size, queens, blocked },
    };
  }

  #change(history: History<State>): void {
    this.#draft = { ...history, stamp: this.stamp, visiting: false, changedAt: Date.now() };
    this.#unsaved = true;
  }
}

function stateOf<State>({ states, index }: History<State>): State {
  return states[index] as State;
}

/** Identical fields are not turned into JSON, so comparing two states that share a long text is quick. */
function same(a: object, b: object): boolean {
  return Object.keys({ ...a, ...b }).every((name) => {
    const [left, right] = [Reflect.get(a, name), Reflect.get(b, name)];
    return left === right || (typeof left === 'object' && JSON.stringify(left) === JSON.stringify(right));
  });
}

const jsonLengths = new WeakMap<object, number>();

function jsonLength(value: object): number {
  const length = jsonLengths.get(value) ?? JSON.stringify(value).length;
  jsonLengths.set(value, length);
  return length;
}

/** Keeps the state on show, and as many others as fit in `room` characters: first earlier ones, then later ones. */
function trim<State extends object>({ states, index }: History<State>, room: number): History<State> {
  const fits = (state: State | undefined): boolean => {
    if (!state || jsonLength(state) > room) return false;
    room -= jsonLength(state);
    return true;
  };
  let [first, last] = [index, index];
  while (fits(states[first - 1])) first--;
  while (fits(states[last + 1])) last++;
  return { states: states.slice(first, last + 1), index: index - first };
}

/** A damaged state is dropped from its history. If it was on show, the one before it takes its place. */
function draftsSchema<State extends Sized>({ schema }: Model<State>) {
  const validStates = validItems(schema);
  const changedAt = v.fallback(v.optional(integer()), undefined);
  const draft = v.pipe(
    v.object({ stamp: v.string(), visiting: v.boolean(), changedAt, index: integer(), states: v.array(v.unknown()) }),
    v.transform(({ states, index, ...rest }): Draft<State> => {
      const past = v.parse(validStates, states.slice(0, index + 1));
      const future = v.parse(validStates, states.slice(index + 1));
      return { ...rest, states: [...past, ...future], index: Math.max(0, past.length - 1) };
    }),
    v.check(({ states }) => states.length > 0),
  );
  return v.object({ drafts: validItems(draft) });
}
