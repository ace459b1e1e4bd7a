//! One unit of work: the two halves to list, and the queens that stand between them.

use crate::base::bits::{low_bits, ones};
use crate::base::limits;
use crate::board::square::Square;
use crate::count::halves::weights::Roles;

/// The largest size.
pub(crate) const LARGEST: usize = limits::COUNTED_SIZE as usize;

/// What a queen on each square adds to a signature or to a label, by row and column.
pub(crate) type Squares = [[u64; LARGEST]; LARGEST];

/// The number of rows that a half can be listed with. There is no gap between its rows.
pub(crate) const HEIGHTS: std::ops::RangeInclusive<u32> = 5..=13;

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

/// Rows that are still to be filled, and the columns that they must use. Both are sets of bits, and equally large.
#[derive(Clone)]
pub(crate) struct Half {
    pub rows: u32,
    pub columns: u32,
    /// For each row of the board, the squares that are blocked, or that a queen attacks along a diagonal.
    pub closed: [u32; LARGEST],
}

impl Half {
    pub fn new(rows: std::ops::Range<u32>, columns: u32) -> Self {
        Self { rows: (low_bits(rows.end) ^ low_bits(rows.start)) as u32, columns, closed: [0; LARGEST] }
    }

    /// The number of rows that are left.
    pub fn height(&self) -> u32 {
        self.rows.count_ones()
    }

    pub fn first_row(&self) -> u32 {
        self.rows.trailing_zeros()
    }

    pub fn last_row(&self) -> u32 {
        self.rows.ilog2()
    }

    pub fn open_columns(&self, row: u32) -> u32 {
        self.columns & !self.closed[row as usize]
    }

    pub fn closed_columns(&self, row: u32) -> u32 {
        self.columns & self.closed[row as usize]
    }

    pub fn closed_squares(&self) -> u32 {
        ones(self.rows.into()).map(|row| self.closed_columns(row).count_ones()).sum()
    }

    /// What is left once a queen stands on a square, in this half or the other.
    pub fn with_queen(&self, row: u32, column: u32) -> Self {
        let mut rest = Self { rows: self.rows & !(1 << row), columns: self.columns & !(1 << column), ..*self };
        for other in ones(rest.rows.into()) {
            let distance = other.abs_diff(row);
            rest.closed[other as usize] |= 1 << column << distance | 1 << column >> distance;
        }
        rest
    }
}
