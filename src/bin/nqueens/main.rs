//! The `nqueens` command. Results go to standard output; progress and refusals go to standard error.

mod arguments;
mod checkpoint_file;
mod count;
mod failure;
#[cfg(test)]
mod fuzz;
mod input;
mod merge;
mod output;
mod progress;
mod shard;
mod subject;
mod threads;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use failure::Result;

/// How a command that did its work ends. Its value is the exit status.
#[derive(Clone, Copy)]
enum Answer {
    Yes = 0,
}

/// The exit status of a command that could not answer. clap uses the same for bad flags.
const FAILED: u8 = 2;

fn run(Arguments { command, json }: Arguments) -> Result<Answer> {
    match command {
        Command::Count(options) => count::run(options, json),
        Command::Merge(options) => merge::run(options, json),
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
