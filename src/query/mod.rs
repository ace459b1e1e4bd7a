//! The questions that can be asked of a position.

pub(crate) mod branch;
mod edges;
pub(crate) mod index;
pub(crate) mod list;
mod listing;
pub(crate) mod question;
mod sorter;
pub(crate) mod stages;

pub use question::Query;
