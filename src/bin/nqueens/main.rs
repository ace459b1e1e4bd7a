//! The `nqueens` command. Results go to standard output; progress and refusals go to standard error.

mod board;
mod checkpoint_file;
mod class;
mod commands;
mod input;
mod outcome;
mod output;
mod progress;
mod signals;

use std::process::ExitCode;

use clap::Parser;

/// The exit status of a command that could not answer. clap uses the same for bad flags.
const FAILED: u8 = 2;

/// Validate, count, list and complete N-Queens boards.
#[derive(Parser)]
#[command(
    name = "nqueens",
    version,
    after_help = "Exit status: 0 for yes, 1 for no, 2 for bad input or another failure."
)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
    /// Print each result as one line of JSON
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

fn main() -> ExitCode {
    // Mesa's layer that orders the cards for a display prints errors where there is no display, as on a cluster.
    #[cfg(all(feature = "gpu", target_os = "linux"))]
    // SAFETY: no other thread exists yet.
    unsafe {
        std::env::set_var("NODEVICE_SELECT", "1");
    }
    let Arguments { command, json } = Arguments::parse();
    ExitCode::from(match command.run(json) {
        Ok(answer) => answer as u8,
        Err(failure) => {
            output::note(format_args!("error: {failure}"));
            FAILED
        }
    })
}
