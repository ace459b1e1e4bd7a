//! Finishing a position.

mod branches;

pub(crate) use branches::Branches;
