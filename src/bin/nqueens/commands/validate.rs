//! `nqueens validate`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use nqueens::{Position, Size};

use crate::board::{HEADING, size, sized};
use crate::input::{ReadingFlags, Source, read};
use crate::output::{json_line, print};

#[derive(clap::Args)]
pub struct Options {
    /// A file that holds one board or many [default: standard input]
    file: Option<PathBuf>,
    /// Set the size of the boards, for a text that does not show it, such as "b4 d5"
    #[arg(long, value_parser = size, help_heading = HEADING)]
    size: Option<Size>,
    #[command(flatten)]
    reading: ReadingFlags,
}

pub fn run(Options { file, size, reading }: Options, json: bool) -> Result<bool> {
    let source = Source::named_or_piped(file, "the name of a file")?;
    let boards = (1..).zip(read(&source.read()?, &source, &reading.options(size))?.into_boards());
    let boards = boards.map(|(number, board)| sized(board, size).with_context(|| format!("{source}: board {number}")));
    let boards = boards.collect::<Result<Vec<Position>>>()?;
    ensure!(!boards.is_empty(), "{source} holds no board");
    print(|output| {
        (1..).zip(&boards).try_for_each(|(number, board)| match board.validate() {
            verdict if json => json_line(output, &verdict),
            verdict if boards.len() == 1 => writeln!(output, "{verdict}"),
            verdict => writeln!(output, "Board {number}: {verdict}"),
        })
    })?;
    Ok(boards.iter().all(Position::is_solved))
}
