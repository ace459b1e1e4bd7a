// Reads the Markdown files of the project, for the tests that run their examples.

import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';

const ROOT = new URL('../../', import.meta.url);

function read(name) {
  const url = new URL(name, ROOT);
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(url, 'utf8')), (token) => void tokens.push(token));
  return { name, url, tokens, examples: tokens.filter(({ type }) => type === 'code') };
}

const inDocs = readdirSync(new URL('docs', ROOT), { recursive: true }).map((name) => `docs/${name}`);

/** Each page, with all its `tokens` in order, and its `examples`, which have a `lang` and a `text`. */
export const PAGES = [...readdirSync(ROOT), ...inDocs].filter((name) => name.endsWith('.md')).map(read);

/** Whether an example needs a browser. */
export const isForBrowser = ({ lang, text }) => lang === 'html' || (lang === 'js' && text.includes('document.'));

/** An example's code, in which each line such as `solveSync(1); // [0]` has become a call of `expect(value, expected)`. */
export const withExpectations = (code) => code.replace(/^(?!.*console\.log)(\S.*); \/\/ (.*)$/gm, 'expect($1, $2);');
