import type { Board } from 'nqueens-wasm';
import 'nqueens-wasm/element';
import type {} from 'nqueens-wasm/react';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Puzzle() {
  const [board, setBoard] = useState<Board | null>('b6 d5');
  return (
    <>
      <n-queens-board
        value={board}
        size={6}
        queens="b6"
        locked
        controls
        readonly={false}
        form="quiz"
        marks={board ? [{ kind: 'highlight', squares: [[0, 0]] }] : undefined}
        notes={board ? [] : undefined}
        onchange={({ detail }) => setBoard(detail.position)}
      />
      <n-queens-search readonly hidden pace={board ? { speed: 8, pausesAtSolutions: true } : undefined} />
      <output>{JSON.stringify(board)}</output>
      <button type="button" onClick={() => setBoard(null)}>
        Start again
      </button>
    </>
  );
}

// @ts-expect-error Not an assist.
export const misuse = <n-queens-board assist="all" />;
export const search = <n-queens-search method="annealing" seed={7} onchange={({ detail }) => detail.step} />;
// @ts-expect-error Not a method.
export const guess = <n-queens-search method="guessing" />;

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <StrictMode>
    <Puzzle />
  </StrictMode>,
);
