//! Turns the solutions of a unit of halves into a heatmap, a list of keys, or a count that heeds blocked squares.
//!
//! Each square has a label, and a solution arrives as the sums of the labels in its two halves.

use crate::base::bits::ones;
use crate::board::square::Square;
use crate::board::symmetry::Symmetry;
use crate::count::halves::pairing::UnitPairer;
use crate::count::halves::unit::{Squares, Unit};
use crate::count::keys::Keys;
use crate::count::plan::{Measure, Plan};
use crate::count::scheme::Scheme;

/// For the heat, a label has a field for each row, which holds the column. No half has more rows than there are fields.
const FIELD_BITS: u32 = 5;
const FIELDS: u32 = 12;

const EACH_BYTE: u64 = u64::MAX / 0xff;

pub(crate) struct Gatherer {
    pairer: Box<dyn UnitPairer>,
    labels: Box<Squares>,
    goal: Goal,
}

enum Goal {
    /// Each byte of a label is the number of queens that one of the eight images has on blocked squares.
    Images,
    Heat,
    Keys {
        keys: Keys,
        with_images: bool,
    },
}

impl Gatherer {
    /// `None` if the units of this plan need only be counted.
    pub fn new(plan: &Plan) -> Option<Self> {
        let position = plan.position();
        let goal = match plan.measure {
            _ if plan.units.are_searched() => return None,
            Measure::Heat => Goal::Heat,
            Measure::Keys => Goal::Keys { keys: Keys::new(position), with_images: plan.units.are_symmetric() },
            _ if plan.scheme == Scheme::Images => Goal::Images,
            _ => return None,
        };
        let (size, mut labels) = (position.size().get(), Box::<Squares>::default());
        let is_blocked = |symmetry: Symmetry, square| position.blocked().contains(&symmetry.square(square, size - 1));
        for square in Square::all(size) {
            labels[square.row as usize][square.column as usize] = match &goal {
                Goal::Images => (0..)
                    .zip(Symmetry::all())
                    .map(|(byte, symmetry)| u64::from(is_blocked(symmetry, square)) << (8 * byte))
                    .sum(),
                Goal::Heat => u64::from(square.column) << (FIELD_BITS * (square.row % FIELDS)),
                Goal::Keys { keys, .. } => keys.label(square),
            };
        }
        Some(Self { pairer: plan.kernel.pairer(), labels, goal })
    }

    /// Adds the unit's details to the others, and gives its sum.
    pub fn gather(&mut self, unit: &Unit, details: &mut Vec<u64>) -> u64 {
        let solved = self.pairer.pair(unit, &self.labels);
        let labels = unit.band.iter().map(|queen| self.labels[queen.row as usize][queen.column as usize]);
        let (band, mut sum) = (labels.fold(0, u64::wrapping_add), 0);
        for (times, solutions) in (1..).zip(solved) {
            let weight = times * unit.weight;
            let whole = solutions.iter().map(|[top, bottom]| band + top + bottom);
            match &self.goal {
                Goal::Images => sum += weight * whole.map(zero_bytes).sum::<u64>(),
                Goal::Heat => add_heat(unit, solutions, weight, details),
                Goal::Keys { keys, with_images: true } => keys.add_images(whole, details),
                Goal::Keys { .. } => details.extend(whole),
            }
            if !matches!(self.goal, Goal::Images) {
                sum += weight * solutions.len() as u64;
            }
        }
        sum
    }
}

/// The number of bytes that are 0, in a word whose bytes are below 128.
fn zero_bytes(word: u64) -> u64 {
    (!(word + 0x7f * EACH_BYTE) >> 7 & EACH_BYTE).wrapping_mul(EACH_BYTE) >> 56
}

fn add_heat(unit: &Unit, solutions: &[[u64; 2]], weight: u64, heat: &mut [u64]) {
    let size = unit.size as usize;
    for (side, half) in unit.halves.iter().enumerate() {
        for row in ones(half.rows.into()) {
            let (shift, mut counts) = (FIELD_BITS * (row % FIELDS), [0_u32; 1 << FIELD_BITS]);
            for labels in solutions {
                counts[(labels[side] >> shift) as usize % counts.len()] += 1;
            }
            for (heat, count) in heat[row as usize * size..][..size].iter_mut().zip(counts) {
                *heat += weight * u64::from(count);
            }
        }
    }
    for queen in &unit.band {
        heat[queen.row as usize * size + queen.column as usize] += weight * solutions.len() as u64;
    }
}
