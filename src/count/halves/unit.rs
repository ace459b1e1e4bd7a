//! One unit of work: the two halves to list, and the queens that stand between them.

use crate::base::bits::ones;
use crate::board::square::Square;
use crate::count::halves::half::Half;
use crate::count::halves::weights::Roles;

#[derive(Clone)]
pub(crate) struct Unit {
    pub size: u32,
    /// The top and the bottom, without the rows of the band.
    pub halves: [Half; 2],
    pub roles: [Roles; 2],
    /// Where a half has too many rows, the unit fixes the queens of those next to the cut.
    pub band: Vec<Square>,
    /// The number of units like this one, by symmetry.
    pub weight: u64,
    /// Whether the roles go by the tags of `weights.rs`, which only an empty board can use.
    pub is_weighted: bool,
}

impl Unit {
    /// Gives one half's row next to the cut a queen, in that half's `choice`-th column, unless it is attacked there.
    pub fn with_band_queen(self, side: usize, choice: usize) -> Option<Self> {
        let half = &self.halves[side];
        let row = if side == 0 { half.last_row() } else { half.first_row() };
        let column =
            ones(half.columns.into()).nth(choice).filter(|column| half.open_columns(row) >> column & 1 != 0)?;
        Some(self.with_queen(row, column))
    }

    /// The unit with each way to put one more row of a half in the band. Their sums add up to its own.
    pub fn parts(&self, side: usize) -> impl Iterator<Item = Self> {
        (0..self.halves[side].height() as usize).filter_map(move |choice| self.clone().with_band_queen(side, choice))
    }

    /// Adds a queen to the band.
    pub fn with_queen(mut self, row: u32, column: u32) -> Self {
        self.halves = self.halves.map(|half| half.with_queen(row, column));
        self.band.push(Square::new(row, column));
        self
    }
}
