// The hints of a puzzle, each in two steps: where to look, and then why.

import { type Deduction, limits, type Mark, type Square, solve, validate, type Wording } from 'nqueens-wasm';
import { type Advice, adviseHint, adviseLifting, list } from './advice.js';
import type { Game } from './model/game.js';

/**
 * Points out a wrong queen or cross first, because deductions from it would be wrong too.
 * If no rule applies, it gives a plain hint.
 */
export async function adviseReasoning(game: Game, signal: AbortSignal): Promise<Advice> {
  const { wording } = game;
  const position = game.position.toPosition();
  const { size, blocked } = position;
  if (size > limits.puzzleSize) return adviseHint(game, signal);
  const solution = await solve(position, { signal });
  if (!solution) {
    const plain = await adviseHint(game, signal);
    const queens = plain.marks?.[0]?.squares as Square[] | undefined;
    return queens ? mistake('queen', queens, game, adviseLifting(game.position, queens, true, wording)) : plain;
  }
  const crosses = game.position.crosses.toSquares();
  const noted = { ...position, blocked: [...blocked, ...crosses] };
  if (!(await solve(noted, { signal }))) {
    const squares = crosses.filter(([row, column]) => solution[row] === column);
    const words = `Erase the cross${squares.length > 1 ? 'es' : ''} on ${list(squares, wording)}, and the rest can be finished.`;
    return mistake('cross', squares, game, { words, marks: [{ kind: 'highlight', squares }] });
  }
  const deduction = wording.firstDeduction(noted);
  return deduction ? explain(deduction, size, wording) : adviseHint(game, signal);
}

function firstStep(words: string, mark: Mark, more: Advice): Advice {
  return { words: `${words} Ask again for more.`, marks: [mark], more };
}

function mistake(noun: string, [first]: Square[], { wording, start }: Game, more: Advice): Advice {
  const [row] = first as Square;
  return firstStep(
    `First a mistake: a ${noun} in ${wording.line({ row })} is wrong.`,
    frameOf({ row }, start.size),
    more,
  );
}

function explain(
  { rule, square, because, line, forced, message: words }: Deduction,
  size: number,
  wording: Wording,
): Advice {
  const [look, frames] = [`Look at ${wording.line(line)}.`, frameOf(line, size)];
  if (rule === 'last-square') {
    const place: Advice = { words, marks: [{ kind: 'hint', squares: [square] }, frames] };
    // A tap makes a cross before it makes a queen. That cross is no mistake, so both steps of the hint outlast it.
    const lasting = (step: Advice): Advice => ({
      ...step,
      after: ({ crosses }) => (crosses.has(square) ? { ...step, more: place } : undefined),
    });
    return lasting(firstStep(`${look} Where can its queen go?`, frames, lasting(place)));
  }
  const queens = [square, ...forced];
  const supposed = queens.map((queen, index): Mark => ({ kind: 'hint', squares: [queen], text: `${index || '?'}` }));
  const attacks = because.slice(forced.length).map((victim): Mark => {
    const attacker = queens.find((queen) => validate({ size, queens: [queen, victim] }).status === 'conflict');
    return { kind: 'attack', squares: [attacker as Square, victim] };
  });
  const more = { words, marks: [...supposed, ...attacks, frames] };
  if (rule === 'empties-line') return firstStep(`${look} Could one queen attack all its free squares?`, frames, more);
  return firstStep(`Suppose a queen on ${wording.square(square)}. What would she force?`, supposed[0] as Mark, more);
}

function frameOf(line: Deduction['line'], size: number): Mark {
  const at = (place: number): Square => ('row' in line ? [line.row, place] : [place, line.column]);
  return { kind: 'highlight', squares: Array.from({ length: size }, (_, place) => at(place)) };
}
