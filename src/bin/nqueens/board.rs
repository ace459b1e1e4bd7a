//! The arguments that name one board.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use nqueens::{Position, Size};

use crate::input::{ReadingFlags, Source, read};

/// The heading in `--help` of the flags that describe a board.
pub const HEADING: &str = "Board options";

#[derive(clap::Args)]
pub struct BoardFlags {
    /// The size of an empty board, or a file that holds a board [default: standard input]
    #[arg(value_name = "SIZE|FILE", allow_negative_numbers = true)]
    board: Option<PathBuf>,
    /// Put queens on these squares, such as "b4 d5". As in chess, a1 is the bottom left
    #[arg(long, value_name = "SQUARES", help_heading = HEADING)]
    queens: Option<String>,
    /// Block these squares, so that no queen may stand on them
    #[arg(long, value_name = "SQUARES", help_heading = HEADING)]
    blocked: Option<String>,
    /// Set the size of the board, for a text that does not show it, such as "b4 d5"
    #[arg(long, value_parser = size, help_heading = HEADING)]
    size: Option<Size>,
    #[command(flatten)]
    pub reading: ReadingFlags,
}

impl BoardFlags {
    pub fn read(&self) -> Result<Position> {
        let base = self.base()?;
        if self.queens.is_none() && self.blocked.is_none() {
            return Ok(base);
        }
        let added = |text: &Option<String>| match text {
            Some(text) => {
                let reading = nqueens::read(text, &self.reading.options(Some(base.size())))?;
                sized(reading.into_board()?, Some(base.size()))
            }
            None => Ok(Position::empty(base.size())),
        };
        let (queens, blocked) = (added(&self.queens).context("--queens")?, added(&self.blocked).context("--blocked")?);
        let all_queens = [base.queens(), queens.queens()].concat();
        let all_blocked = [base.blocked(), queens.blocked(), blocked.queens(), blocked.blocked()].concat();
        Ok(Position::new(base.size(), all_queens, all_blocked)?)
    }

    /// The board before `--queens` and `--blocked` add to it.
    fn base(&self) -> Result<Position> {
        // What looks like a number is a size, whatever files there are: `./8` names the file.
        let number = self.board.as_deref().and_then(|path| path.to_str()).filter(|text| text.parse::<f64>().is_ok());
        match (number, self.size) {
            (Some(text), _) => sized(Position::empty(size(text)?), self.size),
            (None, Some(size)) if self.board.is_none() && (self.queens.is_some() || self.blocked.is_some()) => {
                Ok(Position::empty(size))
            }
            (None, _) => {
                let source = Source::named_or_piped(self.board.clone(), "a size or the name of a file")?;
                let board = read(&source.read()?, &source, &self.reading.options(self.size))?.into_board();
                sized(board.context(source.clone())?, self.size).context(source)
            }
        }
    }
}

/// Makes the board a required argument, for a command whose standard input holds something else.
pub fn as_required(argument: clap::Arg) -> clap::Arg {
    match argument.get_id().as_str() {
        "board" => argument.required(true).help("The size that the exercise asked for, or a file that holds its board"),
        _ => argument,
    }
}

/// Refuses a board that shows another size than the one that was asked for.
pub fn sized(position: Position, wanted: Option<Size>) -> Result<Position> {
    let size = position.size();
    let wanted = wanted.unwrap_or(size);
    ensure!(size == wanted, "the board has size {size}, but size {wanted} was given");
    Ok(position)
}

/// The size of a board, for a flag that needs an empty one.
pub fn size_if_empty(position: &Position, flag: &str) -> Result<Size> {
    ensure!(position.is_empty(), "{flag} needs an empty board: leave out the queens and the blocked squares");
    Ok(position.size())
}

/// Reads an argument that is a size.
pub fn size(text: &str) -> Result<Size> {
    let is_whole = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match text.parse() {
        Ok(number) => Ok(Size::new(number)?),
        Err(_) if is_whole => bail!("size {text} is too large for any board"),
        Err(_) => bail!("{text:?} is not a size: give a whole number, such as 8"),
    }
}
