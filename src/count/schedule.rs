//! Hands out the units of a plan in batches, and adds up what comes back.
//!
//! This is the only way by which units reach whatever counts them: native threads, web workers or the calling thread.
//! Each of those *workers* claims a range of units, counts it, and records the [`Batch`]. Batches may come back in any
//! order. A GPU claims units too, but its sums pass through the [`Ledger`], which has the workers check them.

use std::ops::Range;
use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::board::square::Square;
use crate::board::symmetry::Symmetry;
use crate::count::counter::Counter;
use crate::count::gpu::ledger::Ledger;
use crate::count::pace::Pace;
use crate::count::plan::{Measure, Plan};
use crate::count::tally::Tally;

/// Work on no more free rows than this ends before a second worker could start.
const FREE_ROWS_FOR_ONE_WORKER: u32 = 12;

/// How far a query has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"), tsify(rename = "QueryProgress", missing_as_null))]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1. It falls only if the sums of a faulty GPU are withdrawn.
    pub fraction: f64,
    /// The solutions counted so far.
    pub counted: u128,
    /// An estimate, once there is one.
    pub seconds_left: Option<f64>,
    /// How a lack of memory holds the threads back, if it does. It needs the feature `threads`.
    #[cfg(feature = "threads")]
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub shortage: Option<crate::count::memory::Shortage>,
}

/// A range of units, and what was found in them.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Batch {
    pub units: Range<u64>,
    pub sum: u128,
    /// What the plan's [`Measure`] asks for beside the sum.
    pub details: Vec<u64>,
}

/// A plan that is being counted. As a job, it counts all the units that are left on the calling thread.
pub(crate) struct Schedule {
    pub plan: Plan,
    pub tally: Tally,
    pub ledger: Ledger,
    pub pace: Pace,
    /// The details of the batches so far: added up, or for keys, joined.
    pub details: Vec<u64>,
    /// The progress that earlier plans of the same query made.
    pub before: Progress,
    /// The fraction of the query that will be done when this plan is.
    pub fraction_after: f64,
    /// The work that should follow this plan, as a multiple of its own.
    pub work_after: f64,
    /// The counter of the calling thread, while it holds a claim.
    counter: Option<Box<Counter>>,
}

impl Schedule {
    /// A schedule of all the units of a plan, with no other plan before or after it.
    pub fn new(plan: Plan) -> Self {
        let (tally, ledger, pace) = (Tally::new(&plan), Ledger::new(), Pace::new(1, None));
        let (details, before) = Default::default();
        Self { plan, tally, ledger, pace, details, before, fraction_after: 1.0, work_after: 0.0, counter: None }
    }

    /// Offers so many workers, and says how many of them the schedule can keep busy. A batch should take
    /// `batch_seconds`: long enough that handing it over costs little.
    pub fn share(&mut self, workers: u32, batch_seconds: f64) -> u32 {
        self.pace = if self.plan.position().free_rows() > FREE_ROWS_FOR_ONE_WORKER {
            Pace::new(self.units_left().min(workers.into()).max(1) as u32, Some(batch_seconds))
        } else {
            // Even with so few free rows, the search can take long enough to need reports of progress.
            Pace::new(1, self.plan.units.are_searched().then_some(batch_seconds))
        };
        self.pace.workers
    }

    /// The next units for a worker, or `None` if there are none for it now.
    pub fn claim(&mut self) -> Option<Range<u64>> {
        if let Some(unit) = self.ledger.for_cpu.pop() {
            return Some(unit..unit + 1);
        }
        self.ledger.shares_with_cpu().then(|| self.tally.claim(self.pace.batch_length(self.units_left())))?
    }

    /// Takes in a batch that a worker claimed, and counted in so many seconds.
    pub fn record(&mut self, batch: Batch, seconds: f64) {
        self.pace.record(batch.units.end - batch.units.start, seconds);
        if self.ledger.compare(&batch, &self.plan, &mut self.tally) {
            return;
        }
        let Batch { units, sum, details } = batch;
        self.tally.record(units, sum);
        if self.details.is_empty() {
            self.details = details;
        } else if self.plan.measure == Measure::Keys {
            self.details.extend(details);
        } else {
            self.details.iter_mut().zip(details).for_each(|(total, part)| *total += part);
        }
    }

    /// The units that are not recorded yet, whether they are claimed or not.
    pub fn units_left(&self) -> u64 {
        self.tally.units() - self.tally.units_done()
    }

    /// The progress of the whole query, with the time that is left at the pace of the CPU and of any GPUs.
    pub fn progress(&self) -> Progress {
        let Self { before, fraction_after, work_after, .. } = *self;
        let (units, left) = (self.tally.units() as f64, self.units_left() as f64);
        let workers = if self.ledger.shares_with_cpu() { self.pace.workers } else { 0 };
        let speed = self.pace.speed_of_one().unwrap_or(0.0) * f64::from(workers) + self.ledger.speed();
        Progress {
            fraction: before.fraction + (fraction_after - before.fraction) * (units - left) / units.max(1.0),
            counted: before.counted + if self.plan.measure == Measure::Any { 0 } else { self.solutions() },
            seconds_left: (speed > 0.0).then(|| (left + work_after * units) / speed),
            ..Progress::default()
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
        if self.plan.units.are_symmetric() {
            Symmetry::all().map(|symmetry| sum(symmetry.square(square, size - 1))).sum::<u128>() / 8
        } else if position.queens().contains(&square) {
            self.solutions()
        } else {
            sum(square)
        }
    }
}

impl Job for Schedule {
    type Output = ();

    fn step(&mut self) -> Poll<()> {
        if let Some(counter) = &mut self.counter {
            ready!(counter.step());
            let batch = counter.take_batch();
            self.record(batch, 0.0);
            self.counter = None;
        }
        // This thread has no clock, and takes all that is left as one batch.
        self.pace = Pace::new(1, None);
        let Some(units) = self.claim() else { return Poll::Ready(()) };
        self.counter.insert(Box::new(Counter::new(&self.plan))).assign(units);
        Poll::Pending
    }
}
