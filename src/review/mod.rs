//! Follows a solver's log of steps, and finds the first wrong one.
//!
//! | Stage | Gives |
//! | --- | --- |
//! | `log`, with `printed` | the moves that the text names, or that lead from each of its boards to the next |
//! | `walk` | the walk through the tree of positions that they stand for, with every lift spelt out |
//! | `judge` | the first wrong step of the walk |
//! | `reason` | that step in words, with the bugs that would give the whole walk |

mod judge;
pub(crate) mod outcome;
mod reason;
mod walk;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::board::position::Position;
use crate::grade::assignment::Expect;
use crate::grade::log::{self, moves::Move};
use crate::review::outcome::Review;
use crate::review::walk::Walk;
use crate::text::read::reading::ParseOptions;

/// Follows the log of a backtracking solver, and finds its first wrong step. The size is at most 64.
///
/// The log has a line `place ROW COLUMN` for each queen that is put down, and may have `remove ROW COLUMN` for each that
/// is lifted; or it has the board at each step. Other lines are left out. The solver may take rows or columns in any
/// order, and prune as it likes: it is at fault only if it builds on an unsafe queen, passes a solution by, or reaches
/// one twice. Time and memory are linear in the log. A log with no step, or without its start, is refused.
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
        return Err(Error::InvalidInput(
            "a log shows no classes: review a search for all solutions, or for one".into(),
        ));
    }
    let walk = follow(position, log, options)?;
    Ok(reason::explain(&walk, &judge::judge(&walk, expect == Expect::One)))
}

/// The moves of a log that [`review`] takes, right or wrong, with a `Remove` for each queen that the solver overwrote.
///
/// They start from the position's queens, except for those that the log itself places.
pub fn moves_of(position: &Position, log: &str, options: &ParseOptions) -> Result<Vec<Move>> {
    let Walk { mut moves, by_columns, .. } = follow(position, log, options)?;
    if by_columns {
        moves.iter_mut().for_each(|step| *step = step.transposed());
    }
    Ok(moves)
}

fn follow(position: &Position, log: &str, options: &ParseOptions) -> Result<Walk> {
    position.size().at_most(limits::SEARCHED_SIZE, "replaying a log", "")?;
    Walk::of(position, log::read(position, log, options)?.swap_remove(0))
}
