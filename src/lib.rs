//! Validate, count, list and complete N-Queens boards.

mod bits;
mod complete;
mod count;
mod error;
mod job;
mod position;
mod size;
mod solution;
mod square;
mod symmetry;
mod text;
mod verdict;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod wording;

pub use complete::*;
pub use count::*;
pub use error::{Error, Result};
pub use job::Job;
pub use position::Position;
pub use size::Size;
pub use solution::Solution;
pub use square::Square;
pub use text::*;
pub use verdict::{Conflict, ConflictKind, Status, Verdict};
