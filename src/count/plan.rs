//! What is counted, and how the work is cut into units.

use std::fmt::Write;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::simd::choice::AnyKernel;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::count::checkpoint::Checkpoint;
use crate::count::cut::{Cut, Measure, Scheme};
use crate::count::order::Order;
use crate::count::rotations::Rotations;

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
    pub(crate) cut: Cut,
    pub(crate) kernel: AnyKernel,
    order: Order,
}

/// A unit, by its number among those of its kind.
pub(crate) enum UnitNumber {
    OfCut(u64),
    OfRotations(u64),
}

impl Plan {
    /// Plans a count of the solutions that contain the position's queens and avoid its blocked squares, in the scheme
    /// that should be the fastest. Another release may choose another: see [`Plan::resuming`].
    ///
    /// The size is at most 28 for an empty board, and 64 for any other. Past size 24, a [`Counter`](crate::Counter) of an
    /// empty board can take over a gigabyte.
    pub fn fastest(position: Position) -> Result<Self> {
        check_limits(&position)?;
        Ok(Self::measuring(position, Measure::Sum))
    }

    /// As [`Plan::fastest`], for the solutions of an empty board up to rotation and reflection.
    pub fn unique(size: Size) -> Result<Self> {
        let position = Position::empty(size);
        check_limits(&position)?;
        Ok(Self::measuring(position, Measure::Classes))
    }

    /// The same count in a scheme of this name. One that is unknown, or cannot count this board, is refused.
    pub fn in_scheme(self, name: &str) -> Result<Self> {
        if name == self.scheme() {
            return Ok(self);
        }
        self.renamed(name).ok_or_else(|| {
            let names = Scheme::ALL.into_iter().map(Scheme::name);
            let known: Vec<_> = names.filter(|name| self.renamed(name).is_some()).collect();
            Error::InvalidInput(format!("this board has no scheme \"{name:.60}\": give {}", known.join(" or ")))
        })
    }

    fn renamed(&self, name: &str) -> Option<Self> {
        Self::by(self.position.clone(), self.measure, Scheme::ALL.into_iter().find(|scheme| scheme.name() == name)?)
    }

    /// The same count in the scheme of a checkpoint, so that a tally of it can resume from there. If the checkpoint is
    /// damaged or foreign the plan stays as it is, and the tally says what is wrong.
    #[must_use]
    pub fn resuming(self, checkpoint: &str) -> Self {
        checkpoint.parse::<Checkpoint>().ok().and_then(|stored| self.renamed(&stored.scheme)).unwrap_or(self)
    }

    /// The fastest plan for a position up to size 64.
    pub(crate) fn measuring(position: Position, measure: Measure) -> Self {
        let cut = Cut::fastest(&position, measure);
        Self::new(position, measure, cut)
    }

    pub(crate) fn by(position: Position, measure: Measure, scheme: Scheme) -> Option<Self> {
        let cut = Cut::new(&position, measure, scheme)?;
        Some(Self::new(position, measure, cut))
    }

    pub(crate) fn new(position: Position, measure: Measure, cut: Cut) -> Self {
        let mut plan = Self { position, measure, cut, kernel: AnyKernel::fastest(), order: Order::new(0) };
        plan.order = Order::new(plan.units());
        plan
    }

    /// The position whose solutions are counted.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of units. They are numbered from 0, and any stretch of them is a fair sample of the whole.
    pub fn units(&self) -> u64 {
        match self.measure {
            Measure::Any => 1,
            Measure::Classes => self.cut.units() + Rotations::units(self.position.size().get()),
            _ => self.cut.units(),
        }
    }

    pub(crate) fn unit(&self, index: u64) -> UnitNumber {
        let unit = self.order.get(index);
        unit.checked_sub(self.cut.units()).map_or(UnitNumber::OfCut(unit), UnitNumber::OfRotations)
    }

    /// The number of solutions that a sum of units stands for. It is exact for the sum of all units.
    pub fn solutions(&self, sum: u128) -> u128 {
        if self.measure == Measure::Classes || self.cut.scheme == Scheme::Images { sum / 8 } else { sum }
    }

    /// Names what is counted, for stored results: `18`, `18:unique`, or `8:q3.3,4.1:b0.0` with queens and blocked
    /// squares.
    pub fn board(&self) -> String {
        let mut name = self.position.size().to_string();
        for (mark, squares) in [('q', self.position.queens()), ('b', self.position.blocked())] {
            for (index, square) in squares.iter().enumerate() {
                if index == 0 {
                    name.extend([':', mark])
                } else {
                    name.push(',')
                }
                write!(name, "{}.{}", square.row, square.column).expect("a string takes any text");
            }
        }
        name + if self.measure == Measure::Classes { ":unique" } else { "" }
    }

    /// Names the units, their order and their weights, for stored results. Sums of different schemes do not add up.
    pub fn scheme(&self) -> &'static str {
        self.cut.scheme.name()
    }
}

pub(crate) fn check_limits(position: &Position) -> Result<()> {
    if position.is_empty() {
        position.size().at_most(limits::COUNTED_SIZE, "counting an empty board", "")?;
    }
    position.size().at_most(limits::SEARCHED_SIZE, "counting a position", "")
}
