//! The command line. Each subcommand keeps its own flags beside its code.

use crate::commands::{
    count, deduce, draw, generate, grade, heatmap, list, merge, rank, review, solve, trace, validate, verify,
};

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
    /// Say whether each board is solved, and if not, why
    Validate(validate::Options),
    /// Mark an answer, or those of a whole class
    Grade(grade::Options),
    /// Find the first wrong step in a solver's log
    Review(review::Options),
    /// Find one solution, or prove that there is none
    Solve(solve::Options),
    /// List the solutions in lexicographic order
    List(list::Options),
    /// Make puzzles: positions with exactly one solution
    Generate(generate::Options),
    /// Finish a position by reasoning, and explain each step
    Deduce(deduce::Options),
    /// Follow a textbook method step by step, in words or as SVG frames
    Trace(trace::Options),
    /// Count the solutions of an empty board or a position
    Count(count::Options),
    /// Count the solutions with a queen on each square, as CSV
    Heatmap(heatmap::Options),
    /// Give the index of a solution in lexicographic order, from 0
    Rank(rank::Options),
    /// Add up the shard results of one count
    Merge(merge::Options),
    /// Count a sample of shards again in other ways, and name any that disagree
    Verify(verify::Options),
    /// Draw a board as SVG, with its coordinates, conflicts and marks
    Draw(draw::Options),
}
