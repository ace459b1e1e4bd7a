//! Boards as text: reading and writing.

pub(crate) mod characters;
pub(crate) mod fault;
pub(crate) mod read;
pub(crate) mod write;
