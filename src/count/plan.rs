//! What is counted, and how the work is cut into units.

use crate::base::error::{Error, Result};
use crate::base::job::Job;
use crate::base::limits;
use crate::base::wording::quoted;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::count::checkpoint::Checkpoint;
use crate::count::counter::Counter;
use crate::count::estimate::Openings;
use crate::count::halves::kernels::{self, AnyKernel};
use crate::count::halves::position::PositionHalves;
use crate::count::rotations::Rotations;
use crate::count::scheme::{MOST_BRANCHES, MOST_FINE_BRANCHES, Scheme, Units};
use crate::count::tree::Tree;
use crate::count::verify::{self, PieceCheck};
#[cfg(feature = "threads")]
use crate::count::{schedule::Schedule, threads};

/// The native time of the pruned search, against which the halves are compared.
const SEARCH_NANOSECONDS_PER_SOLUTION: f64 = 400.0;
/// The time to pair the halves of an empty board, as a part of the time to count them with no use of symmetry.
const IMAGES_AGAINST_SPLITS: f64 = 0.28;
/// Past this size the short lists that pairing needs cost more than the symmetry saves.
const LARGEST_BY_IMAGES: u32 = 22;
/// The lists of a half with 13 rows can take hundreds of megabytes, which a page cannot spare for each worker.
const MOST_ROWS: u32 = if cfg!(target_arch = "wasm32") { 12 } else { 13 };

/// What a plan finds out. Each gives a sum, and some give *details* too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Measure {
    /// The number of solutions.
    Sum,
    /// Eight times the number of symmetry classes. The details are the solutions that a half and a quarter turn fix.
    Classes,
    /// The details are, for each square, the part of the sum that has a queen there.
    Heat,
    /// The details are the solutions, as `keys.rs` writes them.
    Keys,
    /// 1 if there is a solution. The search for one solution refutes a position sooner than a count does.
    Any,
}

/// A count, cut into units that can be counted in any order, on any thread or machine.
///
/// Each unit has a sum. [`Plan::solutions`] turns the sum of all units into the answer.
///
/// ```
/// use nqueens::{Plan, Position, Size};
/// assert_eq!(Plan::fastest(Position::empty(Size::new(8)?))?.count(), 92);
/// assert_eq!(Plan::unique(Size::new(8)?)?.count(), 12);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    position: Position,
    pub(crate) measure: Measure,
    pub(crate) scheme: Scheme,
    pub(crate) units: Units,
    pub(crate) kernel: &'static dyn AnyKernel,
    /// A unit with more rows than this in a half is counted in parts, to save memory. Its sum is the same.
    pub(crate) most_rows: u32,
    /// The distance between the numbers of two units that are counted one after the other.
    stride: u64,
}

impl Plan {
    /// Plans a count of the solutions that contain the position's queens and avoid its blocked squares, in the scheme
    /// that should be the fastest. Another release may choose another: see [`Plan::in_scheme`] and [`Plan::resuming`].
    ///
    /// The size is at most 28 for an empty board, and 64 for any other. Past size 24, a [`Counter`] of an empty board
    /// can take over a gigabyte.
    pub fn fastest(position: Position) -> Result<Self> {
        check_limits(&position)?;
        Ok(Self::measuring(&position, Measure::Sum))
    }

    /// As [`Plan::fastest`], for the solutions of an empty board up to rotation and reflection.
    pub fn unique(size: Size) -> Result<Self> {
        let position = Position::empty(size);
        check_limits(&position)?;
        Ok(Self::measuring(&position, Measure::Classes))
    }

    /// The same count in a scheme of this name. One that is unknown, or cannot count this board, is refused.
    pub fn in_scheme(self, name: &str) -> Result<Self> {
        if name == self.scheme() {
            return Ok(self);
        }
        self.named(name).ok_or_else(|| {
            let names = Scheme::ALL.into_iter().map(Scheme::name);
            let known: Vec<_> = names.filter(|name| self.named(name).is_some()).collect();
            Error::InvalidInput(format!("this board has no scheme {}: give {}", quoted(name), known.join(" or ")))
        })
    }

    /// The same count in the scheme of a checkpoint, so that a tally of it can resume from there. If the checkpoint is
    /// damaged or foreign the plan stays as it is, and the tally says what is wrong.
    #[must_use]
    pub fn resuming(self, checkpoint: &str) -> Self {
        checkpoint.parse::<Checkpoint>().ok().and_then(|stored| self.named(&stored.scheme)).unwrap_or(self)
    }

    fn named(&self, name: &str) -> Option<Self> {
        Self::by(&self.position, self.measure, Scheme::ALL.into_iter().find(|scheme| scheme.name() == name)?)
    }

    /// `None` if the scheme does not suit the position or the measure.
    pub(crate) fn by(position: &Position, measure: Measure, scheme: Scheme) -> Option<Self> {
        Some(Self::new(position, measure, scheme, scheme.units(position, measure)?))
    }

    fn new(position: &Position, measure: Measure, scheme: Scheme, units: Units) -> Self {
        let (position, kernel) = (position.clone(), kernels::available().next().expect("every target has a kernel"));
        let plan = Self { position, measure, scheme, units, kernel, most_rows: MOST_ROWS, stride: 0 };
        Self { stride: golden_stride(plan.units()), ..plan }
    }

    /// The fastest plan for a position up to size 64.
    ///
    /// The choice reads no clock and asks nothing about the processor, so all native builds of one release agree on it,
    /// and their shards add up. WebAssembly differs in one case: for an empty board past size 24 it keeps to `halves-1`,
    /// since it has no memory for the longer lists of `halves-2`.
    pub(crate) fn measuring(position: &Position, measure: Measure) -> Self {
        let tall = if cfg!(target_arch = "wasm32") { None } else { Self::by(position, measure, Scheme::TallHalves) };
        if let Some(halves) = tall.or_else(|| Self::by(position, measure, Scheme::Halves)) {
            return halves;
        }
        let tree = Tree::new(position, MOST_FINE_BRANCHES);
        let halves = if tree.is_refuted() { None } else { Self::faster_than_search(position, measure) };
        let scheme = if tree.units() > MOST_BRANCHES { Scheme::FineBranches } else { Scheme::Branches };
        halves.unwrap_or_else(|| Self::new(position, measure, scheme, Units::Tree(tree)))
    }

    /// The fastest plan that uses the halves, if it should beat the pruned search.
    pub(crate) fn faster_than_search(position: &Position, measure: Measure) -> Option<Self> {
        let by_splits = Self::by(position, measure, Scheme::Splits)?;
        let Units::Position(halves) = &by_splits.units else { return None };
        let search = SEARCH_NANOSECONDS_PER_SOLUTION * Openings::of(position)?.solutions();
        if position.queens().is_empty() && position.size().get() <= LARGEST_BY_IMAGES {
            let images = IMAGES_AGAINST_SPLITS * PositionHalves::paired(&Position::empty(position.size()))?.nanoseconds;
            if images < halves.nanoseconds.min(search)
                && let Some(by_images) = Self::by(position, measure, Scheme::Images)
            {
                return Some(by_images);
            }
        }
        (halves.nanoseconds < search).then_some(by_splits)
    }

    /// The position whose solutions are counted.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of units. They are numbered from 0, and any stretch of them is a fair sample of the whole.
    pub fn units(&self) -> u64 {
        match self.measure {
            Measure::Any => 1,
            Measure::Classes => self.units.len() + Rotations::units(self.position.size().get()),
            _ => self.units.len(),
        }
    }

    /// The number, within the scheme, of the unit that is counted in this turn. A count of classes has numbers past the
    /// scheme's last, for the units of its [`Rotations`].
    pub(crate) fn unit_number(&self, index: u64) -> u64 {
        (u128::from(index + 1) * u128::from(self.stride) % u128::from(self.units())) as u64
    }

    /// The number of solutions that a sum of units stands for. It is exact for the sum of all units.
    pub fn solutions(&self, sum: u128) -> u128 {
        if self.measure == Measure::Classes || self.scheme == Scheme::Images { sum / 8 } else { sum }
    }

    /// Names what is counted, for stored results: `18`, `18:unique`, or `8:q3.3,4.1:b0.0` with queens and blocked
    /// squares.
    pub fn board(&self) -> String {
        let list = |mark: char, squares: &[Square]| {
            let names = Vec::from_iter(squares.iter().map(|square| format!("{}.{}", square.row, square.column)));
            if names.is_empty() { String::new() } else { format!(":{mark}{}", names.join(",")) }
        };
        let (queens, blocked) = (list('q', self.position.queens()), list('b', self.position.blocked()));
        let unique = if self.measure == Measure::Classes { ":unique" } else { "" };
        format!("{}{queens}{blocked}{unique}", self.position.size())
    }

    /// Names the units, their order and their weights, for stored results. Sums of different schemes do not add up.
    pub fn scheme(&self) -> &'static str {
        self.scheme.name()
    }

    /// Counts every unit on this thread, however long that takes.
    pub fn count(&self) -> u128 {
        self.solutions(Counter::new(self).assign(0..self.units()).finish())
    }

    /// Counts every unit, on a thread for each core, as far as memory allows. It needs the feature `threads`.
    ///
    /// ```
    /// use nqueens::{Plan, Position, Size};
    /// assert_eq!(Plan::fastest(Position::empty(Size::new(14)?))?.count_on_every_core(), 365_596);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    #[cfg(feature = "threads")]
    pub fn count_on_every_core(&self) -> u128 {
        let mut schedule = Schedule::new(self.clone());
        threads::finish(&mut schedule, threads::cores(), &mut |_, _, _| {});
        schedule.solutions()
    }

    /// Names the instructions that this plan counts with: `avx512`, `avx2`, `neon` or `portable`. The pruned search has
    /// no kernel.
    pub fn kernel(&self) -> Option<&'static str> {
        (!self.units.are_searched()).then(|| self.kernel.name())
    }

    /// The same units and sums, on the fastest kernel but the named one. If this processor has no other, it stays.
    ///
    /// ```
    /// use nqueens::{Plan, Position, Size};
    /// let plan = Plan::fastest(Position::empty(Size::new(12)?))?;
    /// let second_opinion = plan.clone().avoiding_kernel(plan.kernel().expect("the halves have one"));
    /// assert_eq!(second_opinion.count(), plan.count());
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    #[must_use]
    pub fn avoiding_kernel(mut self, name: &str) -> Self {
        self.kernel = kernels::available().find(|kernel| kernel.name() != name).unwrap_or(self.kernel);
        self
    }

    /// Draws one of these units, cuts a piece from it by fixing more queens, and counts the piece in two ways. That
    /// takes under a second at any size. `None` if the draws meet only units with nothing to count.
    ///
    /// ```
    /// use nqueens::{Plan, Position, Size};
    /// let plan = Plan::fastest(Position::empty(Size::new(17)?))?;
    /// let piece = plan.check_piece(0..plan.units(), 1850).expect("most units have solutions");
    /// assert_eq!(piece.counted, piece.searched);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn check_piece(&self, units: std::ops::Range<u64>, seed: u64) -> Option<PieceCheck> {
        verify::check_piece(self, units, seed)
    }
}

impl Position {
    /// Counts the solutions on this thread. As nothing can interrupt it, it refuses more than 20 free rows.
    pub fn count(&self) -> Result<u128> {
        self.free_rows_at_most(limits::FREE_ROWS_COUNTED_AT_ONCE, "a count that cannot be stopped", "")?;
        Ok(Plan::fastest(self.clone())?.count())
    }
}

pub(crate) fn check_limits(position: &Position) -> Result<()> {
    if position.is_empty() {
        position.size().at_most(limits::COUNTED_SIZE, "counting an empty board", "")?;
    }
    position.size().at_most(limits::SEARCHED_SIZE, "counting a position", "")
}

/// A stride of about `length / φ` that visits every number below `length` once.
///
/// Units differ in cost and neighbours are alike. Multiples of the golden ratio spread more evenly than random draws,
/// so any stretch of this order is a fair sample: the share done gives an honest time left, and shards weigh the same.
/// Stored checkpoints and shard results depend on it.
fn golden_stride(length: u64) -> u64 {
    const INVERSE_PHI: u128 = 0x9e37_79b9_7f4a_7c15;
    let least = ((u128::from(length) * INVERSE_PHI) >> 64) as u64;
    (least..length).find(|&stride| gcd(stride, length) == 1).unwrap_or(least)
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
