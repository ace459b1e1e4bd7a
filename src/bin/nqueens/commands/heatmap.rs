//! `nqueens heatmap`.

use std::io::Write;

use nqueens::Query;

use crate::answer::Answer;
use crate::board::BoardFlags;
use crate::failure::Result;
use crate::output::{json_line, print};
use crate::subject::note_any_clash;
use crate::threads::ThreadsFlag;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(options: Options, json: bool) -> Result<Answer> {
    let position = options.board.read()?;
    let heat = options.threads.answer(Query::heatmap(&position)?);
    let rows: Vec<Vec<String>> = heat.iter().map(|row| row.iter().map(u128::to_string).collect()).collect();
    print(|output| match json {
        true => json_line(output, &rows),
        false => rows.iter().try_for_each(|row| writeln!(output, "{}", row.join(","))),
    })?;
    note_any_clash(&position);
    Ok(Answer::Yes)
}
