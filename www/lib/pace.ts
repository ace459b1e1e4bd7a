// How fast a count is going: sizes its batches and estimates the time left.

/** Long enough that messages cost little, and short enough for smooth progress. */
const BATCH_MILLISECONDS = 50;
/** Older timings fade over about this much of a lane's time, or this many units if that is longer. */
const MEMORY_MILLISECONDS = 5000;
const MEMORY_UNITS = 200;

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
    // Fading forgets the start-up of workers, and follows a device that heats up or takes on other work.
    const kept = Math.exp(-Math.min(milliseconds / (MEMORY_MILLISECONDS * this.#lanes), units / MEMORY_UNITS));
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
    const warm = this.#batches > 3 * this.#lanes || this.#milliseconds > 1000;
    return warm ? (units * this.#milliseconds) / this.#units / this.#lanes / 1000 : null;
  }
}
