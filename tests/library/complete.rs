//! Solving, counting, heatmaps, puzzles and traces, against the oracle and against positions made to be hard.

use std::task::Poll;

use crate::support::*;
use nqueens::{
    Generate, Job, Method, Plan, Position, Query, Search, SearchOptions, SearchStep, Solution, Solutions, Solve, Square,
};
use proptest::prelude::*;

/// Solves, and checks any solution against the rules and the position.
fn solve(position: &Position, seed: Option<u64>) -> Option<Vec<u32>> {
    let solution = Solve::new(position, seed).unwrap().finish()?;
    let has = |square: &Square| solution.columns()[square.row as usize] == square.column;
    assert!(solution.to_position().is_solved() && solution.to_position().size() == position.size());
    assert!(position.queens().iter().all(has) && !position.blocked().iter().any(has));
    Some(solution.into_columns())
}

/// Whether a position is proved to have no solution within so many steps.
fn is_refuted_within(steps: u32, position: &Position) -> bool {
    let mut search = Solve::new(position, None).unwrap();
    (0..steps).map(|_| search.step()).find(Poll::is_ready) == Some(Poll::Ready(None))
}

fn count(position: &Position) -> u128 {
    let plan = Plan::fastest(position.clone()).unwrap().in_scheme("branches-1").unwrap();
    plan.solutions(nqueens::Counter::new(&plan).assign(0..plan.units()).finish())
}

fn heatmap(position: &Position) -> Vec<Vec<u128>> {
    Query::heatmap(position).unwrap().finish()
}

fn heat_of(n: u32, solutions: &[Vec<u32>]) -> Vec<Vec<u128>> {
    let heat = |row: u32, column| solutions.iter().filter(|columns| columns[row as usize] == column).count() as u128;
    (0..n).map(|row| (0..n).map(|column| heat(row, column)).collect()).collect()
}

/// A board with no queens, on which the squares that pass a test are blocked.
fn blocking(n: u32, is_blocked: impl Fn(u32, u32) -> bool) -> Position {
    let squares = (0..n).flat_map(|row| (0..n).map(move |column| (row, column)));
    position(n, &[], &squares.filter(|&(row, column)| is_blocked(row, column)).collect::<Vec<_>>())
}

/// A fixed scatter of numbers below 100 over the squares.
fn noise(row: u32, column: u32) -> u32 {
    let mixed = (row << 16 | column).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) % 100
}

#[test]
fn two_queens_on_size_8_have_one_completion_or_none() {
    assert_eq!(solve(&position(8, &[(0, 0), (1, 4)], &[]), None).unwrap(), [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!(count(&position(8, &[(0, 0), (1, 4)], &[])), 1);
    assert_eq!(solve(&position(8, &[(0, 0), (1, 2)], &[]), None), None);
}

#[test]
fn naucks_queens_on_b4_and_d5_have_two_completions() {
    assert_eq!(count(&position(8, &[(4, 1), (3, 3)], &[])), 2);
}

#[test]
fn every_empty_board_but_sizes_2_and_3_is_solved() {
    for n in (1..=140).chain([1000, 100_000, 100_001]) {
        for seed in [None, Some(n.into())] {
            assert_eq!(solve(&empty(n), seed).is_none(), n == 2 || n == 3, "size {n}");
        }
    }
}

/// `tests/node/complete.test.js` holds the same boards.
#[test]
fn a_seed_names_the_same_board_as_in_wasm() {
    let digest = |columns: Vec<u32>| columns.iter().fold(0, |sum, &column| (sum * 31 + u64::from(column)) % 1_000_003);
    assert_eq!(solve(&empty(8), Some(1)).unwrap(), [5, 0, 4, 1, 7, 2, 6, 3]);
    let boards = [empty(30), empty(500), empty(200_000), blocking(40, |row, column| noise(row, column) < 77)];
    assert_eq!(
        boards.map(|board| digest(solve(&board, Some((1 << 53) - 1)).unwrap())),
        [337579, 574767, 652629, 111103]
    );
    let puzzle = Generate::new(size(12), 1850).unwrap().finish();
    assert_eq!(puzzle, position(12, &[(3, 6), (4, 11), (6, 1), (10, 0)], &[]));
}

#[test]
fn seeds_reach_every_solution_of_size_8() {
    let found: std::collections::BTreeSet<_> = (0..1500).map(|seed| solve(&empty(8), Some(seed))).collect();
    assert_eq!(found.len() as u128, ALL[7]);
}

#[test]
fn a_solution_with_any_share_of_its_queens_taken_off_is_completed() {
    for n in [64, 65, 300, 20_000] {
        let full = solve(&empty(n), Some(7)).unwrap();
        for free in [1, 13, 33, 64, 65, 150, 300, n / 2] {
            let queens: Vec<_> = (0..n).zip(full.clone()).filter(|&(row, _)| row * 7919 % n >= free).collect();
            assert!(solve(&position(n, &queens, &[]), None).is_some(), "size {n}, {free} free");
        }
    }
}

#[test]
fn rows_that_share_too_few_columns_are_refuted_at_once() {
    for n in [40, 64, 300] {
        let crowded = blocking(n, |row, column| row % 2 == 0 && row < 40 && (column % 2 == 0 || column >= 38));
        assert!(is_refuted_within(10, &crowded), "size {n}");
        if n <= 64 {
            assert_eq!(count(&crowded), 0);
            assert_eq!(heatmap(&crowded), heat_of(n, &[]));
        }
    }
}

/// Some rows are held to as many columns, so they are a small board of their own, with a blocked corner.
#[test]
fn a_hall_set_decides_a_board_of_any_size() {
    for n in [60, 90, 400] {
        for rows in 2..=7 {
            let inside = |line: u32| line.checked_sub(20).filter(|&line| line < rows);
            let is_hole = |row, column| (row + 2 * column) % 5 == 0;
            let board = blocking(n, |row, column| match (inside(row), inside(column)) {
                (Some(row), Some(column)) => is_hole(row, column),
                (Some(_), None) => true,
                _ => noise(row, column) < 50,
            });
            let expected = !oracle(&blocking(rows, is_hole)).is_empty();
            assert_eq!(solve(&board, None).is_some(), expected, "size {n}, {rows} rows");
        }
    }
}

/// The Hall set's 13 rows have 12 antidiagonals. The other rows have few open squares, and so look more urgent.
#[test]
fn a_large_impossible_hall_set_is_found_wherever_it_lies() {
    for first in [0, 11, 23, 35, 47] {
        let inside = |line: u32| line.checked_sub(first).filter(|&line| line < 13);
        let board = blocking(60, |row, column| match (inside(row), inside(column)) {
            (Some(row), Some(column)) => !(6..18).contains(&(row + column)),
            (Some(_), None) => true,
            _ => noise(row, column) < 80,
        });
        assert_eq!(solve(&board, None), None);
    }
}

/// Size 40 needs 40 antidiagonals, and 39 are left. Each row still has a column of its own.
#[test]
fn a_board_with_too_few_diagonals_is_refuted_at_once() {
    assert!(is_refuted_within(15, &blocking(40, |row, column| !(20..59).contains(&(row + column)))));
}

/// The board with a shape blocked, and its three quarter turns.
fn turned(n: u32, is_blocked: impl Fn(u32, u32) -> bool) -> [Position; 4] {
    let turn = |(row, column), _| (column, n - 1 - row);
    [0, 1, 2, 3].map(|turns| {
        blocking(n, |row, column| {
            let (row, column) = (0..turns).fold((row, column), turn);
            is_blocked(row, column)
        })
    })
}

/// The queens are forced into the two quadrants beside it, which share too few diagonals. A table ends at size 64.
#[test]
fn a_blocked_quadrant_is_refuted_at_once() {
    for (n, steps) in [(64, 20), (65, 20), (66, 20), (101, 25), (200, 50)] {
        let boards = turned(n, |row, column| row < n / 2 && column < n / 2);
        assert!(boards.iter().all(|board| is_refuted_within(steps, board)), "size {n}");
    }
}

/// Even rows take all the odd columns, so every queen is on an odd antidiagonal, and those are one too few.
#[test]
fn blocked_crossings_of_even_rows_and_columns_are_refuted_at_once() {
    for n in [64, 66, 100, 200] {
        let boards = turned(n, |row, column| row % 2 == 0 && column % 2 == 0);
        assert!(boards.iter().all(|board| is_refuted_within(25, board)), "size {n}");
    }
}

/// Measured from the centre, the squares of a solution's diagonals and antidiagonals add up to n(n² − 1) / 3. At
/// size 24 that is 4,600, and those that are left add up to at least 4,616.
#[test]
fn a_blocked_band_of_half_the_width_is_refuted_at_once() {
    for n in [24, 28, 32, 48, 64, 100] {
        let boards = turned(n, |row, column| row.abs_diff(column) < n / 4);
        // A half turn leaves the band where it is.
        assert!(boards[..2].iter().all(|board| is_refuted_within(40, board)), "size {n}");
    }
}

#[test]
fn slightly_smaller_shapes_leave_a_solution() {
    assert!(solve(&blocking(26, |row, column| row.abs_diff(column) < 6), None).is_some());
    assert!(solve(&blocking(65, |row, column| row < 24 && column < 24), None).is_some());
}

/// Checkpoints name the scheme: if these change, so must its name.
#[test]
fn the_units_of_a_position_stay_as_their_scheme_says() {
    let plan =
        Plan::fastest(blocking(30, |row, column| noise(row, column) < 77)).unwrap().in_scheme("branches-1").unwrap();
    let half = nqueens::Counter::new(&plan).assign(0..plan.units() / 2).finish();
    assert_eq!((plan.scheme(), plan.units(), half), ("branches-1", 512, 49));
}

#[test]
fn a_planted_solution_is_found_among_few_open_squares() {
    for (n, open_in_100) in [(50, 13), (100, 4), (300, 1), (300, 12)] {
        let planted = solve(&empty(n), Some(3)).unwrap();
        let board = blocking(n, |row, column| planted[row as usize] != column && noise(row, column) >= open_in_100);
        assert!(solve(&board, None).is_some(), "size {n}");
    }
}

#[test]
fn the_counts_of_a_rows_squares_add_up_to_the_published_count() {
    let counts: Vec<_> = (0..12).map(|column| count(&position(12, &[(5, column)], &[]))).collect();
    assert_eq!(counts.iter().sum::<u128>(), ALL[11]);
    assert_eq!(counts, heatmap(&empty(12))[5]);
}

#[test]
fn units_of_a_sparse_board_add_up_to_its_list() {
    for (n, blocked_in_100) in [(24, 72), (26, 74)] {
        let board = blocking(n, |row, column| noise(row, column) < blocked_in_100);
        let listed: Vec<_> = Solutions::new(&board).unwrap().map(Solution::into_columns).collect();
        assert!(
            !listed.is_empty() && Plan::fastest(board.clone()).unwrap().in_scheme("branches-1").unwrap().units() > 50
        );
        assert_eq!(count(&board), listed.len() as u128);
        assert_eq!(heatmap(&board), heat_of(n, &listed));
    }
}

#[test]
fn the_heatmap_of_an_empty_board_is_the_oracles() {
    for n in 1..=9 {
        assert_eq!(heatmap(&empty(n)), heat_of(n, &oracle(&empty(n))), "size {n}");
    }
}

#[test]
fn a_puzzle_has_one_completion_and_no_needless_queen() {
    for n in [1, 4, 5, 6, 7, 8, 9, 20, 32] {
        let completions = |position: &Position| if n < 10 { oracle(position).len() as u128 } else { count(position) };
        let puzzle = Generate::new(size(n), n.into()).unwrap().finish();
        assert_eq!(completions(&puzzle), 1);
        for queen in puzzle.queens() {
            let others = puzzle.queens().iter().copied().filter(|other| other != queen).collect();
            assert!(completions(&Position::new(size(n), others, vec![]).unwrap()) > 1);
        }
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let one_queen = |n| position(n, &[(0, 0)], &[]);
    assert!(Solve::new(&one_queen(100_001), None).is_err_and(|error| error.code() == "too-large"));
    assert!(Query::heatmap(&empty(29)).is_err() && Query::heatmap(&one_queen(65)).is_err());
    assert!(backtrack(&empty(65)).is_err() && Generate::new(size(33), 0).is_err());
    assert!(Generate::new(size(3), 0).is_err_and(|error| error.to_string().contains("no solution")));
}

fn backtrack(position: &Position) -> nqueens::Result<Search> {
    Search::new(position, SearchOptions::new(Method::Backtracking))
}

/// The figure that textbooks give for this algorithm.
#[test]
fn a_trace_of_size_8_tries_876_squares_for_its_first_solution() {
    let first = backtrack(&empty(8)).unwrap().take_while(|step| *step != SearchStep::Solution);
    assert_eq!(first.filter(|step| !matches!(step, SearchStep::Remove { .. })).count(), 876);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_positions_agree_with_the_oracle(position in positions(9, 2, 20), seed: Option<u64>) {
        let all = oracle(&position);
        prop_assert_eq!(solve(&position, seed).is_some(), !all.is_empty());
        prop_assert_eq!(count(&position), all.len() as u128);
        prop_assert_eq!(heatmap(&position), heat_of(position.size().get(), &all));
    }

    #[test]
    fn replaying_a_trace_visits_the_oracles_solutions(position in positions(7, 2, 6)) {
        let (mut board, mut visited) = (position.queens().to_vec(), Vec::new());
        for step in backtrack(&position).unwrap() {
            match step {
                SearchStep::Place { square } => board.push(square),
                SearchStep::Remove { square } => prop_assert_eq!(board.pop(), Some(square)),
                SearchStep::Reject { square, attacker: None } => prop_assert!(position.blocked().contains(&square)),
                SearchStep::Reject { square, attacker: Some(queen) } => {
                    prop_assert!(board.contains(&queen) && clash(queen, square));
                }
                SearchStep::Solution => {
                    let mut queens = board.clone();
                    queens.sort();
                    visited.push(queens.iter().map(|queen| queen.column).collect::<Vec<_>>());
                }
                other => prop_assert!(false, "backtracking took the step {other:?}"),
            }
        }
        prop_assert_eq!(visited, oracle(&position));
        prop_assert_eq!(board, position.queens());
    }
}
