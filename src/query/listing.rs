//! Walks the solutions of one position in lexicographic order.
//!
//! The first come from a search, which needs no time to start. As more are taken, ever larger batches are found by the
//! halves, in no order, and sorted.

use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::board::position::Position;
use crate::board::square::Square;
use crate::count::keys::{self, Keys};
use crate::count::plan::{Measure, Plan};
use crate::count::schedule::Schedule;
use crate::query::branch::Branch;
use crate::query::sorter::Sorter;
use crate::search::exact::bitset::{BitsetSearch, WORK_PER_STEP};
use crate::search::portfolio::{FEW_ROWS, Portfolio};

/// A batch is expected to hold at most this many times the solutions so far, so that little work is ever wasted.
const GROWTH: f64 = 64.0;
/// And at most this many, of 16 bytes each while they are sorted.
const LARGEST_BATCH: f64 = 3_000_000.0;

/// The column of each row. Those past the board's size mean nothing.
pub(crate) type Columns = [u8; 64];

/// Goes down the free rows in order, entering only branches that are known to hold a solution.
pub(crate) struct Listing {
    branch: Branch,
    /// The last solution that was searched for. A branch that it lies in needs no search.
    witness: Vec<Square>,
    state: State,
}

enum State {
    /// The last queen has just been placed.
    Entering,
    /// This search is finding out whether the branch holds a solution.
    Proving(Box<Portfolio>),
    /// The solutions with the queen of the branch's row left of this column are done.
    Choosing(u32),
    /// Few rows are left, and this search lists them.
    Searching(Box<BitsetSearch>),
    /// A batch is being found: the solutions with the queen of the branch's row left of this column.
    Gathering(Box<Schedule>, u32),
    /// That batch is being read in order.
    Sorting(Box<Sorter>, Box<Keys>, u32),
    /// All that follows from the last queen is done.
    Leaving,
}

impl Listing {
    /// Starts at the first solution whose columns are not less than `floor`. `None` if the queens clash.
    pub fn new(position: &Position, floor: &[u32]) -> Option<Self> {
        let mut branch = Branch::new(position)?;
        let state = branch.follow(floor).map_or(State::Entering, State::Choosing);
        Some(Self { branch, witness: Vec::new(), state })
    }

    /// Whether the next solutions are at hand, in a batch.
    pub fn has_batch(&self) -> bool {
        matches!(self.state, State::Sorting(..))
    }

    /// The work of finding a batch, which other threads may share.
    #[cfg(feature = "threads")]
    pub fn schedule(&mut self) -> Option<&mut Schedule> {
        if let State::Gathering(schedule, _) = &mut self.state { Some(schedule) } else { None }
    }

    /// A step towards the next solution: `true` once it is in `columns`, which must still hold the last one, and `false`
    /// at the end. `wanted` is how many solutions were taken so far or are sure to be.
    #[inline]
    pub fn step(&mut self, columns: &mut Columns, wanted: u64) -> Poll<bool> {
        if let State::Sorting(sorter, keys, to) = &mut self.state {
            let Some(key) = ready!(sorter.next()) else {
                self.state = State::Choosing(*to);
                return Poll::Pending;
            };
            keys.read(key, columns);
            return Poll::Ready(true);
        }
        self.walk(columns, wanted)
    }

    fn walk(&mut self, columns: &mut Columns, wanted: u64) -> Poll<bool> {
        let mut write = |queen: Square| columns[queen.row as usize] = queen.column as u8;
        let branch = &mut self.branch;
        self.state = match &mut self.state {
            State::Entering if branch.free_rows() <= FEW_ROWS => {
                State::Searching(BitsetSearch::in_order(branch.residual()))
            }
            State::Entering
                if self.witness.is_empty() || !branch.queens().iter().all(|queen| self.witness.contains(queen)) =>
            {
                State::Proving(Portfolio::new(branch.residual().clone(), None))
            }
            State::Entering => State::Choosing(0),
            State::Proving(portfolio) => ready!(portfolio.step()).map_or(State::Leaving, |added| {
                self.witness = [branch.queens(), &added].concat();
                State::Choosing(0)
            }),
            &mut State::Choosing(from) => choose(branch, from, wanted),
            State::Searching(search) => {
                if ready!(search.advance(&mut WORK_PER_STEP.clone())) {
                    branch.queens().iter().copied().chain(search.queens()).for_each(write);
                    return Poll::Ready(true);
                }
                State::Leaving
            }
            State::Gathering(schedule, to) => {
                ready!(schedule.step());
                branch.queens().iter().for_each(|&queen| write(queen));
                State::Sorting(Sorter::new(&schedule.details), Box::new(Keys::new(schedule.plan.position())), *to)
            }
            State::Sorting(..) => unreachable!("a batch is read without a walk"),
            State::Leaving => match branch.leave() {
                Some(from) => State::Choosing(from),
                None => return Poll::Ready(false),
            },
        };
        Poll::Pending
    }
}

/// Takes on the open squares of the branch's row from a column on: some in a batch, or else the first alone.
fn choose(branch: &mut Branch, from: u32, wanted: u64) -> State {
    let choices = branch.choices(from);
    let Some(&first) = choices.first() else { return State::Leaving };
    if wanted > 0 && (FEW_ROWS + 1..=keys::MOST_FREE_ROWS).contains(&branch.free_rows()) {
        let fitting = ((GROWTH * wanted as f64).min(LARGEST_BATCH) / branch.solutions_per_choice()) as usize;
        if fitting > 0 {
            let to = choices.get(fitting).map_or(u32::MAX, |square| square.column);
            if let Some(plan) = Plan::faster_than_search(&branch.within(from..to), Measure::Keys) {
                return State::Gathering(Box::new(Schedule::new(plan)), to);
            }
        }
    }
    branch.place(first);
    State::Entering
}
