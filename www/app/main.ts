// The page: a board, and the modes beside it.

import './styles/base.css';
import './styles/layout.css';
import './styles/parts.css';
import './styles/dialogs.css';
import './styles/print.css';
import 'nqueens-wasm/element';
import { isValid } from 'nqueens-wasm';
import { checkMode } from './check/mode.js';
import { countMode } from './count/mode.js';
import { learnMode } from './learn/mode.js';
import { playMode } from './play/mode.js';
import { puzzleMode } from './puzzle/mode.js';
import { notify } from './shell/notices.js';
import { Page } from './shell/page.js';
import { solutionsMode } from './solutions/mode.js';
import { afterPaint } from './turns.js';
import { sentence } from './words.js';

async function start(): Promise<void> {
  // This is the order of the tabs. A new visitor sees the first.
  const page = new Page([playMode, puzzleMode, checkMode, learnMode, solutionsMode, countMode]);
  // Any call compiles the module. Making one now keeps that work out of both the first paint and the first move.
  await afterPaint();
  isValid(1);
  await page.mountAll();
  try {
    // Only the hosted page has a manifest. A page on disk or behind `npm start` needs no offline copy.
    if (document.querySelector('link[rel=manifest]')) await navigator.serviceWorker.register('service-worker.js');
  } catch {
    // Plain HTTP, forbidden storage or the host's policy may rule out a service worker. The page still works online.
  }
}

start().catch((error) => {
  // Most likely the browser has no WebAssembly, and the error says what to do about it.
  notify(sentence(error));
  reportError(error);
});
