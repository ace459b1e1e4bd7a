//! Follows a solver's log of steps, and finds the first wrong one.
//!
//! | Stage | Gives |
//! | --- | --- |
//! | `walk` | each reading of the log, as a walk through the tree of positions with every lift spelt out |
//! | `safety`, `coverage` | the first step of a walk that builds on an unsafe queen, repeats a solution or misses one |
//! | `judge` | what the walk so proves, and what it leaves open |
//! | `reason`, with `causes` | that in words, with the mistakes that would give the whole walk |
//!
//! A solver is blamed only if it is wrong in every reading, and a step is named for sure only if the log bears out one
//! reading better than all that name another.

mod causes;
mod coverage;
mod judge;
pub(crate) mod outcome;
mod reason;
mod safety;
mod walk;

use std::cmp::Reverse;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::board::position::Position;
use crate::grade::assignment::Expect;
use crate::grade::log::{Log, Move};
use crate::review::outcome::Review;
use crate::review::safety::Safety;
use crate::review::walk::Walk;
use crate::text::read::reading::ParseOptions;

/// Follows the log of a backtracking solver, and finds its first wrong step. The size is at most 64.
///
/// The log has a line `place ROW COLUMN` for each queen that is put down, and may have `remove ROW COLUMN` for each that
/// is lifted; or it has the board at each step. Other lines are left out. The solver may take rows or columns in any
/// order, and prune as it likes: it is at fault only if it builds on an unsafe queen, passes a solution by, or reaches
/// one twice. What the log does not show is left open, as [`Review::inconclusive`]. Time and memory are linear in the
/// log. A log with no step, or without its start, is refused.
///
/// ```
/// use nqueens::{Expect, FaultKind, Position, Size, Square, review};
/// let position = Position::empty(Size::new(4)?);
/// let fault = review(&position, "place 0 0\nplace 1 1", Expect::All, &Default::default())?.fault.unwrap();
/// assert_eq!((fault.kind, fault.line, fault.square), (FaultKind::Unsafe, 2, Square::new(1, 1)));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn review(position: &Position, log: &str, expect: Expect, options: &ParseOptions) -> Result<Review> {
    if expect == Expect::Unique {
        let cause =
            "a log does not show which solutions are kept as unique: review a search for all solutions, or for one";
        return Err(Error::InvalidInput(cause.into()));
    }
    let logs = read(position, log, options)?;
    let (best, others) = readings(position, &logs)?;
    let review_of = |Reading { walk, safety, .. }: &Reading| {
        reason::explain(walk, safety, judge::judge(walk, safety, expect == Expect::One))
    };
    let review = review_of(&best);
    let blame = |review: &Review| review.fault.as_ref().map(|_| !review.inconclusive);
    let place = |review: &Review| review.fault.as_ref().map(|fault| (fault.kind, fault.line));
    for other in others.iter().filter(|other| review.fault.is_some() || other.support == best.support) {
        let rival = review_of(other);
        if blame(&rival) < blame(&review) || (other.support == best.support && place(&rival) != place(&review)) {
            return Ok(reason::two_readings([&best.walk, &other.walk], [review, rival]));
        }
    }
    Ok(review)
}

/// The moves of a log that [`review`] takes, right or wrong, with a `Remove` for each queen that the solver overwrote.
/// A queen overwrites the one in her column only where the log shows that its solver fills columns.
///
/// They start from the position's queens, except for those that the log itself places.
pub fn moves_of(position: &Position, log: &str, options: &ParseOptions) -> Result<Vec<Move>> {
    let logs = read(position, log, options)?;
    let Walk { mut moves, axes, .. } = readings(position, &logs)?.0.walk;
    if axes.by_columns {
        moves.iter_mut().for_each(|step| *step = step.transposed());
    }
    Ok(moves)
}

fn read(position: &Position, log: &str, options: &ParseOptions) -> Result<Vec<Log>> {
    position.size().at_most(limits::SEARCHED_SIZE, "replaying a log", "")?;
    crate::grade::log::read(position, log, options)
}

struct Reading<'a> {
    walk: Walk<'a>,
    safety: Safety,
    support: Support,
}

/// How well a log bears out a reading, with the weightiest sign first. A false reading rarely shows any by chance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Support {
    solutions: usize,
    is_as_written: bool,
    is_sound: bool,
    is_tree: bool,
    is_in_order: bool,
}

/// The reading with the most support, and the others. Of equals, one by rows comes first.
fn readings<'a>(position: &Position, logs: &'a [Log]) -> Result<(Reading<'a>, Vec<Reading<'a>>)> {
    let mut all = Vec::from_iter(logs.iter().flat_map(|log| Walk::readings(position, log)).map(|walk| {
        let safety = Safety::of(&walk);
        let support = Support {
            solutions: safety.solutions.len(),
            is_as_written: !walk.overwrites,
            is_sound: safety.is_sound(),
            is_tree: walk.is_tree(),
            is_in_order: walk.is_in_order(),
        };
        Reading { walk, safety, support }
    }));
    let Some(best) = (0..all.len()).min_by_key(|&index| Reverse(all[index].support)) else {
        let cause = "the \"remove\" lines do not match the \"place\" lines: print \"remove ROW COLUMN\" each time a queen is \
            lifted";
        return Err(Error::InvalidInput(cause.into()));
    };
    if let Some(line) = all[best].walk.orphan {
        let cause = "this queen was never placed, so the start of the log is missing: a terminal keeps only the last \
            lines, so save the output to a file";
        return Err(Error::InvalidText { line, column: 1, cause: cause.into() });
    }
    Ok((all.remove(best), all))
}
