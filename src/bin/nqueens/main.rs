//! The `nqueens` command. Results go to standard output; progress and refusals go to standard error.

mod answer;
mod arguments;
mod board;
mod checkpoint_file;
mod commands;
mod failure;
#[cfg(test)]
mod fuzz;
mod input;
mod lock;
mod notation;
mod outliers;
mod output;
mod progress;
mod published;
mod record;
mod results;
mod shard;
mod signals;
mod subject;
mod threads;
mod total;

use std::process::ExitCode;

use clap::Parser;

use answer::Answer;
use arguments::{Arguments, Command};
use commands::*;
use failure::Result;

/// The exit status of a command that could not answer. clap uses the same for bad flags.
const FAILED: u8 = 2;

fn run(Arguments { command, json }: Arguments) -> Result<Answer> {
    match command {
        Command::Validate(options) => validate::run(options, json),
        Command::Grade(options) => grade::run(options, json),
        Command::Review(options) => review::run(options, json),
        Command::Solve(options) => solve::run(options, json),
        Command::List(options) => list::run(options, json),
        Command::Generate(options) => generate::run(options, json),
        Command::Deduce(options) => deduce::run(options, json),
        Command::Trace(options) => trace::run(options, json),
        Command::Count(options) => count::run(options, json),
        Command::Heatmap(options) => heatmap::run(options, json),
        Command::Rank(options) => rank::run(options, json),
        Command::Merge(options) => merge::run(options, json),
        Command::Verify(options) => verify::run(options, json),
        Command::Draw(options) => draw::run(options, json),
    }
}

fn main() -> ExitCode {
    ExitCode::from(match run(Arguments::parse()) {
        Ok(answer) => answer as u8,
        Err(failure) => {
            output::note(format_args!("error: {failure}"));
            FAILED
        }
    })
}
