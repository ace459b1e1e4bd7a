// `solve` against the better of OR-Tools CP-SAT and CaDiCaL, on a file of instances.

import { ok, strictEqual } from 'node:assert';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { count, isValid, type Position, type Square, solveSync } from 'nqueens-wasm';
import { figure, geometricMean, interleave, type Row, speedUp, time } from '../measure.js';

/** One line of the file. The seconds were recorded elsewhere, and are `null` where the solver did not finish. */
interface Instance {
  name: string;
  n: number;
  queens: Square[];
  blocked: Square[];
  satisfiable: boolean;
  count?: number;
  cpsat_s: number | null;
  cadical_s: number | null;
}

const FILE = process.env.NQUEENS_INSTANCES ?? '../shared/data/completion.jsonl';
const PYTHON = process.env.NQUEENS_PYTHON ?? 'python3';
const DRIVER = fileURLToPath(new URL('peers.py', import.meta.url));
const LEAST_SECONDS = 0.01;
/** The peers are stopped after this many times their recorded best, which then counts as their time. */
const PATIENCE = 4;

const positionOf = ({ n, queens, blocked }: Instance): Position => ({ size: n, queens, blocked });
const recorded = ({ cpsat_s, cadical_s }: Instance): number => Math.min(cpsat_s ?? Infinity, cadical_s ?? Infinity);

export function checkSolution(solution: number[] | null, { size, queens, blocked }: Position): void {
  ok(solution?.length === size && isValid(solution));
  ok(queens.every(([row, column]) => solution[row] === column));
  ok(blocked.every(([row, column]) => solution[row] !== column));
}

async function checkAnswer(instance: Instance): Promise<void> {
  const solution = solveSync(positionOf(instance));
  strictEqual(solution !== null, instance.satisfiable, instance.name);
  if (solution) checkSolution(solution, positionOf(instance));
  if (instance.count !== undefined)
    strictEqual(await count(positionOf(instance)), BigInt(instance.count), instance.name);
}

/** The seconds of the best peer. The likely winner runs first, and the others are stopped once they have lost. */
function runPeers(instance: Instance): number {
  const input = JSON.stringify(positionOf(instance));
  const peers = instance.cadical_s === recorded(instance) ? ['cadical', 'cpsat'] : ['cpsat', 'cadical'];
  let best = Math.min(PATIENCE * recorded(instance), 30);
  for (const peer of [...peers, 'cpsat-lp']) {
    const result = JSON.parse(execFileSync(PYTHON, [DRIVER, peer, String(best)], { input, encoding: 'utf8' }));
    if (result === null) continue;
    strictEqual(result.satisfiable, instance.satisfiable, `${peer} on ${instance.name}`);
    best = Math.min(best, result.seconds);
  }
  return best;
}

function summary(peers: string, ratios: number[]): Row {
  const [mean, least] = [geometricMean(ratios), Math.min(...ratios)];
  return {
    measure: `\`solve\` against the better of CP-SAT and CaDiCaL ${peers}, on the ${ratios.length} instances where that is over 10 ms`,
    result: `${figure(mean)}× as a geometric mean, and at least ${figure(least)}×`,
    target: '10× (goal: 30×), and slower on none',
    met: mean >= 10 && least >= 1,
  };
}

export async function* againstGeneralSolvers(): AsyncIterable<Row> {
  if (!existsSync(FILE)) {
    yield { measure: 'Hard instances', result: `not run: there is no ${FILE}; name such a file in NQUEENS_INSTANCES` };
    return;
  }
  const lines = readFileSync(FILE, 'utf8').trim().split('\n');
  const instances = lines.map((line): Instance => JSON.parse(line));
  for (const instance of instances) await checkAnswer(instance);
  yield { measure: 'Instances with the right answer', result: `all ${instances.length}` };

  const live = spawnSync(PYTHON, ['-c', 'import ortools, pysat']).status === 0;
  const ratios = { live: [] as number[], recorded: [] as number[] };
  for (const instance of instances.filter((instance) => PATIENCE * recorded(instance) > LEAST_SECONDS)) {
    const { ours } = await interleave(5, { ours: () => time(() => solveSync(positionOf(instance))) });
    if (recorded(instance) > LEAST_SECONDS) ratios.recorded.push(recorded(instance) / ours);
    const theirs = live ? runPeers(instance) : recorded(instance);
    if (theirs <= LEAST_SECONDS) continue;
    ratios.live.push(theirs / ours);
    yield { measure: instance.name, result: speedUp(ours, theirs), target: 'not slower', met: ours <= theirs };
  }
  const remedy = 'pip install ortools python-sat, and name that Python in NQUEENS_PYTHON';
  yield live
    ? summary('in this run', ratios.live)
    : { measure: 'CP-SAT and CaDiCaL', result: `not run, so the times above are the file's: ${remedy}` };
  yield summary('as recorded in the file, in another run', ratios.recorded);
}
