//! The searches that end with a completion or with a proof that there is none.

mod beliefs;
pub(crate) mod bitset;
mod restarts;
pub(crate) mod sparse;
pub(crate) mod table;
