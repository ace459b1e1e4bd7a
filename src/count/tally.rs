//! Which units of a count are done, and their sum.

use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::count::checkpoint::Checkpoint;
use crate::count::plan::Plan;

/// Hands out ranges of units and adds up their sums, so that each unit is counted exactly once.
///
/// A claim belongs to the tally that gave it. In a clone or a checkpoint, units that were only claimed are free again.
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
#[derive(Debug)]
pub struct Tally {
    state: Checkpoint,
    /// The units that are neither done nor claimed, as ranges that are in order and do not touch.
    free: Vec<Range<u64>>,
}

impl Clone for Tally {
    fn clone(&self) -> Self {
        Self::unclaimed(self.state.clone())
    }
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
        Self::unclaimed(Checkpoint { board, scheme, span, done: Vec::new(), sum: 0 })
    }

    fn unclaimed(state: Checkpoint) -> Self {
        let starts = [state.span.start].into_iter().chain(state.done.iter().map(|done| done.end));
        let ends = state.done.iter().map(|done| done.start).chain([state.span.end]);
        Self { free: starts.zip(ends).map(|(start, end)| start..end).filter(|free| !free.is_empty()).collect(), state }
    }

    /// Whether it was made for a plan of the same board and scheme.
    pub(crate) fn is_of(&self, plan: &Plan) -> bool {
        self.state.board == plan.board() && self.state.scheme == plan.scheme()
    }

    /// Goes on from a checkpoint of the same count. One that is damaged, or of another board or shard, is refused.
    pub fn resume(self, checkpoint: &str) -> Result<Self> {
        let state: Checkpoint = checkpoint.parse()?;
        state.check_belongs_to(&self.state)?;
        Ok(Self::unclaimed(state))
    }

    /// The state as one line of text.
    pub fn checkpoint(&self) -> String {
        self.state.to_string()
    }

    /// The next units that are neither done nor claimed: at least one, and otherwise at most `most`.
    pub fn claim(&mut self, most: u64) -> Option<Range<u64>> {
        let &Range { start, end } = self.free.first()?;
        let units = start..end.min(start.saturating_add(most.max(1)));
        remove(&mut self.free, &units);
        Some(units)
    }

    /// Claims one unit away from where the threads claim: `next` if that is free, or else the middle of the longest free
    /// range.
    pub(crate) fn claim_apart(&mut self, next: Option<u64>) -> Option<u64> {
        let longest = self.free.iter().max_by_key(|free| free.end - free.start)?;
        let next = next.filter(|next| self.free.iter().any(|free| free.contains(next)));
        let unit = next.unwrap_or(longest.start.midpoint(longest.end));
        remove(&mut self.free, &(unit..unit + 1));
        Some(unit)
    }

    pub(crate) fn is_all_claimed(&self) -> bool {
        self.free.is_empty()
    }

    /// Gives up the claim on a unit that was not recorded.
    pub(crate) fn release(&mut self, unit: u64) {
        add(&mut self.free, &(unit..unit + 1));
    }

    /// Takes back units that were recorded with this sum in all, so that they are claimed again.
    pub(crate) fn withdraw(&mut self, ranges: &[Range<u64>], sum: u128) {
        for units in ranges {
            remove(&mut self.state.done, units);
            add(&mut self.free, units);
        }
        self.state.sum -= sum;
    }

    /// Adds the sum of a claimed range. A range that is already recorded is ignored, so a retry never counts twice.
    pub fn record(&mut self, units: Range<u64>, sum: u128) {
        let Checkpoint { span, done, .. } = &mut self.state;
        let is_new = done.iter().all(|done| done.end <= units.start || units.end <= done.start);
        if is_new && !units.is_empty() && span.start <= units.start && units.end <= span.end {
            add(done, &units);
            remove(&mut self.free, &units);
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

/// Cuts units out of whichever ranges hold them.
fn remove(ranges: &mut Vec<Range<u64>>, units: &Range<u64>) {
    let rest = |range: &Range<u64>| [range.start..range.end.min(units.start), range.start.max(units.end)..range.end];
    *ranges = ranges.iter().flat_map(rest).filter(|range| !range.is_empty()).collect();
}

/// Adds units to ranges that are in order, and joins those that touch or overlap.
pub(crate) fn add(ranges: &mut Vec<Range<u64>>, units: &Range<u64>) {
    ranges.insert(ranges.partition_point(|range| range.start < units.start), units.clone());
    ranges.dedup_by(|later, earlier| {
        let touches = later.start <= earlier.end;
        if touches {
            earlier.end = earlier.end.max(later.end);
        }
        touches
    });
}
