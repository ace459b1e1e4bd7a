//! `nqueens merge`: adds up shard results, and checks the total as far as that can be done without counting.

use crate::answer::Answer;
use crate::failure::Result;
use crate::outliers::suspects;
use crate::output::note;
use crate::published::contradiction;
use crate::results::{MOST_FAULTS_SHOWN, ResultFiles};
use crate::total::total_of;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    files: ResultFiles,
}

pub fn run(Options { files }: Options, json: bool) -> Result<Answer> {
    let run = files.read()?.whole_run()?;
    let suspects = suspects(&run);
    for suspect in suspects.iter().take(MOST_FAULTS_SHOWN) {
        note(format_args!("warning: {suspect}"));
    }
    if suspects.len() > MOST_FAULTS_SHOWN {
        note(format_args!("warning: {} more shards are far out of line", suspects.len() - MOST_FAULTS_SHOWN));
    }
    if !suspects.is_empty() {
        note("`nqueens verify` on the same files counts such shards again.");
    }
    let total = total_of(&run)?;
    run.board.print_count(total, json)?;
    let contradiction = contradiction(&run, total);
    if let Some(contradiction) = &contradiction {
        note(format_args!("warning: {contradiction}; `nqueens verify --share 100` finds the wrong shard"));
    }
    Ok(contradiction.is_none().into())
}
