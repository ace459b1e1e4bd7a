//! The `nqueens` command, run as a user runs it.
#![cfg(feature = "cli")]

mod boards;
mod checkpoints;
#[cfg(unix)]
mod cluster;
mod counting;
mod drawing;
mod gpu;
#[cfg(unix)]
mod interruptions;
#[cfg(unix)]
mod manual;
mod marking;
#[cfg(target_os = "linux")]
mod memory;
mod merging;
mod promises;
mod puzzles;
mod queries;
mod running;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod testing;
mod tracing;
mod verifying;
