//! The first two rules of a right solver: it builds on no unsafe queen, and it reaches no solution twice.
//!
//! It may put an unsafe queen down, test her and take her straight back. It may also overlook a given queen until it
//! comes to her row.

use crate::base::bits::low_bits;
use crate::board::solution::columns_by_row;
use crate::board::square::Square;
use crate::grade::boards::Boards;
use crate::review::outcome::{FaultKind, Suspect};
use crate::review::walk::Walk;

/// What the queens of a walk show, up to the first that breaks a rule.
#[derive(Default)]
pub(super) struct Safety {
    pub fault: Option<Suspect>,
    /// The solutions that it reaches, and the number of moves up to each.
    pub reached: Boards<'static>,
    pub solutions: Vec<usize>,
    /// Whether a safe queen ever stands on another.
    pub is_deep: bool,
    /// Whether an unsafe queen was taken back before the last row.
    pub takes_back: bool,
    /// Whether that happened though every row still had room, which only a test explains.
    pub tests_after_placing: bool,
    /// The first unsafe queen that fills the board or ends the log. No later step shows whether the solver kept her.
    pub unsettled: Option<Suspect>,
    /// Whether a full board was built on a queen that a given one attacks.
    pub overlooks_given: bool,
}

impl Safety {
    pub fn of(walk: &Walk) -> Self {
        let (position, size) = (&walk.position, walk.position.size().as_usize());
        let (mut safety, mut first_unsafe) = (Self::default(), None);
        // The queens that stand, and for each that a given queen attacks, the number of moves up to her.
        let (mut queens, mut attacked) = (walk.fixed.clone(), Vec::<(usize, Square, Square)>::new());
        let has_conflict = position.has_conflict();
        for (steps, step) in (1..).zip(&walk.moves) {
            let square = step.square();
            if !step.is_place() {
                attacked.retain(|&(_, queen, _)| queen != square);
                queens.pop();
                continue;
            }
            let own = &queens[walk.fixed.len()..];
            let (depth, is_on_attacked) = (own.len(), !attacked.is_empty());
            let attacker = own.iter().copied().find(|&queen| queen == square || queen.attacks(square));
            let is_unsafe = attacker.is_some() || position.is_blocked(square);
            let givens = position.queens().iter().filter(|given| given.attacks(square));
            attacked.extend(givens.map(|&given| (steps, square, given)));
            let is_overdue = |&&(.., given): &&(_, _, _)| walk.has_come_to(given, square.row) || depth + 1 == size;
            let suspect = match attacked.iter().find(is_overdue) {
                _ if is_unsafe => Some(Suspect::new(FaultKind::Unsafe, steps, square, attacker)),
                overdue => {
                    overdue.map(|&(steps, queen, given)| Suspect::new(FaultKind::Unsafe, steps, queen, Some(given)))
                }
            };
            queens.push(square);
            let is_full = queens.len() >= size;
            safety.overlooks_given |= is_full && is_on_attacked && !is_unsafe;
            let Some(suspect) = suspect else {
                safety.is_deep |= depth > 0;
                if is_full && attacked.is_empty() && !has_conflict {
                    if !safety.reached.insert_columns(&columns_by_row(size, queens.iter().copied())) {
                        return Self { fault: Some(Suspect::new(FaultKind::Repeated, steps, square, None)), ..safety };
                    }
                    safety.solutions.push(steps);
                }
                continue;
            };
            let first = *first_unsafe.get_or_insert(suspect);
            match walk.moves.get(steps) {
                // A solver that does not test after placing went wrong at its first unsafe queen, even at a dead end.
                Some(next) if next.is_place() => {
                    return Self { fault: Some(if safety.tests_after_placing { suspect } else { first }), ..safety };
                }
                Some(_) if !is_full => {
                    safety.takes_back = true;
                    safety.tests_after_placing = safety.tests_after_placing || has_room(&queens, size);
                }
                _ => safety.unsettled = safety.unsettled.or(Some(suspect)),
            }
        }
        safety
    }

    /// Whether the walk looks like the search of a solver whose check is right.
    pub fn is_sound(&self) -> bool {
        self.is_deep && self.fault.is_none_or(|fault| fault.kind != FaultKind::Unsafe)
    }
}

/// Whether every row without a queen has a square that none attacks.
fn has_room(queens: &[Square], size: usize) -> bool {
    let mut rows = vec![low_bits(size as u32); size];
    queens.iter().for_each(|&queen| close_attacked(&mut rows, queen));
    rows.iter().filter(|&&open| open != 0).count() + queens.len() >= size
}

/// Takes the squares of a queen's row, column and diagonals out of a word for each row.
pub(super) fn close_attacked(rows: &mut [u64], queen: Square) {
    for (row, open) in (0u32..).zip(rows) {
        *open &= if row == queen.row { 0 } else { !queen.attacked_in(row) };
    }
}
