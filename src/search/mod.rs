//! Finds a completion of a position. `docs/internals/completion.md` describes the methods.
//!
//! An `Occupancy` knows which squares are open, and a `Residual` adds the lists of free rows and columns. The
//! `Portfolio` completes a residual problem. It tries `LocalSearch` first, and then an exact search: `BitsetSearch` if
//! the problem fits a `Table`, and otherwise `SparseSearch`. A `Matching` and a `Relaxation` quickly refute the kinds of
//! problem on which an exact search takes exponential time.

pub(crate) mod construction;
pub(crate) mod exact;
pub(crate) mod hint;
mod local;
mod matching;
pub(crate) mod portfolio;
mod relaxation;
pub(crate) mod solve;
pub(crate) mod state;
#[cfg(test)]
mod tests;
