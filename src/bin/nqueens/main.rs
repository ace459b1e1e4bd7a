//! The `nqueens` command. Results go to standard output; progress and refusals go to standard error.

mod board;
mod checkpoint_file;
mod class;
mod commands;
mod input;
mod output;
mod progress;
mod signals;

use std::process::ExitCode;

use clap::Parser;

/// Solve, count, check and draw N-Queens boards
///
/// The N-Queens problem is to put N queens on a board of N by N squares, so that no two share a row, a column or a
/// diagonal. Most commands take the size N, or a file that holds a board. Rows and columns count from 0 at the top
/// left. Run `nqueens help COMMAND` to learn about one command.
///
/// As with grep, the exit status is 0 for yes, 1 for no, and 2 for bad input or another failure.
#[derive(Parser)]
#[command(name = "nqueens", version, max_term_width = 100)]
#[command(after_help = commands::examples(&["nqueens solve 8 --style rows", "nqueens count 12", "nqueens test solution.py"]))]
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
    match command.run(json) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            // clap uses the same status for bad flags.
            ExitCode::from(2)
        }
    }
}
