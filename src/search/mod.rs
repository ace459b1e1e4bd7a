//! Finds a completion of a position. `docs/completion.md` describes the methods.
//!
//! `Occupancy` knows which squares are open, and a `Residual` adds the lists of free rows and columns. The `Portfolio`
//! completes one: by `Local` search if it can, and else by `BitsetSearch` on a `Table`, or by `SparseSearch` if no
//! table would hold it. A `Matching` before them and a `Relaxation` beside them refute what a search cannot.

pub(crate) mod construction;
pub(crate) mod exact;
pub(crate) mod hint;
pub(crate) mod local;
pub(crate) mod portfolio;
pub(crate) mod random;
pub(crate) mod refute;
pub(crate) mod solve;
pub(crate) mod state;
#[cfg(test)]
mod tests;
