//! `nqueens heatmap`.

use anyhow::Result;
use nqueens::Query;

use crate::board::BoardFlags;
use crate::output::{COUNT_IS_ZERO, note_any_clash, print_result};
use crate::progress::ThreadsFlag;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(options: Options, json: bool) -> Result<bool> {
    let position = options.board.read()?;
    let heat = options.threads.run(Query::heatmap(&position)?);
    let rows: Vec<Vec<String>> = heat.iter().map(|row| row.iter().map(u128::to_string).collect()).collect();
    print_result(json, &rows, Vec::from_iter(rows.iter().map(|row| row.join(","))).join("\n"))?;
    note_any_clash(&position, COUNT_IS_ZERO);
    Ok(true)
}
