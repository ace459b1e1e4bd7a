//! The tests of the public crate. They are one program, so that they are linked once and run side by side.

#[path = "../support/mod.rs"]
mod support;

mod class;
#[cfg(feature = "cluster")]
mod cluster;
#[cfg(feature = "cluster")]
mod cluster_fuzz;
mod complete;
mod conversions;
mod count;
mod hint;
mod learn;
mod list;
mod puzzle;
mod queries;
mod review;
mod rules;
mod text_forms;
mod text_grade;
mod text_laws;
mod text_refusals;
mod text_rules;
mod text_shapes;
mod verdicts;
mod verify;
