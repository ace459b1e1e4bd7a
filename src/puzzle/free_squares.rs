//! What a player keeps track of: the squares that are not attacked, blocked or crossed out.

use crate::base::bits::{low_bits, ones};
use crate::base::limits;
use crate::board::size::Size;
use crate::board::square::{Line, Square};

/// The most forced queens that a player is asked to hold in mind.
pub(crate) const SHORT_CHAIN: usize = 3;

/// The free squares of a board of size 32 at most. A row or column is open while it has no queen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FreeSquares {
    /// For each row, a bit for each column.
    rows: [u32; limits::PUZZLE_SIZE as usize],
    open_rows: u32,
    open_columns: u32,
}

/// Why a square can have no queen: she would force these others in turn, and then no queen could stand in these lines.
pub(crate) struct Refutation {
    pub forced: Vec<Square>,
    pub emptied: Lines,
}

/// A set of lines: rows in the low half of the word, and columns in the high half.
#[derive(Clone, Copy)]
pub(crate) struct Lines(u64);

impl Lines {
    fn new(rows: u32, columns: u32) -> Self {
        Self(u64::from(rows) | u64::from(columns) << 32)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Rows from the top, then columns from the left.
    pub fn iter(self) -> impl Iterator<Item = Line> {
        ones(self.0).map(|bit| if bit < 32 { Line::Row(bit) } else { Line::Column(bit - 32) })
    }
}

impl FreeSquares {
    /// The queens must not attack each other.
    pub fn new(size: Size, queens: &[Square], blocked: &[Square]) -> Self {
        let all = low_bits(size.get()) as u32;
        let mut free = Self { rows: [0; _], open_rows: all, open_columns: all };
        free.rows[..size.as_usize()].fill(all);
        queens.iter().for_each(|&queen| free.place(queen));
        blocked.iter().for_each(|&square| free.cross(square));
        free
    }

    pub fn place(&mut self, queen: Square) {
        let column = 1 << queen.column;
        for row in ones(self.open_rows.into()) {
            let distance = row.abs_diff(queen.row);
            self.rows[row as usize] &= !(column | column << distance | column >> distance);
        }
        self.rows[queen.row as usize] = 0;
        self.open_rows &= !(1 << queen.row);
        self.open_columns &= !column;
    }

    pub fn cross(&mut self, square: Square) {
        self.rows[square.row as usize] &= !(1 << square.column);
    }

    pub fn is_finished(&self) -> bool {
        self.open_rows == 0
    }

    pub fn open_lines(&self) -> Lines {
        Lines::new(self.open_rows, self.open_columns)
    }

    /// The free squares, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        ones(self.open_rows.into()).flat_map(|row| self.squares_of(Line::Row(row)))
    }

    pub fn squares_of(&self, line: Line) -> impl Iterator<Item = Square> + use<> {
        ones(self.places(line).into()).map(move |place| line.square(place))
    }

    pub fn count(&self, line: Line) -> u32 {
        self.places(line).count_ones()
    }

    fn places(&self, line: Line) -> u32 {
        match line {
            Line::Row(row) => self.rows[row as usize],
            Line::Column(column) => {
                ones(self.open_rows.into()).fold(0, |rows, row| rows | (self.rows[row as usize] >> column & 1) << row)
            }
        }
    }

    /// The open lines with no free square, and those with exactly one.
    pub fn empty_and_single_lines(&self) -> (Lines, Lines) {
        let (mut empty_rows, mut single_rows, mut seen, mut seen_twice) = (0, 0, 0, 0);
        for row in ones(self.open_rows.into()) {
            let columns = self.rows[row as usize];
            empty_rows |= u32::from(columns == 0) << row;
            single_rows |= u32::from(columns.is_power_of_two()) << row;
            seen_twice |= seen & columns;
            seen |= columns;
        }
        (Lines::new(empty_rows, self.open_columns & !seen), Lines::new(single_rows, seen & !seen_twice))
    }

    /// The first line with exactly one free square, and that square.
    pub fn last_square(&self) -> Option<(Line, Square)> {
        let line = self.empty_and_single_lines().1.iter().next()?;
        Some((line, self.squares_of(line).next()?))
    }

    /// Supposes a queen on a free square, and follows at most `most_forced` last squares to a line with none.
    ///
    /// The order of the last squares decides how soon a line is emptied, but not whether one is. So every order is tried
    /// for a short chain, and only one for a long chain.
    pub fn refute(&self, queen: Square, most_forced: usize) -> Option<Refutation> {
        self.follow(queen, most_forced, if most_forced <= SHORT_CHAIN { usize::MAX } else { 1 })
    }

    fn follow(mut self, queen: Square, most_forced: usize, orders: usize) -> Option<Refutation> {
        self.place(queen);
        let (emptied, single) = self.empty_and_single_lines();
        if !emptied.is_empty() {
            return Some(Refutation { forced: Vec::new(), emptied });
        }
        let still_forced = most_forced.checked_sub(1)?;
        single.iter().take(orders).find_map(|line| {
            let next = self.squares_of(line).next()?;
            let mut refutation = self.follow(next, still_forced, orders)?;
            refutation.forced.insert(0, next);
            Some(refutation)
        })
    }
}
