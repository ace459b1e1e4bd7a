//! The units of an empty board, which use its symmetry.

use crate::base::bits::low_bits;
use crate::count::halves::pairing::MOST_PAIRED_ROWS;
use crate::count::halves::unit::{Half, LARGEST, Unit};
use crate::count::halves::weights::Roles;

#[derive(Clone, Debug)]
pub(crate) struct Halves {
    size: u32,
    /// The most rows that a half is listed with. This bounds the lists, and so a counter's memory; long lists match faster.
    most_rows: u32,
    splits: Splits,
}

impl Halves {
    /// A half needs five rows, and the signatures of larger boards do not fit a word.
    pub const SIZES: std::ops::RangeInclusive<u32> = 10..=LARGEST as u32;

    /// Units to count.
    pub fn new(size: u32) -> Self {
        Self { size, most_rows: if size <= 23 { 11 } else { 12 }, splits: Splits::new(size) }
    }

    /// Units to count with longer lists, for the sizes at which those of [`Halves::new`] all have a band.
    pub fn tall(size: u32) -> Option<Self> {
        (size > 24).then(|| Self { most_rows: 13, ..Self::new(size) })
    }

    /// Units to pair.
    pub fn paired(size: u32) -> Self {
        Self { most_rows: MOST_PAIRED_ROWS, ..Self::new(size) }
    }

    /// The rows of the taller half that are not in the band.
    pub fn rows_listed(&self) -> u32 {
        self.most_rows.min(self.size.div_ceil(2))
    }

    pub fn units(&self) -> u64 {
        self.splits.len() * self.units_per_split()
    }

    /// The number of units that share a split: one for each band, and on an odd board for each part to be the top.
    fn units_per_split(&self) -> u64 {
        let Self { size, most_rows, .. } = *self;
        let bands = |rows: u32| (most_rows + 1..=rows).map(u64::from).product::<u64>();
        u64::from(1 + size % 2) * bands(size / 2) * bands(size.div_ceil(2))
    }

    /// A unit, or none if the queens of its band attack each other.
    pub fn unit(&self, number: u64) -> Option<Unit> {
        let Self { size, most_rows, .. } = *self;
        let (split, mut index) = (self.splits.get(number / self.units_per_split()), number % self.units_per_split());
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
        let mut unit = Unit { size, halves, roles, band: Vec::new(), weight: split.class_size, is_weighted: true };
        for side in 0..2 {
            for height in (most_rows + 1..=unit.halves[side].height()).rev() {
                unit = unit.with_band_queen(side, next_digit(height))?;
            }
        }
        Some(unit)
    }
}

/// The columns of the top, and the number of splits that this one stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    pub top: u32,
    pub class_size: u64,
}

/// The ways to share an even number of columns equally between two halves, one for each class under mirroring the
/// columns and swapping the halves.
///
/// A split is the set `L` of columns that the top has on the left side and the set `M` that the bottom has on the right
/// side, both counted from their edge; they are equally large. Mirroring and swapping together exchange `L` and `M`,
/// and swapping alone complements both. So a class is named by `L ≤ M`, neither larger than half a side.
#[derive(Clone, Debug)]
pub(crate) struct Splits {
    size: u32,
    /// The subsets of a side that fill at most half of it, by size and then by value.
    subsets: Vec<u32>,
    /// For each subset, the number of classes whose `L` is an earlier one; then the total.
    before: Vec<u64>,
}

impl Splits {
    /// The middle column of an odd board is on neither side, and so in no split.
    pub fn new(size: u32) -> Self {
        let side = size / 2;
        let (mut subsets, mut before, mut total) = (Vec::new(), vec![0], 0);
        for members in 0..=side / 2 {
            let start = subsets.len();
            subsets.extend((0..1u32 << side).filter(|subset| subset.count_ones() == members));
            let count = (subsets.len() - start) as u64;
            // Complements of sets that fill half a side are in the same list, in reverse order.
            let taken_per_rank = if 2 * members == side { 2 } else { 1 };
            before.extend((0..count).map(|rank| {
                total += count.saturating_sub(taken_per_rank * rank);
                total
            }));
        }
        Self { size, subsets, before }
    }

    pub fn len(&self) -> u64 {
        self.before[self.subsets.len()]
    }

    pub fn get(&self, index: u64) -> Split {
        let rank = self.before.partition_point(|&before| before <= index) - 1;
        let (left, right) = (self.subsets[rank], self.subsets[rank + (index - self.before[rank]) as usize]);
        let side = low_bits(self.size / 2) as u32;
        let is_symmetric = left == right || left == side ^ right;
        Split {
            top: left | (side ^ right).reverse_bits() >> (32 - self.size),
            class_size: if is_symmetric { 2 } else { 4 },
        }
    }
}
