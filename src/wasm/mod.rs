//! The bindings. They turn arguments into the crate's types, and results, refusals and panics into JavaScript values.
//! They decide nothing about a board. `www/lib` checks the types of all arguments before they come here.
//!
//! Beside that, the folder holds what only JavaScript needs: the pen that paints on a canvas, and the guards that keep
//! a huge result within a JavaScript heap (in `board.rs` and `grade.rs`).

// Only JavaScript sees these types.
#![allow(missing_debug_implementations)]

mod board;
mod canvas;
mod check;
mod convert;
mod count;
mod draw;
mod gpu;
mod grade;
mod health;
mod host_heap;
mod learn;
mod limits;
mod puzzle;
mod search;
mod testing;
mod text;
