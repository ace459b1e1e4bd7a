//! A set of boards.

use std::collections::HashSet;

use crate::board::position::Position;
use crate::board::size::Size;

/// The columns of a board of this size at most fit a word, at four bits each.
const PACKED_SIZE: usize = 16;

/// The distinct boards of an answer or a log.
#[derive(Default)]
pub(crate) struct Boards<'a>(HashSet<Key<'a>>);

impl<'a> Boards<'a> {
    pub fn with_capacity(boards: usize) -> Self {
        Self(HashSet::with_capacity(boards))
    }

    /// Adds a board of an answer for `size`, and says whether it is new.
    pub fn insert(&mut self, board: &'a Position, size: Size) -> bool {
        let queens = board.queens();
        let is_full = board.size() == size && queens.len() == size.as_usize() && board.free_rows() == 0;
        self.0.insert(if is_full && queens.len() <= PACKED_SIZE && (board.blocked().is_empty() || board.is_solved()) {
            Key::columns(queens.iter().map(|queen| queen.column))
        } else {
            Key::Other(board)
        })
    }

    /// Adds the board with these columns, and says whether it is new.
    pub fn insert_columns(&mut self, columns: &[u32]) -> bool {
        self.0.insert(Key::columns(columns.iter().copied()))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether the set has the board with these columns.
    pub fn has(&self, columns: &[u32]) -> bool {
        self.0.contains(&Key::columns(columns.iter().copied()))
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    /// A board of the right size with a queen in each row: its columns packed, or past [`PACKED_SIZE`] their hash.
    Columns(u64),
    Other(&'a Position),
}

impl Key<'_> {
    fn columns(columns: impl ExactSizeIterator<Item = u32>) -> Self {
        let radix = if columns.len() <= PACKED_SIZE { 16 } else { 0x9e37_79b9_7f4a_7c15 };
        Self::Columns(columns.fold(0, |key: u64, column| key.wrapping_mul(radix).wrapping_add(column.into())))
    }
}
