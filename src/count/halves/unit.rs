//! One unit of work: the two halves to list, and the queens that stand between them.

use crate::base::bits::{low_bits, ones};
use crate::board::square::Square;
use crate::count::halves::empty::Split;
use crate::count::halves::half::Half;
use crate::count::halves::weights::Roles;

#[derive(Clone)]
pub(crate) struct Unit {
    pub(crate) size: u32,
    /// The top and the bottom, without the rows of the band.
    pub(crate) halves: [Half; 2],
    pub(crate) roles: [Roles; 2],
    /// Where a half has too many rows, the unit fixes the queens of those next to the cut.
    pub(crate) band: Vec<Square>,
    /// The number of units like this one, by symmetry.
    pub(crate) weight: u64,
    /// Whether the roles go by the tags of `weights.rs`, which only an empty board can use.
    pub(crate) is_weighted: bool,
}

impl Unit {
    /// The number of units that share a split: one for each band, and on an odd board for each part to be the top.
    pub(crate) fn per_split(size: u32, most_rows: u32) -> u64 {
        let bands = |rows: u32| (most_rows + 1..=rows).map(u64::from).product::<u64>();
        u64::from(1 + size % 2) * bands(size / 2) * bands(size.div_ceil(2))
    }

    /// One of a split's units, or none if the queens of its band attack each other.
    pub(crate) fn new(size: u32, most_rows: u32, split: Split, mut index: u64) -> Option<Self> {
        let mut next_digit = |base: u32| {
            let digit = index % u64::from(base);
            index /= u64::from(base);
            digit as usize
        };
        let (cut, all, is_odd) = (size / 2, low_bits(size) as u32, size % 2 == 1);
        let is_swapped = is_odd && next_digit(2) == 1;
        let top = if is_swapped { all ^ split.top ^ (1 << cut) } else { split.top };
        let roles = match is_odd {
            true => [Roles::TOP, Roles::odd_bottom(!is_swapped)],
            false => [Roles::even(size, top), Roles::even(size, all ^ top)],
        };
        let halves = [Half::new(0..cut, top), Half::new(cut..size, all ^ top)];
        let mut unit = Self { size, halves, roles, band: Vec::new(), weight: split.class_size, is_weighted: true };
        for side in 0..2 {
            for height in (most_rows + 1..=unit.halves[side].height()).rev() {
                unit = unit.with_band_queen(side, next_digit(height))?;
            }
        }
        Some(unit)
    }

    /// Gives one half's row next to the cut a queen, in that half's `choice`-th column, unless it is attacked there.
    pub(crate) fn with_band_queen(self, side: usize, choice: usize) -> Option<Self> {
        let half = &self.halves[side];
        let row = if side == 0 { half.last_row() } else { half.first_row() };
        let column =
            ones(half.columns.into()).nth(choice).filter(|column| half.open_columns(row) >> column & 1 != 0)?;
        Some(self.with_queen(row, column))
    }

    /// The unit with each way to put one more row of a half in the band. Their sums add up to its own.
    pub(crate) fn parts(&self, side: usize) -> impl Iterator<Item = Self> {
        (0..self.halves[side].height() as usize).filter_map(move |choice| self.clone().with_band_queen(side, choice))
    }

    /// Adds a queen to the band.
    pub(crate) fn with_queen(mut self, row: u32, column: u32) -> Self {
        self.halves = self.halves.map(|half| half.with_queen(row, column));
        self.band.push(Square::new(row, column));
        self
    }
}
