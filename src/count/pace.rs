//! How fast a taker counts. That sizes its batches, and gives an estimate of the time left.

use crate::count::schedule::{Batch, Schedule};

/// Work on no more free rows than this ends before a second worker could start.
const FREE_ROWS_FOR_ONE_WORKER: u32 = 12;
/// Older timings fade over about this much of a worker's time, or this many units if that is longer.
const MEMORY_SECONDS: f64 = 5.0;
const MEMORY_UNITS: f64 = 200.0;
/// Each worker's first batches wait for it to start and for its code to be optimised, so later ones replace them.
const COLD_BATCHES: f64 = 3.0;
/// An estimate needs this much of each worker's time.
const LEAST_TIMED_SECONDS: f64 = 0.1;
/// Towards the end batches shrink, down to this part of their usual time.
const SHORTEST_BATCH: f64 = 1.0 / 16.0;
/// A batch has at most this many times the units that were timed, since a few cheap ones say little about the next.
const GROWTH: f64 = 8.0;

/// The pace of some workers that are alike. It has no clock: the taker says how long each batch took.
pub(crate) struct Pace {
    workers: f64,
    batch_seconds: f64,
    /// The units of recent batches, and the time that they took.
    units: f64,
    seconds: f64,
    batches: f64,
}

impl Pace {
    /// One worker that claims all it can, and needs no timings.
    pub const ALL_AT_ONCE: Self =
        Self { workers: 1.0, batch_seconds: f64::INFINITY, units: 0.0, seconds: 0.0, batches: 0.0 };

    /// Uses as many of the workers as the schedule can keep busy. A batch should take `batch_seconds`: long enough that
    /// handing it over costs little.
    pub fn new(schedule: &Schedule, workers: u32, batch_seconds: f64) -> Self {
        if schedule.plan.position().free_rows() > FREE_ROWS_FOR_ONE_WORKER {
            let workers = schedule.units_left().min(workers.into()).max(1) as f64;
            Self { workers, batch_seconds, ..Self::ALL_AT_ONCE }
        } else if schedule.plan.units.are_searched() {
            // Even with so few free rows, the search can take long enough to need reports of progress.
            Self { batch_seconds, ..Self::ALL_AT_ONCE }
        } else {
            Self::ALL_AT_ONCE
        }
    }

    /// The number of batches to keep in flight.
    pub fn workers(&self) -> u32 {
        self.workers as u32
    }

    /// Notes how long one worker took over a batch.
    pub fn record(&mut self, batch: &Batch, seconds: f64) {
        let units = (batch.units.end - batch.units.start) as f64;
        // Fading follows a device that heats up or takes on other work.
        let age = (seconds / MEMORY_SECONDS).min(units / MEMORY_UNITS) / self.workers;
        let kept = if self.is_warm() { 1.0 / (1.0 + age) } else { 0.0 };
        self.units = self.units * kept + units;
        self.seconds = self.seconds * kept + seconds;
        self.batches += 1.0;
    }

    /// Batches grow as timings come in, and shrink near the end so that all workers finish together.
    pub fn batch_length(&self, units_left: u64) -> u64 {
        if self.batch_seconds.is_infinite() {
            return units_left;
        }
        // A coarse clock may say that a batch took no time.
        let on_time = self.batch_seconds * self.units / self.seconds.max(self.batch_seconds / 500.0);
        let fair_share = units_left as f64 / (2.0 * self.workers);
        on_time.min(fair_share.max(on_time * SHORTEST_BATCH)).min(GROWTH * self.units) as u64
    }

    /// The units that one worker counts in a second, once that is known.
    pub fn speed_of_one(&self) -> Option<f64> {
        let is_known = self.is_warm() && self.seconds >= LEAST_TIMED_SECONDS * self.workers;
        is_known.then(|| self.units / self.seconds)
    }

    fn is_warm(&self) -> bool {
        self.batches > COLD_BATCHES * self.workers
    }
}
