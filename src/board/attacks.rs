//! The lines that queens attack along, and the squares that those of a position reach.

use crate::base::bits::BitSet;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::board::verdict::ConflictKind;

/// One direction of the lines that a queen attacks along.
#[derive(Clone, Copy)]
pub(crate) struct Direction {
    pub kind: ConflictKind,
    /// Numbers the lines of this direction, below twice the size.
    pub line: fn(Square, Size) -> usize,
}

pub(crate) const DIRECTIONS: [Direction; 4] = [
    Direction { kind: ConflictKind::Row, line: |square, _| square.row as usize },
    Direction { kind: ConflictKind::Column, line: |square, _| square.column as usize },
    Direction { kind: ConflictKind::Diagonal, line: |square, size| (size.get() + square.row - square.column) as usize },
    Direction { kind: ConflictKind::Antidiagonal, line: |square, _| (square.row + square.column) as usize },
];

/// The lines that hold a queen, in each direction. It takes a byte for each row of the board.
#[derive(Clone, Debug)]
pub(crate) struct Attacks {
    size: Size,
    taken: [BitSet; 4],
}

impl Attacks {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        let taken = DIRECTIONS.map(|direction| {
            let mut lines = BitSet::new(2 * size.as_usize());
            for &queen in position.queens() {
                lines.insert((direction.line)(queen, size));
            }
            lines
        });
        Self { size, taken }
    }

    /// Whether a square holds a queen, or shares a line with one.
    pub fn covers(&self, square: Square) -> bool {
        DIRECTIONS.iter().zip(&self.taken).any(|(direction, lines)| lines.contains((direction.line)(square, self.size)))
    }
}
