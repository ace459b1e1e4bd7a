//! Finishing a position. `docs/completion.md` describes the methods.
//!
//! A `Grid` knows which squares are open, and a `Remainder` adds the lists of free rows and columns. `Finish` completes
//! one: by `Local` search if it can, and else by exact `Search` on a `Table`, or by `Wide` search if no table would
//! hold it. Everything public is built on those.

mod beliefs;
mod branches;
mod census;
mod construction;
mod crowd;
mod edges;
mod finish;
mod generate;
mod grid;
mod heatmap;
mod hint;
mod lanes;
mod lifts;
mod list;
mod local;
mod matching;
mod pockets;
mod random;
mod relaxation;
mod remainder;
mod restarts;
mod search;
mod solve;
mod table;
#[cfg(test)]
mod tests;
mod trace;
mod wide;

pub(crate) use branches::Branches;
pub use generate::Generate;
pub use heatmap::Heatmap;
pub use hint::{FindHint, Hint};
pub use list::Solutions;
pub use solve::Solve;
pub use trace::{Step, Trace};
