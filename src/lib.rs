//! Validate, count, list and complete N-Queens boards.
//!
//! Input is checked once, and becomes a [`Position`]. Work that can take long is a [`Job`] or an iterator, so the
//! caller decides how long to go on. Nothing here knows of clocks, threads or files, but for the feature `threads`,
//! which runs a [`Query`] on every core, and with the feature `gpu` on GPUs too.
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

// The layers. Each imports only from those above it, which `npm run lint` checks.
mod base;

mod board;

mod draw;

mod text;

mod search;

mod count;

mod query;

#[cfg(all(feature = "cluster", not(target_arch = "wasm32")))]
pub mod cluster;

mod learn;

mod puzzle;

mod grade;

mod review;

mod testing;

#[cfg(target_arch = "wasm32")]
mod wasm;

pub use base::error::{Error, Result};
pub use base::job::Job;
pub use board::notation::Notation;
pub use board::position::Position;
pub use board::size::Size;
pub use board::solution::Solution;
pub use board::square::{Line, Square};
pub use board::verdict::{Conflict, ConflictKind, Status, Verdict};
pub use count::counter::Counter;
#[cfg(feature = "threads")]
pub use count::gpu::{GpuStatus, GpuUse};
#[cfg(feature = "threads")]
pub use count::memory::Shortage;
pub use count::plan::Plan;
pub use count::schedule::Progress;
pub use count::tally::Tally;
pub use count::verify::PieceCheck;
pub use draw::mark::{Mark, MarkKind};
pub use draw::scene::{Assist, Coordinates, Scene};
#[cfg(not(target_arch = "wasm32"))]
pub use draw::svg::gallery_svg;
pub use grade::assignment::{Assessment, Assignment, Expect};
pub use grade::csv;
pub use grade::faults::FaultyBoard;
pub use grade::log::{LogSize, Move, MoveKind, log_size};
pub use grade::marks::{Marks, Ruling};
pub use grade::mistakes::Mistake;
pub use grade::students::Student;
pub use grade::task::Shown;
pub use learn::method::{Method, SearchOptions};
pub use learn::nodes::TreeNode;
pub use learn::replay::Replay;
pub use learn::search::Search;
pub use learn::slide::Slide;
pub use learn::step::{SearchStep, Statistics};
pub use puzzle::deduce::{Action, Deduction, Deductions, Rule};
pub use puzzle::generate::Generate;
pub use puzzle::levelled::Level;
pub use query::list::Solutions;
pub use query::{Classes, Query};
pub use review::outcome::{Fault, FaultKind, Review};
pub use review::{moves_of, review};
pub use search::hint::{FindHint, Hint};
pub use search::solve::Solve;
pub use testing::driver::{Driver, Language};
pub use testing::report::{CaseFailure, FailureKind, Outcome, SizeReport, TestReport};
pub use testing::suite::{Expected, Problem, TestCase, TestOptions, TestSuite};
#[cfg(not(target_arch = "wasm32"))]
pub use text::read::decode;
pub use text::read::reading::{Base, ParseOptions, Reading};
pub use text::read::{parse, parse_one, read};
pub use text::write::Style;

/// Runs the examples of the manual's page on this crate.
#[cfg(all(doctest, feature = "cluster", feature = "threads"))]
#[doc = include_str!("../docs/reference/rust.md")]
struct Manual;
