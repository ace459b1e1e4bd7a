//! The schemes: the ways to cut the solutions of a position into units.

use crate::board::position::Position;
use crate::count::halves::empty::Halves;
use crate::count::halves::position::PositionHalves;
use crate::count::halves::unit::Unit;
use crate::count::plan::Measure;
use crate::count::tree::Tree;

/// Stored checkpoints and shards name a scheme, so its units, their order and their weights may never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Scheme {
    /// The halves of an empty board, which find about one solution in eight.
    Halves,
    /// The same solutions, each weighted by the number of its eight images that keep off the blocked squares.
    Images,
    /// The halves of a position.
    Splits,
    /// The pruned search, in at most about a million units.
    Branches,
    /// The same, in as many units as keep each of them short.
    FineBranches,
    /// As `Halves`, past size 24, with a row less in each band. That is faster, and takes more memory.
    TallHalves,
}

pub(crate) const MOST_BRANCHES: u64 = 1 << 20;
/// The number of a unit fits a JavaScript number.
pub(crate) const MOST_FINE_BRANCHES: u64 = 1 << 52;

impl Scheme {
    pub const ALL: [Self; 6] =
        [Self::Halves, Self::Images, Self::Splits, Self::Branches, Self::FineBranches, Self::TallHalves];

    pub fn name(self) -> &'static str {
        ["halves-1", "images-1", "splits-1", "branches-1", "branches-2", "halves-2"][self as usize]
    }

    /// Cuts a position into units. `None` if the scheme does not suit the position or the measure.
    pub fn units(self, position: &Position, measure: Measure) -> Option<Units> {
        let (size, is_paired) = (position.size().get(), matches!(measure, Measure::Heat | Measure::Keys));
        let has_halves = position.queens().is_empty() && Halves::SIZES.contains(&size);
        Some(match self {
            Self::Halves if has_halves && position.is_empty() => {
                Units::EmptyBoard(if is_paired { Halves::paired(size) } else { Halves::new(size) })
            }
            Self::TallHalves if has_halves && position.is_empty() && !is_paired => {
                Units::EmptyBoard(Halves::tall(size)?)
            }
            Self::Images if has_halves && matches!(measure, Measure::Sum | Measure::Keys) => {
                Units::EmptyBoard(Halves::paired(size))
            }
            Self::Splits if is_paired => Units::Position(PositionHalves::paired(position)?.into()),
            Self::Splits if measure == Measure::Sum => Units::Position(PositionHalves::new(position)?.into()),
            Self::Branches => Units::Tree(Tree::new(position, MOST_BRANCHES)),
            Self::FineBranches => Units::Tree(Tree::new(position, MOST_FINE_BRANCHES)),
            _ => return None,
        })
    }
}

/// The units of a scheme, which are made from their numbers as they are needed.
#[derive(Clone, Debug)]
pub(crate) enum Units {
    EmptyBoard(Halves),
    Position(Box<PositionHalves>),
    Tree(Tree),
}

impl Units {
    pub fn len(&self) -> u64 {
        match self {
            Self::EmptyBoard(halves) => halves.units(),
            Self::Position(halves) => halves.units(),
            Self::Tree(tree) => tree.units(),
        }
    }

    /// The most free rows that a half is listed with. A thread's memory grows about sevenfold with each.
    pub fn free_rows_listed(&self) -> u32 {
        match self {
            Self::EmptyBoard(halves) => halves.rows_listed(),
            Self::Position(halves) => halves.free_rows_listed(),
            Self::Tree(_) => 0,
        }
    }

    /// A unit of halves, unless it has no solutions.
    pub fn halves(&self, number: u64) -> Option<Unit> {
        match self {
            Self::EmptyBoard(halves) => halves.unit(number),
            Self::Position(halves) => halves.unit(number),
            Self::Tree(_) => None,
        }
    }

    /// Whether each solution that is found stands for its rotations and reflections.
    pub fn are_symmetric(&self) -> bool {
        matches!(self, Self::EmptyBoard(_))
    }

    /// Whether they are counted by the pruned search, and not by the halves.
    pub fn are_searched(&self) -> bool {
        matches!(self, Self::Tree(_))
    }
}
