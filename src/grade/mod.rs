//! Marks what a student's program prints as its answer.
//!
//! An answer is correct, wrong or unreadable. The first two need evidence, so each inference below either finds it or
//! refuses the text.
//!
//! | Question | Decided by | Example |
//! | --- | --- | --- |
//! | What was the task, if nobody said? | `task` | `[[1, 3, 0, 2]]` shows all solutions of size 4 |
//! | Is this output at all? | `output` | `Segmentation fault` and `def solve(n):` are not |
//! | Does it say that there is no solution? | `denial` | `No solution exists` does, and `No solution yet` does not |
//! | Which number is the count? | `figures`, then `claim` | 88 in `Expected 92 solutions, got 88` |
//! | Which boards are the answer? | `answer` | not a copy of the starting position |
//! | Are they right? | `assignment` | `faults` words each board that is not |
//! | Would another reading change that? | `evidence` | half-filled boards among right ones may be debug output |
//! | What went wrong? | `diagnosis`, with `patterns` and `models` | 2,113 boards: one direction of diagonal is not checked |
//!
//! For a class, `students` names the rows, `marks` fills them and `csv` writes them.

pub(crate) mod answer;
pub(crate) mod assignment;
pub(crate) mod boards;
mod claim;
pub mod csv;
pub(crate) mod denial;
mod diagnosis;
mod evidence;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod excerpt;
pub(crate) mod faults;
mod figures;
pub(crate) mod log;
pub(crate) mod marks;
pub(crate) mod mistakes;
pub(crate) mod models;
pub(crate) mod output;
mod patterns;
pub(crate) mod students;
pub(crate) mod task;
mod words;
