//! The halves on every kernel: against published totals, and against the slower searches on units of every size.

use crate::base::bits::{low_bits, ones};
use crate::base::job::Job;
use crate::base::random::Random;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::count::counter::Counter;
use crate::count::halves::empty::{Halves, Splits};
use crate::count::halves::kernels;
use crate::count::halves::unit::Unit;
use crate::count::plan::{Measure, Plan};
use crate::count::scheme::Scheme;
use crate::count::verify::check_halves;

/// OEIS A000170, from size 10.
pub(super) const PUBLISHED: [u128; 6] = [724, 2680, 14_200, 73_712, 365_596, 2_279_184];

pub(super) fn plan_of(size: u32) -> Plan {
    Plan::fastest(Position::empty(Size::new(size.into()).unwrap())).unwrap()
}

/// The units of a plan in their order, each with its number.
pub(super) fn units_of(plan: &Plan) -> impl Iterator<Item = (u64, Unit)> {
    let numbers = (0..plan.units()).map(|index| plan.unit_number(index));
    numbers.filter_map(|number| Some((number, plan.units.halves(number)?)))
}

/// A part of a unit in which one half has at most so many rows.
pub(super) fn narrowed(mut unit: Unit, side: usize, most_rows: u32) -> Option<Unit> {
    while unit.halves[side].height() > most_rows {
        unit = unit.parts(side).last()?;
    }
    Some(unit)
}

/// Counts a unit, in parts whose halves have at most so many rows.
pub(super) fn sum_of(plan: &Plan, unit: &Unit, most_rows: u32) -> u128 {
    let mut counter = plan.kernel.counter(most_rows);
    counter.set(unit.clone());
    counter.finish()
}

#[test]
fn every_kernel_gives_the_published_totals() {
    for kernel in kernels::available() {
        for (size, expected) in (10..).zip(PUBLISHED) {
            let mut plan = plan_of(size);
            plan.kernel = kernel;
            assert_eq!(plan.count(), expected, "size {size}");
        }
    }
}

/// Only sizes past 22 have bands, and no test can total those. Here small boards are given them.
#[test]
fn units_with_bands_give_the_published_totals() {
    for (size, expected) in (10..=13).zip(PUBLISHED) {
        let mut plan = plan_of(size);
        plan.most_rows = 5;
        assert_eq!(plan.count(), expected, "size {size}");
    }
}

#[test]
fn every_unit_is_visited_once() {
    for plan in (1..=18).map(plan_of) {
        let mut visited = Vec::from_iter((0..plan.units()).map(|index| plan.unit_number(index)));
        visited.sort_unstable();
        assert!(visited.into_iter().eq(0..plan.units()), "size {}", plan.board());
    }
}

#[test]
fn the_splits_stand_for_every_way_to_share_the_columns_once() {
    for size in Halves::SIZES.filter(|&size| size <= 21) {
        let (splits, sides) = (Splits::new(size), low_bits(size) as u32 & !((size % 2) << (size / 2)));
        let mut covered = Vec::new();
        for split in (0..splits.len()).map(|index| splits.get(index)) {
            let mirror = split.top.reverse_bits() >> (32 - size);
            let mut class = vec![split.top, mirror, sides ^ split.top, sides ^ mirror];
            class.sort_unstable();
            class.dedup();
            assert_eq!(class.len() as u64, split.class_size);
            covered.extend(class);
        }
        covered.sort_unstable();
        let all = (0..=sides).filter(|top| top & !sides == 0 && top.count_ones() == size / 2);
        assert!(covered.into_iter().eq(all), "size {size}");
    }
}

#[test]
fn the_splits_of_large_boards_add_up_to_a_binomial() {
    for (size, binomial) in [(23, 705_432), (24, 2_704_156), (26, 10_400_600), (28, 40_116_600)] {
        let splits = Splits::new(size);
        assert_eq!((0..splits.len()).map(|index| splits.get(index).class_size).sum::<u64>(), binomial);
    }
}

/// Whole units are out of plain search's reach past size 19, so there it is given a part, with more queens in the band.
/// One half keeps ten rows, on either side. From size 18 the lists are long enough to be split before any kernel's sieve.
#[test]
fn every_kernel_counts_and_pairs_sampled_units_of_every_size_as_plain_search_does() {
    for size in Halves::SIZES {
        let (plan, side) = (plan_of(size), size as usize / 2 % 2);
        let parts = units_of(&plan)
            .filter_map(|(number, unit)| Some((number, narrowed(narrowed(unit, side, 10)?, 1 - side, 9)?)));
        let with_solutions = parts.filter(|(number, part)| {
            let expected = check_halves(&plan, part.clone(), *number).searched;
            for kernel in kernels::available() {
                let mut counter = kernel.counter(10);
                counter.set(part.clone());
                let [once, twice] = kernel.pairer().pair(part, &Default::default()).map(|pairs| pairs.len() as u64);
                let paired = u128::from((once + 2 * twice) * part.weight);
                assert_eq!([counter.finish(), paired], [expected; 2], "size {size}, unit {number}, {kernel:?}");
            }
            expected > 0
        });
        let wanted = if (18..=22).contains(&size) { 1 } else { 3 };
        assert_eq!(with_solutions.take(wanted).count(), wanted);
    }
}

/// This carries the test above on to halves of 11 and 12 rows, and to the steps into which long matches are cut.
#[test]
fn a_whole_unit_is_the_sum_of_its_parts() {
    for size in 21..=28 {
        let plan = plan_of(size).in_scheme("halves-1").unwrap();
        // From size 24, a short half beside the tall one keeps the test quick.
        let (side, other_rows) = if size < 24 { (1, 11) } else { (size as usize % 2, 10) };
        let units = units_of(&plan).filter_map(|(_, unit)| narrowed(unit, 1 - side, other_rows));
        let (sum, whole) = units.map(|unit| (sum_of(&plan, &unit, 12), unit)).find(|&(sum, _)| sum > 0).unwrap();
        assert_eq!(whole.parts(side).map(|part| sum_of(&plan, &part, 12)).sum::<u128>(), sum, "size {size}");
    }
}

/// And this carries it on to halves of 13 rows, with and without closed squares.
#[test]
fn a_tall_unit_is_the_sum_of_its_parts() {
    for (size, skipped) in [(25, 2), (28, 3)] {
        let plan = plan_of(size);
        // One tall half is enough, and a short one beside it keeps the test quick.
        let whole = units_of(&plan).skip(skipped).find_map(|(_, unit)| narrowed(unit, 0, 9)).unwrap();
        let sum = sum_of(&plan, &whole, 12);
        assert!(whole.halves[1].height() == 13 && sum > 0, "size {size}");
        assert_eq!(sum_of(&plan, &whole, 13), sum, "size {size}");
    }
}

/// So many squares are blocked that the search can count a unit.
fn position(size: u32, queens: usize, random: &mut Random) -> Position {
    let mut squares: Vec<_> = Square::all(size).collect();
    random.shuffle(&mut squares);
    let blocked = squares.split_off(squares.len() * if size < 19 { 90 } else { 72 } / 100);
    let mut given: Vec<Square> = Vec::new();
    for square in squares {
        if given.len() < queens && !given.iter().any(|queen| queen.attacks(square)) {
            given.push(square);
        }
    }
    Position::new(Size::new(size.into()).unwrap(), given, blocked).unwrap()
}

/// The position whose solutions are those of a unit: it has the band's queens, and keeps each half to its columns.
fn within(position: &Position, unit: &Unit) -> Position {
    let mut blocked = position.blocked().to_vec();
    for half in &unit.halves {
        for row in ones(half.rows.into()) {
            let outside = (0..unit.size).filter(|column| half.columns >> column & 1 == 0);
            blocked.extend(outside.map(|column| Square::new(row, column)));
        }
    }
    blocked.sort_unstable();
    blocked.dedup();
    Position::new(position.size(), [position.queens(), &unit.band].concat(), blocked).unwrap()
}

#[test]
fn sampled_units_of_positions_agree_with_the_search() {
    let mut random = Random::new(1850);
    for size in [16, 19, 21, 23, 24, 26, 28] {
        // With no queens the board is never turned, so the units that are counted can be checked too.
        for (queens, measure) in [(0, Measure::Sum), (1, Measure::Heat), (size as usize / 6, Measure::Heat)] {
            let position = position(size, queens, &mut random);
            let plan = Plan::by(&position, measure, Scheme::Splits).unwrap();
            let mut by_halves = Counter::new(&plan);
            let has_solutions = (0..plan.units().min(5000)).any(|index| {
                let Some(unit) = plan.units.halves(plan.unit_number(index)) else { return false };
                let search = Plan::by(&within(&position, &unit), measure, Scheme::Branches).unwrap();
                let mut by_search = Counter::new(&search);
                let expected = by_search.assign(0..search.units()).finish();
                assert_eq!(by_halves.assign(index..index + 1).finish(), expected, "size {size}, unit {index}");
                let (paired, searched) = (by_halves.take_batch().details, by_search.take_batch().details);
                // The search leaves out the heat of the queens that it is given.
                for row in ones((unit.halves[0].rows | unit.halves[1].rows).into()) {
                    let squares = (row * size) as usize..((row + 1) * size) as usize;
                    if position.queens().iter().all(|queen| queen.row != row) {
                        assert_eq!(paired.get(squares.clone()), searched.get(squares));
                    }
                }
                assert_eq!(sum_of(&plan, &unit, 12), expected, "size {size}, unit {index}");
                expected > 0
            });
            assert!(has_solutions, "size {size} with {queens} queens");
        }
    }
}

/// Past size 18 a signature has more bits than the sieve sees, and past 20 a paired unit has a band.
#[test]
fn pairing_a_unit_of_an_empty_board_finds_what_counting_it_does() {
    for size in 16..=28 {
        let plan = Plan::measuring(&Position::empty(Size::new(size).unwrap()), Measure::Heat);
        let mut pairer = Counter::new(&plan);
        let has_solutions = (0..plan.units()).any(|index| {
            let Some(unit) = plan.units.halves(plan.unit_number(index)) else { return false };
            let sum = sum_of(&plan, &unit, 12);
            assert_eq!(pairer.assign(index..index + 1).finish(), sum, "size {size}, unit {index}");
            assert!(
                pairer.take_batch().details.chunks(size as usize).all(|row| u128::from(row.iter().sum::<u64>()) == sum)
            );
            sum > 0
        });
        assert!(has_solutions);
    }
}
