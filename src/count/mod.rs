//! Counting solutions.
//!
//! A `Plan` cuts a count into independent units, by one of the schemes. A `Counter` counts ranges of them on one thread.
//! A `Tally` says which are done, and can be stored as a checkpoint. A `Schedule` hands the units out in batches, to
//! whatever counts them.
#![cfg_attr(not(feature = "gpu"), allow(dead_code, reason = "a build without threads or a GPU uses only a part"))]

pub(crate) mod checkpoint;
pub(crate) mod counter;
pub(crate) mod estimate;
mod gather;
pub(crate) mod gpu;
mod halves;
pub(crate) mod keys;
#[cfg(feature = "threads")]
pub(crate) mod memory;
mod pace;
mod plain;
pub(crate) mod plan;
mod rotations;
pub(crate) mod schedule;
pub(crate) mod scheme;
#[cfg(target_arch = "wasm32")]
pub(crate) mod soundness;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
#[cfg(feature = "threads")]
pub(crate) mod threads;
pub(crate) mod tree;
pub(crate) mod verify;
