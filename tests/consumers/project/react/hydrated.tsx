// An app that a server renders and a browser hydrates. The test writes `queens.tsx` from the manual's example.

import type { Board } from 'nqueens-wasm';
import { StrictMode, useState, version } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { Queens } from './queens.js';

function App() {
  const [board, setBoard] = useState<Board | null>([1, 3, -1, -1, -1, -1]);
  return (
    <StrictMode>
      <section id="bound">
        <Queens value={board} onChange={setBoard} />
      </section>
      <n-queens-board id="flags" size={4} readonly={board === null} />
      <output>{JSON.stringify(board)}</output>
      <button type="button" onClick={() => setBoard(null)}>
        Start again
      </button>
    </StrictMode>
  );
}

if (globalThis.document) {
  // React reports a mismatch between server and browser only to the console.
  console.error = (...words) => reportError(new Error(words.join(' ')));
  hydrateRoot(document.querySelector('main') as HTMLElement, <App />);
} else {
  console.log(`<!doctype html><title>${version}</title><main>${renderToString(<App />)}</main>`);
}
