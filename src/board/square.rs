//! The squares, rows and columns of a board.

use std::fmt;

use crate::board::notation::Names;

/// A square. Rows and columns count from 0, and row 0 is on top. Squares sort by row, then column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(from = "(u32, u32)")]
pub struct Square {
    /// The row, from the top.
    pub row: u32,
    /// The column, from the left.
    pub column: u32,
}

impl Square {
    /// The square in `row` and `column`.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Every square of a board of this size, in reading order.
    pub(crate) fn all(size: u32) -> impl Iterator<Item = Self> {
        (0..size * size).map(move |index| Self::new(index / size, index % size))
    }

    /// The columns that a queen on this square attacks in another row, as bits. The size is at most 64.
    #[inline]
    pub(crate) fn attacked_in(self, row: u32) -> u64 {
        let (column, distance) = (1 << self.column, self.row.abs_diff(row));
        column | column << distance | column >> distance
    }

    /// Whether queens on this square and on another share a row, a column or a diagonal.
    ///
    /// ```
    /// use nqueens::Square;
    /// assert!(Square::new(3, 2).attacks(Square::new(5, 0)));
    /// assert!(!Square::new(3, 2).attacks(Square::new(5, 1)));
    /// ```
    pub fn attacks(self, other: Self) -> bool {
        let (rows, columns) = (self.row.abs_diff(other.row), self.column.abs_diff(other.column));
        self != other && (rows == 0 || columns == 0 || rows == columns)
    }
}

/// Writes the letters of a column in algebraic notation: `a` for column 0, then on to `z`, `aa`, `ab`.
pub(crate) fn write_file(text: &mut String, column: u32) {
    if column >= 26 {
        write_file(text, column / 26 - 1);
    }
    text.push(char::from(b'a' + (column % 26) as u8));
}

impl From<(u32, u32)> for Square {
    fn from((row, column): (u32, u32)) -> Self {
        Self::new(row, column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Names::NUMBERS.square(*self))
    }
}

/// A square is stored as the pair `[row, column]`.
impl serde::Serialize for Square {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(serializer)
    }
}

/// A row or a column, from 0. Each needs exactly one queen, which a diagonal does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Line {
    /// A row, from the top.
    Row(u32),
    /// A column, from the left.
    Column(u32),
}

impl Line {
    /// The row and the column of a square.
    pub(crate) fn through(square: Square) -> [Self; 2] {
        [Self::Row(square.row), Self::Column(square.column)]
    }

    /// The square at a place along the line.
    pub(crate) fn square(self, place: u32) -> Square {
        match self {
            Self::Row(row) => Square::new(row, place),
            Self::Column(column) => Square::new(place, column),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Names::NUMBERS.line(*self))
    }
}
