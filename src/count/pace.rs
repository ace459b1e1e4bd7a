//! How fast the workers count. That sizes their batches, and gives an estimate of the time left.

/// Older timings fade over about this much of a worker's time, or this many units if that is longer.
pub(crate) const MEMORY_SECONDS: f64 = 5.0;
const MEMORY_UNITS: f64 = 200.0;
/// Each worker's first batches wait for it to start and for its code to be optimised, so later ones replace them.
const COLD_BATCHES: f64 = 3.0;
/// An estimate needs this much of each worker's time.
const LEAST_TIMED_SECONDS: f64 = 0.1;
/// Towards the end batches shrink, down to this part of their usual time.
const SHORTEST_BATCH: f64 = 1.0 / 16.0;
/// A batch has at most this many times the units that were timed, since a few cheap ones say little about the next.
const GROWTH: f64 = 8.0;

/// Some work, and the time that it took.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rate {
    pub work: f64,
    pub seconds: f64,
}

impl Rate {
    /// Adds a timing, and keeps this share of the earlier ones.
    pub fn add(&mut self, work: f64, seconds: f64, kept: f64) {
        *self = Self { work: self.work * kept + work, seconds: self.seconds * kept + seconds };
    }

    pub fn per_second(self) -> f64 {
        // A coarse clock may say that no time has passed.
        self.work / self.seconds.max(1e-6)
    }
}

/// The pace of some workers that are alike. It has no clock: it is told how long each batch took.
pub(crate) struct Pace {
    pub workers: u32,
    /// The time that a batch should take. With `None`, one batch has all the units.
    batch_seconds: Option<f64>,
    /// The units of recent batches.
    units: Rate,
    batches: f64,
}

impl Pace {
    pub fn new(workers: u32, batch_seconds: Option<f64>) -> Self {
        Self { workers, batch_seconds, units: Rate::default(), batches: 0.0 }
    }

    /// Notes how long one worker took over a batch of so many units.
    pub fn record(&mut self, units: u64, seconds: f64) {
        // Fading follows a device that heats up or takes on other work.
        let age = (seconds / MEMORY_SECONDS).min(units as f64 / MEMORY_UNITS) / f64::from(self.workers);
        self.units.add(units as f64, seconds, if self.is_warm() { 1.0 / (1.0 + age) } else { 0.0 });
        self.batches += 1.0;
    }

    /// Batches grow as timings come in, and shrink near the end so that all workers finish together.
    pub fn batch_length(&self, units_left: u64) -> u64 {
        let Some(batch_seconds) = self.batch_seconds else { return units_left };
        let on_time = batch_seconds * self.units.per_second();
        let fair_share = units_left as f64 / (2.0 * f64::from(self.workers));
        on_time.min(fair_share.max(on_time * SHORTEST_BATCH)).min(GROWTH * self.units.work) as u64
    }

    /// The units that one worker counts in a second, once that is known.
    pub fn speed_of_one(&self) -> Option<f64> {
        let is_known = self.is_warm() && self.units.seconds >= LEAST_TIMED_SECONDS * f64::from(self.workers);
        is_known.then(|| self.units.per_second())
    }

    fn is_warm(&self) -> bool {
        self.batches > COLD_BATCHES * f64::from(self.workers)
    }
}
