//! Plans, counters, tallies and checkpoints.

use crate::support::{ALL, UNIQUE, empty, oracle, position, positions, seeded, size};
use nqueens::{Counter, Job, Plan, Query, Tally};
use proptest::prelude::*;

/// An empty board in the scheme that `fixtures/schemes.txt` holds for its size.
fn plan(n: u32) -> Plan {
    Plan::fastest(empty(n)).unwrap().in_scheme(if n < 10 { "branches-1" } else { "halves-1" }).unwrap()
}

fn finish(plan: &Plan, mut tally: Tally) -> u128 {
    let mut counter = Counter::new(plan);
    while let Some(units) = tally.claim(37) {
        tally.record(units.clone(), counter.assign(units).finish());
    }
    assert_eq!(tally.units_done(), tally.units());
    tally.sum()
}

/// A tally in which the first and the third batch are done, and the second was lost.
fn with_a_gap(plan: &Plan) -> Tally {
    let (mut tally, mut counter) = (Tally::new(plan), Counter::new(plan));
    let [first, _, third] = [(); 3].map(|()| tally.claim(10).unwrap());
    for units in [third, first] {
        tally.record(units.clone(), counter.assign(units).finish());
    }
    tally
}

#[test]
fn totals_are_the_published_ones() {
    for (n, expected) in (1..=16).zip(ALL) {
        assert_eq!(plan(n).count(), expected, "size {n}");
    }
}

#[test]
fn symmetry_classes_are_the_published_ones() {
    for (n, expected) in (1..=16).zip(UNIQUE) {
        assert_eq!(Plan::unique(size(n)).unwrap().count(), expected, "size {n}");
    }
}

#[test]
fn shards_add_up_to_the_whole_however_many_they_are() {
    let plan = plan(12);
    for parts in [1, 2, 16, 1000] {
        let sums = (1..=parts).map(|index| finish(&plan, Tally::of_shard(&plan, index, parts).unwrap()));
        assert_eq!(sums.sum::<u128>(), ALL[11], "{parts} shards");
    }
    assert!(Tally::of_shard(&plan, 0, 4).is_err() && Tally::of_shard(&plan, 5, 4).is_err());
}

#[test]
fn a_resumed_count_does_the_lost_units_and_no_others() {
    let plan = plan(13);
    let resumed = Tally::new(&plan).resume(&with_a_gap(&plan).checkpoint()).unwrap();
    assert_eq!(resumed.units_done(), 20);
    assert_eq!(finish(&plan, resumed), ALL[12]);
}

#[test]
#[should_panic(expected = "is not of this plan")]
fn a_count_refuses_the_tally_of_another_board() {
    Query::count(&plan(13), Tally::new(&plan(10))).finish();
}

#[test]
#[should_panic(expected = "is not of this plan")]
fn a_count_refuses_the_tally_of_another_scheme() {
    Query::count(&plan(12).in_scheme("splits-1").unwrap(), Tally::new(&plan(12))).finish();
}

#[test]
fn units_that_were_only_claimed_are_counted_by_a_clone_and_by_a_query() {
    let plan = plan(13);
    let tally = with_a_gap(&plan);
    assert_eq!(finish(&plan, tally.clone()), ALL[12]);
    assert_eq!(Query::count(&plan, tally).finish().sum(), ALL[12]);
}

#[cfg(feature = "threads")]
#[test]
fn a_tally_cloned_while_threads_count_goes_on_to_the_whole_total() {
    // The first size that takes long enough to be seen with units in flight.
    let seen_midway = (13..).find_map(|n| {
        let (plan, mut first) = (plan(n), None);
        Query::count(&plan, Tally::new(&plan)).finish_on(2.try_into().unwrap(), |_, tally| {
            first.get_or_insert_with(|| tally.clone());
        });
        Some((n, first.filter(|tally| tally.units_done() < tally.units())?))
    });
    let (n, tally) = seen_midway.unwrap();
    assert_eq!(finish(&plan(n), tally), ALL[n as usize - 1]);
}

#[test]
fn a_range_recorded_twice_counts_once() {
    let mut tally = Tally::new(&plan(12));
    for units in [0..10, 0..10, 5..15] {
        tally.record(units, 7);
    }
    assert_eq!((tally.units_done(), tally.sum()), (10, 7));
}

#[test]
fn sums_pass_64_bits_through_a_checkpoint() {
    let (plan, large) = (plan(28), u128::from(u64::MAX));
    let mut tally = Tally::new(&plan);
    tally.record(0..1 << 33, large);
    tally.record(1 << 34..1 << 35, large);
    let resumed = Tally::new(&plan).resume(&tally.checkpoint()).unwrap();
    assert_eq!((resumed.sum(), resumed.units_done()), (2 * large, 3 << 33));
}

#[test]
fn a_counter_that_is_given_new_units_forgets_the_unfinished_ones() {
    let plan = plan(22);
    let expected = Counter::new(&plan).assign(1..2).finish();
    let mut counter = Counter::new(&plan);
    counter.assign(0..1);
    assert!((0..4).all(|_| counter.step().is_pending()));
    assert_eq!(counter.assign(1..2).finish(), expected);
}

#[test]
fn a_checkpoint_that_is_cut_short_or_altered_anywhere_is_refused() {
    let plan = plan(12);
    let checkpoint = with_a_gap(&plan).checkpoint();
    for place in 0..checkpoint.len() {
        let mut altered = checkpoint.clone().into_bytes();
        altered[place] ^= 1;
        for text in [&checkpoint[..place], std::str::from_utf8(&altered).unwrap()] {
            assert_eq!(Tally::new(&plan).resume(text).unwrap_err().code(), "bad-checkpoint", "{text}");
        }
    }
}

#[test]
fn a_checkpoint_of_other_work_is_refused_by_name() {
    let checkpoint = with_a_gap(&plan(12)).checkpoint();
    let refusal = |tally: Tally| tally.resume(&checkpoint).unwrap_err().to_string();
    assert!(refusal(Tally::new(&plan(13))).contains("for board 12, not 13"));
    assert!(refusal(Tally::new(&Plan::unique(size(12)).unwrap())).contains("not 12:unique"));
    assert!(refusal(Tally::new(&Plan::fastest(position(12, &[(0, 1)], &[])).unwrap())).contains("not 12:q0.1"));
    assert!(refusal(Tally::of_shard(&plan(12), 1, 2).unwrap()).contains("another shard"));
}

/// Stored results name a scheme, so its units, their order and their weights may never change.
#[test]
fn the_scheme_of_every_size_is_as_stored() {
    let describe = |n| {
        let plan = plan(n);
        let mut counter = Counter::new(&plan);
        let mut sums = (0..plan.units()).map(|unit| (unit, counter.assign(unit..unit + 1).finish()));
        let (unit, sum) = sums.find(|&(_, sum)| sum > 0).unwrap();
        format!("size {n}: {}, {} units, unit {unit} sums to {sum}\n", plan.scheme(), plan.units())
    };
    assert_eq!((4..=28).map(describe).collect::<String>(), include_str!("../fixtures/schemes.txt").replace('\r', ""));
}

/// The same for `halves-2`, whose units take too long to count one of each size.
#[test]
fn the_scheme_past_size_24_is_as_stored() {
    let fastest = |n| Plan::fastest(empty(n)).unwrap();
    assert_eq!(fastest(24).scheme(), "halves-1");
    for (n, units) in [(25, 1_354_588), (26, 2_602_198), (27, 72_861_544), (28, 1_966_684_384)] {
        assert_eq!((fastest(n).scheme(), fastest(n).units()), ("halves-2", units));
    }
    for (n, unit, sum) in [(25, 35, 17_119_840), (28, 0, 671_270_060)] {
        assert_eq!(Counter::new(&fastest(n)).assign(unit..unit + 1).finish(), sum);
    }
    let released = Tally::new(&plan(25)).checkpoint();
    assert_eq!(fastest(25).resuming(&released).scheme(), "halves-1");
}

#[test]
fn counts_past_a_limit_are_refused() {
    assert_eq!(Plan::fastest(empty(29)).unwrap_err().code(), "too-large");
    assert_eq!(Plan::unique(size(29)).unwrap_err().code(), "too-large");
    assert_eq!(Plan::fastest(position(65, &[(0, 0)], &[])).unwrap_err().code(), "too-large");
    assert_eq!(empty(21).count().unwrap_err().code(), "too-large");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn claims_cover_once_each_unit_that_is_not_recorded(
        recorded in prop::collection::vec((0..80_u64, 1..9_u64), 0..12),
        most in 0..20_u64,
    ) {
        let mut tally = Tally::of_shard(&plan(12), 2, 4).unwrap();
        let first = tally.clone().claim(1).unwrap().start;
        for (offset, length) in recorded {
            tally.record(first + offset..first + offset + length, length.into());
        }
        // Each unit adds 1, and a claim that overlapped another or a recorded range would be ignored whole.
        let claims = Vec::from_iter(std::iter::from_fn(|| tally.claim(most)));
        for units in claims.into_iter().rev() {
            let (length, before) = (units.end - units.start, tally.units_done());
            tally.record(units, length.into());
            prop_assert!(length <= most.max(1) && tally.units_done() == before + length);
        }
        prop_assert_eq!(tally.sum(), u128::from(tally.units()));
    }

    #[test]
    fn a_position_counts_as_the_oracle_does(board in positions(9, 3, 12)) {
        prop_assert_eq!(board.count().unwrap(), oracle(&board).len() as u128);
    }
}
