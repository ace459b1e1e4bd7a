//! The boards that an answer has wrongly or lacks, each with a sentence for the answer's author.

use std::borrow::Cow;
use std::fmt;

use crate::base::wording::{Grouped, counted};
use crate::board::notation::Names;
use crate::board::position::Position;
use crate::board::verdict::{Status, Verdict};
use crate::grade::assignment::Assessment;
use crate::text::read::reading::Base;

/// A list of columns is cut off after so many.
pub(crate) const MOST_COLUMNS_SHOWN: usize = 16;

/// A board that is wrong, repeated or missing. It displays as its message, after its number from 1 if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FaultyBoard<'a> {
    /// Its place in the answer, from 0, unless it is missing.
    pub index: Option<u32>,
    /// The board itself.
    pub board: Cow<'a, Position>,
    /// What is wrong, in English. The wording may change between releases.
    pub message: String,
}

impl fmt::Display for FaultyBoard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            Some(index) => write!(f, "Board {}: {}", index + 1, self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl Assessment {
    /// The first wrong, repeated and missing boards of an answer, in that order, and up to `most` of each kind.
    ///
    /// # Panics
    ///
    /// If `answer` is shorter than the list of boards that was graded.
    pub fn faults<'a>(&self, position: &Position, answer: &'a [Position], most: usize) -> Vec<FaultyBoard<'a>> {
        let mut faults = Vec::new();
        for &index in self.invalid.iter().take(most) {
            let board = &answer[index as usize];
            let message = verdict_on(position, board, self.base).message;
            faults.push(FaultyBoard { index: Some(index), board: Cow::Borrowed(board), message });
        }
        for &index in self.duplicates.iter().take(most) {
            let board = &answer[index as usize];
            let message = match answer[..index as usize].iter().position(|earlier| earlier == board) {
                Some(original) => format!("This board repeats board {}.", original + 1),
                None => "This board is an earlier one, turned or mirrored.".into(),
            };
            faults.push(FaultyBoard { index: Some(index), board: Cow::Borrowed(board), message });
        }
        for board in self.first_missing.iter().take(most).map(|solution| solution.to_position()) {
            // Where one solution was asked for, any would have done.
            let lead = if self.expected == 1 { "A right answer is" } else { "One missing solution is" };
            let message =
                format!("{lead} {}, with columns counted from {}.", column_list(&board, self.base), self.base as u32);
            faults.push(FaultyBoard { index: None, board: Cow::Owned(board), message });
        }
        faults
    }
}

/// The columns of a board's queens as a list, counted from `base`.
pub(crate) fn column_list(board: &Position, base: Base) -> String {
    let columns = board.queens().iter().take(MOST_COLUMNS_SHOWN).map(|queen| (queen.column + base as u32).to_string());
    let rest = if board.queens().len() > MOST_COLUMNS_SHOWN { ", …" } else { "" };
    format!("[{}{rest}]", Vec::from_iter(columns).join(", "))
}

/// Whether a board is a solution that keeps the queens of a position, and avoids its blocked squares.
pub(crate) fn is_solution(position: &Position, board: &Position) -> bool {
    board.size() == position.size()
        && board.is_solved()
        && position.queens().iter().all(|&given| board.has_queen(given))
        && !board.queens().iter().any(|&queen| position.is_blocked(queen))
}

/// Why a board is no solution of a position, which may be too large for an [`Assignment`].
pub(crate) fn verdict_on(position: &Position, board: &Position, base: Base) -> Verdict {
    let (size, wanted, names) = (board.size(), position.size(), Names::numbers_from(base as u32));
    if size != wanted {
        return Verdict {
            status: Status::Incomplete,
            conflicts: Vec::new(),
            empty_rows: Vec::new(),
            empty_columns: Vec::new(),
            message: format!("The board has size {size}, but size {wanted} was asked for."),
        };
    }
    let mut verdict = if position.blocked().is_empty() {
        Verdict::new(board, names)
    } else {
        let mut blocked = board.queens().to_vec();
        blocked.retain(|&queen| board.is_blocked(queen) || position.is_blocked(queen));
        let board = Position::new(size, board.queens().to_vec(), blocked).expect("the squares are a board's");
        Verdict::new(&board, names)
    };
    if verdict.status == Status::Incomplete {
        let queens = counted(size.get().into(), "queen");
        verdict.message = match board.queens().len() as u64 {
            0 => "The board has no queens.".into(),
            placed => format!("The board has only {} of {queens}.", Grouped(placed)),
        };
    }
    if let Some(given) = position.queens().iter().find(|&&given| !board.has_queen(given)) {
        let lack = format!("The board lacks the given queen on {}.", names.square(*given));
        if verdict.status == Status::Solved {
            (verdict.status, verdict.message) = (Status::Incomplete, lack);
        } else {
            verdict.message = format!("{} {lack}", verdict.message);
        }
    }
    if base == Base::One && verdict.message.contains('(') {
        verdict.message += " Rows and columns count from 1, as in the answer.";
    }
    verdict
}
