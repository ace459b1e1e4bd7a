//! Exact search for a residual problem that is too large for a table. It follows the same rules as the search on a
//! table, and its memory is linear in the size.

use std::task::Poll;

use crate::base::job::Job;
use crate::base::random::Random;
use crate::board::square::{Line, Square};
use crate::search::exact::restarts::Restarts;
use crate::search::local::LocalSearch;
use crate::search::state::line_counts::{LineCounts, TESTS_PER_STEP};

/// Local search is tried when every line has at least this many open squares,
const LOCAL_FEWEST_SQUARES: u32 = 8;
/// and at least one open square for this many free rows.
const LOCAL_ROWS_PER_SQUARE: u32 = 32;

/// A free line on which the search branches.
struct Choice {
    line: Line,
    /// The index of the crossing line at which to look for the next open square. It wraps round.
    next: usize,
    /// The number of open squares that the line began with.
    width: u32,
    /// How many of them are still to be tried.
    left: u32,
}

/// Fills the lines with few open squares by backtracking, and then tries local search on the rest, where it is far
/// quicker. If local search gives up, the backtracking goes on, so the search is complete.
pub(crate) struct SparseSearch {
    line_counts: LineCounts,
    random: Random,
    weights: Vec<u32>,
    /// The choices from the root down. Each has placed one queen.
    choices: Vec<Choice>,
    restarts: Restarts,
    /// Whether the last queen must be taken back.
    failed: bool,
    /// Whether all queens must be taken back, for a restart.
    restarting: bool,
    local: Option<LocalSearch>,
    /// The depth from which local search may be tried again.
    local_depth: usize,
}

impl SparseSearch {
    /// Takes counts on which [`LineCounts::propagate`] has finished.
    pub fn new(line_counts: LineCounts, random: Random) -> Self {
        let weights = vec![1; 2 * line_counts.residual.occupancy().size() as usize];
        Self {
            line_counts,
            random,
            weights,
            choices: Vec::new(),
            restarts: Restarts::new(),
            failed: false,
            restarting: false,
            local: None,
            local_depth: 1,
        }
    }

    /// Opens a choice on the line with the fewest open squares for its weight, unless some line has none.
    fn descend(&mut self, first: Line) {
        let (line_counts, rows) = (&self.line_counts, self.line_counts.residual.rows().len());
        let measure = |line| (u64::from(line_counts.count(line)), u64::from(self.weights[LineCounts::index(line)]));
        let (mut best, mut fewest) = (first, u32::MAX);
        for line in line_counts.residual.lines() {
            let ((count, weight), (best_count, best_weight)) = (measure(line), measure(best));
            // A line with one open square or none comes first, whatever the weights.
            let is_forced = count.min(fewest.into()) < 2;
            let is_better = if is_forced { count < fewest.into() } else { count * best_weight < best_count * weight };
            if is_better {
                best = line;
            }
            fewest = fewest.min(count as u32);
        }
        if fewest == 0 {
            self.fail(best);
        } else if self.choices.len() >= self.local_depth
            && fewest >= LOCAL_FEWEST_SQUARES.max(rows as u32 / LOCAL_ROWS_PER_SQUARE)
        {
            self.local_depth = 2 * self.choices.len();
            self.local = Some(LocalSearch::new(line_counts.residual.occupancy().clone(), self.random.fork()));
        } else {
            let (width, next) = (line_counts.count(best), self.random.below(rows));
            self.try_next(Choice { line: best, next, width, left: width });
        }
    }

    fn try_next(&mut self, mut choice: Choice) {
        let residual = &self.line_counts.residual;
        let crossings = residual.crossings(choice.line);
        let queen = loop {
            let square = choice.line.square(crossings[choice.next]);
            choice.next = (choice.next + 1) % crossings.len();
            if residual.occupancy().admits(square) {
                break square;
            }
        };
        choice.left -= 1;
        self.line_counts.place(queen);
        self.choices.push(choice);
        self.failed = false;
    }

    fn fail(&mut self, line: Line) {
        let weight = &mut self.weights[LineCounts::index(line)];
        *weight = weight.saturating_add(1);
        self.failed = true;
        self.restarting = self.restarts.is_due(self.choices.iter().map(|choice| (choice.left, choice.width)));
    }

    /// Takes back one queen, and says whether there is more to search.
    fn backtrack(&mut self) -> bool {
        let Some(choice) = self.choices.pop() else {
            (self.failed, self.local_depth) = (false, 1);
            return std::mem::take(&mut self.restarting);
        };
        self.line_counts.lift();
        if choice.left > 0 && !self.restarting {
            self.try_next(choice);
        }
        true
    }
}

impl Job for SparseSearch {
    type Output = Option<Vec<Square>>;

    fn step(&mut self) -> Poll<Self::Output> {
        if let Some(local) = &mut self.local {
            if let Some(columns) = std::task::ready!(local.step()) {
                let LineCounts { added, residual, .. } = &self.line_counts;
                return Poll::Ready(Some([added.clone(), residual.queens_in(&columns)].concat()));
            }
            self.local = None;
        }
        let mut tests = 0;
        while tests < TESTS_PER_STEP && self.local.is_none() {
            let rows = self.line_counts.residual.rows();
            tests += 8 * rows.len();
            if !self.failed {
                let Some(&row) = rows.first() else { return Poll::Ready(Some(self.line_counts.added.clone())) };
                self.descend(Line::Row(row));
            } else if !self.backtrack() {
                return Poll::Ready(None);
            }
        }
        Poll::Pending
    }
}
