//! Detects an engine that miscompiles vector instructions, as Safari did before version 17.2 (WebKit bug 258302).

use crate::board::position::Position;
use crate::board::size::Size;

/// The least size that reaches the counter's sieve, and the least that fills the byte lanes of the search. Both are even.
const SIZES: [u32; 2] = [12, 8];

/// Whether the vector code counts as plain backtracking does. It takes a few milliseconds.
pub(crate) fn vectors_are_sound() -> bool {
    SIZES.into_iter().all(|size| {
        let counted = Size::try_from(size).and_then(|size| Position::empty(size).count());
        // The solutions that start in the right half mirror those that start in the left.
        let from = |queen: u32| count_plainly(((1 << size) - 1) ^ queen, queen << 1, queen >> 1);
        counted == Ok((0..size / 2).map(|column| 2 * u128::from(from(1 << column))).sum())
    })
}

/// The ways to fill the rows that are left, given the free columns and the diagonals that reach the next row.
fn count_plainly(free: u32, left: u32, right: u32) -> u32 {
    let (mut open, mut count) = (free & !(left | right), u32::from(free == 0));
    while open != 0 {
        let queen = open & open.wrapping_neg();
        open ^= queen;
        count += count_plainly(free ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
    count
}
