//! `nqueens rank`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use nqueens::{Position, Query, parse_one};

use crate::board::BoardFlags;
use crate::input::Source;
use crate::output::print_result;
use crate::progress::ThreadsFlag;

#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.value_name("FILE").help("A file that holds one solution [default: standard input]")))]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Find its index among the solutions of the board in this file [default: the empty board]
    #[arg(long, value_name = "FILE")]
    within: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(options: Options, json: bool) -> Result<bool> {
    let solution = options.board.read()?;
    let within = match options.within.map(Source::named) {
        Some(source) => parse_one(&source.read()?, Some(solution.size())).context(source)?,
        // Squares that the board itself blocks belong to its problem.
        None => Position::new(solution.size(), Vec::new(), solution.blocked().to_vec())?,
    };
    let rank = options.threads.run(Query::rank(&solution, &within)?);
    print_result(json, &serde_json::json!({ "rank": rank.to_string() }), rank)?;
    Ok(true)
}
