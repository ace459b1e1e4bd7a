//! Tests a function or a program that solves one of the usual exercises: its cases, their judging, and the drivers that
//! call it in each language. Nothing here runs a program.

pub(crate) mod driver;
pub(crate) mod judge;
pub(crate) mod report;
pub(crate) mod suite;
mod validators;
