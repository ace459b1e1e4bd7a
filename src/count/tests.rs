//! The halves of positions against the pruned search, on units of every size.

use crate::base::bits::ones;
use crate::base::job::Job;
use crate::base::simd::AnyKernel;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::count::counter::Counter;
use crate::count::halves::unit::Unit;
use crate::count::halves::unit_counter;
use crate::count::plan::{Measure, Plan};
use crate::count::scheme::Scheme;
use crate::search::random::Random;

/// So many squares are blocked that the search can count a unit.
fn position(size: u32, queens: usize, random: &mut Random) -> Position {
    let mut squares: Vec<_> = (0..size * size).map(|index| Square::new(index / size, index % size)).collect();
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
    let (mut random, mut counter) = (Random::new(1850), unit_counter(AnyKernel::fastest()));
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
                counter.set(unit);
                assert_eq!(counter.finish(), expected, "size {size}, unit {index}");
                expected > 0
            });
            assert!(has_solutions, "size {size} with {queens} queens");
        }
    }
}

/// Past size 18 a signature has more bits than the sieve sees, and past 20 a paired unit has a band.
#[test]
fn pairing_a_unit_of_an_empty_board_finds_what_counting_it_does() {
    let mut counter = unit_counter(AnyKernel::fastest());
    for size in 16..=28 {
        let plan = Plan::measuring(&Position::empty(Size::new(size).unwrap()), Measure::Heat);
        let mut pairer = Counter::new(&plan);
        let has_solutions = (0..plan.units()).any(|index| {
            let Some(unit) = plan.units.halves(plan.unit_number(index)) else { return false };
            counter.set(unit);
            let sum = counter.finish();
            assert_eq!(pairer.assign(index..index + 1).finish(), sum, "size {size}, unit {index}");
            assert!(
                pairer.take_batch().details.chunks(size as usize).all(|row| u128::from(row.iter().sum::<u64>()) == sum)
            );
            sum > 0
        });
        assert!(has_solutions);
    }
}
