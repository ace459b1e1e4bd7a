//! The methods, and what a run of one is given.

use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::wording::named;
use crate::board::notation::Notation;

/// A method of the textbooks. The first four search a tree for every solution, and the rest are local searches for one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Tries every square: rows from the top, and columns from the left.
    #[default]
    Backtracking,
    /// A new queen prunes what she attacks in the open rows, and a row with nothing left ends the branch.
    ForwardChecking,
    /// Forward checking, in which the next row is the one with the fewest squares left, the topmost on a tie (MRV).
    FewestOptions,
    /// Forward checking, with AC-3 over the open rows before the first queen and after each.
    ArcConsistency,
    /// Moves one queen within her row to lower the attacking pairs the most, at random on a tie.
    HillClimbing,
    /// Moves a random attacked queen to the least attacked square of her row, at random on a tie.
    MinConflicts,
    /// Random moves within a row, accepted by Metropolis's rule as the temperature falls.
    Annealing,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Backtracking,
        Self::ForwardChecking,
        Self::FewestOptions,
        Self::ArcConsistency,
        Self::HillClimbing,
        Self::MinConflicts,
        Self::Annealing,
    ];

    /// The name that `parse` reads, such as `forward-checking`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::ForwardChecking => "forward-checking",
            Self::FewestOptions => "fewest-options",
            Self::ArcConsistency => "arc-consistency",
            Self::HillClimbing => "hill-climbing",
            Self::MinConflicts => "min-conflicts",
            Self::Annealing => "annealing",
        }
    }

    /// Whether it moves the queens of a full board.
    pub fn is_local(self) -> bool {
        matches!(self, Self::HillClimbing | Self::MinConflicts | Self::Annealing)
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        named("method", name, Self::ALL, Self::name)
    }
}

/// A method and its settings. With a position they name a run, which is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SearchOptions {
    /// The method.
    pub method: Method,
    /// Settles the random choices of a local search. A tree search makes none.
    pub seed: u64,
    /// The level moves that hill climbing may make one after another: at most 1,000.
    pub sideways: u32,
    /// How slides and refusals name squares, rows and columns.
    pub notation: Notation,
}

impl SearchOptions {
    /// The method, with seed 0 and no sideways moves.
    pub fn new(method: Method) -> Self {
        Self { method, seed: 0, sideways: 0, notation: Notation::Numbers }
    }

    /// The options with another seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The options with another number of sideways moves.
    pub fn with_sideways(self, sideways: u32) -> Self {
        Self { sideways, ..self }
    }
}
