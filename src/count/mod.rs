//! Counting solutions.
//!
//! A `Plan` cuts a count into independent units. A `Counter` counts ranges of them, one counter to a thread. A `Tally`
//! keeps the books, and can be stored as a checkpoint. A `Schedule` sizes the ranges, and adds up what comes back.

pub(crate) mod checkpoint;
pub(crate) mod counter;
pub(crate) mod cut;
pub(crate) mod estimate;
mod gather;
mod halves;
pub(crate) mod keys;
mod order;
#[cfg_attr(not(any(feature = "threads", target_arch = "wasm32")), allow(dead_code))]
mod pace;
#[cfg(not(target_arch = "wasm32"))]
mod plain;
pub(crate) mod plan;
mod rotations;
#[cfg_attr(not(any(feature = "threads", target_arch = "wasm32")), allow(dead_code))]
pub(crate) mod schedule;
#[cfg(target_arch = "wasm32")]
pub(crate) mod soundness;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
#[cfg(feature = "threads")]
pub(crate) mod threads;
pub(crate) mod tree;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod verify;
