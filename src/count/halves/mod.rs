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

pub(crate) mod buffer;
pub(crate) mod empty;
pub(crate) mod encoding;
mod join;
pub(crate) mod kernels;
mod listing;
pub(crate) mod meeting;
pub(crate) mod pairing;
mod permutations;
pub(crate) mod position;
mod sieve;
mod stack;
pub(crate) mod unit;
mod weights;
