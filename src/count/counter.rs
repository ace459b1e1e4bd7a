//! Counts ranges of units on one thread.

use std::ops::Range;
use std::task::{Poll, ready};

use crate::base::debug::debug_by_name;
use crate::base::job::Job;
use crate::count::gather::Gatherer;
use crate::count::halves::meeting::UnitCounter;
use crate::count::plan::{Measure, Plan};
use crate::count::rotations::{Fixed, Rotations};
use crate::count::schedule::Batch;
use crate::count::scheme::Units;
use crate::count::tree::UnitSearch;
use crate::search::portfolio::Portfolio;

/// Counts the units of a [`Plan`]. It keeps its tables and buffers between ranges, so a thread should reuse one.
///
/// ```
/// use nqueens::{Counter, Job, Plan, Position, Size};
/// let plan = Plan::fastest(Position::empty(Size::new(12)?))?;
/// let (mut counter, middle) = (Counter::new(&plan), plan.units() / 2);
/// let sum = counter.assign(0..middle).finish() + counter.assign(middle..plan.units()).finish();
/// assert_eq!(plan.solutions(sum), 14_200);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Counter {
    plan: Plan,
    waiting: Range<u64>,
    current: Current,
    /// Made for the first unit of halves, and kept for its buffers.
    halves: Option<Box<dyn UnitCounter>>,
    /// It stands in for `halves` where the plan needs the solutions themselves, and not only their number.
    gatherer: Option<Gatherer>,
    /// The units that were assigned last, and what has been found in them so far.
    batch: Batch,
}

debug_by_name!(Counter);

/// The unit that is being counted.
enum Current {
    /// It took one step or none, and has this sum.
    Done(u64),
    /// It is in the counter of halves.
    Counting,
    Searching(UnitSearch),
    Solving(Box<Portfolio>),
    Rotating(Rotations),
}

impl Counter {
    /// A counter with nothing to count yet.
    pub fn new(plan: &Plan) -> Self {
        let (plan, gatherer) = (plan.clone(), Gatherer::new(plan));
        Self { plan, waiting: 0..0, current: Current::Done(0), halves: None, gatherer, batch: Batch::default() }
    }

    /// Makes the sum of these units the counter's job, in place of any unfinished one. Units past the last are empty.
    pub fn assign(&mut self, units: Range<u64>) -> &mut Self {
        let details = match self.plan.measure {
            Measure::Heat => self.plan.position().size().as_usize().pow(2),
            Measure::Classes => 2,
            _ => 0,
        };
        (self.waiting, self.current) = (units.start..units.end.min(self.plan.units()), Current::Done(0));
        self.batch = Batch { units, sum: 0, details: vec![0; details] };
        self
    }

    /// What was found, once the job is finished.
    pub(crate) fn take_batch(&mut self) -> Batch {
        std::mem::take(&mut self.batch)
    }

    fn start(&mut self, index: u64) -> Current {
        let number = self.plan.unit_number(index);
        if let Some(number) = number.checked_sub(self.plan.units.len()) {
            return Current::Rotating(Rotations::new(self.plan.position().size().get(), number));
        }
        if let Units::Tree(tree) = &self.plan.units {
            return match self.plan.measure {
                Measure::Any => tree.solve().map_or(Current::Done(0), Current::Solving),
                _ => Current::Searching(tree.search(number)),
            };
        }
        let Some(unit) = self.plan.units.halves(number) else { return Current::Done(0) };
        if let Some(gatherer) = &mut self.gatherer {
            return Current::Done(gatherer.gather(&unit, &mut self.batch.details));
        }
        self.halves.get_or_insert_with(|| self.plan.kernel.counter(self.plan.most_rows)).set(unit);
        Current::Counting
    }
}

impl Job for Counter {
    type Output = u128;

    fn step(&mut self) -> Poll<u128> {
        let Batch { sum, details, .. } = &mut self.batch;
        *sum += match &mut self.current {
            &mut Current::Done(sum) => sum.into(),
            Current::Counting => ready!(self.halves.as_mut().expect("it was given the unit").step()),
            Current::Searching(search) => {
                let heat = if self.plan.measure == Measure::Heat { &mut details[..] } else { &mut [] };
                ready!(search.step(self.plan.position().size().as_usize(), heat)).into()
            }
            Current::Solving(portfolio) => ready!(portfolio.step()).is_some().into(),
            Current::Rotating(rotations) => {
                let Fixed { half_turn, quarter_turn } = ready!(rotations.step());
                details[0] += half_turn;
                details[1] += quarter_turn;
                (half_turn + 2 * quarter_turn).into()
            }
        };
        let Some(index) = self.waiting.next() else {
            self.current = Current::Done(0);
            return Poll::Ready(*sum);
        };
        self.current = self.start(index);
        Poll::Pending
    }
}
