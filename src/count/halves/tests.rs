//! Every kernel against published totals, and against plain search on units of every size.

use crate::base::bits::{low_bits, ones};
use crate::board::square::Square;
use crate::count::halves::empty::Halves;
use crate::count::halves::empty::Splits;
use crate::count::halves::half::Half;
use crate::count::halves::unit::Unit;
use crate::count::halves::*;
use crate::count::plain::weight_in_halves;
use crate::count::scheme::Order;

/// OEIS A000170, from size 10.
const PUBLISHED: [u128; 6] = [724, 2680, 14_200, 73_712, 365_596, 2_279_184];

fn kernels() -> Vec<Box<dyn UnitCounter>> {
    AnyKernel::available().map(unit_counter).collect()
}

fn sum_of(counter: &mut dyn UnitCounter, unit: Option<Unit>) -> u128 {
    let Some(unit) = unit else { return 0 };
    counter.set(unit);
    counter.finish()
}

/// Every way to finish one half, by plain search from the queens that it has.
fn placements(rows: &[u32], columns: u32, queens: &mut Vec<Square>, others: &[Square], found: &mut Vec<Vec<Square>>) {
    let Some((&row, rest)) = rows.split_first() else { return found.push(queens.clone()) };
    for column in ones(columns.into()) {
        let square = Square::new(row, column);
        if !queens.iter().chain(others).any(|queen| queen.attacks(square)) {
            queens.push(square);
            placements(rest, columns ^ 1 << column, queens, others, found);
            queens.pop();
        }
    }
}

/// The sum of a unit by plain search.
fn slow_sum(unit: &Unit, is_swapped: bool) -> u128 {
    let (size, band) = (unit.size, &unit.band);
    let [tops, bottoms] = [0, 1].map(|side| {
        let Half { rows, columns, .. } = unit.halves[side];
        let mut own = band.iter().copied().filter(|queen| usize::from(queen.row >= size / 2) == side).collect();
        let mut found = Vec::new();
        placements(&ones(rows.into()).collect::<Vec<_>>(), columns, &mut own, band, &mut found);
        found
    });
    let diagonals = |half: &Vec<Square>| {
        half.iter()
            .map(|queen| 1_u128 << (size + queen.row - queen.column) | 1 << (64 + queen.row + queen.column))
            .sum()
    };
    let bottom_diagonals: Vec<u128> = bottoms.iter().map(diagonals).collect();
    let mut sum = 0;
    for top in &tops {
        let taken: u128 = diagonals(top);
        for (bottom, _) in bottoms.iter().zip(&bottom_diagonals).filter(|&(_, lines)| lines & taken == 0) {
            sum += weight_in_halves(size, is_swapped, &[&top[..], bottom].concat());
        }
    }
    sum * u128::from(unit.weight)
}

#[test]
fn every_kernel_gives_the_published_totals() {
    for mut counter in kernels() {
        for (size, expected) in (10..).zip(PUBLISHED) {
            let halves = Halves::new(size);
            let total: u128 = (0..halves.units()).map(|index| sum_of(&mut *counter, halves.unit(index))).sum();
            assert_eq!(total, expected, "size {size}");
        }
    }
}

/// At size 18 the lists are long enough to be split before any kernel's sieve.
#[test]
fn every_kernel_pairs_as_many_as_plain_search_counts() {
    let (_, unit) = samples(18).nth(1).unwrap();
    let expected = slow_sum(&unit, false);
    assert!(expected > 0);
    for mut pairer in AnyKernel::available().map(unit_pairer) {
        let [once, twice] = pairer.pair(&unit, &[[0; _]; _]).map(|pairs| pairs.len() as u128);
        assert_eq!((once + 2 * twice) * u128::from(unit.weight), expected);
    }
}

/// Only sizes past 22 have bands, and no test can total those. Here small boards are given them.
#[test]
fn units_with_bands_give_the_published_totals() {
    fn sum_in_bands(counter: &mut dyn UnitCounter, unit: Unit) -> u128 {
        let Some(side) = unit.halves.iter().position(|half| half.height() > 5) else {
            return sum_of(counter, Some(unit));
        };
        unit.parts(side).map(|part| sum_in_bands(counter, part)).sum()
    }
    let mut counter = unit_counter(AnyKernel::fastest());
    for (size, expected) in (10..=13).zip(PUBLISHED) {
        let total: u128 = samples(size).map(|(_, unit)| sum_in_bands(&mut *counter, unit)).sum();
        assert_eq!(total, expected, "size {size}");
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

/// Whole units are out of plain search's reach past size 20, so there it is given a part: more queens in the band.
#[test]
fn sampled_units_of_every_size_agree_with_plain_search() {
    let mut kernels = kernels();
    for size in Halves::SIZES {
        let mut samples = samples(size).filter_map(|(index, unit)| Some((index, part_of(unit, index)?)));
        let mut checks_left = if (18..=22).contains(&size) { 1 } else { 3 };
        while checks_left > 0 {
            let (index, unit) = samples.next().unwrap();
            let expected = slow_sum(&unit, size % 2 == 1 && index % 2 == 1);
            for counter in &mut kernels {
                assert_eq!(sum_of(&mut **counter, Some(unit.clone())), expected, "size {size}, unit {index}");
            }
            checks_left -= u32::from(expected > 0);
        }
    }
}

fn samples(size: u32) -> impl Iterator<Item = (u64, Unit)> {
    let halves = Halves::new(size);
    let order = Order::new(halves.units());
    (0..halves.units()).map(move |turn| order.get(turn)).filter_map(move |index| Some((index, halves.unit(index)?)))
}

/// The half that is still taller than ten rows, if one is.
fn tall_side(unit: &Unit) -> Option<usize> {
    unit.halves.iter().position(|half| half.height() > 10)
}

fn part_of(mut unit: Unit, mut choices: u64) -> Option<Unit> {
    while let Some(side) = tall_side(&unit) {
        unit = unit.with_band_queen(side, (choices % 11) as usize)?;
        choices /= 7;
    }
    Some(unit)
}

/// This carries the test above on to halves of 11 and 12 rows, and to the steps into which long matches are cut.
#[test]
fn a_whole_unit_is_the_sum_of_its_parts() {
    let mut counter = unit_counter(AnyKernel::fastest());
    for size in 21..=28 {
        let mut sums = samples(size).map(|(_, unit)| (sum_of(&mut *counter, Some(unit.clone())), unit));
        let (sum, whole) = sums.find(|&(sum, _)| sum > 0).unwrap();
        let sums = whole.parts(tall_side(&whole).unwrap()).map(|part| sum_of(&mut *counter, Some(part)));
        assert_eq!(sums.sum::<u128>(), sum, "size {size}");
    }
}

/// And this carries it on to halves of 13 rows, with and without closed squares.
#[test]
fn a_tall_unit_is_the_sum_of_its_parts() {
    let mut counter = unit_counter(AnyKernel::fastest());
    for (size, index) in [(25, 2), (28, 3)] {
        let halves = Halves::tall(size).unwrap();
        let order = Order::new(halves.units());
        let mut whole = (index..).find_map(|turn| halves.unit(order.get(turn))).unwrap();
        // One tall half is enough, and a short one beside it keeps the test quick.
        while whole.halves[0].height() > 9 {
            whole = whole.parts(0).last().unwrap();
        }
        assert_eq!(whole.halves[1].height(), 13);
        let sum: u128 = whole.parts(1).map(|part| sum_of(&mut *counter, Some(part))).sum();
        assert!(sum > 0, "size {size}");
        assert_eq!(sum_of(&mut *counter, Some(whole)), sum, "size {size}");
    }
}
