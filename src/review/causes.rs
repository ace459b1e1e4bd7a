//! Finds the mistakes with which a solver would print the same log.

use crate::board::square::Square;
use crate::grade::mistakes::Mistake;
use crate::grade::models::{MODELS, Model, SOUND, Solver};
use crate::review::outcome::{FaultKind, Suspect};
use crate::review::walk::Walk;

/// The moves with which a model is compared.
const MOVES_COMPARED: usize = 20_000;

/// A walk with a fault, to compare with the models.
pub(super) struct Case<'a> {
    pub walk: &'a Walk<'a>,
    pub suspect: Suspect,
    /// The queens that stood at the fault.
    pub queens: &'a [Square],
    pub tests_after_placing: bool,
    /// Whether the fault is that the log ends.
    pub is_at_end: bool,
}

impl Case<'_> {
    /// The mistakes that give the walk and its fault, and a queen that one of them takes to attack the fault's square.
    pub fn mistakes(&self) -> (Vec<Mistake>, Option<Square>) {
        let Suspect { kind, square, steps, .. } = self.suspect;
        // Where a safe queen failed her test, the square that lay beyond her was never asked about.
        let failed_test =
            self.tests_after_placing && !self.is_at_end && steps > 1 && self.walk.moves[steps - 2].is_place();
        let explains = |&model: &Model| match self.replay(model, self.is_at_end)? {
            _ if kind == FaultKind::Missed && failed_test => Some((model.0, None)),
            solver => (solver.takes(square) == (kind == FaultKind::Unsafe)).then(|| (model.0, solver.obstacle(square))),
        };
        let (mistakes, obstacles): (_, Vec<_>) = MODELS.iter().filter_map(explains).unzip();
        (mistakes, obstacles.into_iter().flatten().next())
    }

    /// Whether a right solver could have printed the log so far, so that only its end speaks for a mistake.
    pub fn may_be_sound(&self) -> bool {
        self.replay(SOUND, false).is_some()
    }

    /// The model as it stands at the fault, if it would place each queen of the walk and no other. With `is_whole`, it
    /// must also end where the walk does.
    fn replay(&self, model: Model, is_whole: bool) -> Option<Solver<'_>> {
        let Walk { position, fixed, moves, .. } = self.walk;
        let size = position.size().get();
        let (mut solver, mut at_fault) = (Solver::new(model, position, fixed), None);
        // For each position on the way down, the row that was filled and the columns that were tried.
        let mut tried = vec![(0, 0u64)];
        let is_exhausted = |solver: &Solver, (row, columns): (u32, u64)| {
            // Where nothing was tried, only the order of the rows tells which was to be filled.
            let mut free = (0..size).filter(|&row| solver.queens.iter().all(|queen| queen.row != row));
            let row = match self.walk.order {
                _ if columns != 0 => Some(row),
                [true, _] => free.next(),
                [_, is_upward] => free.next_back().filter(|_| is_upward),
            };
            let is_left = |row, column: u32| columns >> column & 1 == 0 && solver.takes(Square::new(row, column));
            let row = row.filter(|&row| position.queens().iter().all(|given| given.row != row));
            row.is_none_or(|row| !(0..size).any(|column| is_left(row, column)))
        };
        let mut steps = (1..).zip(moves).take(MOVES_COMPARED).peekable();
        while let Some((number, step)) = steps.next() {
            if number == self.suspect.steps && !self.is_at_end {
                at_fault = Some(solver.clone());
            }
            if !step.is_place() {
                is_exhausted(&solver, tried.pop()?).then_some(())?;
                solver.lift();
                continue;
            }
            let columns = tried.pop()?.1 | 1 << step.column;
            tried.push((step.row.into(), columns));
            let is_built_on = moves.get(number).is_some_and(|next| next.is_place());
            if solver.takes(step.square()) {
                // A solver that tests after placing shows each queen that it accepts, by going on from her.
                let is_last = solver.queens.len() as u32 + 1 >= size || number == moves.len();
                (is_built_on || is_last || !self.tests_after_placing).then_some(())?;
                tried.push((0, 0));
                solver.queens.push(step.square());
            } else {
                (self.tests_after_placing && !is_built_on).then_some(())?;
                steps.next();
            }
        }
        while let Some(level) = tried.pop().filter(|_| is_whole) {
            if solver.queens.len() == self.queens.len() {
                at_fault = Some(solver.clone());
            }
            is_exhausted(&solver, level).then_some(())?;
            solver.lift();
        }
        let mut solver = at_fault.unwrap_or(solver);
        solver.queens = self.queens.to_vec();
        Some(solver)
    }
}
