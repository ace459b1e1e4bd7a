//! Whether each free row can have a column of its own. If some rows share too few columns, a search takes exponential
//! time to see it, and a bipartite matching sees it at once.
//!
//! In this file, a row or a column is given by its index among the free ones.

use std::task::Poll;

use crate::board::square::Square;
use crate::search::state::line_counts::TESTS_PER_STEP;
use crate::search::state::residual::Residual;

const NONE: u32 = u32::MAX;

/// Matches one row at a time, by a breadth-first search for an augmenting path. It stores no edges.
pub(crate) struct Matching {
    column_of: Vec<u32>,
    /// The row that each column is matched with.
    pub row_of: Vec<u32>,
    unmatched: Vec<u32>,
    /// The rows that the current search has reached, and how many of them it has expanded.
    reached: Vec<u32>,
    expanded: usize,
    /// The matched columns that it has not reached, and for the others the row from which it did.
    unreached: Vec<u32>,
    reached_from: Vec<u32>,
}

impl Matching {
    pub fn new(residual: &Residual) -> Self {
        let rows = residual.rows().len();
        Self {
            column_of: Vec::with_capacity(rows),
            row_of: vec![NONE; rows],
            unmatched: (0..rows as u32).collect(),
            reached: vec![0],
            expanded: 0,
            unreached: Vec::new(),
            reached_from: vec![NONE; rows],
        }
    }

    /// Does a step's worth of work, and at the end says whether all rows are matched.
    pub fn step(&mut self, residual: &Residual) -> Poll<bool> {
        let mut tests = 0;
        while tests < TESTS_PER_STEP {
            let Some(&row) = self.reached.get(self.expanded).filter(|_| !self.unmatched.is_empty()) else {
                return Poll::Ready(self.unmatched.is_empty());
            };
            let square = |column: u32| Square::new(residual.rows()[row as usize], residual.columns()[column as usize]);
            let is_open = |column| residual.occupancy().admits(square(column));
            if let Some(place) = self.unmatched.iter().rposition(|&column| is_open(column)) {
                tests += self.unmatched.len() - place;
                let column = self.unmatched.swap_remove(place);
                self.augment(row, column);
                continue;
            }
            if self.expanded == 0 {
                self.unreached.clone_from(&self.column_of);
            }
            tests += self.unmatched.len() + self.unreached.len();
            self.unreached.retain(|&column| {
                let open = is_open(column);
                if open {
                    self.reached_from[column as usize] = row;
                    self.reached.push(self.row_of[column as usize]);
                }
                !open
            });
            self.expanded += 1;
        }
        Poll::Pending
    }

    /// Gives `column` to `row`, that row's old column to the row that reached it, and so on back to the new row.
    fn augment(&mut self, mut row: u32, mut column: u32) {
        self.column_of.push(NONE);
        loop {
            self.row_of[column as usize] = row;
            column = std::mem::replace(&mut self.column_of[row as usize], column);
            if column == NONE {
                break;
            }
            row = self.reached_from[column as usize];
        }
        self.reached.clear();
        self.reached.push(self.column_of.len() as u32);
        self.expanded = 0;
    }
}

/// The most free rows whose Hall sets are found, and so the most in a table.
pub(crate) const MOST_ROWS: usize = 256;

type Rows = [u64; MOST_ROWS / 64];

/// The Hall sets of a residual problem that fits a table. A Hall set is a set of rows whose open squares lie in exactly
/// as many columns, so that no other row can have one of those columns.
///
/// Given a perfect matching, draw an edge from each row to the rows that are matched with its open columns. The rows
/// that a row can reach are the smallest Hall set that contains it. A square lies in some perfect matching only if the
/// row that is matched with its column can reach its own row (Régin, 1994).
pub(crate) struct HallSets {
    row_of: Vec<u32>,
    reach: Vec<Rows>,
}

fn has(rows: &Rows, row: usize) -> bool {
    rows[row / 64] >> (row % 64) & 1 != 0
}

impl HallSets {
    /// `row_of` gives the row that is matched with each column.
    pub fn new(residual: &Residual, row_of: Vec<u32>) -> Self {
        let mut reach = vec![Rows::default(); row_of.len()];
        for (reach, &row) in reach.iter_mut().zip(residual.rows()) {
            for (&column, &owner) in residual.columns().iter().zip(&row_of) {
                reach[owner as usize / 64] |=
                    u64::from(residual.occupancy().admits(Square::new(row, column))) << (owner % 64);
            }
        }
        // Warshall's closure.
        for middle in 0..reach.len() {
            let onwards = reach[middle];
            for rows in reach.iter_mut().filter(|rows| has(rows, middle)) {
                *rows = std::array::from_fn(|word| rows[word] | onwards[word]);
            }
        }
        Self { row_of, reach }
    }

    /// Whether an open square leaves every Hall set its columns.
    pub fn allow(&self, row: usize, column: usize) -> bool {
        has(&self.reach[self.row_of[column] as usize], row)
    }

    /// Whether a line, numbered as in a table, lies in a Hall set of at most half the rows.
    pub fn is_in_small(&self, line: usize) -> bool {
        let row = line.checked_sub(self.reach.len()).map_or(line, |column| self.row_of[column] as usize);
        2 * self.reach[row].iter().map(|word| word.count_ones() as usize).sum::<usize>() <= self.reach.len()
    }
}
