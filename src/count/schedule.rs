//! Shares the units of a plan out in batches, and adds up what comes back.

use std::ops::Range;
use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::board::square::Square;
use crate::board::symmetry::Symmetry;
use crate::count::counter::Counter;
use crate::count::cut::{Measure, Units};
use crate::count::pace::Pace;
use crate::count::plan::Plan;
use crate::count::tally::Tally;

/// Work on no more free rows than this ends before a second worker could start.
const FREE_ROWS_FOR_ONE_WORKER: u32 = 12;

/// How far a query has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1. It never falls.
    pub fraction: f64,
    /// The solutions counted so far.
    pub counted: u128,
    /// An estimate, once there is one.
    pub seconds_left: Option<f64>,
}

/// Where a plan stands among those of one query.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outlook {
    /// The progress when it began.
    pub before: Progress,
    /// The fraction when it will end.
    pub fraction_after: f64,
    /// The work that should follow it, as a multiple of its own.
    pub work_after: f64,
}

/// As a job, it counts all the units that are left on this thread.
pub(crate) struct Schedule {
    pub plan: Plan,
    pub tally: Tally,
    /// The details of the batches so far: added up, or for keys, joined.
    pub details: Vec<u64>,
    pub outlook: Outlook,
    pace: Pace,
    own_batch: Option<(Box<Counter>, Range<u64>)>,
}

impl Schedule {
    pub fn new(plan: Plan) -> Self {
        let outlook = Outlook { fraction_after: 1.0, ..Outlook::default() };
        Self { tally: Tally::new(&plan), plan, details: Vec::new(), outlook, pace: Pace::new(1, 0.0), own_batch: None }
    }

    /// Prepares for batches of about `batch_seconds`, and says how many of the workers can be of use.
    pub fn share(&mut self, workers: u32, batch_seconds: f64) -> u32 {
        let workers = if self.is_small() { 1 } else { self.units_left().min(workers.into()).max(1) as u32 };
        self.pace = Pace::new(workers, batch_seconds);
        workers
    }

    fn is_small(&self) -> bool {
        self.plan.position().free_rows() <= FREE_ROWS_FOR_ONE_WORKER
    }

    fn units_left(&self) -> u64 {
        self.tally.units() - self.tally.units_done()
    }

    pub fn claim(&mut self) -> Option<Range<u64>> {
        let is_brief = self.is_small() && !matches!(self.plan.cut.units, Units::Tree(_));
        self.tally.claim(if is_brief { u64::MAX } else { self.pace.batch(self.units_left()) })
    }

    /// Takes in a batch that was claimed, once.
    pub fn record(&mut self, units: Range<u64>, sum: u128, details: Vec<u64>, seconds: f64) {
        self.pace.record(units.end - units.start, seconds);
        self.tally.record(units, sum);
        if self.details.is_empty() {
            self.details = details;
        } else if self.plan.measure == Measure::Keys {
            self.details.extend(details);
        } else {
            self.details.iter_mut().zip(details).for_each(|(total, part)| *total += part);
        }
    }

    /// The solutions counted so far.
    pub fn solutions(&self) -> u128 {
        self.plan.solutions(self.tally.sum())
    }

    /// For a finished plan of heat, the solutions with a queen on a square.
    pub fn heat(&self, square: Square) -> u128 {
        let position = self.plan.position();
        let size = position.size().get();
        let sum = |square: Square| {
            self.details.get((square.row * size + square.column) as usize).map_or(0, |&sum| sum.into())
        };
        if self.plan.cut.is_symmetric() {
            Symmetry::all().map(|symmetry| sum(symmetry.square(square, size - 1))).sum::<u128>() / 8
        } else if position.queens().contains(&square) {
            self.solutions()
        } else {
            sum(square)
        }
    }

    pub fn progress(&self) -> Progress {
        let Outlook { before, fraction_after, work_after } = self.outlook;
        let (units, left) = (self.tally.units() as f64, self.units_left() as f64);
        Progress {
            fraction: before.fraction + (fraction_after - before.fraction) * (units - left) / units.max(1.0),
            counted: before.counted + if self.plan.measure == Measure::Any { 0 } else { self.solutions() },
            seconds_left: self.pace.seconds_for(left + work_after * units),
        }
    }
}

impl Job for Schedule {
    type Output = ();

    fn step(&mut self) -> Poll<()> {
        if let Some((counter, units)) = &mut self.own_batch {
            let (sum, units) = (ready!(counter.step()), units.clone());
            let details = std::mem::take(&mut counter.details);
            self.own_batch = None;
            self.record(units, sum, details, 0.0);
        }
        let Some(units) = self.tally.claim(u64::MAX) else { return Poll::Ready(()) };
        let mut counter = Box::new(Counter::new(&self.plan));
        counter.assign(units.clone());
        self.own_batch = Some((counter, units));
        Poll::Pending
    }
}
