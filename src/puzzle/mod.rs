//! Positions with exactly one solution, and the reasoning that finds it.

pub(crate) mod deduce;
mod free_squares;
pub(crate) mod generate;
pub(crate) mod levelled;
mod minimal;
