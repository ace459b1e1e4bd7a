//! Counts ranges of units on one thread.

use std::ops::Range;
use std::task::Poll;

use super::plan::{Cut, Unit};
use super::turns::Turns;
use crate::{Job, Plan};

/// Counts the units of a [`Plan`]. It keeps its tables and buffers between ranges, so give each thread one for good.
///
/// ```
/// use nqueens::{Counter, Job, Plan, Position, Size};
/// let plan = Plan::all(Position::empty(Size::new(12)?))?;
/// let (mut counter, middle) = (Counter::new(&plan), plan.units() / 2);
/// let sum = counter.assign(0..middle).finish() + counter.assign(middle..plan.units()).finish();
/// assert_eq!(plan.solutions(sum), 14_200);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Counter {
    plan: Plan,
    waiting: Range<u64>,
    current: Option<Box<dyn Job<Output = u128> + Send>>,
    sum: u128,
}

impl Counter {
    /// A counter with nothing to count yet.
    pub fn new(plan: &Plan) -> Self {
        Self { plan: plan.clone(), waiting: 0..0, current: None, sum: 0 }
    }

    /// Makes the sum of these units the counter's job, in place of any unfinished one. Units past the last are empty.
    pub fn assign(&mut self, units: Range<u64>) -> &mut Self {
        (self.waiting, self.current, self.sum) = (units.start..units.end.min(self.plan.units()), None, 0);
        self
    }

    fn start(&mut self, index: u64) -> Box<dyn Job<Output = u128> + Send> {
        match (self.plan.unit(index), &self.plan.cut) {
            (Unit::OfCut(unit), Cut::Branches(branches)) => Box::new(branches.count(unit)),
            (Unit::OfTurns(unit), _) => Box::new(Turns::new(self.plan.position().size().get(), unit)),
        }
    }
}

impl Job for Counter {
    type Output = u128;

    fn step(&mut self) -> Poll<u128> {
        let mut job = match self.current.take() {
            Some(job) => job,
            None => match self.waiting.next() {
                Some(index) => self.start(index),
                None => return Poll::Ready(self.sum),
            },
        };
        match job.step() {
            Poll::Ready(sum) => self.sum += sum,
            Poll::Pending => self.current = Some(job),
        }
        Poll::Pending
    }
}
