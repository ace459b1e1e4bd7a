//! From the index of a solution to the solution and back, by one count after another.
//!
//! Each direction is a query: it names a plan, reads the finished count, and names the next plan.

use crate::base::random::Random;
use crate::board::position::Position;
use crate::board::square::Square;
use crate::count::estimate::Openings;
use crate::count::plan::{Measure, Plan};
use crate::count::schedule::Schedule;
use crate::count::tree::is_soon_refuted;
use crate::query::branch::{Branch, Cursor};
use crate::query::{Next, Query};
use crate::search::portfolio::FEW_ROWS;

/// To skip fewer solutions than this, listing them is faster than counting.
pub(crate) const WORTH_COUNTING: u128 = 1000;
/// The counts of all later rows take about this part of the time of one row's.
const LATER_ROWS: f64 = 0.5;
/// A branch with no more free rows than this takes less time to count than to hand to a worker.
const COUNTED_ON_THE_SPOT: usize = 9;

/// Moves a cursor on until it has few solutions left to skip.
///
/// The heat of a row says under which of its squares the solution lies. A branch that should hold far more solutions
/// than are to be skipped is entered uncounted, and left again if it held fewer, so a small index is quick on any board.
pub(crate) struct Locator {
    position: Position,
    /// `None` past the end.
    branch: Option<Branch>,
    /// The solutions are skipped from this column of the branch's row on.
    from: u32,
    skip: u128,
    state: State,
}

enum State {
    Starting,
    /// The index is to be drawn from this seed, once the heat of the first row gives the total.
    Drawing(u64),
    /// The index may be past the end, so the total is being counted, which is several times quicker than the heat.
    Totalling,
    /// The heat of the branch's row is being counted, up to this column.
    Counting {
        to: u32,
    },
}

impl Locator {
    pub fn new(position: &Position, cursor: &Cursor) -> Self {
        let mut branch = Branch::new(position).filter(|_| !cursor.is_surely_past_the_end(position));
        let from = branch.as_mut().and_then(|branch| branch.follow(&cursor.floor)).unwrap_or(0);
        Self { position: position.clone(), branch, from, skip: cursor.skip, state: State::Starting }
    }

    /// Finds a solution whose index is drawn from the seed, each equally likely.
    pub fn drawing(position: &Position, seed: u64) -> Self {
        Self { state: State::Drawing(seed), ..Self::new(position, &Cursor::default()) }
    }

    pub fn into_query(mut self) -> Query<Cursor> {
        Query::new(move |counted| match (self.next(counted), &self.branch) {
            (Some((plan, work_after)), _) => Next::Count(plan.into(), work_after),
            (None, Some(branch)) => Next::Answer(Cursor { floor: branch.floor(self.from), skip: self.skip }),
            (None, None) => Next::Answer(Cursor::PAST_THE_END),
        })
    }

    /// Takes in the count that was finished last, and goes on as [`Locator::descend`] does.
    fn next(&mut self, counted: Option<&Schedule>) -> Option<(Plan, f64)> {
        let size = self.position.size().get();
        match (&self.state, counted) {
            (State::Drawing(_), None) => {
                self.branch.as_ref()?.row()?;
                return Some((Plan::measuring(&self.position, Measure::Heat), LATER_ROWS));
            }
            (&State::Drawing(seed), Some(counted)) => {
                self.skip = draw_below(counted.solutions(), seed);
                self.pass(counted, size);
            }
            (State::Totalling, Some(counted)) if counted.solutions() <= self.skip => self.branch = None,
            (&State::Counting { to }, Some(counted)) => self.pass(counted, to),
            (State::Starting, _) => {
                if let Some(plan) = self.total_worth_counting() {
                    self.state = State::Totalling;
                    return Some((plan, 4.0));
                }
            }
            _ => {}
        }
        self.descend()
    }

    fn total_worth_counting(&self) -> Option<Plan> {
        let is_near_the_end = self.skip as f64 >= 0.9 * Openings::of(&self.position)?.solutions();
        let is_worth_it = is_near_the_end && self.skip >= WORTH_COUNTING && self.position.queens().is_empty();
        let plan = (is_worth_it && self.branch.is_some()).then(|| Plan::measuring(&self.position, Measure::Sum));
        plan.filter(|plan| plan.units.are_symmetric())
    }

    /// Passes the squares of the branch's row whose solutions are all skipped, and enters the first other.
    fn pass(&mut self, counted: &Schedule, to: u32) {
        let Some(branch) = &mut self.branch else { return };
        for square in branch.choices(self.from).into_iter().filter(|square| square.column < to) {
            let Some(skip) = self.skip.checked_sub(counted.heat(square)) else {
                branch.place(square);
                self.from = 0;
                return;
            };
            self.skip = skip;
        }
        self.from = to;
    }

    /// The next plan to count and the work that should follow it, or `None` once few solutions are left to skip.
    fn descend(&mut self) -> Option<(Plan, f64)> {
        while self.skip >= WORTH_COUNTING {
            let branch = self.branch.as_mut()?;
            let choices = branch.choices(self.from);
            if choices.is_empty() || is_soon_refuted(branch.residual()) {
                // A branch with no free row is a solution.
                self.skip -= u128::from(branch.free_rows() == 0);
                match branch.leave() {
                    Some(from) => self.from = from,
                    None => self.branch = None,
                }
                continue;
            }
            let needed = self.skip as f64 / branch.solutions_per_choice();
            if needed < 0.5 && branch.free_rows() > FEW_ROWS {
                branch.place(choices[0]);
                self.from = 0;
                continue;
            }
            // The symmetry of a whole empty board makes its heat as quick to count as that under two squares.
            let size = self.position.size().get();
            let is_whole = branch.free_rows() <= FEW_ROWS
                || (branch.queens().is_empty() && self.position.is_empty() && needed > 1.0);
            let to =
                choices.get((1.5 * needed + 1.0) as usize).filter(|_| !is_whole).map_or(size, |square| square.column);
            let plan = Plan::measuring(&branch.within(if is_whole { 0..size } else { self.from..to }), Measure::Heat);
            self.state = State::Counting { to };
            return Some((plan, (needed / choices.len() as f64 - 1.0).clamp(LATER_ROWS, 100.0)));
        }
        None
    }
}

/// A number below `bound`, each equally likely, or 0 if there is none.
fn draw_below(bound: u128, seed: u64) -> u128 {
    let mut random = Random::new(seed).fork();
    let mask = u128::MAX.checked_shr(bound.leading_zeros()).unwrap_or(0);
    loop {
        let drawn = random.bits(128) & mask;
        if drawn < bound.max(1) {
            return drawn;
        }
    }
}

/// Counts the solutions that come before one: row by row, those that agree with it above and are further left there.
/// The columns are those of a solution of the branch.
pub(crate) fn rank(mut branch: Branch, columns: Vec<u32>) -> Query<u128> {
    let mut rank = 0;
    Query::new(move |counted| {
        rank += counted.map_or(0, Schedule::solutions);
        while let Some(row) = branch.row() {
            let queen = Square::new(row, columns[row as usize]);
            let before = (branch.choices(0)[0] != queen).then(|| branch.within(0..queen.column));
            let is_small = branch.free_rows() <= COUNTED_ON_THE_SPOT;
            branch.place(queen);
            match before.map(|position| Plan::measuring(&position, Measure::Sum)) {
                Some(plan) if is_small => rank += plan.count(),
                Some(plan) => return Next::Count(plan.into(), LATER_ROWS),
                None => {}
            }
        }
        Next::Answer(rank)
    })
}
