//! Finds one completion of a residual problem, by a portfolio of methods from the cheapest to the surest.

use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::base::random::Random;
use crate::board::square::Square;
use crate::search::exact::bitset::{BitsetSearch, WORK_PER_STEP};
use crate::search::exact::sparse::SparseSearch;
use crate::search::exact::table::Table;
use crate::search::local::LocalSearch;
use crate::search::matching::{HallSets, Matching};
use crate::search::relaxation::{self, Relaxation};
use crate::search::state::line_counts::LineCounts;
use crate::search::state::residual::Residual;

/// With at most this many free rows, the exact search takes less time than the stages before it would.
pub(crate) const FEW_ROWS: usize = 12;
/// With more free rows than this, local search is tried first.
const MANY_ROWS: usize = 32;

/// Gives the queens that complete a residual problem, or `None` as a proof that none do.
pub(crate) struct Portfolio {
    stage: Stage,
    /// Runs after each step of an exact search. It can only refute, so it never changes which completion is found.
    relaxation: Option<Relaxation>,
    random: Random,
    seeded: bool,
}

/// The stages, in their order.
enum Stage {
    Local(LocalSearch, Residual),
    /// Places the forced queens, and then matches the rows that are left.
    Prepare(LineCounts, Option<Matching>),
    /// With the queens that were placed before the table was laid out.
    Table(Box<BitsetSearch>, Vec<Square>),
    Sparse(SparseSearch),
}

impl Portfolio {
    pub fn new(residual: Residual, seed: Option<u64>) -> Box<Self> {
        let (mut random, seeded) = (Random::new(seed.unwrap_or(0)), seed.is_some());
        let stage = match residual.rows().len() {
            ..=FEW_ROWS => Stage::Table(BitsetSearch::new(&residual, None, seeded.then_some(&mut random)), Vec::new()),
            rows if rows <= MANY_ROWS => Stage::Prepare(LineCounts::new(residual), None),
            _ => Stage::Local(LocalSearch::new(residual.occupancy().clone(), random.fork()), residual),
        };
        Box::new(Self { stage, relaxation: None, random, seeded })
    }

    /// Starts an exact search on a problem whose columns are matched with these rows.
    fn search_exactly(&mut self, line_counts: LineCounts, row_of: Vec<u32>) {
        let residual = &line_counts.residual;
        if line_counts.open_squares() <= relaxation::MOST_SQUARES {
            self.relaxation = Some(Relaxation::new(residual.clone()));
        }
        self.stage = if Table::holds(&line_counts) {
            let (hall_sets, random) = (HallSets::new(residual, row_of), self.seeded.then_some(&mut self.random));
            Stage::Table(BitsetSearch::new(residual, Some(&hall_sets), random), line_counts.added)
        } else {
            Stage::Sparse(SparseSearch::new(line_counts, self.random.fork()))
        };
    }

    /// Passes on the answer of an exact search. While it has none, the relaxation gets a turn to refute the problem.
    fn or_refuted(&mut self, outcome: Poll<Option<Vec<Square>>>) -> Poll<Option<Vec<Square>>> {
        let refuted = outcome.is_pending() && self.relaxation.as_mut().is_some_and(Relaxation::refutes);
        if refuted { Poll::Ready(None) } else { outcome }
    }
}

impl Job for Portfolio {
    type Output = Option<Vec<Square>>;

    fn step(&mut self) -> Poll<Self::Output> {
        match &mut self.stage {
            Stage::Local(local, residual) => match ready!(local.step()) {
                Some(columns) => return Poll::Ready(Some(residual.queens_in(&columns))),
                None => self.stage = Stage::Prepare(LineCounts::new(residual.clone()), None),
            },
            Stage::Prepare(line_counts, matching @ None) => match ready!(line_counts.propagate()) {
                true => *matching = Some(Matching::new(&line_counts.residual)),
                false => return Poll::Ready(None),
            },
            Stage::Prepare(line_counts, Some(matching)) => {
                if !ready!(matching.step(&line_counts.residual)) {
                    return Poll::Ready(None);
                }
                let (line_counts, row_of) = (line_counts.clone(), std::mem::take(&mut matching.row_of));
                self.search_exactly(line_counts, row_of);
            }
            Stage::Table(search, forced) => {
                let mut work = WORK_PER_STEP;
                let found = search.advance(&mut work);
                let outcome = found.map(|found| found.then(|| search.queens().chain(forced.iter().copied()).collect()));
                return self.or_refuted(outcome);
            }
            Stage::Sparse(search) => {
                let outcome = search.step();
                return self.or_refuted(outcome);
            }
        }
        Poll::Pending
    }
}
