// Files as people save them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, grade, limits, parse, review } from 'nqueens-wasm';
import { refusal } from './support.js';

const GRID = '·Q··\n···Q\nQ···\n··Q·';

test('a grid is the same text in UTF-8 and UTF-16', () => {
  const files = [
    Buffer.from(GRID),
    Buffer.from(`\ufeff${GRID}`),
    Buffer.from(`\ufeff${GRID}`, 'utf16le'),
    Buffer.from(`\ufeff${GRID}`, 'utf16le').swap16(),
  ];
  for (const file of files) assert.equal(decode(file), GRID);
  assert.equal(decode(Buffer.from('\ufeff👑', 'utf16le')), '👑');
});

test('a file in Windows-1252 or with a title in GBK gives its board', () => {
  const files = [
    GRID,
    'L\xf6sung,,,\r\n,\xd7,,\r\n,,,\xd7\r\n\xd7,,,\r\n,,\xd7,\r\n',
    '2,\xa04,\xa01,\xa03\xa0',
    '\xcb\xc4\xbb\xca\xba\xf3\n2 4 1 3',
  ];
  for (const file of files) assert.deepEqual(parse(decode(Buffer.from(file, 'latin1'))), parse('2 4 1 3'), file);
});

test('every reader refuses a NUL', () => {
  const calls = [
    () => decode(Buffer.from('b6', 'utf16le')),
    () => parse('2 4 1 3\n\0'),
    () => grade(4, '2\0', { expect: 'count' }),
    () => review(4, 'place 0 0\n\0'),
  ];
  for (const call of calls) assert.throws(call, refusal('invalid-input', /NUL.*save it as/));
});

test('what is not text is refused', () => {
  assert.throws(() => decode(Buffer.from('PK\x03\x04\x14\0\0\0\b\0\0\0')), refusal('invalid-input', /save it as CSV/));
  assert.throws(() => decode('b6'), refusal('invalid-input', /Uint8Array/));
  assert.throws(() => decode(new Uint8Array(limits.fileBytes + 1)), refusal('too-large', /128 MiB/));
});
