//! Makes puzzles.

use std::task::Poll;

use crate::base::debug::debug_by_name;
use crate::base::error::Result;
use crate::base::job::Job;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::puzzle::levelled::{Level, Levelled};
use crate::puzzle::minimal::Minimal;

/// Makes a position with exactly one completion. A seed gives the same puzzle on every machine, and in every release.
///
/// ```
/// use nqueens::{Generate, Job, Size, Solutions};
/// let puzzle = Generate::new(Size::new(8)?, 1850)?.finish();
/// assert_eq!(Solutions::new(&puzzle)?.count(), 1);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Generate(Maker);

debug_by_name!(Generate);

enum Maker {
    Minimal(Box<Minimal>),
    Levelled(Levelled),
}

impl Generate {
    /// Prepares a puzzle of queens alone, none of which can go without allowing a second completion. It may need
    /// guessing. The size is at most 32, and not 2 or 3, which have no solution.
    pub fn new(size: Size, seed: u64) -> Result<Self> {
        Ok(Self(Maker::Minimal(Box::new(Minimal::new(size, seed)?))))
    }

    /// Prepares a puzzle that needs the rule of its level, and no harder one. The size is from 7 to 12. The clues are
    /// queens in a third of the rows at most, and one to four blocked squares.
    ///
    /// ```
    /// use nqueens::{Deductions, Generate, Job, Level, Rule, Size};
    /// let puzzle = Generate::with_level(Size::new(8)?, 1850, Level::Medium)?.finish();
    /// assert_eq!(Deductions::new(&puzzle)?.map(|deduction| deduction.rule).max(), Some(Rule::EmptiesLine));
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn with_level(size: Size, seed: u64, level: Level) -> Result<Self> {
        Ok(Self(Maker::Levelled(Levelled::new(size, seed, level)?)))
    }
}

impl Job for Generate {
    type Output = Position;

    fn step(&mut self) -> Poll<Position> {
        match &mut self.0 {
            Maker::Minimal(maker) => maker.step(),
            Maker::Levelled(maker) => maker.attempt().map_or(Poll::Pending, Poll::Ready),
        }
    }
}
