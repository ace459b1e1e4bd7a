//! Local search, for many free rows with many open squares each. It is near linear, and falling short proves nothing.
//!
//! As in Sosič and Gu's method (1994), a greedy random start places nearly all queens, and random exchanges place the
//! rest. Here no queen ever attacks another, so a diagonal takes one bit and not a counter, which keeps the diagonals
//! of ten million queens in the cache. And one read tests a column against [`SPAN`](super::grid::SPAN) rows at once.

use std::task::Poll;

use super::grid::{Grid, Line};
use super::random::Random;
use crate::bits::ones;
use crate::{Job, Square};

const TRIALS_PER_STEP: u32 = 20_000;
/// The sweep moves down by this many rows at a time.
const STRIDE: u32 = 8;
/// After this many columns in a row fit nowhere, the sweep leaves its top rows to the repair.
const MOST_MISSES: u32 = 64;
const REPAIR_TRIALS_PER_ROW: u64 = 32;

/// Gives the column of the queen that it adds to each free row, indexed by row; or `None` if it falls short.
pub(super) struct Local {
    grid: Grid,
    random: Random,
    columns: Vec<u32>,
    /// The first `placed` are the rows that have got a queen. The others are the free columns, in random order.
    pool: Vec<u32>,
    placed: usize,
    /// The free rows that the sweep has passed.
    skipped: Vec<u32>,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Shuffle { next_column: u32 },
    Sweep { top: u32, misses: u32 },
    Repair { trials_left: u64 },
}

impl Local {
    pub fn new(grid: Grid, random: Random) -> Self {
        let size = grid.size() as usize;
        let (columns, pool) = (Vec::with_capacity(size), Vec::with_capacity(size));
        Self { grid, random, columns, pool, placed: 0, skipped: Vec::new(), stage: Stage::Shuffle { next_column: 0 } }
    }

    fn shuffle(&mut self, first: u32) -> Stage {
        let end = self.grid.size().min(first + TRIALS_PER_STEP);
        self.columns.resize(end as usize, 0);
        for column in (first..end).filter(|&column| self.grid.is_free(Line::Column(column))) {
            let last = self.pool.len();
            self.pool.push(column);
            self.pool.swap(last, self.random.below(last + 1));
        }
        if end < self.grid.size() { Stage::Shuffle { next_column: end } } else { Stage::Sweep { top: 0, misses: 0 } }
    }

    /// Gives each column in turn to the first row from `top` on in which it is open.
    fn sweep(&mut self, mut top: u32, mut misses: u32) -> Stage {
        for _ in 0..TRIALS_PER_STEP {
            if top >= self.grid.size() {
                return Stage::Repair { trials_left: REPAIR_TRIALS_PER_ROW * self.pool.len() as u64 };
            }
            let free = self.grid.free_rows(top);
            let topmost = free % (1 << STRIDE);
            if topmost == 0 || misses == MOST_MISSES {
                self.skipped.extend(ones(topmost).map(|below| top + below));
                (top, misses) = (top + STRIDE, 0);
                continue;
            }
            let column = self.pool[self.placed];
            let clear = ones(free & self.grid.clear_below(Square::new(top, column)));
            if let Some(queen) = clear.map(|below| Square::new(top + below, column)).find(|&s| !self.grid.is_blocked(s))
            {
                self.add(queen);
                misses = 0;
            } else {
                let other = self.placed + self.random.below(self.pool.len() - self.placed);
                self.pool.swap(self.placed, other);
                misses += 1;
            }
        }
        Stage::Sweep { top, misses }
    }

    /// Tries to fill the last skipped row and the first free column. Where they cross on a closed square, a random
    /// queen moves into one of them if it can, which frees another row or column to try with.
    fn repair(&mut self, row: u32) {
        let column = self.pool[self.placed];
        if self.grid.admits(Square::new(row, column)) {
            self.skipped.pop();
            return self.add(Square::new(row, column));
        }
        if self.placed == 0 {
            return;
        }
        let index = self.random.below(self.placed);
        let mover = Square::new(self.pool[index], self.columns[self.pool[index] as usize]);
        let (along_column, along_row) = (Square::new(row, mover.column), Square::new(mover.row, column));
        if self.grid.admits(along_column) {
            self.shift(mover, along_column);
            self.pool[index] = row;
            self.skipped.pop();
            self.skipped.push(mover.row);
        } else if self.grid.admits(along_row) {
            self.shift(mover, along_row);
            self.pool[self.placed] = mover.column;
        }
    }

    /// Places a queen in the first free column of the pool.
    #[inline(always)]
    fn add(&mut self, queen: Square) {
        self.grid.place(queen);
        self.columns[queen.row as usize] = queen.column;
        self.pool[self.placed] = queen.row;
        self.placed += 1;
    }

    fn shift(&mut self, from: Square, to: Square) {
        self.grid.lift(from);
        self.grid.place(to);
        self.columns[to.row as usize] = to.column;
    }
}

impl Job for Local {
    type Output = Option<Vec<u32>>;

    fn step(&mut self) -> Poll<Self::Output> {
        self.stage = match self.stage {
            Stage::Shuffle { next_column } => self.shuffle(next_column),
            Stage::Sweep { top, misses } => self.sweep(top, misses),
            Stage::Repair { trials_left: 0 } => return Poll::Ready(None),
            Stage::Repair { trials_left } => {
                let trials = trials_left.min(TRIALS_PER_STEP.into());
                for _ in 0..trials {
                    match self.skipped.last() {
                        Some(&row) => self.repair(row),
                        None => return Poll::Ready(Some(std::mem::take(&mut self.columns))),
                    }
                }
                Stage::Repair { trials_left: trials_left - trials }
            }
        };
        Poll::Pending
    }
}
