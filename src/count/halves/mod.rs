//! Counts or finds solutions by meeting in the middle. `docs/internals/counting.md` draws the whole algorithm.
//!
//! The board is cut between its middle rows. Once the columns are shared out between the halves, a top and a bottom can
//! clash only on a diagonal that crosses the cut. So each half is listed alone, as *signatures* with a bit for each
//! such diagonal, and the solutions are the pairs whose signatures share no bit.
//!
//! ```text
//!  63        52                   bits                           0
//! +------------+--------------------+-----------------------------+
//! |    tag     |        zero        |  diagonals across the cut   |
//! +------------+--------------------+-----------------------------+
//! ```
//!
//! Matching halves in bulk is the idea of Evgeny Kluev's N-Queens-Count-Sol, which builds them from quadrants.

mod buffer;
pub(crate) mod empty;
pub(crate) mod encoding;
mod filter;
pub(crate) mod half;
mod join;
pub(crate) mod listing;
mod matching;
pub(crate) mod meeting;
pub(crate) mod pairing;
mod permutations;
pub(crate) mod position;
mod sieve;
mod stack;
#[cfg(test)]
mod tests;
pub(crate) mod unit;
pub(crate) mod weights;

use crate::base::simd::{AnyKernel, with_kernel};
use meeting::{Meeting, UnitCounter};
use pairing::{Pairing, UnitPairer};

pub(crate) fn unit_counter(kernel: AnyKernel) -> Box<dyn UnitCounter> {
    with_kernel!(kernel, |kernel| Box::new(Meeting::new(kernel)))
}

/// As [`unit_counter`], to find the solutions.
pub(crate) fn unit_pairer(kernel: AnyKernel) -> Box<dyn UnitPairer> {
    with_kernel!(kernel, |kernel| Box::new(Pairing::new(kernel)))
}
