//! The units of a position: one for each way to share its free columns between the halves, and to fill the band.
//!
//! Each half has half of the free rows. A given queen between two of them stays in the half, as a row with one open
//! square; any other only closes the squares that it attacks.
//!
//! ```text
//!   . . Q . . . . . . . . . .     in no half
//!   . . . . . . . . . . . . .  ┐
//!   . . . . . . . Q . . . . .  │  the top: six rows, five of them free
//!   …                          ┘
//! ```

use std::ops::Range;

use crate::base::bits::{low_bits, ones};
use crate::board::position::Position;
use crate::board::square::Square;
use crate::board::symmetry::Symmetry;
use crate::count::estimate::Openings;
use crate::count::halves::pairing::MOST_PAIRED_ROWS;
use crate::count::halves::unit::{HEIGHTS, Half, LARGEST, Unit};
use crate::count::halves::weights::Roles;

/// The most rows in a half, given or free.
const MOST_ROWS: u32 = 12;
/// The most free rows that a half is counted with.
const MOST_COUNTED_ROWS: u32 = 11;

#[derive(Clone, Debug)]
pub(crate) struct PositionHalves {
    size: u32,
    free_columns: u32,
    closed: [u32; LARGEST],
    sides: [Side; 2],
    /// The side with the shorter lists, which goes into the sieve.
    sieved: usize,
    /// About how long all the units take to count.
    pub nanoseconds: f64,
}

/// The rows of one half.
#[derive(Clone, Debug)]
struct Side {
    /// The free rows that are listed or in the band, as a set.
    free: u32,
    listed: Range<u32>,
    /// The columns of the given queens in the listed rows.
    given: u32,
}

impl PositionHalves {
    /// Units to count, of the position or of its reflection about the long diagonal: whichever has the lower halves.
    pub fn new(position: &Position) -> Option<Self> {
        let reflected = Symmetry::TRANSPOSE.position(position);
        let (straight, turned) = (Self::of(position, MOST_COUNTED_ROWS)?, Self::of(&reflected, MOST_COUNTED_ROWS)?);
        Some(if listing_cost(&turned.sides) < listing_cost(&straight.sides) { turned } else { straight })
    }

    /// Units to pair. Their squares are the position's own.
    pub fn paired(position: &Position) -> Option<Self> {
        Self::of(position, MOST_PAIRED_ROWS)
    }

    /// The most free rows of a half that are not in the band.
    pub fn free_rows_listed(&self) -> u32 {
        self.sides[0].listed_free().max(self.sides[1].listed_free())
    }

    /// `None` if the board is too large, its queens clash, or too few rows are free.
    fn of(position: &Position, most_rows: u32) -> Option<Self> {
        let (size, free) = (position.size().get(), position.free_rows());
        if size as usize > LARGEST || free < 2 * HEIGHTS.start() {
            return None;
        }
        let openings = Openings::of(position)?;
        let mut closed = [0; LARGEST];
        for row in ones(openings.rows) {
            closed[row as usize] = !(openings.open(row) as u32);
        }
        for queen in position.queens() {
            closed[queen.row as usize] = !(1 << queen.column);
        }
        let cut = |top_rows: u32| {
            let top = ones(openings.rows).take(top_rows as usize).fold(0, |rows, row| rows | 1 << row);
            [(top, true), (openings.rows as u32 ^ top, false)]
                .map(|(free, is_top)| Side::new(free, is_top, most_rows, &closed))
        };
        let (higher, lower) = (cut(free / 2), cut(free.div_ceil(2)));
        let sides = if listing_cost(&lower) < listing_cost(&higher) { lower } else { higher };
        let mut halves =
            Self { size, free_columns: openings.columns as u32, closed, sides, sieved: 0, nanoseconds: 0.0 };
        halves.estimate(&openings);
        Some(halves)
    }

    fn splits(&self) -> u64 {
        binomial(self.free_columns.count_ones(), self.sides[0].free.count_ones())
    }

    pub fn units(&self) -> u64 {
        self.splits() * self.sides[0].bands() * self.sides[1].bands()
    }

    /// A unit, or none if a queen of its band is on a closed square.
    pub fn unit(&self, index: u64) -> Option<Unit> {
        let (split, mut index) = (index % self.splits(), index / self.splits());
        let top = subset(self.free_columns, self.sides[0].free.count_ones(), split);
        let mut columns = [top, self.free_columns ^ top];
        let halves = [0, 1].map(|side| {
            let Side { listed, given, .. } = &self.sides[side];
            Half { closed: self.closed, ..Half::new(listed.clone(), columns[side] | given) }
        });
        let roles = [0, 1].map(|side| if side == self.sieved { Roles::TOP } else { Roles::BOTTOM });
        let mut unit = Unit { size: self.size, halves, roles, band: Vec::new(), weight: 1, is_weighted: false };
        for (side, columns) in self.sides.iter().zip(&mut columns) {
            for row in ones(side.band().into()) {
                let choices = u64::from(columns.count_ones());
                let queen = Square::new(row, ones((*columns).into()).nth((index % choices) as usize)?);
                if self.closed[row as usize] >> queen.column & 1 != 0
                    || unit.band.iter().any(|other| other.attacks(queen))
                {
                    return None;
                }
                (index, *columns) = (index / choices, *columns ^ 1 << queen.column);
                unit = unit.with_queen(row, queen.column);
            }
        }
        Some(unit)
    }

    /// The constants are fitted to native times. They choose between schemes, and change no unit's sum.
    fn estimate(&mut self, openings: &Openings) {
        const PER_UNIT: f64 = 1500.0;
        const PER_PLACEMENT: f64 = 2.0;
        const PER_PAIR: f64 = 1.0 / 256.0;
        let splits = self.splits() as f64;
        let lengths =
            self.sides.each_ref().map(|side| openings.placements(side.free.into()) / splits / side.bands() as f64);
        self.sieved = usize::from(lengths[1] < lengths[0]);
        let joins = self.sides[0].join_nanoseconds() + self.sides[1].join_nanoseconds();
        let per_unit =
            PER_UNIT + joins + PER_PLACEMENT * (lengths[0] + lengths[1]) + PER_PAIR * lengths[0] * lengths[1];
        self.nanoseconds = self.units() as f64 * per_unit;
    }
}

impl Side {
    /// Lists the free rows, but for those next to the cut that would make the half too high.
    fn new(free: u32, is_top: bool, most_rows: u32, closed: &[u32; LARGEST]) -> Self {
        let mut side = Self { free, listed: free.trailing_zeros()..free.ilog2() + 1, given: 0 };
        loop {
            let (height, inner) = (side.height(), if is_top { side.listed.end - 1 } else { side.listed.start });
            let is_too_high = height > MOST_ROWS || side.listed_free() > most_rows;
            if height == *HEIGHTS.start() || (free >> inner & 1 != 0 && !is_too_high) {
                break;
            }
            side.listed = if is_top { side.listed.start..inner } else { inner + 1..side.listed.end };
        }
        side.given = ones((side.listed_rows() & !free).into()).fold(0, |given, row| given | !closed[row as usize]);
        side
    }

    fn height(&self) -> u32 {
        self.listed.end - self.listed.start
    }

    fn listed_rows(&self) -> u32 {
        (low_bits(self.listed.end) ^ low_bits(self.listed.start)) as u32
    }

    fn listed_free(&self) -> u32 {
        (self.free & self.listed_rows()).count_ones()
    }

    fn band(&self) -> u32 {
        self.free & !self.listed_rows()
    }

    /// The ways to give the rows of the band their columns.
    fn bands(&self) -> u64 {
        (self.listed_free() + 1..=self.free.count_ones()).map(u64::from).product()
    }

    /// What listing the half costs before any placement is found.
    fn join_nanoseconds(&self) -> f64 {
        const BY_HEIGHT: [f64; 8] = [500.0, 1200.0, 2400.0, 5000.0, 16_000.0, 40_000.0, 300_000.0, 2_000_000.0];
        let whole = BY_HEIGHT[(self.height() - HEIGHTS.start()) as usize];
        // A given queen rules out about half of the ways to share the columns between a head and a tail.
        whole * (0.25 + 0.75 / f64::from(1 << self.given.count_ones()))
    }
}

/// Grows with the time that two halves take to list. It decides the units, so a change needs a new scheme.
fn listing_cost(sides: &[Side; 2]) -> u64 {
    sides.iter().map(|side| side.bands() << side.height()).sum()
}

fn binomial(all: u32, chosen: u32) -> u64 {
    (0..chosen).fold(1, |ways, taken| ways * u64::from(all.saturating_sub(taken)) / u64::from(taken + 1))
}

/// The subset of a set that has so many members, and this rank among all such (the combinatorial number system).
fn subset(set: u32, mut members: u32, mut rank: u64) -> u32 {
    let (mut chosen, mut left) = (0, u64::from(set.count_ones()));
    let mut ways = binomial(set.count_ones(), members);
    for member in ones(set.into()) {
        let ways_with = ways * u64::from(members) / left;
        if rank < ways_with {
            (chosen, members, ways) = (chosen | 1 << member, members - 1, ways_with);
        } else {
            (rank, ways) = (rank - ways_with, ways - ways_with);
        }
        left -= 1;
    }
    chosen
}
