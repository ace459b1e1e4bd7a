//! Marks what a student's program prints as its answer.

pub(crate) mod assignment;
pub(crate) mod boards;
pub(crate) mod bugs;
mod claim;
mod diagnosis;
pub(crate) mod log;
pub(crate) mod mistakes;
pub(crate) mod patterns;
pub(crate) mod words;
