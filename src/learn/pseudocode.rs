//! How each method is introduced: a title, a sentence and a few lines of pseudocode.

use crate::learn::method::Method;

/// The kind of step that a line of pseudocode takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Other,
    Place,
    Reject,
    Prune,
    Revise,
    Remove,
    Move,
    /// A sideways move in hill climbing, or a move to a worse board in annealing.
    MoveWithNoGain,
    Solution,
    Stuck,
}

pub(crate) struct Pseudocode {
    pub title: &'static str,
    pub summary: &'static str,
    pub lines: &'static [(Action, &'static str)],
}

const FILL: (Action, &str) = (Action::Other, "fill():");
const ALL_FILLED: (Action, &str) = (Action::Solution, "  if no row is open: a solution!");
const TOPMOST: (Action, &str) = (Action::Other, "  for each square left in the next row:");
const PLACE: (Action, &str) = (Action::Place, "    place a queen");
const PRUNE: (Action, &str) = (Action::Prune, "    prune the squares that she attacks");
const DESCEND: (Action, &str) = (Action::Other, "    if no row has run out: fill()");
const UNDO: (Action, &str) = (Action::Remove, "    lift her, and undo the pruning");

const SCATTER: (Action, &str) = (Action::Place, "put a random queen in each empty row");
const NO_PAIRS: (Action, &str) = (Action::Solution, "  if no pair attacks: a solution!");
const GIVE_UP: (Action, &str) = (Action::Stuck, "give up");

pub(crate) fn pseudocode(method: Method) -> &'static Pseudocode {
    match method {
        Method::Backtracking => &Pseudocode {
            title: "Backtracking",
            summary: "Fill the rows from the top, and undo the last choice when stuck.",
            lines: &[
                (Action::Other, "fill(row):"),
                (Action::Solution, "  if no row is left: a solution!"),
                (Action::Other, "  for each square of the row:"),
                (Action::Reject, "    if it is attacked: skip it"),
                (Action::Place, "    place a queen, fill(row + 1)"),
                (Action::Remove, "    lift that queen again"),
            ],
        },
        Method::ForwardChecking => &Pseudocode {
            title: "Forward checking",
            summary: "Each queen prunes the squares that she attacks, so a dead end shows as soon as a row runs out.",
            lines: &[FILL, ALL_FILLED, TOPMOST, PLACE, PRUNE, DESCEND, UNDO],
        },
        Method::FewestOptions => &Pseudocode {
            title: "Fewest options first",
            summary: "Forward checking that always fills the row with the fewest squares left (MRV).",
            lines: &[
                FILL,
                ALL_FILLED,
                (Action::Other, "  take the row with the fewest left"),
                (Action::Other, "  for each square left in it:"),
                PLACE,
                PRUNE,
                DESCEND,
                UNDO,
            ],
        },
        Method::ArcConsistency => &Pseudocode {
            title: "Arc consistency",
            summary: "A square stays only while each other open row supports it, with a square that does not attack it (AC-3).",
            lines: &[
                FILL,
                ALL_FILLED,
                (Action::Revise, "  while a square has no support: prune it"),
                (Action::Other, "  if a row has run out: return"),
                TOPMOST,
                PLACE,
                (Action::Prune, "    prune what she attacks, fill()"),
                UNDO,
            ],
        },
        Method::HillClimbing => &Pseudocode {
            title: "Hill climbing",
            summary: "Always make the move that leaves the fewest attacking pairs.",
            lines: &[
                SCATTER,
                (Action::Other, "repeat:"),
                NO_PAIRS,
                (Action::Other, "  pick one of the best moves"),
                (Action::Move, "  if it lowers the pairs: make it"),
                (Action::MoveWithNoGain, "  else if level, and allowed: make it"),
                (Action::Stuck, "  else: stuck"),
            ],
        },
        Method::MinConflicts => &Pseudocode {
            title: "Min-conflicts",
            summary: "Move a random attacked queen to the least attacked square of her row.",
            lines: &[
                SCATTER,
                (Action::Other, "repeat 100 × size times:"),
                NO_PAIRS,
                (Action::Other, "  pick an attacked queen at random"),
                (Action::Move, "  put her on a least attacked square"),
                GIVE_UP,
            ],
        },
        Method::Annealing => &Pseudocode {
            title: "Simulated annealing",
            summary: "Try random moves, and accept ever fewer bad ones as the temperature falls.",
            lines: &[
                SCATTER,
                (Action::Other, "while the temperature T falls:"),
                NO_PAIRS,
                (Action::Other, "  pick a random move; Δ = rise in pairs"),
                (Action::Move, "  if Δ ≤ 0: make it"),
                (Action::MoveWithNoGain, "  else: make it with chance exp(−Δ/T)"),
                GIVE_UP,
            ],
        },
    }
}
