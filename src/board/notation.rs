//! How messages and pictures name squares, rows and columns.

use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::wording::named;
use crate::board::size::Size;
use crate::board::square::{Line, Square, write_file};

/// How a message names squares, rows and columns. The examples are of one square on a board of size 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Notation {
    /// `(3, 3)`, `row 3` and `column 3`, counted from 0 at the top left.
    #[default]
    Numbers,
    /// `d5`, `rank 5` and `file d`, as in chess.
    Algebraic,
    /// `d5`, `row 5` and `column d`: algebraic labels, for readers who do not play chess.
    Grid,
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let all = [Self::Numbers, Self::Algebraic, Self::Grid];
        named("notation", name, &all, |notation| ["numbers", "algebraic", "grid"][notation as usize])
    }
}

/// A notation on a board of a known size, which algebraic rows need as they count from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Names {
    notation: Notation,
    size: u32,
    /// The number of the first row and column, in numbers.
    first: u32,
}

impl Names {
    /// Numbers are the same on a board of any size.
    pub const NUMBERS: Self = Self::numbers_from(0);

    /// Numbers for someone who counts from `first`.
    pub const fn numbers_from(first: u32) -> Self {
        Self { notation: Notation::Numbers, size: Size::MAX, first }
    }

    pub fn new(notation: Notation, size: Size) -> Self {
        Self { notation, size: size.get(), first: 0 }
    }

    /// `(3, 3)` or `d5`.
    pub fn square(self, Square { row, column }: Square) -> String {
        match self.notation {
            Notation::Numbers => format!("({}, {})", row + self.first, column + self.first),
            _ => self.label(Line::Column(column)) + &self.label(Line::Row(row)),
        }
    }

    /// `row 3`, `rank 5` or `column d`.
    pub fn line(self, line: Line) -> String {
        let noun = match (line, self.notation) {
            (Line::Row(_), Notation::Algebraic) => "rank",
            (Line::Column(_), Notation::Algebraic) => "file",
            (Line::Row(_), _) => "row",
            (Line::Column(_), _) => "column",
        };
        format!("{noun} {}", self.label(line))
    }

    /// A row at the start of a sentence: `Row 3` or `Rank 5`.
    pub fn capital_row(self, row: u32) -> String {
        let noun = if self.notation == Notation::Algebraic { "Rank" } else { "Row" };
        format!("{noun} {}", self.label(Line::Row(row)))
    }

    /// What stands beside a line at the edge of the board: `3`, `5` or `d`.
    pub fn label(self, line: Line) -> String {
        match (line, self.notation) {
            (Line::Row(index) | Line::Column(index), Notation::Numbers) => (index + self.first).to_string(),
            (Line::Row(row), _) => (self.size - row).to_string(),
            (Line::Column(column), _) => {
                let mut letters = String::new();
                write_file(&mut letters, column);
                letters
            }
        }
    }
}
