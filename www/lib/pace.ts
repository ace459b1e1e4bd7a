// How fast a count is going: sizes its batches and estimates the time left.

/** Long enough that messages cost little, and short enough for smooth progress. */
const BATCH_MILLISECONDS = 50;
/** Older timings fade over about this much of a lane's time, or this many units if that is longer. */
const MEMORY_MILLISECONDS = 5000;
const MEMORY_UNITS = 200;
/**
 * Each lane's first batches wait for a worker to start and for its code to be optimised, so later ones replace them.
 */
const COLD_BATCHES = 3;
/** An estimate needs this much of each lane's time. */
const TELLING_MILLISECONDS = 100;

export class Pace {
  readonly #lanes: number;
  #units = 0;
  #milliseconds = 0;
  #batches = 0;

  constructor(lanes: number) {
    this.#lanes = lanes;
  }

  /** Notes how long one lane took over a batch. */
  record(units: number, milliseconds: number): void {
    // Fading follows a device that heats up or takes on other work.
    const age = Math.min(milliseconds / MEMORY_MILLISECONDS, units / MEMORY_UNITS) / this.#lanes;
    const kept = this.#isWarm() ? Math.exp(-age) : 0;
    this.#units = this.#units * kept + units;
    this.#milliseconds = this.#milliseconds * kept + milliseconds;
    this.#batches++;
  }

  /** Batches grow from one unit as timings come in, and shrink near the end so that all lanes finish together. */
  batchSize(unitsLeft: number): number {
    const onTime = (BATCH_MILLISECONDS * this.#units) / Math.max(this.#milliseconds, 1);
    return Math.max(1, Math.floor(Math.min(onTime, 4 * this.#units, unitsLeft / (2 * this.#lanes))));
  }

  secondsFor(units: number): number | null {
    if (units === 0) return 0;
    const tells = this.#isWarm() && this.#milliseconds >= TELLING_MILLISECONDS * this.#lanes;
    return tells ? (units * this.#milliseconds) / this.#units / this.#lanes / 1000 : null;
  }

  #isWarm(): boolean {
    return this.#batches > COLD_BATCHES * this.#lanes;
  }
}
