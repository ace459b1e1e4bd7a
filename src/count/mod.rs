//! Counting solutions.
//!
//! A [`Plan`] cuts a count into independent units. A [`Counter`] counts ranges of them, one counter to a thread. A
//! [`Tally`] hands the ranges out, adds up what comes back, and can be stored as a checkpoint.

mod checkpoint;
mod counter;
mod halves;
mod plan;
mod scramble;
mod tally;
mod turns;

pub use counter::Counter;
pub use plan::Plan;
pub use tally::Tally;
