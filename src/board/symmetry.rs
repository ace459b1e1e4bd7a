//! The eight rotations and reflections of a board.

use crate::board::position::Position;
use crate::board::square::Square;

/// One of the eight ways to lay a board on itself: swap rows with columns or not, then turn over either axis or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    transpose: bool,
    flip_rows: bool,
    flip_columns: bool,
}

impl Symmetry {
    /// The reflection that swaps rows with columns.
    pub const TRANSPOSE: Self = Self { transpose: true, flip_rows: false, flip_columns: false };

    /// All eight, the identity first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_bits)
    }

    /// Bit 2 swaps rows with columns, bit 1 then turns over the rows, and bit 0 the columns.
    pub fn from_bits(bits: u8) -> Self {
        Self { transpose: bits & 4 != 0, flip_rows: bits & 2 != 0, flip_columns: bits & 1 != 0 }
    }

    /// The image of a board with one queen in each row and each column, given as the column of each row.
    fn apply(self, columns: &[u32]) -> Vec<u32> {
        let mut image = vec![0; columns.len()];
        for (row, &column) in (0..).zip(columns) {
            let square = self.square(Square::new(row, column), columns.len() as u32 - 1);
            image[square.row as usize] = square.column;
        }
        image
    }

    /// The image of a square, on a board whose last row and column are `last`.
    #[inline]
    pub fn square(self, Square { row, column }: Square, last: u32) -> Square {
        let flipped = |flip, line| if flip { last - line } else { line };
        let (row, column) = if self.transpose { (column, row) } else { (row, column) };
        Square::new(flipped(self.flip_rows, row), flipped(self.flip_columns, column))
    }

    /// The image of a position.
    pub fn position(self, position: &Position) -> Position {
        let last = position.size().get() - 1;
        let moved = |squares: &[Square]| squares.iter().map(|&square| self.square(square, last)).collect();
        Position::new(position.size(), moved(position.queens()), moved(position.blocked()))
            .expect("a symmetry lays the board on itself")
    }
}

/// The eight rotations and reflections of a solution, itself first.
pub(crate) fn images(columns: &[u32]) -> impl Iterator<Item = Vec<u32>> {
    Symmetry::all().map(|symmetry| symmetry.apply(columns))
}

/// Whether a solution comes first, in lexicographic order, among its rotations and reflections.
pub(crate) fn is_least_of_class(columns: &[u32]) -> bool {
    images(columns).all(|image| columns <= image.as_slice())
}
