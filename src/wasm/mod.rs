//! The bindings. They turn arguments into the crate's types, and results, refusals and panics into JavaScript values.
//! Whether a board is valid, solved or rightly answered is decided elsewhere in the crate. `www/lib` checks the types of
//! all arguments before they come here.
//!
//! Beside that, the folder holds what only JavaScript needs: the pen that paints on a canvas (`canvas.rs`), the guards that
//! keep a huge result within a JavaScript heap (`host.rs` and `grade.rs`), and the choice of the faults that the page's
//! Check mode lists (`check.rs`).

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
mod host;
mod limits;
mod search;
mod testing;
mod text;
