// What the page keeps: undo, storage, tabs and links, without a browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { compareWithPublished, MODELS, modelOf, newTab, Storage, Store, storageOf, timeLeft } from './page.js';
import { fixture, jsonFixture, random } from './support.js';

const play = modelOf('play');
const plain = (value) => JSON.parse(JSON.stringify(value));

function toggled(squares, square) {
  const rest = squares.filter((other) => String(other) !== String(square));
  return rest.length < squares.length ? rest : [...rest, square].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

function move(session, ...squares) {
  const work = session.workIn(play);
  for (const square of squares) work.commit({ ...work.state, queens: toggled(work.state.queens, square) });
  session.save();
}

const queensOf = (session) => session.workIn(play).state.queens.join(' ');

test('a game and its history outlast the browser, and Undo crosses a change of size', () => {
  const storage = new Storage();
  const first = newTab(storage);
  move(first, [0, 1], [1, 3]);
  first.work.commit(play.resize(first.work.state, 9));
  first.work.amend({ ...first.work.state, assist: 'attacks' });
  first.save();
  const { work } = newTab(storage);
  assert.deepEqual([work.state.size, work.state.queens], [9, []]);
  work.step(-1);
  assert.deepEqual([work.state.size, work.state.queens.join(' '), work.state.assist], [8, '0,1 1,3', 'attacks']);
  work.step(-1);
  work.commit({ ...work.state, blocked: [[7, 7]] });
  assert.equal(work.canStep(1), false);
});

test("links never displace the visitor's game, and one that is played on sets it aside", () => {
  const storage = new Storage();
  move(newTab(storage), [0, 1]);
  const visitor = newTab(storage);
  for (let size = 4; size < 30; size++) {
    assert.equal(visitor.open(`#v=1&size=${size}&queens=2-2`), true);
    visitor.save();
  }
  assert.equal(queensOf(newTab(storage)), '0,1');
  assert.equal(queensOf(visitor.reload()), '2,2');
  move(visitor, [3, 0]);
  const later = newTab(storage);
  assert.equal(queensOf(later), '2,2 3,0');
  assert.deepEqual(
    later.work.setAside.map(({ words }) => words),
    ['A board of size 8, with 1 queen'],
  );
  later.work.resume(later.work.setAside[0].stamp);
  assert.equal(queensOf(later), '0,1');
});

test('no number of drafts pushes work out, and what does not fit is named', () => {
  const storage = new Storage();
  const session = newTab(storage);
  for (let size = 4; size < 34; size++) {
    session.open(`#v=1&size=${size}`);
    move(session, [0, 0]);
    assert.deepEqual(session.work.makeRoom(), []);
  }
  assert.equal(newTab(storage).work.setAside.length, 29);

  const named = [...'abcde'].flatMap((letter, index) => {
    session.open(`#v=2&mode=check&size=${4 + index}`);
    session.work.commit({ ...session.work.state, text: letter.repeat(600_000) });
    session.save();
    return session.work.makeRoom();
  });
  const letters = (list) => list.map((words) => words[1]).join('');
  assert.deepEqual([letters(named), letters(session.work.setAside.map(({ words }) => words))], ['ab', 'dc']);
});

test('two tabs that go on from one game keep both', () => {
  const storage = new Storage();
  const left = newTab(storage);
  move(left, [0, 0]);
  const right = newTab(storage);
  move(right, [1, 2]);
  move(left, [5, 5]);
  move(right, [2, 4]);
  assert.deepEqual([queensOf(left.reload()), queensOf(right.reload())], ['0,0 5,5', '0,0 1,2 2,4']);
  assert.equal(newTab(storage).work.setAside.length, 1);
});

test('a reload that has lost its session storage finds its draft by the address', () => {
  const storage = new Storage();
  const session = newTab(storage);
  const check = modelOf('check');
  session.enter(check);
  session.work.commit({ ...check.initial, text: 'Total: 92' });
  session.save();
  const reloaded = newTab(storage, new Storage());
  reloaded.open(session.link, 'reload');
  assert.deepEqual([reloaded.work.state.text, reloaded.work.setAside], ['Total: 92', []]);
});

test('full or forbidden storage costs only the saving', () => {
  const refuse = () => assert.fail('refused');
  for (const storage of [
    { getItem: () => null, setItem: refuse },
    { getItem: refuse, setItem: refuse },
  ]) {
    const session = newTab(storage);
    move(session, [0, 1], [1, 3]);
    assert.equal(session.work.isDurable, false);
    session.open('#v=1&size=5');
    session.work.resume(session.work.setAside[0].stamp);
    session.work.step(-1);
    assert.equal(queensOf(session), '0,1');
    assert.equal(queensOf(session.reload()), '0,1', 'the address still holds it');
  }
});

test('what a later version stored is left as it is', () => {
  for (const later of ['{"version":99,"drafts":"other"}', '{ "drafts": "other", "version": 99 }']) {
    const storage = new Storage();
    const openBefore = newTab(storage);
    move(openBefore, [0, 1]);
    storage.set('nqueens-mode-play', later);
    for (const session of [openBefore, newTab(storage)]) {
      move(session, [2, 2]);
      move(session, [3, 0]);
      assert.deepEqual([storage.get('nqueens-mode-play'), session.work.isDurable], [later, false]);
      assert.match(queensOf(session), /2,2 3,0$/);
    }
  }
});

test('a damaged state costs only itself', () => {
  const game = (queens) => ({ ...play.initial, queens });
  const damaged = [
    null,
    7,
    ...[[8, 0], [1, -1], [0.5, 0], [0], [0, 0, 0], ['0', 0]].map((square) => game([square])),
    game([
      [1, 1],
      [0, 0],
    ]),
    { ...game([]), given: [[0, 0]] },
    { ...game([]), size: 0 },
  ];
  const states = [game([[0, 1]]), ...damaged];
  const drafts = [null, {}, { stamp: 'a', visiting: false, index: 99, states }];
  const stored = (text) => newTab(new Storage([['nqueens-mode-play', text]]));
  assert.equal(queensOf(stored(JSON.stringify({ version: 1, drafts }))), '0,1');
  for (const text of ['', '{', 'null', '[]', '{"version":1}', '{"version":1,"drafts":[[]]}']) {
    const session = stored(text);
    move(session, [2, 2]);
    assert.deepEqual([queensOf(session), session.work.isDurable], ['2,2', true], text);
  }
});

test('a long history is stored in bounded room, and the state on show always is', () => {
  const storage = new Storage();
  const session = newTab(storage);
  const work = session.workIn(modelOf('check'));
  for (const letter of 'abcdefgh') work.commit({ ...work.state, text: letter.repeat(600_000) });
  session.save();
  assert.ok(storage.get('nqueens-mode-check').length < 1_000_000);
  assert.equal(newTab(storage).workIn(modelOf('check')).state.text, 'h'.repeat(600_000));
});

test('the state that version 1 stored opens in each mode', () => {
  const session = newTab(storageOf(jsonFixture('page-state-v1.json')));
  session.open('');
  const state = (name) => session.workIn(modelOf(name)).state;
  assert.equal(session.work.model.name, 'solutions');
  assert.deepEqual([queensOf(session), state('play').puzzle, session.workIn(play).canStep(-1)], ['0,1 2,5', 7, true]);
  assert.equal(state('check').text, 'b4 d3 a2 c1');
  assert.deepEqual([state('learn').size, state('learn').at], [6, 40]);
  assert.deepEqual([state('solutions').at, state('solutions').image], [3, 5]);
  assert.deepEqual([state('count').size, state('count').workers], [12, 3]);
});

test('every field of every stored state is read', () => {
  for (const name of ['page-state-v1.json', 'tab-v1.json', 'check-v2.json', 'play-v2.json']) {
    const storage = storageOf(jsonFixture(name));
    for (const model of MODELS) {
      // Check's `sizeChosen` had another name in version 1.
      const text = storage.get(`nqueens-mode-${model.name}`)?.replaceAll('"insist"', '"sizeChosen"');
      for (const { stamp, states, index } of text ? JSON.parse(text).drafts : []) {
        const work = newTab(storage).workIn(model);
        work.resume(stamp);
        // Version 1 of Play stored the tool, which now starts afresh at each visit.
        for (const [at, { tool: _, ...state }] of states.entries()) {
          work.step(at === 0 ? -index : 1);
          assert.deepEqual(work.state, state, `${model.name} in ${name}`);
        }
      }
    }
  }
});

test("a draft's date is read, and is that of its last change", () => {
  const session = newTab(storageOf(jsonFixture('play-v2.json')));
  session.open('#v=1&size=5');
  session.work.resume(session.work.setAside[0].stamp);
  session.open('#v=1&size=4');
  assert.equal(session.work.setAside[0].changedAt, 1_900_000_000_000);
});

test('a reload finds the draft that a tab of version 1 had, though another tab saved later', () => {
  const storage = storageOf(jsonFixture('tab-v1.json'));
  const reloaded = newTab(storage, storage);
  reloaded.open('#v=1&queens=0-0', 'reload');
  assert.deepEqual([queensOf(reloaded), queensOf(newTab(storage))], ['0,0 5,5', '0,0 1,2']);
});

test('every field of the stored counts is read', () => {
  for (const [key, name] of [
    ['nqueens-count', 'saved-count-v1.json'],
    ['nqueens-count-positions', 'saved-positions-v1.json'],
  ]) {
    const store = new Store(() => new Storage([[key, fixture(name)]]));
    const { counts, totals = [], timings } = jsonFixture(name);
    const withSquares = counts.map((count) => ({ queens: [], blocked: [], ...count }));
    assert.deepEqual([store.counts, store.totals, store.timings], [withSquares, totals, timings]);
  }
});

test('a finished count is kept beside the saved counts of version 1', () => {
  const storage = new Storage([['nqueens-count', fixture('saved-count-v1.json')]]);
  const [left, right] = [new Store(() => storage), new Store(() => storage)];
  const subject = { size: 8, queens: [], blocked: [], unique: false };
  left.save({ ...subject, checkpoint: '', fraction: 0.5, seconds: 1 });
  right.finish({ ...subject, total: '92', seconds: 2 });
  assert.deepEqual([left.find(subject), left.totalOf(subject).total], [undefined, '92']);
  assert.deepEqual([left.counts.length, left.counts[0].size, left.timings.length], [1, 17, 1]);
});

test('the counts of positions are kept apart from each other, and from the entry that the release reads', () => {
  const saved = {
    'nqueens-count': fixture('saved-count-v1.json'),
    'nqueens-count-positions': fixture('saved-positions-v1.json'),
  };
  const storage = new Storage(Object.entries(saved));
  const store = new Store(() => storage);
  const subject = (queens, blocked) => ({ size: 8, queens, blocked, unique: false });
  assert.deepEqual(
    [store.totalOf(subject([[0, 0]], [])).total, store.totalOf(subject([], [[0, 0]])).total],
    ['4', '88'],
  );
  assert.equal(store.totalOf(subject([], [])), undefined);
  for (let key = 0; key < 64; key++) store.finish({ ...subject([], [[key >> 3, key & 7]]), total: '1', seconds: 1 });
  assert.deepEqual([store.totals.length, store.totals[0].blocked, store.counts.length], [50, [[7, 7]], 2]);
  assert.equal(storage.get('nqueens-count'), saved['nqueens-count']);
});

test('a total is compared exactly with the published one, where there is one', () => {
  const toneOf = (...count) => compareWithPublished(...count)[1];
  assert.deepEqual([toneOf(1, false, 1n), toneOf(8, true, 12n), toneOf(8, true, 92n)], ['good', 'good', 'bad']);
  const last = 234_907_967_154_122_528n;
  assert.deepEqual(
    [toneOf(27, false, last), toneOf(27, false, last + 1n), toneOf(28, false, 1n)],
    ['good', 'bad', 'plain'],
  );
});

test('the first moments of a count give no estimate', () => {
  assert.equal(timeLeft({ fraction: 0.0001, seconds: 0.4 }), undefined);
  assert.equal(timeLeft({ fraction: 0.25, seconds: 10 }), 30);
});

/** Another subject for Count or Solutions. */
function posed(state, draw) {
  if (draw(3) === 0) return { ...state, queens: [], blocked: [], unique: draw(2) === 1 };
  const list = draw(2) ? 'queens' : 'blocked';
  return { ...state, unique: false, [list]: toggled(state[list], [draw(state.size), draw(state.size)]) };
}

/** What a user does in each mode, as the next state. A mode that is not here is still resized, sent boards and shared. */
const EDITS = {
  play: (game, draw) => {
    const list = draw(5) ? 'queens' : 'blocked';
    const assist = ['conflicts', 'attacks', 'heatmap', 'none'][draw(4)];
    return { ...game, assist, [list]: toggled(game[list], [draw(game.size), draw(game.size)]) };
  },
  puzzle: (choice, draw) => ({ ...choice, seed: draw(9) }),
  check: (answer, draw) => ({ ...answer, text: `${answer.text} ${draw(9)}`, readAs: 'list' }),
  learn: (lesson, draw) => ({
    ...lesson,
    method: ['backtracking', 'arc-consistency', 'hill-climbing'][draw(3)],
    seed: draw(3),
    sideways: draw(3),
    blocked: toggled(lesson.blocked, [draw(lesson.size), draw(lesson.size)]),
    at: draw(5000),
    compare: draw(5) ? undefined : 'moves',
  }),
  solutions: (selection, draw) => ({ ...posed(selection, draw), at: draw(90), image: draw(8), editing: draw(2) === 1 }),
  count: (setup, draw) => ({ ...posed(setup, draw), workers: 1 + draw(8) }),
};

test('no mode loses its state in 2,000 random steps of two tabs, and each link opens what was on show', () => {
  const draw = random(Number(process.env.FUZZ_SEED ?? 1));
  const storage = new Storage();
  const pick = (list) => list[draw(list.length)];
  // Beside each session, the plain record of what it should hold: for each mode, every state in order.
  const tabs = [0, 1].map((number) => {
    const session = newTab(storage);
    const records = new Map();
    for (const model of MODELS) {
      // A start of its own in each mode, or the other tab would rightly take this one for an idle copy.
      session.open(`#v=2&mode=${model.name}&size=${9 + number}${model.name === 'puzzle' ? '&level=hard&seed=5' : ''}`);
      records.set(model, { states: [plain(session.work.state)], index: 0 });
    }
    return { session, records };
  });

  for (let turn = 0; turn < 2000; turn++) {
    const tab = pick(tabs);
    const { session, records } = tab;
    const { model, state } = session.work;
    const note = (model, next) => {
      const record = records.get(model);
      if (isDeepStrictEqual(plain(next), plain(record.states[record.index]))) return;
      record.states.splice(++record.index, Infinity, plain(next));
    };
    const commit = (next) => {
      session.work.commit(next);
      note(model, next);
    };
    const edit = () => EDITS[model.name] && commit(EDITS[model.name](state, draw));
    const step = () => {
      const [by, record] = [draw(3) ? -1 : 1, records.get(model)];
      assert.equal(session.work.canStep(by), record.index + by in record.states);
      if (!session.work.canStep(by)) return;
      session.work.step(by);
      record.index += by;
      for (const name of model.settings ?? []) record.states[record.index][name] = state[name];
    };
    const send = () => {
      const to = pick(MODELS.filter(({ inbox }) => inbox));
      const board = { size: 8, queens: [[draw(8), draw(8)]], blocked: [] };
      const expected = to.inbox.receive(session.workIn(to).state, board);
      session.send(to, board);
      note(to, expected);
    };
    const share = () => {
      const friend = newTab(new Storage());
      friend.open(session.link);
      assert.equal(friend.work.model, model);
      const shown = ['size', 'queens', 'blocked', 'given', 'assist', 'at', 'image', 'unique', 'editing', 'level'];
      for (const name of shown) assert.deepEqual(friend.work.state[name], state[name], `${name} of ${session.link}`);
    };
    const reload = () => {
      tab.session = session.reload();
      assert.equal(tab.session.work.model, model);
    };
    const resize = () => commit(model.resize(state, 7 + draw(6)));
    const enter = () => session.enter(pick(MODELS));
    pick([edit, edit, edit, edit, step, step, enter, enter, resize, send, share, reload])();
    tab.session.save();

    for (const [model, { states, index }] of records) {
      assert.deepEqual(plain(tab.session.workIn(model).state), plain(states[index]), `${model.name} at turn ${turn}`);
    }
  }
});
