//! The next move: a queen to place, or the fewest to lift.

pub(crate) mod approximation;
pub(crate) mod conflict_graph;
pub(crate) mod correction;
pub(crate) mod eviction;
pub(crate) mod find;
