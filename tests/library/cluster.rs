//! Shard results, merging and verifying, through the crate. `tests/command/` has more cases, through the command.

use std::time::{Duration, UNIX_EPOCH};

use nqueens::cluster::{CountedBoard, Record, Results, Sample, Shard, ShardResult, Summary};
use nqueens::{Counter, Error, Job, Position, Size, Square};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::{ALL, empty, position};

/// The results of all shards of an empty board, in a scheme.
fn shards(size: u32, scheme: &str, parts: u32) -> Vec<ShardResult> {
    let board = CountedBoard::new(&empty(size), false);
    let plan = board.plan().unwrap().in_scheme(scheme).unwrap();
    let count = |index| {
        let shard = Shard::new(index, parts).unwrap();
        let sum = Counter::new(&plan).assign(shard.units(&plan)).finish();
        ShardResult { board: board.clone(), scheme: scheme.into(), shard, sum }
    };
    (1..=parts).map(count).collect()
}

fn read(shards: &[ShardResult]) -> Results {
    let mut results = Results::default();
    assert!(results.read("all", &Vec::from_iter(shards.iter().map(ToString::to_string)).join("\n")).is_empty());
    results
}

#[test]
fn a_shard_is_one_of_its_parts() {
    assert_eq!("3/16".parse(), Ok(Shard::new(3, 16).unwrap()));
    assert_eq!([Shard::new(0, 4), Shard::new(5, 4), Shard::new(0, 0)], [None; 3]);
    assert!(matches!("5/4".parse::<Shard>(), Err(Error::InvalidInput(_))));
}

#[test]
fn a_result_reads_back_as_it_was_written_and_not_once_altered() {
    let result = shards(11, "halves-1", 1).remove(0);
    assert_eq!(result.to_string().parse(), Ok(result.clone()));
    assert!(matches!(result.to_string().replace("false", "true").parse::<ShardResult>(), Err(Error::BadCheckpoint(_))));
}

#[test]
fn only_an_empty_board_has_a_unique_count() {
    assert!(matches!(CountedBoard::new(&position(8, &[(0, 0)], &[]), true).plan(), Err(Error::InvalidInput(_))));
}

#[test]
fn only_a_whole_run_has_a_total() {
    let all = shards(11, "halves-1", 4);
    let total = read(&all).into_run().unwrap().total().unwrap();
    assert_eq!((total.count, total.contradiction), (ALL[10], None));

    let disputed = [&all[..], &[ShardResult { sum: all[0].sum + 4, ..all[0].clone() }]].concat();
    for results in [&all[1..], &disputed] {
        assert!(matches!(read(results).into_run().unwrap().total(), Err(Error::BadCheckpoint(_))));
        assert_eq!(read(results).into_whole_run().unwrap_err().listed.len(), 1);
    }
}

#[test]
fn faults_name_the_scheme_only_if_it_is_not_the_fastest() {
    for (scheme, named) in [("halves-1", None), ("branches-1", Some("branches-1"))] {
        let faults = read(&shards(11, scheme, 4)[..2]).into_whole_run().unwrap_err();
        assert_eq!((faults.to_string().as_str(), faults.scheme), ("shards 3-4 of 4 are missing", named));
    }
}

#[test]
fn verifying_names_the_wrong_shard_with_its_record() {
    let mut all = shards(12, "halves-1", 3);
    all[1].sum += 8;
    let record = Record::new(&all[1], &all[1].board.plan().unwrap(), 1, 1, Duration::from_millis(1500), UNIX_EPOCH);
    let mut results = read(&all);
    assert_eq!(results.read("records", &format!("{record}\n{:.50}", record.to_string())).len(), 1);
    let run = results.into_run().unwrap();
    let recounts =
        Vec::from_iter(run.verify(Sample { percent: 100.0, pieces: 2, seed: 0 }, |mut query| query.finish()));
    assert!(recounts[1].to_string().ends_with(", 1.5 s."), "{}", recounts[1]);
    let summary = Summary::new(&run, &recounts, 0);
    assert_eq!(summary.disagreeing, [2]);
    assert!(summary.fault_of_total.is_some_and(|fault| fault.contains("published")));
}

/// Cuts a board into 3 shards, and ever more until most have no unit, in each of these schemes that can count it.
fn check_honest_shards(board: &CountedBoard, schemes: &[&str]) {
    for plan in schemes.iter().filter_map(|scheme| board.plan().unwrap().in_scheme(scheme).ok()) {
        let (mut counter, mut sums) = (Counter::new(&plan), vec![0]);
        for unit in 0..plan.units() {
            sums.push(sums[unit as usize] + counter.assign(unit..unit + 1).finish());
        }
        let cuts = std::iter::successors(Some(3), |parts| Some(parts + 1 + parts / 2));
        for parts in cuts.take_while(|&parts| u64::from(parts) < 9 + plan.units().min(150) * 2) {
            let mut results = Results::default();
            for shard in (1..=parts).map(|index| Shard::new(index, parts).unwrap()) {
                let units = shard.units(&plan);
                let sum = sums[units.end as usize] - sums[units.start as usize];
                let result = ShardResult { board: board.clone(), scheme: plan.scheme().into(), shard, sum };
                results.read("text", &result.to_string());
            }
            let run = results.into_whole_run().unwrap();
            assert_eq!(run.outliers().first().map(ToString::to_string), None, "{board}, {}", plan.scheme());
            assert_eq!(run.total().unwrap().contradiction, None);
        }
    }
}

#[test]
fn honest_shards_raise_no_alarm() {
    let mut random = Pcg32::seed_from_u64(1850);
    let schemes = ["halves-1", "images-1", "splits-1", "branches-1"];
    for size in [1, 3, 6, 10, 11, 13] {
        let empty = Position::empty(Size::new(size.into()).unwrap());
        // The last scheme takes seconds on the largest empty board.
        let quick = if size < 13 { &schemes[..] } else { &schemes[..3] };
        check_honest_shards(&CountedBoard::new(&empty, false), quick);
        check_honest_shards(&CountedBoard::new(&empty, true), quick);
        let mut squares = |number| {
            Vec::from_iter((0..number).map(|_| Square::new(random.next_u32() % size, random.next_u32() % size)))
        };
        for (queens, blocked) in [(1, 0), (0, 3 * size), (2, size)] {
            if let Ok(position) = Position::new(empty.size(), squares(queens), squares(blocked)) {
                check_honest_shards(&CountedBoard::new(&position, false), &schemes);
            }
        }
    }
}
