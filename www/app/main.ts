// The page: one board, and five modes beside it.

import './styles/base.css';
import './styles/layout.css';
import './styles/parts.css';
import './styles/modes.css';
import 'nqueens-wasm/element';
import { isValid } from 'nqueens-wasm';
import { Check } from './check/mode.js';
import { Count } from './count/mode.js';
import { show, write } from './dom.js';
import { Learn } from './learn/mode.js';
import { Page } from './page.js';
import { Play } from './play/mode.js';
import { Share } from './share.js';
import { Solutions } from './solutions/mode.js';
import { afterPaint } from './turns.js';
import { sentence } from './words.js';

async function start(): Promise<void> {
  const page = new Page((host) => ({
    play: new Play(host),
    check: new Check(host),
    learn: new Learn(host),
    solutions: new Solutions(host),
    count: new Count(host),
  }));
  new Share(page);
  // The first call of the package compiles the module, and the first reading of storage waits for the disk.
  await afterPaint();
  isValid(1);
  page.modes.count.offerToResume();
}

start().catch((error) => {
  // Most likely the browser has no WebAssembly, and the error says what to do about it.
  show('notice', true);
  write('notice-text', sentence(error));
  reportError(error);
});
