//! Decides what a walk proves, and what it leaves open.

use crate::board::position::Position;
use crate::board::square::Square;
use crate::grade::denial::Denial;
use crate::review::coverage::Coverage;
use crate::review::outcome::{FaultKind, Suspect};
use crate::review::safety::Safety;
use crate::review::walk::Walk;

/// With this many rows to fill, a solver that tests after placing takes a queen back before the last.
const ROWS_THAT_SHOW_A_TEST: usize = 4;

/// What a walk shows. The first five are proved, and the others leave it open whether the solver is right.
#[derive(Clone, Copy)]
pub(super) enum Finding {
    /// One solution was asked for, and so many moves reach it.
    Found(usize),
    /// The search is whole, and has no wrong step.
    Complete,
    /// A step breaks a rule.
    Wrong(Suspect),
    /// The search is not done, and the program's own "no solution" shows that the log is.
    GivesUp(Suspect),
    /// The solver reaches a solution, and then says that there is none.
    DeniesSolution(Suspect),
    /// The log ends before the search is done.
    EndsEarly(Suspect),
    /// It ends at its first solution.
    StopsAtFirst(Suspect),
    /// It ends after half of the first row.
    CoversHalf(Suspect),
    /// One solution was asked for, and a solver that tests after placing goes on from one. It may have refused it.
    GoesOn(Suspect),
    /// An unsafe queen fills the board or ends the log. Unless the solver may well be testing her, she is named.
    Unsettled(Option<Suspect>),
    /// A full board clashes with a given queen, whom the solver may test without a line in the log.
    OverlooksGiven,
    /// The solver goes on from full boards that clash, and ends on a solution.
    TestsFullBoards,
    /// Some pruning was too costly to check.
    Unproven,
}

pub(super) fn judge(walk: &Walk, safety: &Safety, wants_one: bool) -> Finding {
    // A solver that finds the one solution that was asked for may leave out what it likes, as on a restart.
    if let Some(steps) = kept_solution(walk, safety).filter(|_| wants_one) {
        return Finding::Found(steps);
    }
    if wants_one && safety.fault.is_some() && !safety.takes_back && tests_full_boards(walk) {
        return Finding::TestsFullBoards;
    }
    let mut coverage = Coverage::new(walk, &safety.reached);
    let missed = coverage.follow(safety.fault.map_or(walk.moves.len(), |fault| fault.steps));
    let (is_denied, end) = (is_denied(walk, safety), last_placement(walk));
    let stops_at_first = safety.solutions == [end] && !is_denied;
    match missed.or(safety.fault) {
        Some(suspect) if stops_at_first && suspect.steps > end => return Finding::StopsAtFirst(suspect),
        Some(suspect) => return Finding::Wrong(suspect),
        None => {}
    }
    let unsettled = safety.unsettled.filter(|_| !safety.tests_after_placing);
    let passed = |&steps: &usize| Suspect::new(FaultKind::Missed, steps, walk.moves[steps - 1].square(), None);
    let free_rows = walk.position.size().as_usize().saturating_sub(walk.position.queens().len());
    match (coverage.unwind(), safety.solutions.first().map(passed)) {
        (Some((suspect, _)), _) if is_denied => Finding::GivesUp(suspect),
        (Some((suspect, _)), _) if stops_at_first => Finding::StopsAtFirst(suspect),
        (Some((suspect, true)), _) => Finding::CoversHalf(suspect),
        (Some(_), _) if unsettled.is_some() => Finding::Unsettled(unsettled),
        (Some((suspect, _)), _) => Finding::EndsEarly(suspect),
        (None, Some(solution)) if is_denied => Finding::DeniesSolution(solution),
        (None, Some(solution)) if wants_one => Finding::GoesOn(solution),
        _ if unsettled.is_some() && !safety.takes_back => {
            Finding::Unsettled(unsettled.filter(|_| free_rows >= ROWS_THAT_SHOW_A_TEST))
        }
        _ if safety.overlooks_given => Finding::OverlooksGiven,
        _ if coverage.is_unproven => Finding::Unproven,
        _ => Finding::Complete,
    }
}

/// Whether the program ends by saying that it found nothing. After a solution, `None` is only what its search returned.
fn is_denied(walk: &Walk, safety: &Safety) -> bool {
    walk.log.denial.is_some_and(|denial| denial == Denial::Statement || safety.solutions.is_empty())
}

/// The number of moves up to and with the last queen.
fn last_placement(walk: &Walk) -> usize {
    walk.moves.iter().rposition(|step| step.is_place()).map_or(0, |index| index + 1)
}

/// The moves up to a solution that the solver has accepted. One that tests after placing shows that only by stopping.
fn kept_solution(walk: &Walk, safety: &Safety) -> Option<usize> {
    let kept = match safety.takes_back || safety.unsettled.is_some() {
        true => safety.solutions.last().filter(|&&steps| steps == last_placement(walk)),
        false => safety.solutions.first(),
    };
    kept.copied().filter(|_| !is_denied(walk, safety))
}

/// Whether the solver changes a board after every row has had a queen, and the last queens of the rows are a solution.
/// Local search does so, and so does a solver that tries every permutation.
fn tests_full_boards(walk: &Walk) -> bool {
    let (position, mut goes_on) = (&walk.position, false);
    let mut rows: Vec<Option<Square>> = vec![None; position.size().as_usize()];
    walk.fixed.iter().for_each(|&given| rows[given.row as usize] = Some(given));
    for step in walk.moves.iter().filter(|step| step.is_place()) {
        goes_on |= !rows.contains(&None);
        rows[step.row as usize] = Some(step.square());
    }
    let queens = Vec::from_iter(rows.into_iter().flatten());
    let keeps_givens = position.queens().iter().all(|given| queens.contains(given));
    let board = Position::new(position.size(), queens, position.blocked().to_vec());
    walk.fills_board && goes_on && keeps_givens && board.is_ok_and(|board| board.is_solved())
}
