//! The subcommands. Each keeps its flags beside its code.

mod completions;
mod count;
mod deduce;
mod draw;
mod generate;
mod grade;
mod heatmap;
mod list;
mod man;
mod merge;
mod rank;
mod review;
mod solve;
mod test;
mod trace;
mod validate;
mod verify;

use crate::board::BoardFlags;
use crate::outcome::{Answer, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say whether each board is solved, and if not, why
    Validate(validate::Options),
    /// Mark an answer, or those of a whole class
    Grade(grade::Options),
    /// Run a function or a whole program on test cases, and find its smallest failure
    Test(test::Options),
    /// Find the first wrong step in a solver's log
    Review(review::Options),
    /// Find one solution, or prove that there is none
    Solve(solve::Options),
    /// List the solutions in lexicographic order
    List(list::Options),
    /// Make puzzles: positions with exactly one solution
    Generate(generate::Options),
    /// Finish a position by reasoning, and explain each step
    Deduce(BoardFlags),
    /// Follow a textbook method step by step, in words or as SVG frames
    Trace(trace::Options),
    /// Count the solutions of an empty board or a position
    Count(count::Options),
    /// Count the solutions with a queen on each square, as CSV
    Heatmap(heatmap::Options),
    /// Give the index of a solution in lexicographic order, from 0
    Rank(rank::Options),
    /// Add up the shard results of one count
    Merge(merge::ResultFiles),
    /// Count a sample of shards again in other ways, and name any that disagree
    Verify(verify::Options),
    /// Draw a board as SVG, with its coordinates, conflicts and marks
    Draw(draw::Options),
    /// Print the completions for a shell
    Completions(completions::Options),
    /// Write the man pages to a folder
    Man(man::Options),
}

impl Command {
    pub fn run(self, json: bool) -> Result<Answer> {
        match self {
            Self::Validate(options) => validate::run(options, json),
            Self::Grade(options) => grade::run(options, json),
            Self::Test(options) => test::run(options, json),
            Self::Review(options) => review::run(options, json),
            Self::Solve(options) => solve::run(options, json),
            Self::List(options) => list::run(options, json),
            Self::Generate(options) => generate::run(options, json),
            Self::Deduce(options) => deduce::run(options, json),
            Self::Trace(options) => trace::run(options, json),
            Self::Count(options) => count::run(options, json),
            Self::Heatmap(options) => heatmap::run(options, json),
            Self::Rank(options) => rank::run(options, json),
            Self::Merge(options) => merge::run(options, json),
            Self::Verify(options) => verify::run(options, json),
            Self::Draw(options) => draw::run(options, json),
            Self::Completions(options) => completions::run(options),
            Self::Man(options) => man::run(options),
        }
    }
}
