//! Uses the board's eight symmetries, so that about one solution in eight is found and counted for all.
//!
//! `Splits` in `empty.rs` covers mirroring the columns and swapping the halves. What is left is the
//! reflection about a long diagonal, and choosing which half of a pair plays the top. Both depend on a few queens only.
//! Each square has a tag, the tags of a half's queens add up in the highest bits of its signature, and the sum says
//! whether the half counts twice, once or not at all.
//!
//! **Odd sizes.** Let the queen of the middle row be `a` squares from the centre, and that of the middle column `b`.
//! The reflection exchanges `a` and `b`, and they are equal only for a queen on the centre, or the two would attack
//! each other. The bottom holds both queens: it counts twice if `a > b`, and once if its queen is on the centre.
//!
//! **Even sizes.** A half is *clear* if it has no queen on a long diagonal. Every solution has an image with a clear
//! half, which plays the top. Against it, a clear half counts once, and one with a queen on both diagonals twice. If
//! the other half has a queen on just one, the reflection about that diagonal exchanges the rows and the columns that
//! are taken in the queen's quadrant. Read as binary numbers from the corner, the half counts twice if the rows are the
//! greater, and once if they are equal. Only the ten lines nearest the corner are compared.

use std::ops::Range;

use crate::base::bits::low_bits;
use crate::count::halves::buffer::{Filter, Span};

/// Tags take the bits of a signature from here up.
pub(crate) const TAG_SHIFT: u32 = 52;

/// On an even board the low bits of a tag are the outermost rows whose queens are on the left side.
const ROW_BITS: u32 = 10;
const ON_LEFT_DIAGONAL: u32 = 1 << ROW_BITS;
const ON_RIGHT_DIAGONAL: u32 = 2 << ROW_BITS;
const ON_BOTH_DIAGONALS: u32 = ON_LEFT_DIAGONAL + ON_RIGHT_DIAGONAL;

/// On an odd board the tags of a bottom add up to this, plus `a − b`.
const LEVEL: u32 = 16;

/// A position has no weights. Its only tag is this, on a closed square, and the highest four bits hold the sum.
pub(crate) const CLOSED: u64 = 1 << 60;
const CLOSED_BITS: u32 = 0xf << 28;
const ZERO: Span = Span { start: 0, length: 1 };
const NONE: Span = Span { start: 0, length: 0 };

/// The tag of a square, in its place in a signature.
pub(crate) fn tag(size: u32, row: u32, column: u32) -> u64 {
    let (side, depth) = (size / 2, row.min(size - 1 - row));
    let when = |condition: bool, tag: u32| if condition { tag } else { 0 };
    let tag = if size % 2 == 1 {
        when(row == side, column.abs_diff(side)) + when(column == side, LEVEL - row.abs_diff(side))
    } else {
        when(column < side && depth < ROW_BITS, 1 << depth)
            + when(column == depth, ON_LEFT_DIAGONAL)
            + when(column == size - 1 - depth, ON_RIGHT_DIAGONAL)
    };
    u64::from(tag) << TAG_SHIFT
}

/// Sorts the placements of one half by the parts that they play.
#[derive(Clone)]
pub(crate) struct Roles {
    /// The placements that play the top.
    pub top: Filter<1>,
    /// The placements that count once, and twice, against the other half's tops.
    pub bottom: [Filter<2>; 2],
}

impl Roles {
    const IDLE: Self =
        Self { top: Filter { mask: 0, spans: [NONE] }, bottom: [Filter { mask: 0, spans: [NONE; 2] }; 2] };
    /// Every placement that keeps off closed squares plays the top.
    pub const TOP: Self = Self { top: Filter { mask: CLOSED_BITS, spans: [ZERO] }, ..Self::IDLE };
    /// Every such placement counts once.
    pub const BOTTOM: Self =
        Self { bottom: [Filter { mask: CLOSED_BITS, spans: [ZERO, NONE] }, Self::IDLE.bottom[1]], ..Self::IDLE };

    /// A split and its swapped twin have the same solutions with a queen on the centre, so only one counts them.
    pub fn odd_bottom(counts_centre: bool) -> Self {
        let once = tags_in([LEVEL..LEVEL + u32::from(counts_centre), 0..0]);
        Self { bottom: [once, tags_in([LEVEL + 1..2 * LEVEL, 0..0])], ..Self::IDLE }
    }

    /// The roles in a half of an even board that takes these columns. Pairs of clear halves are not among them.
    pub fn even(size: u32, columns: u32) -> Self {
        let outermost = low_bits(ROW_BITS.min(size / 2)) as u32;
        let left_tie = ON_LEFT_DIAGONAL + (columns & outermost);
        // The rows on the right are those not on the left, so a greater number of them is a smaller tag.
        let right_tie = ON_RIGHT_DIAGONAL + (!(columns.reverse_bits() >> (32 - size)) & outermost);
        let once = tags_in([left_tie..left_tie + 1, right_tie..right_tie + 1]);
        let twice = tags_in([left_tie + 1..right_tie, ON_BOTH_DIAGONALS..ON_BOTH_DIAGONALS + ON_LEFT_DIAGONAL]);
        Self { top: tags_in(std::array::from_fn(|_| 0..ON_LEFT_DIAGONAL)), bottom: [once, twice] }
    }
}

fn tags_in<const SPANS: usize>(ranges: [Range<u32>; SPANS]) -> Filter<SPANS> {
    const SHIFT: u32 = TAG_SHIFT - 32;
    let span = |range: Range<u32>| Span { start: range.start << SHIFT, length: (range.end - range.start) << SHIFT };
    Filter { mask: u32::MAX << SHIFT, spans: ranges.map(span) }
}
