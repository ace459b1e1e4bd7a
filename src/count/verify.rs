//! Checks a count against plain search, on small pieces of its units.

use std::ops::Range;

use crate::base::random::Random;
use crate::board::position::Position;
use crate::board::square::Square;
use crate::board::symmetry::Symmetry;
use crate::count::gather::Gatherer;
use crate::count::halves::unit::{HEIGHTS, Unit};
use crate::count::plain::{self, Row};
use crate::count::plan::{Measure, Plan};
use crate::count::scheme::{Scheme, Units};
use crate::count::tree::Tree;

/// Many draws meet a unit that is empty, or a row with no safe square.
const MOST_DRAWS: usize = 200;
const FREE_ROWS_IN_A_BRANCH: u32 = 12;

/// The sum of a small piece of a unit, found in two ways. They differ only if the program or the machine is faulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PieceCheck {
    /// By the plan's scheme and kernel.
    pub counted: u128,
    /// By textbook backtracking, which shares no code with them.
    pub searched: u128,
}

pub(crate) fn check_piece(plan: &Plan, units: Range<u64>, seed: u64) -> Option<PieceCheck> {
    let length = units.end.min(plan.units()).checked_sub(units.start).filter(|&length| length > 0)?;
    let mut random = Random::new(seed);
    (0..MOST_DRAWS).find_map(|_| {
        let draw = random.bits(64) as u64;
        let number = Some(plan.unit_number(units.start + draw % length)).filter(|&number| number < plan.units.len())?;
        match &plan.units {
            Units::Tree(tree) => check_branch(plan, tree, number, &mut random),
            _ => Some(check_halves(plan, narrowed(plan.units.halves(number)?, &mut random)?, number)),
        }
    })
}

/// `piece` is a part of the unit with this number.
pub(super) fn check_halves(plan: &Plan, piece: Unit, number: u64) -> PieceCheck {
    let (size, blocked) = (piece.size, plan.position().blocked());
    let in_halves = |queens: &[Square]| plain::weight_in_halves(size, size % 2 == 1 && number % 2 == 1, queens);
    let is_open = |symmetry: &Symmetry, queens: &[Square]| {
        queens.iter().all(|&queen| !blocked.contains(&symmetry.square(queen, size - 1)))
    };
    // A new scheme states here what a solution weighs in it.
    let weight = |queens: &[Square]| match plan.scheme {
        Scheme::Halves | Scheme::TallHalves => in_halves(queens),
        Scheme::Images => in_halves(queens) * Symmetry::all().filter(|image| is_open(image, queens)).count() as u128,
        Scheme::Splits | Scheme::Branches | Scheme::FineBranches => 1,
    };
    let searched = u128::from(piece.weight) * plain::search(rows_of(&piece), &weight);
    let counted = match Gatherer::new(plan) {
        Some(mut gatherer) => gatherer.gather(&piece, &mut Vec::new()).into(),
        None => {
            let mut counter = plan.kernel.counter(plan.most_rows);
            counter.set(piece);
            counter.finish()
        }
    };
    PieceCheck { counted, searched }
}

fn check_branch(plan: &Plan, tree: &Tree, number: u64, random: &mut Random) -> Option<PieceCheck> {
    let (size, blocked) = (plan.position().size(), plan.position().blocked());
    let unit = tree.search(number);
    let mut queens = [plan.position().queens(), random.pick(&Vec::from_iter(unit.branches()))?].concat();
    let squares = |row| (0..size.get()).map(move |column| Square::new(row, column));
    let open_squares = |row| squares(row).filter(|square| !blocked.contains(square));
    while size.get() - queens.len() as u32 > FREE_ROWS_IN_A_BRANCH {
        let free_rows = (0..size.get()).filter(|&row| queens.iter().all(|queen| queen.row != row));
        let is_safe = |square: &Square| queens.iter().all(|queen| !queen.attacks(*square));
        let safe = free_rows.map(|row| Vec::from_iter(open_squares(row).filter(is_safe))).min_by_key(Vec::len)?;
        queens.push(random.pick(&safe)?);
    }
    let rows = (0..size.get()).map(|number| {
        let given = queens.iter().find(|queen| queen.row == number);
        let allowed = open_squares(number).filter(|square| given.is_none_or(|queen| queen == square));
        Row { number, columns: allowed.map(|square| 1 << square.column).sum() }
    });
    let searched = plain::search(rows.collect(), &|_| 1);
    let piece = Position::new(size, queens, blocked.to_vec()).ok()?;
    Some(PieceCheck { counted: Plan::by(&piece, Measure::Sum, plan.scheme)?.count(), searched })
}

/// Moves rows into the band until the plain search can finish the rest. They come from one half while it has any to
/// give, so the other is listed at the full height that the count lists it at.
fn narrowed(mut unit: Unit, random: &mut Random) -> Option<Unit> {
    // Larger boards prune harder. With fewer rows, most pieces would have no solution.
    let most_rows = (2 * unit.size / 3 + 2).max(16);
    let first = random.below(2);
    while unit.halves.iter().map(|half| half.height()).sum::<u32>() > most_rows {
        let side = if unit.halves[first].height() > *HEIGHTS.start() { first } else { 1 - first };
        unit = random.pick(&Vec::from_iter(unit.parts(side)))?;
    }
    Some(unit)
}

/// What a unit of halves allows in each of its rows.
fn rows_of(unit: &Unit) -> Vec<Row> {
    let mut rows = Vec::from_iter(unit.band.iter().map(|queen| Row { number: queen.row, columns: 1 << queen.column }));
    for half in &unit.halves {
        for number in (0..unit.size).filter(|row| half.rows >> row & 1 != 0) {
            // On an empty board only the band closes squares, and the search finds those for itself.
            let columns = if unit.is_weighted { half.columns } else { half.open_columns(number) };
            rows.push(Row { number, columns: columns.into() });
        }
    }
    rows
}
