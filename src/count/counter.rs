//! Counts ranges of units on one thread.

use std::ops::Range;
use std::task::{Poll, ready};

use crate::base::debug::debug_by_name;
use crate::base::error::{Error, Result};
use crate::base::job::Job;
use crate::base::limits;
use crate::base::wording::Grouped;
use crate::board::position::Position;
use crate::count::cut::{Measure, Units};
use crate::count::gather::Gatherer;
use crate::count::halves::meeting::UnitCounter;
use crate::count::halves::unit::Unit;
use crate::count::halves::unit_counter;
use crate::count::plan::{Plan, UnitNumber};
use crate::count::rotations::{Fixed, Rotations};
use crate::count::tree::UnitSearch;
use crate::search::portfolio::Portfolio;

/// Counts the units of a [`Plan`]. It keeps its tables and buffers between ranges, so give each thread one for good.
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
    /// In its place, where the solutions of the halves have to be found.
    gatherer: Option<Gatherer>,
    sum: u128,
    /// What the plan measures beside the sum, for the units that were assigned last.
    pub(crate) details: Vec<u64>,
}

debug_by_name!(Counter);

/// The unit that is being counted.
enum Current {
    Empty,
    Counting,
    Gathering(Box<Unit>),
    Searching(UnitSearch),
    Solving(Box<Portfolio>),
    Rotating(Rotations),
}

impl Counter {
    /// A counter with nothing to count yet.
    pub fn new(plan: &Plan) -> Self {
        let has_halves = !matches!(plan.cut.units, Units::Tree(_));
        let gatherer =
            if has_halves { Gatherer::new(plan.position(), plan.measure, &plan.cut, plan.kernel) } else { None };
        let (plan, details) = (plan.clone(), Vec::new());
        Self { plan, waiting: 0..0, current: Current::Empty, halves: None, gatherer, sum: 0, details }
    }

    /// Makes the sum of these units the counter's job, in place of any unfinished one. Units past the last are empty.
    pub fn assign(&mut self, units: Range<u64>) -> &mut Self {
        (self.waiting, self.current, self.sum) = (units.start..units.end.min(self.plan.units()), Current::Empty, 0);
        self.details.clear();
        match self.plan.measure {
            Measure::Heat => self.details.resize(self.plan.position().size().as_usize().pow(2), 0),
            Measure::Classes => self.details.resize(2, 0),
            _ => {}
        }
        self
    }

    fn start(&mut self, index: u64) -> Current {
        let unit = match self.plan.unit(index) {
            UnitNumber::OfCut(unit) => unit,
            UnitNumber::OfRotations(unit) => {
                return Current::Rotating(Rotations::new(self.plan.position().size().get(), unit));
            }
        };
        match &self.plan.cut.units {
            Units::Tree(tree) if self.plan.measure == Measure::Any => {
                tree.solve().map_or(Current::Empty, Current::Solving)
            }
            Units::Tree(tree) => Current::Searching(tree.search(unit)),
            _ => match self.plan.cut.halves(unit) {
                None => Current::Empty,
                Some(unit) if self.gatherer.is_some() => Current::Gathering(Box::new(unit)),
                unit => {
                    self.halves.get_or_insert_with(|| unit_counter(self.plan.kernel)).set(unit);
                    Current::Counting
                }
            },
        }
    }
}

impl Job for Counter {
    type Output = u128;

    fn step(&mut self) -> Poll<u128> {
        let details = &mut self.details;
        self.sum += match &mut self.current {
            Current::Empty => 0,
            Current::Counting => ready!(self.halves.get_or_insert_with(|| unit_counter(self.plan.kernel)).step()),
            Current::Gathering(unit) => {
                self.gatherer.as_mut().map_or(0, |gatherer| gatherer.gather(unit, details)).into()
            }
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
            self.current = Current::Empty;
            return Poll::Ready(self.sum);
        };
        self.current = self.start(index);
        Poll::Pending
    }
}

impl Plan {
    /// Counts every unit on this thread, however long that takes.
    pub fn count(&self) -> u128 {
        self.solutions(Counter::new(self).assign(0..self.units()).finish())
    }
}

impl Position {
    /// Counts the solutions on this thread. As nothing can interrupt it, it refuses more than 20 free rows.
    pub fn count(&self) -> Result<u128> {
        let free_rows = self.free_rows();
        if free_rows > limits::FREE_ROWS_COUNTED_AT_ONCE {
            let (free_rows, limit) = (Grouped(free_rows.into()), limits::FREE_ROWS_COUNTED_AT_ONCE);
            return Err(Error::TooLarge(format!(
                "{free_rows} free rows are too many for a count that cannot be stopped: the limit is {limit}"
            )));
        }
        Ok(Plan::fastest(self.clone())?.count())
    }
}
