//! Boards as they are written, kept until the whole text has shown what they leave open.

use crate::base::limits;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::cell::{Cell, Marks};
use crate::text::read::label::{Name, Role};
use crate::text::read::reading::{Notation, ParseOptions, Source};
use crate::text::read::token::Token;

#[derive(Default)]
pub(crate) struct Draft {
    pub source: Source,
    pub size: Option<u32>,
    /// The squares as they were written: the numbers may still count from 1, and algebraic ranks from the bottom.
    pub squares: Vec<Square>,
    /// For a grid, its blocked squares.
    pub blocked: Vec<Square>,
    /// Where the greatest number stands.
    pub greatest_at: u32,
    pub has_minus_one: bool,
    pub name: Name,
    /// The last size that the text stated before it.
    pub stated_size: Option<u32>,
}

impl Draft {
    pub fn new(at: u32, end: u32, notation: Notation) -> Self {
        Self { source: Source { at, end, notation }, greatest_at: at, ..Self::default() }
    }

    /// A board with a column for each row. A cell that is no whole number leaves its row empty.
    pub fn of_columns(at: u32, end: u32, cells: &[Cell]) -> Self {
        let mut squares = Vec::with_capacity(cells.len());
        for (row, cell) in (0..).zip(cells).filter(|(_, cell)| cell.is(Marks::WHOLE)) {
            squares.push(Square::new(row, cell.value()));
        }
        Self { size: Some(cells.len() as u32), squares, ..Self::new(at, end, Notation::Columns) }
    }

    /// A board with a cell for each square, row after row.
    pub fn of_flat_matrix(at: u32, end: u32, notation: Notation, cells: &[Cell]) -> Self {
        let side = cells.len().isqrt() as u32;
        let queens = (0..side * side).filter(|&index| cells[index as usize].is(Marks::ALWAYS_QUEEN));
        let squares = queens.map(|index| Square::new(index / side, index % side)).collect();
        Self { size: Some(side), squares, ..Self::new(at, end, notation) }
    }

    /// Whether the squares are the blocked ones of the board before.
    pub fn is_blocked_list(&self) -> bool {
        self.name.role == Role::Blocked && self.source.notation.is_list_of_squares()
    }
}

/// The boards read so far, together with the lone numbers and empty lists that may turn out to be boards.
#[derive(Default)]
pub(crate) struct Drafts<'a> {
    pub text: &'a str,
    pub options: ParseOptions,
    pub list: Vec<Draft>,
    /// The number of drafts that are sure to be boards.
    pub boards: usize,
    pub squares: usize,
    /// The last size that the text has stated, as in `n = 8`.
    pub stated_size: Option<u32>,
    pub has_empty_list: bool,
    /// Whether some grid has a mark that is always a queen, such as `Q` or `1`.
    pub has_sure_queen: bool,
    /// Whether the rows of assignments count from 1, so that their columns probably do.
    pub has_index_from_one: bool,
}

impl<'a> Drafts<'a> {
    pub fn new(text: &'a str, options: &ParseOptions) -> Self {
        Self { text, options: options.clone(), ..Self::default() }
    }

    /// The size that the caller gave.
    pub fn size(&self) -> Option<u32> {
        self.options.size.map(Size::get)
    }

    /// The text after a token.
    pub fn after(&self, token: &Token) -> &'a str {
        self.text.get(token.at as usize + token.text.len()..).unwrap_or_default()
    }

    pub fn push(&mut self, draft: Draft) -> Outcome {
        self.squares += draft.squares.len() + draft.blocked.len();
        self.boards += usize::from(!draft.source.notation.is_undecided());
        // Each board may come with two lone numbers, its serial number and its size, and those are drafts too.
        if self.boards > limits::BOARDS || self.list.len() > 3 * limits::BOARDS {
            return Err(Fault::past_limit(draft.source.at, limits::BOARDS, "boards"));
        }
        if self.squares > limits::ITEMS {
            return Err(Fault::past_limit(draft.source.at, limits::ITEMS, "queens and blocked squares"));
        }
        self.list.push(Draft { stated_size: self.stated_size, ..draft });
        Ok(())
    }

    /// Gives the boards of an object the size that it states, and puts its queens before its blocked squares.
    pub fn close_object(&mut self, first: usize, stated_size: Option<Token>) -> Outcome {
        let drafts = &mut self.list[first..];
        put_queens_first(drafts);
        let Some(Token { cell, at, .. }) = stated_size else { return Ok(()) };
        for draft in drafts.iter_mut().filter(|draft| draft.size.is_none()) {
            draft.size = Some(Size::new(cell.value().into()).map_err(|error| Fault::new(at, error.to_string()))?.get());
        }
        Ok(())
    }
}

/// Blocked squares belong to the board before them. If they come before the only board, they belong to that one.
pub(crate) fn put_queens_first(drafts: &mut [Draft]) {
    if matches!(drafts, [blocked, queens] if blocked.is_blocked_list() && !queens.is_blocked_list()) {
        drafts.swap(0, 1);
    }
}
