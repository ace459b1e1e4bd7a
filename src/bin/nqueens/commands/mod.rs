//! The subcommands. Each keeps its flags beside its code.

pub mod count;
pub mod deduce;
pub mod draw;
pub mod generate;
pub mod grade;
pub mod heatmap;
pub mod list;
pub mod merge;
pub mod rank;
pub mod review;
mod sheet;
pub mod solve;
pub mod trace;
pub mod validate;
pub mod verify;
