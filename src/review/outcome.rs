//! What a review finds.

use crate::board::square::Square;

/// What a solver's log shows.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// The number of solutions reached before any fault.
    pub solutions: u32,
    /// The first wrong step, if there is one.
    pub fault: Option<Fault>,
    /// The number of moves that were followed, up to the fault. An overwritten queen counts as lifted.
    pub steps: u32,
    /// Whether the log leaves it open if the solver is right, or where it goes wrong: it may be cut short, say, or have
    /// two readings. `fault` is then only what to look at first, and `summary` says what is open.
    pub inconclusive: bool,
    /// Whether all solutions were asked for, and the log ends at its first, as that of a search for one does.
    pub stops_at_first: bool,
    /// What the log counts its rows from: 0 or 1.
    pub base: u32,
    /// The outcome in English: the fault's message, if there is one. The wording may change between releases.
    pub summary: String,
}

/// The way in which a step is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    /// A queen went on an attacked or blocked square.
    Unsafe,
    /// The solver left a branch, or ended, without reaching a solution that lay there.
    Missed,
    /// It reached a solution twice.
    Repeated,
}

/// A wrong step. Its squares count from 0, but its message counts as the log does.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fault {
    /// The way in which it is wrong.
    pub kind: FaultKind,
    /// The line of the log, from 1.
    pub line: u32,
    /// The square that got a queen or, where a solution was missed, one that should have been tried.
    pub square: Square,
    /// The other queens that stood, in the order in which they came.
    pub queens: Vec<Square>,
    /// The queens, standing or lifted, that the message gives as the reason.
    pub because: Vec<Square>,
    /// What is wrong, and its likely cause. The wording may change between releases.
    pub message: String,
}

/// A step of a walk that may be wrong.
#[derive(Clone, Copy)]
pub(super) struct Suspect {
    pub kind: FaultKind,
    /// The number of moves up to and with it.
    pub steps: usize,
    pub square: Square,
    pub attacker: Option<Square>,
    /// For a missed solution, the number of queens in the position where it lay.
    pub depth: Option<usize>,
}

impl Suspect {
    pub fn new(kind: FaultKind, steps: usize, square: Square, attacker: Option<Square>) -> Self {
        Self { kind, steps, square, attacker, depth: None }
    }
}
