//! What a player should do next: place a queen, or lift as few as possible.

mod breakout;
mod conflict_graph;
mod correction;

use std::task::{Poll, ready};

use crate::base::debug::debug_by_name;
use crate::base::error::Result;
use crate::base::job::Job;
use crate::board::position::Position;
use crate::board::solution::Solution;
use crate::board::square::{Line, Square};
use crate::search::construction;
use crate::search::hint::breakout::Breakout;
use crate::search::hint::correction::Correction;
use crate::search::solve::{Solve, check_limit};
use crate::search::state::residual::Residual;

/// A hint compares this many free rows from the top, and counts at most this many open squares in each.
const ROWS_COMPARED: usize = 64;
/// The exact search runs alone for this many steps, in which it answers nearly every position that a player makes.
const HEAD_START: u32 = 16;

/// The next thing to do with a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The position can be completed, and still can with a queen on this square.
    Place(Square),
    /// The position can be completed without these queens, and not without any fewer. They are sorted.
    Remove(Vec<Square>),
    /// The position is a solution.
    Solved,
    /// No solution avoids the blocked squares, wherever the queens stand.
    Impossible,
}

/// Finds the [`Hint`] for a position.
///
/// It takes as long as [`Solve`] for a position that can be completed. Otherwise the time grows steeply with the number
/// of queens that must go although they attack nothing; [`FindHint::anytime`] is for a caller who cannot wait.
///
/// ```
/// use nqueens::{FindHint, Hint, Job, Position, Size, Square};
/// let position = Position::new(Size::new(4)?, vec![Square::new(0, 0), Square::new(1, 3)], vec![])?;
/// assert_eq!(FindHint::new(&position)?.finish(), Hint::Remove(vec![Square::new(0, 0)]));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct FindHint {
    position: Position,
    stage: Stage,
    /// The steps until the approximation joins in, or `None` if it never does.
    head_start: Option<u32>,
    approximation: Option<Approximation>,
}

debug_by_name!(FindHint);

enum Stage {
    Known(Hint),
    WithQueens(Solve),
    WithoutQueens(Solve),
    Lifting(Box<Correction>),
}

impl FindHint {
    /// Prepares the search. The size is at most 100,000 unless the board is empty.
    pub fn new(position: &Position) -> Result<Self> {
        check_limit(position, "a hint on")?;
        let size = position.size();
        let stage = if position.is_empty() && construction::has_solution(size) {
            Stage::Known(Hint::Place(Square::new(0, construction::column(size, 0))))
        } else {
            Stage::WithQueens(Solve::new(position, None)?)
        };
        Ok(Self { position: position.clone(), stage, head_start: None, approximation: None })
    }

    /// As [`FindHint::new`], but half the work goes to [`FindHint::best_so_far`]. The output is still exact, though
    /// where several hints are equally good it may be another.
    ///
    /// ```
    /// use nqueens::{FindHint, Job, Position, Size, Square};
    /// // Knight's moves from a corner.
    /// let queens = (0..32).map(|row| Square::new(row, 2 * row)).collect();
    /// let mut search = FindHint::anytime(&Position::new(Size::new(64)?, queens, vec![])?)?;
    /// let proven = (0..50).any(|_| search.step().is_ready());
    /// assert!(proven || search.best_so_far().is_some_and(|lifted| lifted.len() < 10));
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn anytime(position: &Position) -> Result<Self> {
        Ok(Self { head_start: Some(HEAD_START), ..Self::new(position)? })
    }

    /// The fewest queens found so far without which the position can be completed, sorted. Fewer may do, or even none.
    ///
    /// Only a search from [`FindHint::anytime`] has any, and only once it knows a solution of the blocked squares.
    pub fn best_so_far(&self) -> Option<&[Square]> {
        Some(&self.approximation.as_ref()?.best.as_ref()?.1)
    }

    /// Gives the approximation a step. If it reaches the exact search's lower bound, that is the answer.
    fn approximate(&mut self) -> Option<Hint> {
        let approximation = self.approximation.get_or_insert_with(|| Approximation::new(&self.position));
        if !approximation.improve(self.position.queens()) {
            return Some(Hint::Impossible);
        }
        let (solution, lifted) = self.approximation.as_ref()?.best.as_ref()?;
        match &self.stage {
            _ if lifted.is_empty() => Some(self.placement_in(solution)),
            Stage::Lifting(correction) if lifted.len() <= correction.lower_bound() => {
                Some(Hint::Remove(lifted.clone()))
            }
            _ => None,
        }
    }

    /// Suggests the solution's queen in the row with the fewest open squares, where a player would look first.
    fn placement_in(&self, solution: &Solution) -> Hint {
        let row = Residual::of(&self.position).and_then(|residual| {
            let rows = residual.rows().iter().copied().take(ROWS_COMPARED);
            rows.min_by_key(|&row| residual.open_squares(Line::Row(row)).take(ROWS_COMPARED).count())
        });
        row.map_or(Hint::Solved, |row| Hint::Place(Square::new(row, solution.columns()[row as usize])))
    }

    fn search_exactly(&mut self) -> Poll<Hint> {
        self.stage = match &mut self.stage {
            Stage::Known(hint) => return Poll::Ready(hint.clone()),
            Stage::WithQueens(solve) => match ready!(solve.step()) {
                Some(solution) => Stage::Known(self.placement_in(&solution)),
                None if self.position.queens().is_empty() => Stage::Known(Hint::Impossible),
                None => Stage::WithoutQueens(Solve::without_queens(&self.position)),
            },
            Stage::WithoutQueens(solve) => match ready!(solve.step()) {
                Some(_) => Stage::Lifting(Box::new(Correction::new(&self.position))),
                None => Stage::Known(Hint::Impossible),
            },
            Stage::Lifting(correction) => return correction.step().map(Hint::Remove),
        };
        Poll::Pending
    }
}

impl Job for FindHint {
    type Output = Hint;

    fn step(&mut self) -> Poll<Hint> {
        let outcome = self.search_exactly();
        self.head_start = self.head_start.map(|steps| steps.saturating_sub(1));
        if outcome.is_ready() || self.head_start != Some(0) {
            return outcome;
        }
        self.approximate().map_or(Poll::Pending, Poll::Ready)
    }
}

/// An upper bound on the queens to lift. It looks for solutions that keep ever more of the given queens, and lifting
/// those that a solution lacks always allows a completion.
struct Approximation {
    /// An exact search for any solution, which runs until one is known, as blocked squares can defeat local search.
    any: Option<Solve>,
    breakout: Breakout,
    /// The best solution so far, and the given queens that it lacks.
    best: Option<(Solution, Vec<Square>)>,
}

impl Approximation {
    fn new(position: &Position) -> Self {
        Self { any: Some(Solve::without_queens(position)), breakout: Breakout::new(position), best: None }
    }

    /// Searches for a step. It says `false` if it has proved that no solution avoids the blocked squares.
    fn improve(&mut self, given: &[Square]) -> bool {
        let wanted = self.best.as_ref().map_or(0, |(_, lacking)| given.len() - lacking.len() + 1);
        let solution = match (self.breakout.step(wanted), self.any.as_mut().map(Solve::step)) {
            (Some(solution), _) | (_, Some(Poll::Ready(Some(solution)))) => solution,
            (None, Some(Poll::Ready(None))) => return false,
            (None, _) => return true,
        };
        let lacking = given.iter().copied().filter(|queen| solution.columns()[queen.row as usize] != queen.column);
        let lacking = lacking.collect();
        (self.any, self.best) = (None, Some((solution, lacking)));
        true
    }
}
