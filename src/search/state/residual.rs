//! The residual problem: what is left to fill of a position.

use crate::board::position::Position;
use crate::board::solution::{Solution, columns_by_row};
use crate::board::square::{Line, Square};
use crate::search::state::occupancy::Occupancy;

/// The free rows and columns of a board. A size of 100,000 with 30 free rows is a 30 by 30 problem.
#[derive(Clone, Debug)]
pub(crate) struct Residual {
    occupancy: Occupancy,
    rows: Vec<u32>,
    columns: Vec<u32>,
}

impl Residual {
    /// What the position's queens leave, or `None` if they clash.
    pub fn of(position: &Position) -> Option<Self> {
        let mut occupancy = Occupancy::bare(position);
        for &queen in position.queens() {
            if !occupancy.is_open(queen) {
                return None;
            }
            occupancy.place(queen);
        }
        Some(Self::new(occupancy))
    }

    pub fn new(occupancy: Occupancy) -> Self {
        let free =
            |line: fn(u32) -> Line| (0..occupancy.size()).filter(|&index| occupancy.is_free(line(index))).collect();
        Self { rows: free(Line::Row), columns: free(Line::Column), occupancy }
    }

    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    /// The free rows, in rising order.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// The free columns, in rising order.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The free rows, then the free columns.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.rows.iter().map(|&row| Line::Row(row)).chain(self.columns.iter().map(|&column| Line::Column(column)))
    }

    /// The free columns for a row, and the free rows for a column.
    pub fn crossings(&self, line: Line) -> &[u32] {
        if matches!(line, Line::Row(_)) { &self.columns } else { &self.rows }
    }

    /// The open squares of a free line.
    pub fn open_squares(&self, line: Line) -> impl Iterator<Item = Square> {
        let squares = self.crossings(line).iter().map(move |&crossing| line.square(crossing));
        squares.filter(|&square| self.occupancy.admits(square))
    }

    /// The queens of the free rows, out of a column for each row of the board.
    pub fn queens_in(&self, columns: &[u32]) -> Vec<Square> {
        self.rows.iter().map(|&row| Square::new(row, columns[row as usize])).collect()
    }

    /// Marks the row, the column, the diagonal and the antidiagonal of a square as taken or not.
    pub fn set(&mut self, square: Square, taken: [bool; 4]) {
        self.occupancy.set(square, taken);
        for (free, line, taken) in
            [(&mut self.rows, square.row, taken[0]), (&mut self.columns, square.column, taken[1])]
        {
            match (free.binary_search(&line), taken) {
                (Ok(place), true) => drop(free.remove(place)),
                (Err(place), false) => free.insert(place, line),
                _ => {}
            }
        }
    }

    pub fn place(&mut self, queen: Square) {
        self.set(queen, [true; 4]);
    }

    pub fn lift(&mut self, queen: Square) {
        self.set(queen, [false; 4]);
    }
}

/// The solution made of the queens that were there and those that a search added.
pub(crate) fn join(given: &[Square], added: impl ExactSizeIterator<Item = Square>) -> Solution {
    Solution::new(columns_by_row(given.len() + added.len(), given.iter().copied().chain(added)))
}
