//! Finds one completion of a residual problem, by a portfolio of methods from the cheapest to the surest.

use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::board::square::Square;
use crate::search::exact::bitset::{BitsetSearch, WORK_PER_STEP};
use crate::search::exact::sparse::SparseSearch;
use crate::search::exact::table::Table;
use crate::search::local::LocalSearch;
use crate::search::matching::{HallSets, Matching};
use crate::search::random::Random;
use crate::search::relaxation::{self, Relaxation};
use crate::search::state::line_counts::LineCounts;
use crate::search::state::residual::Residual;

/// With at most this many free rows, the exact search takes less time than the stages before it would.
pub(crate) const FEW_ROWS: usize = 12;
/// With more free rows than this, local search is tried first.
const MANY_ROWS: usize = 32;

/// Gives the queens that complete a residual problem, or `None` as a proof that none do.
pub(crate) struct Portfolio {
    /// `None` only while one stage turns into the next.
    stage: Option<Stage>,
    /// Runs after each step of an exact search. It can only refute, so it never changes which completion is found.
    relaxation: Option<Relaxation>,
    random: Random,
    seeded: bool,
}

/// The stages, in their order.
enum Stage {
    Local(LocalSearch, Residual),
    Propagate(LineCounts),
    Match(Matching, LineCounts),
    Table {
        search: Box<BitsetSearch>,
        /// The queens that were placed before the table was laid out.
        forced: Vec<Square>,
    },
    Sparse(SparseSearch),
}

impl Portfolio {
    pub fn new(residual: Residual, seed: Option<u64>) -> Box<Self> {
        let mut portfolio = Box::new(Self {
            stage: None,
            relaxation: None,
            random: Random::new(seed.unwrap_or(0)),
            seeded: seed.is_some(),
        });
        portfolio.stage = Some(match residual.rows().len() {
            rows if rows <= FEW_ROWS => portfolio.on_table(&residual, None, &[]),
            rows if rows <= MANY_ROWS => Stage::Propagate(LineCounts::new(residual)),
            _ => Stage::Local(LocalSearch::new(residual.occupancy().clone(), portfolio.random.fork()), residual),
        });
        portfolio
    }

    fn on_table(&mut self, residual: &Residual, hall_sets: Option<&HallSets>, forced: &[Square]) -> Stage {
        let search = BitsetSearch::new(residual, hall_sets, self.seeded.then_some(&mut self.random));
        Stage::Table { search, forced: forced.to_vec() }
    }

    /// Passes on the answer of an exact search. While it has none, the relaxation gets a turn to refute the problem.
    fn or_refuted(&mut self, outcome: Poll<Option<Vec<Square>>>) -> Poll<Option<Vec<Square>>> {
        let refuted = outcome.is_pending() && self.relaxation.as_mut().is_some_and(Relaxation::refutes);
        if refuted { Poll::Ready(None) } else { outcome }
    }

    /// Moves on from a stage that has ended with no answer.
    fn after(&mut self, stage: Stage) -> Stage {
        match stage {
            Stage::Local(_, residual) => Stage::Propagate(LineCounts::new(residual)),
            Stage::Propagate(line_counts) => Stage::Match(Matching::new(line_counts.residual()), line_counts),
            Stage::Match(matching, line_counts) => {
                if line_counts.open_squares() <= relaxation::MOST_SQUARES {
                    self.relaxation = Some(Relaxation::new(line_counts.residual().clone()));
                }
                if !Table::holds(&line_counts) {
                    return Stage::Sparse(SparseSearch::new(line_counts, self.random.fork()));
                }
                let hall_sets = HallSets::new(line_counts.residual(), matching.into_rows());
                self.on_table(line_counts.residual(), Some(&hall_sets), line_counts.added())
            }
            Stage::Table { .. } | Stage::Sparse(_) => unreachable!("an exact search ends with an answer"),
        }
    }
}

impl Job for Portfolio {
    type Output = Option<Vec<Square>>;

    fn step(&mut self) -> Poll<Self::Output> {
        let still_possible = match self.stage.as_mut().expect("a stage follows each stage") {
            Stage::Local(local, residual) => match ready!(local.step()) {
                Some(columns) => return Poll::Ready(Some(residual.queens_in(&columns))),
                None => true,
            },
            Stage::Propagate(line_counts) => ready!(line_counts.propagate()),
            Stage::Match(matching, line_counts) => ready!(matching.step(line_counts.residual())),
            Stage::Table { search, forced } => {
                let mut work = WORK_PER_STEP;
                let found = search.advance(&mut work);
                let outcome = found.map(|found| found.then(|| search.queens().chain(forced.iter().copied()).collect()));
                return self.or_refuted(outcome);
            }
            Stage::Sparse(search) => {
                let outcome = search.step();
                return self.or_refuted(outcome);
            }
        };
        if !still_possible {
            return Poll::Ready(None);
        }
        self.stage = self.stage.take().map(|stage| self.after(stage));
        Poll::Pending
    }
}
