// The marks of a class, as CSV.

import Papa from 'papaparse';
import type { Marks } from './papers.js';

const HEADINGS = ['file', 'verdict', 'expected', 'invalid', 'repeated', 'missing', 'feedback'];

export function toCsv(rows: readonly (Marks & { name: string })[]): string {
  const data = rows.map(({ name, verdict, numbers = ['', '', '', ''], feedback }) => [
    asPlainCell(name),
    verdict,
    ...numbers,
    asPlainCell(feedback),
  ]);
  // Without the byte-order mark, Excel misreads names that are not ASCII.
  return `\ufeff${Papa.unparse({ fields: HEADINGS, data })}\r\n`;
}

/**
 * Text that a spreadsheet shows as it is. An apostrophe goes before what it would take for a number, or for a formula:
 * at the start, and after a semicolon, where some locales begin a new cell.
 */
function asPlainCell(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/(?<=^|;)(?=[ "]*[=+\-@])|^(?=\d[^\p{L};]*$)/gu, "'");
}
