//! Every query on the halves, against plain backtracking and the pruned search.

use std::task::Poll;

use crate::support::*;
use nqueens::{Counter, Job, Plan, Position, Query, Solution, Solutions, Tally};
use proptest::prelude::*;

/// Every solution in lexicographic order, with a bitmask for each direction.
fn backtrack(position: &Position) -> Vec<Vec<u32>> {
    fn below(open: &[u64], [columns, left, right]: [u64; 3], board: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
        let Some((row, rest)) = open.split_first() else { return found.push(board.clone()) };
        let mut safe = row & !(columns | left | right);
        while safe != 0 {
            let queen = safe & safe.wrapping_neg();
            board.push(queen.trailing_zeros());
            below(rest, [columns | queen, (left | queen) << 1, (right | queen) >> 1], board, found);
            board.pop();
            safe ^= queen;
        }
    }
    let n = position.size().get();
    let is_open = |row, column| {
        let square = nqueens::Square::new(row, column);
        !position.blocked().contains(&square) && position.queens().iter().all(|&q| q == square || !clash(q, square))
    };
    let open: Vec<u64> = (0..n).map(|row| (0..n).filter(|&c| is_open(row, c)).map(|c| 1 << c).sum()).collect();
    let mut found = Vec::new();
    below(&open, [0; 3], &mut Vec::new(), &mut found);
    found
}

/// Positions of sizes 10 to 15, with at most 13 rows free.
fn open_positions() -> impl Strategy<Value = Position> {
    (10..=15_u32).prop_flat_map(|n| {
        let squares = |count| prop::collection::btree_set((0..n, 0..n), count);
        (squares((n as usize).saturating_sub(13)..=n as usize / 5), squares(0..=12))
            .prop_map(move |(queens, blocked)| position(n, &Vec::from_iter(queens), &Vec::from_iter(blocked)))
    })
}

fn columns(solution: Option<Solution>) -> Option<Vec<u32>> {
    solution.map(Solution::into_columns)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_scheme_and_query_agrees_with_backtracking(board in open_positions(), place in 0.0..1.0) {
        let all = backtrack(&board);
        for scheme in ["halves-1", "images-1", "splits-1", "branches-1"] {
            if let Ok(plan) = Plan::fastest(board.clone()).unwrap().in_scheme(scheme) {
                prop_assert_eq!(plan.count(), all.len() as u128, "{}", scheme);
            }
        }
        let n = board.size().get() as usize;
        let mut heat = vec![vec![0; n]; n];
        all.iter().flat_map(|board| board.iter().enumerate()).for_each(|(row, &column)| heat[row][column as usize] += 1);
        prop_assert_eq!(Query::heatmap(&board).unwrap().finish(), heat);
        prop_assert!(Solutions::new(&board).unwrap().map(Solution::into_columns).eq(all.iter().cloned()));

        let index = (place * all.len() as f64) as usize;
        for index in [index, all.len().saturating_sub(1), all.len()] {
            prop_assert_eq!(columns(Query::solution_at(&board, index as u128).unwrap().finish()), all.get(index).cloned());
        }
        if let Some(solution) = all.get(index) {
            prop_assert_eq!(Query::rank(&from_columns(solution), &board).unwrap().finish(), index as u128);
        }
    }
}

#[test]
fn skips_in_the_middle_of_a_list_land_where_backtracking_does() {
    let all = backtrack(&empty(14));
    for stride in [1001, 30_000, 200_000] {
        let listed = Solutions::new(&empty(14)).unwrap().step_by(stride).take(20).map(Solution::into_columns);
        assert!(listed.eq(all.iter().step_by(stride).take(20).cloned()), "stride {stride}");
    }
}

#[test]
fn unique_solutions_in_batches_are_the_published_number_in_rising_order() {
    let unique: Vec<_> = Solutions::unique(size(15)).unwrap().collect();
    assert!(unique.len() as u128 == UNIQUE[14] && unique.is_sorted_by(|a, b| a < b));
}

#[test]
fn a_small_index_or_rank_on_a_large_board_counts_no_large_branch() {
    let listed = Solutions::new(&empty(24)).unwrap().take(1201).last().unwrap();
    assert_eq!(Query::solution_at(&empty(24), 1200).unwrap().finish().as_ref(), Some(&listed));
    assert_eq!(Query::rank(&listed.to_position(), &empty(24)).unwrap().finish(), 1200);
}

#[test]
fn a_list_can_be_stepped_through_a_far_jump() {
    let mut list = Solutions::new(&empty(15)).unwrap().starting_at(ALL[14] - 1);
    assert!((0..100).all(|_| list.step() == Poll::Pending));
    let first = Solutions::new(&empty(15)).unwrap().next().unwrap();
    assert_eq!(columns(list.finish()), Some(first.columns().iter().map(|column| 14 - column).collect()));
    assert_eq!(list.finish(), None);
}

#[test]
fn classes_by_size_are_the_published_ones() {
    // OEIS A032522: the solutions that a half turn fixes. A033148: those that a quarter turn does.
    for (n, half_turn, quarter_turn) in [(4, 2, 2), (5, 2, 2), (8, 4, 0), (12, 80, 8), (13, 136, 8)] {
        let classes = Query::classes(size(n)).unwrap().finish();
        let expected = (0, quarter_turn / 2, (half_turn - quarter_turn) / 4, (ALL[n as usize - 1] - half_turn) / 8);
        assert_eq!((classes.of_one, classes.of_two, classes.of_four, classes.of_eight), expected, "size {n}");
    }
    assert_eq!(Query::classes(size(1)).unwrap().finish().of_one, 1);
}

#[test]
fn a_checkpoint_of_the_search_resumes_where_the_halves_would_be_chosen() {
    let board = position(12, &[], &[(0, 0)]);
    let new = Plan::fastest(board).unwrap();
    let old = new.clone().in_scheme("branches-1").unwrap();
    assert_eq!(new.scheme(), "images-1");
    assert!(old.units() > 1);
    let mut tally = Tally::new(&old);
    tally.record(0..1, Counter::new(&old).assign(0..1).finish());
    let resumed = new.clone().resuming(&tally.checkpoint());
    let whole = Query::count(&resumed, Tally::new(&resumed).resume(&tally.checkpoint()).unwrap()).finish();
    assert_eq!(resumed.solutions(whole.sum()), new.count());
}

/// Stored results name a scheme, so its units, their order and their weights may never change.
#[test]
fn the_schemes_of_positions_are_as_stored() {
    let describe = |(scheme, board): (&str, Position)| {
        let plan = Plan::fastest(board).unwrap().in_scheme(scheme).unwrap();
        let mut counter = Counter::new(&plan);
        let mut sums = (0..plan.units()).map(|unit| (unit, counter.assign(unit..unit + 1).finish()));
        let (unit, sum) = sums.find(|&(_, sum)| sum > 0).unwrap();
        format!("board {}: {scheme}, {} units, unit {unit} sums to {sum}\n", plan.board(), plan.units())
    };
    let images = [12, 17, 21, 22].map(|n| ("images-1", position(n, &[], &[(1, 2), (7, 7)])));
    let splits = [12, 17, 24, 28].map(|n| ("splits-1", position(n, &[(3, 0), (9, 5)], &[(0, 1)])));
    let branches = [("branches-2", position(22, &[(3, 0)], &[]))];
    let found: String = images.into_iter().chain(splits).chain(branches).map(describe).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/schemes-of-positions.txt");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() && !std::fs::exists(path).unwrap() {
        std::fs::write(path, &found).unwrap();
    }
    assert_eq!(found, std::fs::read_to_string(path).unwrap().replace('\r', ""));
}
