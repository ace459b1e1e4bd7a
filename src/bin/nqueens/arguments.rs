//! The command line. Each subcommand keeps its own flags beside its code.

use crate::{count, merge};

/// Validate, count, list and complete N-Queens boards.
#[derive(clap::Parser)]
#[command(
    name = "nqueens",
    version,
    after_help = "Exit status: 0 for yes, 1 for no, 2 for bad input or another failure."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print each result as one line of JSON
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the solutions of an empty board or a position
    Count(count::Options),
    /// Add up the shard results of one count
    Merge(merge::Options),
}
