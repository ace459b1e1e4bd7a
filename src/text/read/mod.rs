//! Reads boards from text.
//!
//! | Stage | Gives |
//! | --- | --- |
//! | `instance` | the drafts of an instance file, which then needs only the last stage |
//! | `legend` | the text in known marks, where its grids have others |
//! | `lexer`, with `word` and `chess` | the tokens of each line or list |
//! | `outline` | where each segment of tokens stands among the brackets |
//! | `reader`, with `label` and `table` | rows of cells, without the titles, labels and remarks around them |
//! | `block` | the rows that belong together, for `grid` or `lists` to read as drafts of boards |
//! | `settle`, with `skipped` | positions, once the whole text has shown what the drafts leave open |
//!
//! `tests/library/text_rules.rs` has a few examples of each stage.

mod block;
mod cell;
mod chess;
mod draft;
mod grid;
mod instance;
mod label;
mod legend;
mod lexer;
mod lists;
mod outline;
mod reader;
pub(crate) mod reading;
mod settle;
mod skipped;
mod table;
mod token;
pub(crate) mod word;

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::text::characters::without_colours;
use crate::text::fault::{FaultKind, check_text};
use crate::text::read::draft::Drafts;
use crate::text::read::reading::{ParseOptions, Reading};

/// Reads every board in a text, with whatever a program or a spreadsheet puts around them, and says how it did so.
/// `docs/reference/text.md` lists the forms. Queens that attack each other are read like any others.
///
/// Text that is ragged, cut off or open to two readings is refused with [`Error::InvalidText`].
/// Time and memory are linear in the text, which may hold 128 MiB and 1,000,000 boards.
///
/// ```
/// let reading = nqueens::read("My solver\n2 4 1 3\n3 1 4 2", &Default::default())?;
/// assert_eq!((reading.summary().as_str(), reading.skipped_lines()), ("2 lists of columns, from 1", vec![1]));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn read<'a>(text: &'a str, options: &ParseOptions) -> Result<Reading<'a>> {
    read_if_any(text, options)?
}

/// As [`read`], but a text with no board at all gives the inner error. Marking needs to tell that case from a damaged
/// board, because "No solution" is an answer.
pub(crate) fn read_if_any<'a>(text: &'a str, options: &ParseOptions) -> Result<Result<Reading<'a>>> {
    check_text(text)?;
    legend::check(options)?;
    let plain = without_colours(text);
    let mut drafts = Drafts::new(&plain, options);
    let outcome = match instance::read(&mut drafts) {
        Ok(true) => drafts.settle(),
        Ok(false) => legend::read(&plain, options).or_else(|fault| read_lost_as_spaces(&plain, options).ok_or(fault)),
        Err(fault) => Err(fault),
    };
    match outcome {
        Ok(reading) => Ok(Ok(Reading { text, ..reading })),
        Err(fault) if fault.kind == FaultKind::NoBoard => Ok(Err(fault.into_error(text))),
        Err(fault) => Err(skipped::foreign_form(text).unwrap_or(fault).into_error(text)),
    }
}

/// Decoding leaves U+FFFD for a character that was not UTF-8. If that is no mark of a grid, it may have been a no-break
/// space, with which spreadsheets pad cells. This reading is not accepted where queens may have been among what was
/// lost: if a board has none, or if their mark is not ASCII.
fn read_lost_as_spaces(text: &str, options: &ParseOptions) -> Option<Reading<'static>> {
    // An en space has as many bytes as U+FFFD, so offsets stay the same.
    let spaced = text.contains('\u{fffd}').then(|| text.replace('\u{fffd}', "\u{2002}"))?;
    let reading = legend::read(&spaced, options).ok()?;
    let has_queens = reading.boards.iter().all(|board| !board.queens().is_empty());
    (has_queens && reading.options.queen_mark.as_deref().is_none_or(str::is_ascii)).then_some(reading)
}

/// The boards that [`read`] finds. `size` is as in [`ParseOptions`].
pub fn parse(text: &str, size: Option<Size>) -> Result<Vec<Position>> {
    Ok(read(text, &ParseOptions { size, ..Default::default() })?.into_boards())
}

/// As [`parse`], for a text that must hold exactly one board.
pub fn parse_one(text: &str, size: Option<Size>) -> Result<Position> {
    read(text, &ParseOptions { size, ..Default::default() })?.into_board()
}

/// Reads one board, in any form that shows its size. [`parse_one`] takes a size for the others.
///
/// ```
/// let position: nqueens::Position = "2 4 1 3".parse()?;
/// assert_eq!(position.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// # Ok::<(), nqueens::Error>(())
/// ```
impl std::str::FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse_one(text, None)
    }
}

/// Decodes a file as UTF-16 if it starts with that byte-order mark, and otherwise as UTF-8. Bytes that do not fit become
/// U+FFFD, so a board is still read among titles in another encoding. Plain UTF-8 is not copied.
///
/// Text with a NUL, as any workbook has, is refused, and so is more than 128 MiB of text.
///
/// ```
/// assert_eq!(nqueens::decode(b"\xff\xfeb\x006\x00")?, "b6");
/// # Ok::<(), nqueens::Error>(())
/// ```
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    check_text(&text)?;
    Ok(text)
}
