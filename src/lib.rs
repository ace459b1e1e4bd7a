//! Validate, count, list and complete N-Queens boards.
//!
//! Input is checked once, and becomes a [`Position`]. Work that can take long is a [`Job`] or an iterator, so the
//! caller decides how long to go on. Nothing here knows of clocks, threads or files.
//!
//! ```
//! use nqueens::{Job, Size, Solutions, Solve, Status, parse_one};
//!
//! // Nauck's puzzle of 1850: two queens are given.
//! let position = parse_one("b4 d5", Some(Size::new(8)?))?;
//! assert_eq!(position.validate().status, Status::Incomplete);
//! assert_eq!(position.count()?, 2);
//!
//! let solution = Solve::new(&position, None)?.finish().expect("there are two");
//! assert!(Solutions::new(&position)?.any(|listed| listed == solution));
//! # Ok::<(), nqueens::Error>(())
//! ```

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

pub use complete::{FindHint, Generate, Heatmap, Hint, Solutions, Solve, Step, Trace};
pub use count::{Counter, Plan, Tally};
pub use error::{Error, Result};
pub use job::Job;
pub use position::Position;
pub use size::Size;
pub use solution::Solution;
pub use square::Square;
pub use text::{Grade, InvalidBoard, Mistake, Style, decode, grade, parse, parse_one};
pub use verdict::{Conflict, ConflictKind, Status, Verdict};
