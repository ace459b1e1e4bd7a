//! The moves of a log.

use crate::board::square::Square;
use crate::grade::denial::Denial;

/// What a [`Move`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    /// A queen is put down.
    Place,
    /// A queen is lifted.
    Remove,
}

/// One move of a solver. A log may hold millions, so it takes eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What it does.
    pub kind: MoveKind,
    /// The line of the log that shows it, from 1.
    pub line: u32,
    pub(crate) row: u8,
    pub(crate) column: u8,
}

impl Move {
    /// The row or the column of a `remove` that leaves it out.
    pub(crate) const UNSAID: u8 = u8::MAX;

    pub(crate) fn new(kind: MoveKind, square: Square, line: u32) -> Self {
        Self { kind, line, row: square.row as u8, column: square.column as u8 }
    }

    /// Where the queen goes, or where she stood.
    pub fn square(self) -> Square {
        Square::new(self.row.into(), self.column.into())
    }

    pub(crate) fn is_place(self) -> bool {
        self.kind == MoveKind::Place
    }

    /// Whether a queen fits what the move says of her square.
    pub(crate) fn may_name(self, queen: Square) -> bool {
        let fits = |said: u8, line: u32| said == Self::UNSAID || u32::from(said) == line;
        fits(self.row, queen.row) && fits(self.column, queen.column)
    }

    /// The size of the least board that has its square.
    pub(crate) fn reach(self) -> u32 {
        u32::from(self.row.max(self.column)) + 1
    }

    pub(crate) fn transposed(self) -> Self {
        Self { row: self.column, column: self.row, ..self }
    }
}

/// The moves as a log gives them, counted from 0.
#[derive(Default)]
pub(crate) struct Log {
    pub moves: Vec<Move>,
    /// What the log counts its rows and its columns from.
    pub bases: [u32; 2],
    /// Whether the log shows whole boards, so that no lift goes unsaid.
    pub shows_boards: bool,
    /// Whether the log ends within what could be a longer number.
    pub may_end_mid_number: bool,
    /// How the program says, after its last move, that it found no solution.
    pub denial: Option<Denial>,
}
