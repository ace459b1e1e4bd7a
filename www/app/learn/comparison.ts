// What Compare measures, and how it spells the results. It needs no browser.

import { type Method, replay } from 'nqueens-wasm';
import { grouped } from '../words.js';
import { isLocal, METHODS, TITLES } from './methods.js';

/** A tree search is given up after this many placements. */
export const MOST_PLACEMENTS = 1_000_000;
/** A local search is run with each seed below this. */
const RUNS = 1000;
/** As in Russell and Norvig's experiment. */
const SIDEWAYS = 100;
const STEPS_PER_SEEK = 10_000;

/** A method with its settings: one column of the table. */
export interface Variant {
  title: string;
  method: Method;
  sideways: number;
}

/** A tree search gives the first two numbers, and a local search the others. */
export interface Result {
  /** The placements up to the first solution. Absent if there is none, or the search was given up before it. */
  first?: number;
  /** The placements of the whole search. Absent if it was given up. */
  all?: number;
  /** The runs that ended each way, and the sums of their moves. */
  solved?: number;
  stuck?: number;
  solvedMoves?: number;
  stuckMoves?: number;
}

export interface Row {
  variant: Variant;
  size: number;
  result: Result;
}

export function variants(local: boolean): Variant[] {
  return METHODS.filter((method) => isLocal(method) === local).flatMap((method) => [
    { title: TITLES[method], method, sideways: 0 },
    ...(method === 'hill-climbing' ? [{ title: `With ${SIDEWAYS} sideways moves`, method, sideways: SIDEWAYS }] : []),
  ]);
}

/** From size 4, and further apart as they grow. */
export function sizesUpTo(largest: number): number[] {
  return [...[4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 32, 48].filter((size) => size < largest), largest];
}

/** A job for a worker. */
export function runVariant({ variant, size }: Omit<Row, 'result'>): Result {
  return isLocal(variant.method) ? searchLocally(size, variant) : searchTree(size, variant);
}

function searchTree(size: number, { method }: Variant): Result {
  const run = replay(size, { method });
  const result: Result = {};
  for (let now = run.seek(0); now.placed <= MOST_PLACEMENTS; now = run.seek(Infinity, STEPS_PER_SEEK)) {
    if (now.solutions > 0) result.first ??= now.placed;
    if (now.isOver) {
      result.all = now.placed;
      break;
    }
  }
  run.close();
  return result;
}

function searchLocally(size: number, { method, sideways }: Variant): Result {
  const result = { solved: 0, stuck: 0, solvedMoves: 0, stuckMoves: 0 };
  for (let seed = 0; seed < RUNS; seed++) {
    const run = replay(size, { method, seed, sideways });
    const { solutions, moves } = run.seek(Infinity);
    run.close();
    const ending = solutions > 0 ? 'solved' : 'stuck';
    result[ending]++;
    result[`${ending}Moves`] += moves;
  }
  return result;
}

interface MeasureDefinition {
  local: boolean;
  caption: string;
  /** The caption of the plot, if that shows less than the table. */
  plotted?: string;
  /** What is plotted, if there is anything. */
  value(result: Result): number | undefined;
  cell(result: Result): string;
}

const mean = (moves = 0, runs = 0): number | undefined => (runs > 0 ? moves / runs : undefined);
const rounded = (moves: number | undefined): string =>
  moves === undefined ? '–' : moves < 99.95 ? moves.toFixed(1) : grouped(Math.round(moves));
const placements = (number: number | undefined): string =>
  number === undefined ? `over ${grouped(MOST_PLACEMENTS)}` : grouped(number);

export const MEASURES = {
  first: {
    local: false,
    caption: 'Queens placed to find the first solution',
    value: ({ first }) => first,
    cell: ({ first, all }) => (first === undefined && all !== undefined ? 'no solution' : placements(first)),
  },
  all: {
    local: false,
    caption: 'Queens placed to find every solution',
    value: ({ all }) => all,
    cell: ({ all }) => placements(all),
  },
  solved: {
    local: true,
    caption: `How many of ${grouped(RUNS)} runs from random boards find a solution`,
    value: ({ solved = 0 }) => (100 * solved) / RUNS,
    cell: ({ solved = 0 }) => `${((100 * solved) / RUNS).toFixed(1)}%`,
  },
  moves: {
    local: true,
    caption: 'Average moves in a run that finds a solution (and in one that gets stuck)',
    plotted: 'Average moves in a run that finds a solution',
    value: ({ solvedMoves, solved }) => mean(solvedMoves, solved),
    cell: ({ solvedMoves, solved, stuckMoves, stuck }) =>
      `${rounded(mean(solvedMoves, solved))} (${rounded(mean(stuckMoves, stuck))})`,
  },
} satisfies Record<string, MeasureDefinition>;

export type Measure = keyof typeof MEASURES;

/** A line for each method and size, with both measures of tree searches or of local ones. An absent number is left empty. */
export function toCsv(rows: Row[], local: boolean): string {
  const heading = local
    ? 'method,sideways,size,runs,solved,mean_moves_solved,mean_moves_stuck'
    : 'method,size,placements_to_first_solution,placements_to_all_solutions,given_up_after_placements';
  const lines = rows.map(({ variant: { method, sideways }, size, result }) => {
    const means = [mean(result.solvedMoves, result.solved), mean(result.stuckMoves, result.stuck)];
    return local
      ? [method, sideways, size, RUNS, result.solved, ...means.map((moves) => moves?.toFixed(2))].join()
      : [method, size, result.first, result.all, result.all === undefined ? MOST_PLACEMENTS : ''].join();
  });
  return `${[heading, ...lines].join('\r\n')}\r\n`;
}
