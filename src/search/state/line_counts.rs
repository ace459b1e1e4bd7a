//! The number of open squares in each free line of a residual problem of any size, in memory linear in the size.

use std::task::Poll;

use crate::board::square::{Line, Square};
use crate::search::state::occupancy::SPAN;
use crate::search::state::residual::Residual;

/// The work of a step of about a millisecond, counted in tests of one square or of one span.
pub(crate) const TESTS_PER_STEP: usize = 200_000;

/// A residual problem with the counts of its lines. A placement takes time linear in the free rows.
#[derive(Clone)]
pub(crate) struct LineCounts {
    pub residual: Residual,
    /// Indexed by [`LineCounts::index`]. They wrap, as a blocked square may be subtracted before its column is counted.
    counts: Vec<u32>,
    counted_rows: usize,
    /// The queens that have been placed through these counts.
    pub added: Vec<Square>,
}

impl LineCounts {
    /// The counts are valid only once [`LineCounts::propagate`] has finished.
    pub fn new(residual: Residual) -> Self {
        let counts = vec![0; 2 * residual.occupancy().size() as usize];
        Self { residual, counts, counted_rows: 0, added: Vec::new() }
    }

    /// Numbers the lines, below twice the size.
    pub fn index(line: Line) -> usize {
        match line {
            Line::Row(row) => 2 * row as usize,
            Line::Column(column) => 2 * column as usize + 1,
        }
    }

    pub fn count(&self, line: Line) -> u32 {
        self.counts[Self::index(line)]
    }

    /// The open squares of the whole board.
    pub fn open_squares(&self) -> u64 {
        self.residual.rows().iter().map(|&row| u64::from(self.count(Line::Row(row)))).sum()
    }

    /// Does a step's worth of counting, then of placing forced queens. At the end it says whether every free line still
    /// has an open square.
    pub fn propagate(&mut self) -> Poll<bool> {
        let mut tests = 0;
        while tests < TESTS_PER_STEP {
            let rows = self.residual.rows().len();
            if self.counted_rows < rows {
                tests += self.count_next();
                continue;
            }
            let Some(line) = self.residual.lines().find(|&line| self.count(line) < 2) else {
                return Poll::Ready(true);
            };
            let Some(queen) = self.residual.open_squares(line).next() else { return Poll::Ready(false) };
            self.place(queen);
            tests += 6 * rows;
        }
        Poll::Pending
    }

    /// Counts one more row and one more column, and returns the work that it took.
    fn count_next(&mut self) -> usize {
        let (occupancy, counts) = (self.residual.occupancy(), &mut self.counts);
        let (row, column) = (self.residual.rows()[self.counted_rows], self.residual.columns()[self.counted_rows]);
        for line in [Line::Row(row), Line::Column(column)] {
            adjust(counts, line, occupancy.count_clear(line) as i32);
        }
        for square in occupancy.blocked_in(row).iter().filter(|&&square| occupancy.is_clear(square)) {
            adjust(counts, Line::Row(row), -1);
            adjust(counts, Line::Column(square.column), -1);
        }
        self.counted_rows += 1;
        2 * occupancy.size().div_ceil(SPAN) as usize + occupancy.blocked_in(row).len()
    }

    pub fn place(&mut self, queen: Square) {
        self.adjust_attacked(queen, -1);
        self.residual.place(queen);
        self.added.push(queen);
    }

    /// Takes back the last queen placed.
    pub fn lift(&mut self) {
        if let Some(queen) = self.added.pop() {
            self.residual.lift(queen);
            self.adjust_attacked(queen, 1);
        }
    }

    /// Adds `change` to the counts for each open square that a queen would attack. The queen is not on the board.
    fn adjust_attacked(&mut self, queen: Square, change: i32) {
        let (occupancy, counts) = (self.residual.occupancy(), &mut self.counts);
        for square in self.residual.open_squares(Line::Row(queen.row)) {
            adjust(counts, Line::Column(square.column), change);
        }
        for &row in self.residual.rows().iter().filter(|&&row| row != queen.row) {
            let distance = row.abs_diff(queen.row);
            for column in [queen.column.wrapping_sub(distance), queen.column, queen.column + distance] {
                if column < occupancy.size()
                    && occupancy.is_free(Line::Column(column))
                    && occupancy.admits(Square::new(row, column))
                {
                    adjust(counts, Line::Row(row), change);
                    adjust(counts, Line::Column(column), change);
                }
            }
        }
    }
}

#[inline]
fn adjust(counts: &mut [u32], line: Line, change: i32) {
    let count = &mut counts[LineCounts::index(line)];
    *count = count.wrapping_add_signed(change);
}
