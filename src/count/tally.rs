//! The books of a count: which units are done, and their sum.

use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::count::checkpoint::Checkpoint;
use crate::count::plan::Plan;

/// Hands out ranges of units and adds up their sums, so that each unit is counted exactly once.
///
/// ```
/// use nqueens::{Counter, Job, Plan, Position, Size, Tally};
/// let plan = Plan::fastest(Position::empty(Size::new(12)?))?;
/// let (mut tally, mut counter) = (Tally::new(&plan), Counter::new(&plan));
/// while let Some(units) = tally.claim(50) {
///     tally.record(units.clone(), counter.assign(units).finish());
///     tally = Tally::new(&plan).resume(&tally.checkpoint())?;
/// }
/// assert_eq!(plan.solutions(tally.sum()), 14_200);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tally {
    state: Checkpoint,
    /// The units before this one are done or claimed.
    next: u64,
}

impl Tally {
    /// A tally of all the units of a plan, with none done.
    pub fn new(plan: &Plan) -> Self {
        Self::of_span(plan, 0..plan.units())
    }

    /// A tally of part `index` (from 1) of `parts`, which cost about the same and add up to the whole.
    pub fn of_shard(plan: &Plan, index: u32, parts: u32) -> Result<Self> {
        if !(1..=parts).contains(&index) {
            return Err(Error::InvalidInput(format!(
                "shard {index}/{parts} does not exist: give I/K with I from 1 to K"
            )));
        }
        let boundary = |part: u32| (u128::from(plan.units()) * u128::from(part) / u128::from(parts)) as u64;
        Ok(Self::of_span(plan, boundary(index - 1)..boundary(index)))
    }

    fn of_span(plan: &Plan, span: Range<u64>) -> Self {
        let (board, scheme) = (plan.board(), plan.scheme().to_owned());
        Self { next: span.start, state: Checkpoint { board, scheme, span, done: Vec::new(), sum: 0 } }
    }

    /// Goes on from a checkpoint of the same count. One that is damaged, or of another board or shard, is refused.
    pub fn resume(self, checkpoint: &str) -> Result<Self> {
        let state: Checkpoint = checkpoint.parse()?;
        state.check_belongs_to(&self.state)?;
        Ok(Self { next: state.span.start, state })
    }

    /// The state as one line of text. Units that are claimed but not recorded count as not done.
    pub fn checkpoint(&self) -> String {
        self.state.to_string()
    }

    /// The next units that are neither done nor claimed: at least one, and otherwise at most `most`.
    pub fn claim(&mut self, most: u64) -> Option<Range<u64>> {
        let mut gap_end = self.state.span.end;
        for done in &self.state.done {
            if done.start > self.next {
                gap_end = done.start;
                break;
            }
            self.next = self.next.max(done.end);
        }
        let units = self.next..gap_end.min(self.next.saturating_add(most.max(1)));
        self.next = units.end;
        (!units.is_empty()).then_some(units)
    }

    /// Adds the sum of a claimed range. A range that is already recorded is ignored, so a retry never counts twice.
    pub fn record(&mut self, units: Range<u64>, sum: u128) {
        let Checkpoint { span, done, .. } = &mut self.state;
        let place = done.partition_point(|range| range.end <= units.start);
        let is_new = done.get(place).is_none_or(|following| following.start >= units.end);
        if is_new && !units.is_empty() && span.start <= units.start && units.end <= span.end {
            done.insert(place, units);
            done.dedup_by(|later, earlier| {
                let touches = earlier.end == later.start;
                if touches {
                    earlier.end = later.end;
                }
                touches
            });
            self.state.sum += sum;
        }
    }

    /// The number of units that this tally covers.
    pub fn units(&self) -> u64 {
        self.state.span.end - self.state.span.start
    }

    /// The number of units recorded so far.
    pub fn units_done(&self) -> u64 {
        self.state.done.iter().map(|range| range.end - range.start).sum()
    }

    /// The sum of the units recorded so far, for [`Plan::solutions`].
    pub fn sum(&self) -> u128 {
        self.state.sum
    }
}
