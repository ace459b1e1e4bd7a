// The page's links. FUZZ_SECONDS and FUZZ_SEED turn the quick seeded run into a long one.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { LinkError, MODELS, modelOf, newTab, Storage } from './page.js';
import { fixture, random } from './support.js';

const SAMPLE = fixture('link-v1.txt').trim();
const LINKS = fixture('links-v2.txt').trim().split('\n');
const PIECES = [
  ...'& = . - # % %00 %ff %26 + 0 1 9 -1 1e3 0x8 8.5 ٣ é \ud800 __proto__ constructor 1000000 9007199254740993'.split(
    ' ',
  ),
  ...'v mode size at unique puzzle solution show image edit sum queens blocked given'
    .split(' ')
    .map((name) => `&${name}=`),
];

/** A link of a fixture, with its version at the end. */
const asWritten = (link) => `${link.replace(/v=\d&/, '')}&v=2`;

/** What a fresh visitor is shown: the mode, its state, and the link that the page then writes. */
function visit(link) {
  const session = newTab(new Storage());
  session.open(link);
  return { mode: session.work.model.name, state: session.work.state, link: session.link };
}

/** A link as the first release wrote them: any field of version 1, in any mode. */
function someLink(draw) {
  const mode = ['play', 'check', 'learn', 'solutions', 'count'][draw(5)];
  const size = 1 + draw([4, 12, mode === 'play' ? 10_000 : 28][draw(3)]);
  const squares = () =>
    [...new Set(Array.from({ length: draw(8) }, () => draw(size * size)))]
      .sort((a, b) => a - b)
      .map((key) => [Math.floor(key / size), key % size]);
  const sometimes = () => (draw(3) ? undefined : draw(10 ** 9));
  const queens = squares();
  const lists = { queens, blocked: squares(), given: queens.filter(() => draw(2)) };
  const numbers = { size, puzzle: sometimes(), solution: sometimes(), at: sometimes(), unique: draw(2) };
  const parts = [
    ...Object.entries(numbers).filter(([, value]) => value !== undefined),
    ...Object.entries(lists).map(([name, list]) => [name, list.map((square) => square.join('-')).join('.')]),
  ];
  const link = `#v=1&mode=${mode}&${new URLSearchParams(parts.filter(([, value]) => value !== ''))}`;
  return { link, mode, fields: { ...numbers, ...lists, at: numbers.at ?? 0, unique: numbers.unique === 1 } };
}

/** The fields that each mode showed in the release. */
const USED = {
  play: ['size', 'queens', 'blocked', 'given', 'puzzle', 'solution'],
  check: ['size', 'queens', 'blocked'],
  learn: ['size', 'at'],
  solutions: ['size', 'at', 'unique'],
  count: ['size', 'unique'],
};

function damage(link, draw) {
  const [from, length] = [draw(link.length + 1), draw(4) ? draw(4) : draw(link.length)];
  const insert = [
    '',
    PIECES[draw(PIECES.length)],
    String.fromCharCode(draw(128)),
    link.substr(draw(link.length), draw(20)),
  ];
  return link.slice(0, from) + insert[draw(insert.length)] + link.slice(from + length);
}

/** What a link shows, or nothing if it is refused as it should be. */
function attempt(link) {
  try {
    return visit(link);
  } catch (error) {
    assert.ok(error instanceof LinkError && error.message.length < 200, `${error} from ${link}`);
    return undefined;
  }
}

test('a link of version 1 opens, and is written in version 2', () => {
  const game = {
    size: 6,
    queens: [
      [0, 1],
      [2, 5],
    ],
    blocked: [[5, 0]],
    given: [[0, 1]],
    puzzle: 7,
    solution: undefined,
    assist: 'conflicts',
  };
  assert.deepEqual(visit(SAMPLE), { mode: 'play', state: game, link: asWritten(SAMPLE) });
});

test('each link of version 2 opens, and is written with the same fields', () => {
  for (const link of LINKS) assert.equal(visit(link).link, asWritten(link));
  assert.equal(visit('#v=2&show=attacks').state.assist, 'attacks');
  assert.equal(visit('#v=2&mode=solutions&image=5').state.image, 5);
});

test('every mode writes a link to its first state that opens that state', () => {
  for (const model of MODELS) {
    const { link } = visit(`#/${model.name}`);
    assert.ok(v.is(model.schema, model.initial), model.name);
    assert.equal(visit(link).link, link);
    assert.equal(visit(link).mode, model.name);
  }
});

test('a link that the page writes is refused wherever it is cut', () => {
  for (const { link } of LINKS.map(visit)) {
    for (let end = 2; end < link.length; end++) assert.throws(() => visit(link.slice(0, end)), /cut short/, link);
  }
});

test('the punctuation of a sentence after a link is ignored, but not the dots of a shortened link', () => {
  for (const link of [SAMPLE, '#/count', ...LINKS, ...LINKS.map(asWritten)]) {
    for (const end of ['.', ',', '!', ')', ').', '.%22', '%E2%80%9D,', '%3E', '%E3%80%82']) {
      assert.deepEqual(visit(link + end), visit(link), link + end);
    }
    for (const end of ['...', '%E2%80%A6']) assert.equal(attempt(link + end), undefined, link + end);
  }
});

test('a link of version 1 that is cut among its squares is refused', () => {
  for (let end = SAMPLE.indexOf('&sum=') + 2; end < SAMPLE.length; end++)
    assert.equal(attempt(SAMPLE.slice(0, end)), undefined);
});

test('each fault is named', () => {
  const faults = {
    'size=8': /no version/,
    'v=3&size=8': /version “3”/,
    'v=1&show=attacks': /unknown part/,
    'v=2&show=all': /not one of conflicts/,
    'v=2&mode=count&at=3': /unknown part/,
    'v=2&mode=count&unique=1&queens=0-0': /only an empty board/,
    'v=1&mode=constructor': /no mode/,
    'v=1&size=8.5': /size is “8.5”/,
    'v=1&size=1000001': /to 1,000,000/,
    'v=1&size=4&size=5': /“size” twice/,
    'v=1&size=4&queens=0-4': /“0-4” is not a square/,
    'v=1&queens=0-1.0-1': /a square twice/,
    'v=1&given=0-1': /given queen/,
    'v=1&queen=0-1': /unknown part/,
    'v=1&size=1000000&queens=0-0': /too large/,
    [`v=1&queens=${'0-0.'.repeat(1e6)}`]: /too long/,
  };
  for (const [link, message] of Object.entries(faults)) assert.throws(() => visit(`#${link}`), message);
});

test('reading undoes writing, and a damaged link is refused or read as a valid state', (t) => {
  const draw = random(Number(process.env.FUZZ_SEED ?? 1));
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  let links = 0;
  while (links < 3000 || process.cpuUsage().user < seconds * 1e6) {
    const { link: old, mode, fields } = someLink(draw);
    const original = visit(old);
    assert.equal(original.mode, mode);
    for (const name of USED[mode]) assert.deepEqual(original.state[name], fields[name], `${name} of ${old}`);
    assert.match(original.link, /&v=2$/);
    assert.deepEqual(visit(original.link), original);
    let { link } = original;
    for (let round = 0; round < 5; round++, links++) {
      link = damage(link, draw);
      const shown = attempt(link);
      if (!shown) continue;
      assert.deepEqual(visit(shown.link), shown, link);
      assert.ok(v.is(modelOf(shown.mode).schema, shown.state), link);
      const sum = /&sum=\w+/.exec(original.link)?.[0];
      if (sum && link.includes(sum)) {
        assert.deepEqual([shown.state.size, shown.state.queens], [original.state.size, original.state.queens], link);
      }
    }
  }
  t.diagnostic(`${links} damaged links`);
});
