//! Queens that are enough to lift, for a caller who cannot wait for the fewest.

use std::task::Poll;

use crate::base::job::Job;
use crate::board::position::Position;
use crate::board::solution::Solution;
use crate::board::square::Square;
use crate::search::hint::eviction::Eviction;
use crate::search::solve::Solve;

/// Looks for solutions that keep ever more of a position's queens. Those that a solution lacks are enough to lift.
pub(crate) struct Approximation {
    /// Until a first solution is known: an exact search for any, as blocked squares can defeat the local one.
    any: Option<Solve>,
    eviction: Eviction,
    /// The best solution so far, and the given queens that it lacks.
    best: Option<(Solution, Vec<Square>)>,
}

impl Approximation {
    pub fn new(position: &Position) -> Self {
        Self { any: Some(Solve::without_queens(position)), eviction: Eviction::new(position), best: None }
    }

    pub fn best(&self) -> Option<&(Solution, Vec<Square>)> {
        self.best.as_ref()
    }

    /// Searches for a step. It says `false` if it has proved that no solution avoids the blocked squares.
    pub fn improve(&mut self, given: &[Square]) -> bool {
        let wanted = self.best.as_ref().map_or(0, |(_, lacking)| given.len() - lacking.len() + 1);
        let solution = match (self.eviction.step(wanted), self.any.as_mut().map(Solve::step)) {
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
