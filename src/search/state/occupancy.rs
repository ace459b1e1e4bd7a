//! Which lines of a board are taken and which squares are blocked, in memory linear in the size.

use std::sync::Arc;

use crate::base::bits::low_bits;
use crate::board::position::Position;
use crate::board::square::{Line, Square};

/// How many neighbouring lines one read covers. It loads 64 bits from a byte, and up to 7 lie before the first line.
pub(crate) const SPAN: u32 = 56;
const SPAN_BITS: u64 = (1 << SPAN) - 1;

/// A bit for each line of one direction, set where a queen stands.
#[derive(Clone, Debug)]
struct Taken(Vec<u8>);

impl Taken {
    fn new(lines: u32) -> Self {
        Self(vec![0; (lines + 2 * SPAN) as usize / 8 + 9])
    }

    #[inline]
    fn has(&self, line: u32) -> bool {
        self.0[line as usize / 8] >> (line % 8) & 1 != 0
    }

    #[inline]
    fn set(&mut self, line: u32, taken: bool) {
        let byte = &mut self.0[line as usize / 8];
        *byte = *byte & !(1 << (line % 8)) | u8::from(taken) << (line % 8);
    }

    /// The bits from line `first` on. The lowest [`SPAN`] are meaningful.
    #[inline]
    fn span(&self, first: u32) -> u64 {
        let bytes = self.0[first as usize / 8..].first_chunk().expect("the bits are padded");
        u64::from_le_bytes(*bytes) >> (first % 8)
    }
}

/// The blocked squares, by row.
#[derive(Debug)]
struct Blocked {
    squares: Vec<Square>,
    /// Row `r` has `squares[starts[r]..starts[r + 1]]`.
    starts: Vec<u32>,
}

/// The row, the column, the diagonal and the antidiagonal of a square, among all lines of a board. The rows are numbered
/// from 0, the columns from `size`, and all below `6 * size`.
#[inline]
pub(crate) fn lines_through(square: Square, size: usize) -> [usize; 4] {
    let (row, column) = (square.row as usize, square.column as usize);
    [row, size + column, 3 * size + row - column, 4 * size + row + column]
}

/// A board on which a square is *open* if it is not blocked and no queen attacks it.
#[derive(Clone, Debug)]
pub(crate) struct Occupancy {
    size: u32,
    rows: Taken,
    columns: Taken,
    diagonals: Taken,
    antidiagonals: Taken,
    blocked: Option<Arc<Blocked>>,
}

impl Occupancy {
    /// The position's board and blocked squares, without its queens.
    pub fn bare(position: &Position) -> Self {
        let (size, squares) = (position.size().get(), position.blocked());
        let blocked = (!squares.is_empty()).then(|| {
            let starts = (0..=size).map(|row| squares.partition_point(|square| square.row < row) as u32).collect();
            Arc::new(Blocked { squares: squares.to_vec(), starts })
        });
        let [rows, columns, diagonals, antidiagonals] = [size, size, 2 * size, 2 * size].map(Taken::new);
        Self { size, rows, columns, diagonals, antidiagonals, blocked }
    }

    pub fn size(&self) -> u32 {
        self.size
    }

    /// Numbers the diagonals downwards, leaving room below the first for a span that hangs over the right edge.
    #[inline]
    fn diagonal(&self, square: Square) -> u32 {
        self.size + SPAN + square.row - square.column
    }

    /// Marks the row, the column, the diagonal and the antidiagonal of a square as taken or not.
    #[inline]
    pub fn set(&mut self, square: Square, taken: [bool; 4]) {
        self.rows.set(square.row, taken[0]);
        self.columns.set(square.column, taken[1]);
        self.diagonals.set(self.diagonal(square), taken[2]);
        self.antidiagonals.set(square.row + square.column, taken[3]);
    }

    #[inline]
    pub fn place(&mut self, queen: Square) {
        self.set(queen, [true; 4]);
    }

    #[inline]
    pub fn lift(&mut self, queen: Square) {
        self.set(queen, [false; 4]);
    }

    #[inline]
    pub fn is_free(&self, line: Line) -> bool {
        match line {
            Line::Row(row) => !self.rows.has(row),
            Line::Column(column) => !self.columns.has(column),
        }
    }

    /// Whether a square is unblocked and on no taken diagonal. Its row and its column are not checked.
    #[inline]
    pub fn admits(&self, square: Square) -> bool {
        !(self.diagonals.has(self.diagonal(square)) | self.antidiagonals.has(square.row + square.column))
            && !self.is_blocked(square)
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.is_free(Line::Row(square.row)) && self.is_free(Line::Column(square.column)) && self.admits(square)
    }

    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.is_some() && self.search_blocked(square)
    }

    fn search_blocked(&self, square: Square) -> bool {
        self.blocked_in(square.row).binary_search_by_key(&square.column, |blocked| blocked.column).is_ok()
    }

    pub fn blocked_in(&self, row: u32) -> &[Square] {
        let Some(blocked) = &self.blocked else { return &[] };
        &blocked.squares[blocked.starts[row as usize] as usize..blocked.starts[row as usize + 1] as usize]
    }

    /// Which of the [`SPAN`] rows from `first` on are free.
    #[inline]
    pub fn free_rows(&self, first: u32) -> u64 {
        !self.rows.span(first) & low_bits((self.size - first).min(SPAN))
    }

    /// Which of the [`SPAN`] squares of a column from `top` down lie on no taken diagonal.
    #[inline]
    pub fn clear_below(&self, top: Square) -> u64 {
        !(self.diagonals.span(self.diagonal(top)) | self.antidiagonals.span(top.row + top.column)) & SPAN_BITS
    }

    /// Whether a square lies in a free column and on no taken diagonal, blocked or not.
    pub fn is_clear(&self, square: Square) -> bool {
        self.is_free(Line::Column(square.column)) && self.clear_below(square) & 1 != 0
    }

    /// The number of squares of a free line that no queen attacks, blocked or not.
    pub fn count_clear(&self, line: Line) -> u32 {
        let clear = |first: u32| match line {
            Line::Column(_) => self.free_rows(first) & self.clear_below(line.square(first)),
            Line::Row(row) => {
                // Along a row the diagonals are met in falling order.
                let last = self.diagonal(Square::new(row, first + SPAN - 1));
                let diagonals = self.diagonals.span(last).reverse_bits() >> (64 - SPAN);
                !(self.columns.span(first) | diagonals | self.antidiagonals.span(row + first))
                    & low_bits((self.size - first).min(SPAN))
            }
        };
        (0..self.size).step_by(SPAN as usize).map(|first| clear(first).count_ones()).sum()
    }
}
