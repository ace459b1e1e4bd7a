//! Finishing a position.

mod branches;
mod edges;
mod finish;
mod grid;
mod lanes;
mod list;
mod random;
mod remainder;
mod search;
mod table;

pub(crate) use branches::Branches;
pub use list::Solutions;
