// Spells the WebAssembly module in ASCII, for embedding in a script.
//
// Base64 would spell a run of bytes in three ways, by its offset, and gzip would miss most repeats: a third more to
// download. Here a byte is always spelt alike: the 86 commonest with one letter, and the others with two. The text
// opens with all 256 bytes, commonest first, and goes on with each byte's place in that list.

/** Printable ASCII, without what means something in a string, a template, a replacement or a `<script>` element. */
const LETTERS = '!#%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|}~';
/** The letters that stand alone. The other two each lead a pair. */
const SINGLES = 86;
const BYTES = 256;

function spellNumber(number: number): string {
  if (number < SINGLES) return LETTERS.charAt(number);
  return LETTERS.charAt(SINGLES - 1 + Math.floor(number / SINGLES)) + LETTERS.charAt(number % SINGLES);
}

export function spell(bytes: Uint8Array): string {
  const tallies = Array.from({ length: BYTES }, (_, byte) => ({ byte, times: 0 }));
  for (const byte of bytes) (tallies[byte] as { times: number }).times++;
  const commonest = tallies.sort((a, b) => b.times - a.times).map(({ byte }) => byte);
  const places = commonest.map((_, byte) => commonest.indexOf(byte));
  return [...commonest, ...bytes.map((byte) => places[byte] as number)].map(spellNumber).join('');
}

export function unspell(text: string): Uint8Array<ArrayBuffer> {
  const digits = new Uint8Array(128);
  for (let digit = 0; digit < LETTERS.length; digit++) digits[LETTERS.charCodeAt(digit)] = digit;
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; length++) {
    let number = digits[text.charCodeAt(index++)] as number;
    if (number >= SINGLES) number = (number - SINGLES + 1) * SINGLES + (digits[text.charCodeAt(index++)] as number);
    bytes[length] = length < BYTES ? number : (bytes[number] as number);
  }
  return bytes.subarray(BYTES, length);
}
