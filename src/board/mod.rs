//! The rules: squares, positions, solutions, and what is wrong with a position.

pub(crate) mod attacks;
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod size;
pub(crate) mod solution;
pub(crate) mod square;
pub(crate) mod symmetry;
pub(crate) mod verdict;
