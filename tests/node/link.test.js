// The page's links. FUZZ_SECONDS and FUZZ_SEED turn the quick seeded run into a long one.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { transform } from 'esbuild';
import { random } from './support.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const { code } = await transform(read('../../www/app/link.ts'), { loader: 'ts' });
const { emptyPlace, LinkError, MODES, readLink, writeLink } = await import(`data:text/javascript;base64,${btoa(code)}`);

const SAMPLE = read('../fixtures/link-v1.txt').trim();
const PIECES = [
  ...'& = . - # % %00 %ff %26 + 0 1 9 -1 1e3 0x8 8.5 ٣ é \ud800 __proto__ constructor 1000000 9007199254740993'.split(
    ' ',
  ),
  ...'v mode size at unique puzzle solution sum queens blocked given'.split(' ').map((name) => `&${name}=`),
];

function somePlace(draw) {
  const size = 1 + draw([4, 12, 10_000][draw(3)]);
  const squares = () =>
    [...new Set(Array.from({ length: draw(8) }, () => draw(size * size)))]
      .sort((a, b) => a - b)
      .map((key) => [Math.floor(key / size), key % size]);
  const sometimes = () => (draw(3) ? undefined : draw(2 ** 32));
  const queens = squares();
  const given = queens.filter(() => draw(2));
  const rest = { puzzle: sometimes(), solution: sometimes(), at: sometimes() ?? 0, unique: draw(2) === 1 };
  return { mode: MODES[draw(MODES.length)], size, queens, blocked: squares(), given, ...rest };
}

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

/** The place in a link, or nothing if it is refused as it should be. */
function attempt(link) {
  try {
    return readLink(link);
  } catch (error) {
    assert.ok(error instanceof LinkError && error.message.length < 200, `${error} from ${link}`);
    return undefined;
  }
}

test('a link of version 1 opens, and is written the same way', () => {
  const place = {
    ...emptyPlace('play', 6),
    queens: [
      [0, 1],
      [2, 5],
    ],
    blocked: [[5, 0]],
    given: [[0, 1]],
    puzzle: 7,
  };
  assert.deepEqual(readLink(SAMPLE), place);
  assert.equal(writeLink(place), SAMPLE);
});

test('a link that is cut among its squares is refused', () => {
  for (let end = SAMPLE.indexOf('&sum=') + 2; end < SAMPLE.length; end++)
    assert.equal(attempt(SAMPLE.slice(0, end)), undefined);
});

test('each fault is named', () => {
  const faults = {
    'size=8': /no version/,
    'v=2&size=8': /version “2”/,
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
  for (const [link, message] of Object.entries(faults)) assert.throws(() => readLink(`#${link}`), message);
});

test('reading undoes writing, and a damaged link is refused or read as a sound place', (t) => {
  const draw = random(Number(process.env.FUZZ_SEED ?? 1));
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  let links = 0;
  while (links < 10_000 || process.cpuUsage().user < seconds * 1e6) {
    const original = somePlace(draw);
    let link = writeLink(original);
    assert.deepEqual(readLink(link), original);
    for (let round = 0; round < 5; round++, links++) {
      link = damage(link, draw);
      const place = attempt(link);
      if (!place) continue;
      assert.deepEqual(readLink(writeLink(place)), place, link);
      assert.ok(
        [...place.queens, ...place.blocked]
          .flat()
          .every((line) => Number.isInteger(line) && line >= 0 && line < place.size),
      );
      const sum = /&sum=\w+/.exec(writeLink(original))?.[0];
      if (sum && link.includes(sum))
        assert.deepEqual([place.size, place.queens], [original.size, original.queens], link);
    }
  }
  t.diagnostic(`${links} damaged links`);
});
