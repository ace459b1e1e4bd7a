//! The ways to cut the solutions of a position into units, and the choice among them.

use crate::board::position::Position;
use crate::count::estimate::Openings;
use crate::count::halves::empty::Halves;
use crate::count::halves::position::PositionHalves;
use crate::count::halves::unit::Unit;
use crate::count::tree::Tree;

/// What a plan finds out. Each gives a sum, and some give *details* too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// The number of solutions.
    Sum,
    /// Eight times the number of symmetry classes. The details are the solutions that a half and a quarter turn fix.
    Classes,
    /// The details are, for each square, the part of the sum that has a queen there.
    Heat,
    /// The details are the solutions, as `keys.rs` writes them.
    Keys,
    /// 1 if there is a solution. The search for one has stronger means to say no than the count has.
    Any,
}

#[cfg(target_arch = "wasm32")]
impl Measure {
    pub const ALL: [Self; 5] = [Self::Sum, Self::Classes, Self::Heat, Self::Keys, Self::Any];
}

/// Stored checkpoints and shards name a scheme. Other units, weights or order need another, and the old one kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Scheme {
    pub const ALL: [Self; 6] =
        [Self::Halves, Self::Images, Self::Splits, Self::Branches, Self::FineBranches, Self::TallHalves];

    pub fn name(self) -> &'static str {
        ["halves-1", "images-1", "splits-1", "branches-1", "branches-2", "halves-2"][self as usize]
    }
}

const MOST_BRANCHES: u64 = 1 << 20;
/// The number of a unit fits a JavaScript number.
const MOST_FINE_BRANCHES: u64 = 1 << 52;

/// Native times, by which the schemes are compared.
const SEARCH_NANOSECONDS_PER_SOLUTION: f64 = 400.0;
/// Pairing the halves of an empty board, against counting them with no use of symmetry.
const IMAGES_AGAINST_SPLITS: f64 = 0.28;
/// Past this size the short lists that pairing needs cost more than the symmetry saves.
const LARGEST_BY_IMAGES: u32 = 22;

#[derive(Clone, Debug)]
pub(crate) struct Cut {
    pub scheme: Scheme,
    pub units: Units,
}

#[derive(Clone, Debug)]
pub(crate) enum Units {
    EmptyBoard(Halves),
    Position(Box<PositionHalves>),
    Tree(Tree),
}

impl Cut {
    /// `None` if the scheme does not suit the position or the measure.
    pub fn new(position: &Position, measure: Measure, scheme: Scheme) -> Option<Self> {
        let (size, is_paired) = (position.size().get(), matches!(measure, Measure::Heat | Measure::Keys));
        let has_halves = position.queens().is_empty() && Halves::SIZES.contains(&size);
        let units = match scheme {
            Scheme::Halves if has_halves && position.is_empty() => {
                Units::EmptyBoard(if is_paired { Halves::paired(size) } else { Halves::new(size) })
            }
            Scheme::TallHalves if has_halves && position.is_empty() && !is_paired => {
                Units::EmptyBoard(Halves::tall(size)?)
            }
            Scheme::Images if has_halves && matches!(measure, Measure::Sum | Measure::Keys) => {
                Units::EmptyBoard(Halves::paired(size))
            }
            Scheme::Splits if is_paired => Units::Position(PositionHalves::paired(position)?.into()),
            Scheme::Splits if measure == Measure::Sum => Units::Position(PositionHalves::new(position)?.into()),
            Scheme::Branches => return Some(Self::tree(position)),
            Scheme::FineBranches => Units::Tree(Tree::new(position, MOST_FINE_BRANCHES)),
            _ => return None,
        };
        Some(Self { scheme, units })
    }

    pub fn tree(position: &Position) -> Self {
        Self { scheme: Scheme::Branches, units: Units::Tree(Tree::new(position, MOST_BRANCHES)) }
    }

    /// The same position always gets the same scheme, so shards that are counted apart add up.
    pub fn fastest(position: &Position, measure: Measure) -> Self {
        // The module has no memory to spare for long lists, so it would gain nothing from the longer units.
        let tall = if cfg!(target_arch = "wasm32") { None } else { Self::new(position, measure, Scheme::TallHalves) };
        if let Some(halves) = tall.or_else(|| Self::new(position, measure, Scheme::Halves)) {
            return halves;
        }
        let tree = Tree::new(position, MOST_FINE_BRANCHES);
        let halves = if tree.is_refuted() { None } else { Self::faster_than_search(position, measure) };
        halves.unwrap_or_else(|| Self {
            scheme: if tree.units() > MOST_BRANCHES { Scheme::FineBranches } else { Scheme::Branches },
            units: Units::Tree(tree),
        })
    }

    /// The fastest cut into halves, if that should beat the search.
    pub fn faster_than_search(position: &Position, measure: Measure) -> Option<Self> {
        let by_splits = Self::new(position, measure, Scheme::Splits)?;
        let Units::Position(halves) = &by_splits.units else { return None };
        let search = SEARCH_NANOSECONDS_PER_SOLUTION * Openings::of(position)?.solutions();
        if position.queens().is_empty() && position.size().get() <= LARGEST_BY_IMAGES {
            let images =
                IMAGES_AGAINST_SPLITS * PositionHalves::paired(&Position::empty(position.size()))?.nanoseconds();
            if images < halves.nanoseconds().min(search)
                && let Some(by_images) = Self::new(position, measure, Scheme::Images)
            {
                return Some(by_images);
            }
        }
        (halves.nanoseconds() < search).then_some(by_splits)
    }

    pub fn units(&self) -> u64 {
        match &self.units {
            Units::EmptyBoard(halves) => halves.units(),
            Units::Position(halves) => halves.units(),
            Units::Tree(tree) => tree.units(),
        }
    }

    /// A unit of halves, unless it has no solutions.
    pub fn halves(&self, unit: u64) -> Option<Unit> {
        match &self.units {
            Units::EmptyBoard(halves) => halves.unit(unit),
            Units::Position(halves) => halves.unit(unit),
            Units::Tree(_) => None,
        }
    }

    /// Whether each solution that is found stands for its rotations and reflections.
    pub fn is_symmetric(&self) -> bool {
        matches!(self.units, Units::EmptyBoard(_))
    }
}
