//! Local search, for many free rows with many open squares each. Its time is near linear. A failure proves nothing.
//!
//! As in Sosič and Gu's method (1994), a greedy random start places nearly all queens, and random exchanges place the
//! rest. Here no queen ever attacks another, so a diagonal takes one bit and not a counter, which keeps the diagonals
//! of ten million queens in the cache. And one read tests a column against
//! [`SPAN`](crate::search::state::occupancy::SPAN) rows at once.

use std::task::Poll;

use crate::base::bits::ones;
use crate::base::job::Job;
use crate::base::random::Random;
use crate::board::square::{Line, Square};
use crate::search::state::occupancy::Occupancy;

const TRIALS_PER_STEP: u32 = 20_000;
/// The columns are shuffled in at most this many runs of neighbours: see [`run_length`].
const MOST_RUNS: u32 = 1 << 15;
/// Each column is swapped with a random one of the latest this many runs.
const MIXED_RUNS: u32 = 64;
/// The sweep moves down by this many rows at a time.
const STRIDE: u32 = 32;
/// After this many columns have fitted nowhere, the sweep leaves its top rows to the repair.
const MOST_MISSES: u32 = 64;
const REPAIR_TRIALS_PER_ROW: u32 = 16;
const MOST_REPAIR_TRIALS: u32 = 100_000;

/// Gives the column of the queen that it adds to each free row, indexed by row; or `None` if it gives up.
pub(crate) struct LocalSearch {
    occupancy: Occupancy,
    random: Random,
    columns: Vec<u32>,
    /// The first column of each run that is not in the pool yet.
    runs: Vec<u32>,
    /// The first `placed` are the rows that have got a queen. The others are the free columns, in random order.
    pool: Vec<u32>,
    placed: usize,
    /// The rows that the sweep has left without a queen, for the repair to fill.
    skipped: Vec<u32>,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Shuffle,
    Sweep { top: u32 },
    Repair { trials_left: u32 },
}

impl LocalSearch {
    pub fn new(occupancy: Occupancy, mut random: Random) -> Self {
        let size = occupancy.size() as usize;
        let mut runs: Vec<u32> = (0..occupancy.size()).step_by(run_length(&occupancy) as usize).collect();
        random.shuffle(&mut runs);
        let (columns, pool) = (Vec::with_capacity(size), Vec::with_capacity(size));
        Self { occupancy, random, columns, runs, pool, placed: 0, skipped: Vec::new(), stage: Stage::Shuffle }
    }

    /// Deals the free columns into the pool, a run at a time, and mixes each run with the few before it.
    fn shuffle(&mut self) -> Stage {
        let (size, length) = (self.occupancy.size(), run_length(&self.occupancy));
        for _ in 0..TRIALS_PER_STEP / length {
            let Some(first) = self.runs.pop() else { return Stage::Sweep { top: 0 } };
            let run = first..size.min(first + length);
            self.columns.resize(self.columns.len() + run.len(), 0);
            for column in run.filter(|&column| self.occupancy.is_free(Line::Column(column))) {
                let last = self.pool.len();
                self.pool.push(column);
                self.pool.swap(last, last - self.random.below((last + 1).min((MIXED_RUNS * length) as usize)));
            }
        }
        Stage::Shuffle
    }

    /// Gives each column in turn to the first row from `top` on in which it is open.
    fn sweep(&mut self, mut top: u32) -> Stage {
        let mut trials = 0;
        while trials < TRIALS_PER_STEP {
            if top >= self.occupancy.size() {
                return Stage::Repair { trials_left: self.repair_budget() };
            }
            // `free` is updated here, as reading it from the occupancy would make each queen wait for the last store.
            let (mut free, mut misses) = (self.occupancy.free_rows(top), 0);
            while free % (1 << STRIDE) != 0 && misses < MOST_MISSES {
                let column = self.pool[self.placed];
                let mut clear = ones(free & self.occupancy.clear_below(Square::new(top, column)));
                if let Some(below) = clear.find(|below| !self.occupancy.is_blocked(Square::new(top + below, column))) {
                    self.add(Square::new(top + below, column));
                    free ^= 1 << below;
                } else {
                    let other = self.placed + self.random.below(self.pool.len() - self.placed);
                    self.pool.swap(self.placed, other);
                    misses += 1;
                }
            }
            self.skipped.extend(ones(free % (1 << STRIDE)).map(|below| top + below));
            (top, trials) = (top + STRIDE, trials + STRIDE + misses);
        }
        Stage::Sweep { top }
    }

    /// The number of trials that the repair may spend on each skipped row.
    fn repair_budget(&self) -> u32 {
        (REPAIR_TRIALS_PER_ROW * self.pool.len() as u32).min(MOST_REPAIR_TRIALS)
    }

    fn repair(&mut self, mut trials_left: u32) -> Stage {
        for _ in 0..TRIALS_PER_STEP {
            let Some(&row) = self.skipped.last().filter(|_| trials_left > 0) else { break };
            trials_left = if self.try_to_fill(row) { self.repair_budget() } else { trials_left - 1 };
        }
        Stage::Repair { trials_left }
    }

    /// Tries to fill the last skipped row and the first free column. Where they cross on a closed square, a random
    /// queen moves into one of them if it can, which frees another row or column to try with.
    fn try_to_fill(&mut self, row: u32) -> bool {
        let column = self.pool[self.placed];
        if self.occupancy.admits(Square::new(row, column)) {
            self.skipped.pop();
            self.add(Square::new(row, column));
            return true;
        }
        if self.placed == 0 {
            return false;
        }
        let index = self.random.below(self.placed);
        let mover = Square::new(self.pool[index], self.columns[self.pool[index] as usize]);
        let (along_column, along_row) = (Square::new(row, mover.column), Square::new(mover.row, column));
        if self.occupancy.admits(along_column) {
            self.shift(mover, along_column);
            self.pool[index] = row;
            self.skipped.pop();
            self.skipped.push(mover.row);
        } else if self.occupancy.admits(along_row) {
            self.shift(mover, along_row);
            self.pool[self.placed] = mover.column;
        }
        false
    }

    /// Places a queen in the first free column of the pool.
    #[inline(always)]
    fn add(&mut self, queen: Square) {
        self.occupancy.place(queen);
        self.columns[queen.row as usize] = queen.column;
        self.pool[self.placed] = queen.row;
        self.placed += 1;
    }

    fn shift(&mut self, from: Square, to: Square) {
        self.occupancy.lift(from);
        self.occupancy.place(to);
        self.columns[to.row as usize] = to.column;
    }
}

/// On a huge board the columns are shuffled in runs of neighbours, too short to see in a picture of the board. Then the
/// shuffle and the sweep work on a few cache lines at a time, where a plain shuffle would miss the cache for each
/// queen.
fn run_length(occupancy: &Occupancy) -> u32 {
    occupancy.size().div_ceil(MOST_RUNS)
}

impl Job for LocalSearch {
    type Output = Option<Vec<u32>>;

    fn step(&mut self) -> Poll<Self::Output> {
        self.stage = match self.stage {
            Stage::Shuffle => self.shuffle(),
            Stage::Sweep { top } => self.sweep(top),
            Stage::Repair { .. } if self.skipped.is_empty() => {
                return Poll::Ready(Some(std::mem::take(&mut self.columns)));
            }
            Stage::Repair { trials_left: 0 } => return Poll::Ready(None),
            Stage::Repair { trials_left } => self.repair(trials_left),
        };
        Poll::Pending
    }
}
