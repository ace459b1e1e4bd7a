//! Finds the boards that a text gives as its answer. A text with none must say that there is no solution.

use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::grade::claim::Claim;
use crate::grade::denial::{denial, is_other_empty_list};
use crate::grade::words::{Line, Words, lines};
use crate::text::read::read_if_any;
use crate::text::read::reading::{Base, Notation, ParseOptions, Reading};

/// The boards that a text gives as its answer.
#[derive(Debug, Default)]
pub(crate) struct Listed<'a> {
    /// None if the text says in words that there is no solution, or is blank.
    pub reading: Option<Reading<'a>>,
    /// The boards of the reading that are not copies of the starting position.
    pub kept: Range<usize>,
}

impl<'a> Listed<'a> {
    /// Reads an answer to a position. `plain` is the text without its colours.
    pub fn read(text: &'a str, plain: &str, position: &Position, options: &ParseOptions) -> Result<Self> {
        let size = position.size();
        let options = ParseOptions { size: Some(size), ..options.clone() };
        let text = match (text.trim(), size.get()) {
            // The list of the one solution of size 1 would be read as a matrix with no queen.
            ("[[0]]", 1) => "[[1]]",
            ("0", 1) => {
                return Err(Error::InvalidInput(
                    "0 could be the column of the queen, or say that there is no solution: print Q for the queen, or [] \
                     for no solution".into(),
                ));
            }
            _ => text,
        };
        let reading = match read_if_any(text, &options) {
            Ok(Ok(reading)) if !is_lone_number(&reading, size) => reading,
            Ok(other) => return check_denied(plain, size, other.err()).map(|()| Self::default()),
            // The reader takes `14,200` for a damaged board.
            Err(refusal) if lines(plain.trim()).nth(1).is_none() => {
                return check_denied(plain, size, Some(refusal)).map(|()| Self::default());
            }
            Err(refusal) => return Err(refusal),
        };
        let kept = without_start(&reading, position);
        if reading.boards.is_empty() {
            check_empty_list(plain, size)?;
        } else if kept.is_empty() {
            let cause = match size.get() {
                1 if plain.contains("[[0]]") => "[[0]] is a matrix with no queen: write [0] for a queen in column 0",
                _ => "the only board is the starting position: print a solution, or \"No solution\"",
            };
            let drawn = reading.lines();
            let is_drawn = |line: Line| drawn.iter().any(|[first, last]| (first..=last).contains(&&line.number));
            let rest = lines(plain).map(|line| if is_drawn(line) { "" } else { line.text });
            check_denied(&Vec::from_iter(rest).join("\n"), size, Some(Error::InvalidInput(cause.into())))?;
        } else {
            check_lengths(&reading, size)?;
        }
        Ok(Self { reading: Some(reading), kept })
    }

    pub fn boards(&self) -> &[Position] {
        self.reading.as_ref().map_or(&[], |reading| &reading.boards[self.kept.clone()])
    }

    pub fn into_boards(self) -> Vec<Position> {
        let mut boards = self.reading.map_or(Vec::new(), Reading::into_boards);
        boards.truncate(self.kept.end);
        boards.drain(..self.kept.start);
        boards
    }

    pub fn base(&self) -> Base {
        self.reading.as_ref().and_then(Reading::base).unwrap_or(Base::Zero)
    }

    /// The first and the last line of each board.
    pub fn lines(&self) -> Vec<[u32; 2]> {
        self.reading.as_ref().map_or(Vec::new(), |reading| reading.lines()[self.kept.clone()].to_vec())
    }

    /// As [`Reading::unknown_labels`], for the boards of the answer.
    pub fn unknown_labels(&self) -> Vec<Option<String>> {
        self.reading.as_ref().map_or(Vec::new(), |reading| reading.unknown_labels()[self.kept.clone()].to_vec())
    }

    /// The index of each later board that has a heading or a label that is unlike that of the first board.
    pub fn after_headings(&self, prose: &[Line]) -> Vec<usize> {
        let lines = if prose.is_empty() { Vec::new() } else { self.lines() };
        let above = |first: u32| prose[..prose.partition_point(|line| line.number <= first)].last();
        let title = lines.first().and_then(|&[first, _]| above(first));
        let follows_heading = |&index: &usize| {
            let heading = above(lines[index][0]).filter(|line| line.number > lines[index - 1][1]);
            heading.is_some_and(|heading| !title.is_some_and(|title| title.is_like(heading.text)))
        };
        Vec::from_iter((1..lines.len()).filter(follows_heading))
    }

    /// A refusal at the start of a board.
    pub fn refusal(&self, index: usize, cause: String) -> Error {
        Error::InvalidText { line: self.lines()[index][0], column: 1, cause }
    }
}

/// Refuses a list of numbers that is one too long for a board, and right without the spare one.
fn check_lengths(reading: &Reading, size: Size) -> Result<()> {
    let is_numbers = reading.sources.iter().all(|source| source.notation == Notation::Columns);
    let found = reading.boards.iter().position(|board| has_spare_number(board, size));
    let Some(index) = found.filter(|_| is_numbers) else { return Ok(()) };
    let cause = format!(
        "this could be a board of size {}, or a solution with one more number beside it: print only the {size} columns \
         of each board",
        size.get() + 1
    );
    Err(Error::InvalidText { line: reading.lines()[index][0], column: 1, cause })
}

/// At size 4, `0 2 4 1 3` may be an array whose first place is unused.
fn has_spare_number(board: &Position, size: Size) -> bool {
    let (length, size) = (board.size().get(), size.get());
    let solves = |skipped: u32, base: u32| {
        let kept = board.queens().iter().filter(|queen| queen.row != skipped);
        let columns = Vec::from_iter(kept.map(|queen| queen.column.checked_sub(base)));
        Position::from_columns(columns).is_ok_and(|rest| rest.size().get() == size && rest.is_solved())
    };
    length == size + 1 && size > 1 && [0, size].iter().any(|&spare| solves(spare, 0) || solves(spare, 1))
}

/// Whether the only board is a value such as `None` or `0`, or a number such as `2113` without a digit for each row.
pub(crate) fn is_lone_number(reading: &Reading, size: Size) -> bool {
    let ([board], [source]) = (reading.boards.as_slice(), reading.sources.as_slice()) else { return false };
    let start = &reading.text[source.at as usize..];
    let digits = Words(start).next().filter(|word| word.is_number()).map_or(0, |word| word.text.len());
    let is_digit_run = source.notation == Notation::Columns && digits == board.size().as_usize();
    board.size() != size && (board.size().get() == 1 || is_digit_run)
}

/// The boards that remain when a copy of the starting position, printed first or last, is passed over.
///
/// Several copies in a row are kept: they are what a program prints if it stores its board without copying it. An empty
/// board is a copy only if it comes first and is written out, since `[]` among boards is a fault.
fn without_start(reading: &Reading, position: &Position) -> Range<usize> {
    let boards = &reading.boards;
    let is_copy = |index: usize| {
        boards.get(index).is_some_and(|board| board.size() == position.size() && board.queens() == position.queens())
            && !position.is_solved()
    };
    let is_written_out = reading.sources.first().is_some_and(|source| source.notation != Notation::Pairs);
    let has_queens = !position.queens().is_empty();
    let start = usize::from(is_copy(0) && !is_copy(1) && (has_queens || is_written_out));
    let is_last_copy = has_queens && boards.len() > 1 && is_copy(boards.len() - 1) && !is_copy(boards.len() - 2);
    start..boards.len() - usize::from(is_last_copy)
}

/// Refuses a text with no board unless it says that there is no solution. `refusal` is for one that says nothing.
fn check_denied(text: &str, size: Size, refusal: Option<Error>) -> Result<()> {
    let claim = Claim::of(text, size, None);
    match claim.count().ok().flatten().filter(|_| claim.strays < 2) {
        Some(count) if count.value == 0 => Ok(()),
        Some(count) => {
            let cause = format!("{} is a count, but boards were asked for: print the boards themselves", count.value);
            Err(Error::InvalidText { line: count.line, column: 1, cause })
        }
        None => Err(refusal
            .unwrap_or_else(|| Error::InvalidInput("there is no board: print the boards, or [] for none".into()))),
    }
}

/// Refuses a `[]` that is only the value of something else, or that stands beside what may be boards in an unknown form.
fn check_empty_list(text: &str, size: Size) -> Result<()> {
    let other = lines(text).find(|line| is_other_empty_list(line.text));
    if let Some(line) = other.filter(|_| lines(text).all(|line| denial(line.text).is_none())) {
        return Err(line.refusal("may not be the answer: where there is no solution, print only [] or \"No solution\""));
    }
    let cause = "the text has an empty list, and also numbers that may be boards in an unknown form: print only [], \
        or a list such as [1, 3, 0, 2] for each board";
    if Claim::of(text, size, None).strays < 2 { Ok(()) } else { Err(Error::InvalidInput(cause.into())) }
}
