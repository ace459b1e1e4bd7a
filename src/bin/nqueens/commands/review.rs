//! `nqueens review`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use nqueens::{Expect, review};

use crate::board::{BoardFlags, as_required};
use crate::input::{Source, choice};
use crate::output::{json_line, print};

#[derive(clap::Args)]
#[command(mut_args(as_required))]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// The file that holds the log [default: standard input]
    log: Option<PathBuf>,
    /// Say whether the solver should find all solutions or only one
    #[arg(long, value_name = "WHAT", default_value = "all")]
    #[arg(value_parser = choice(vec![("all", Expect::All), ("one", Expect::One)]))]
    expect: Expect,
}

pub fn run(Options { board, log, expect }: Options, json: bool) -> Result<bool> {
    let position = board.read()?;
    let source = Source::named_or_piped(log, "the name of the log's file")?;
    let review = review(&position, &source.read()?, expect, &board.reading.options(None)).context(source)?;
    print(|output| match &review.fault {
        _ if json => json_line(output, &review),
        Some(fault) => writeln!(output, "Line {}: {}", fault.line, fault.message),
        None => writeln!(output, "{}", review.summary),
    })?;
    Ok(review.fault.is_none() && !review.inconclusive)
}
