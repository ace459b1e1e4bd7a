//! Listing solutions, against the oracle and the published counts.

use crate::support::*;
use nqueens::{Position, Solution, Solutions};
use proptest::prelude::*;

fn listed(solutions: impl Iterator<Item = Solution>) -> Vec<Vec<u32>> {
    solutions.map(Solution::into_columns).collect()
}

fn all(position: &Position) -> Solutions {
    Solutions::new(position).unwrap()
}

#[test]
fn empty_boards_list_the_published_number_in_rising_order() {
    for n in 1..=11 {
        let solutions = listed(all(&empty(n)));
        assert_eq!(solutions.len() as u128, ALL[n as usize - 1]);
        assert!(solutions.is_sorted_by(|a, b| a < b));
        assert_eq!(Solutions::unique(size(n)).unwrap().count() as u128, UNIQUE[n as usize - 1]);
    }
}

#[test]
fn a_start_skips_exactly_so_many_on_a_board_that_is_entered_branch_by_branch() {
    let board = position(17, &[(7, 3), (9, 8), (3, 11)], &[(0, 0), (1, 5), (14, 2)]);
    let solutions = listed(all(&board));
    assert!(solutions.len() > 5000 && solutions.is_sorted_by(|a, b| a < b));
    for start in [1, 900, 901, 5000, solutions.len() - 1, solutions.len(), solutions.len() + 1] {
        let expected: Vec<_> = solutions.iter().skip(start).take(3).cloned().collect();
        assert_eq!(listed(all(&board).starting_at(start as u128).take(3)), expected, "start {start}");
    }
}

#[test]
fn a_start_far_past_the_end_gives_nothing_at_once() {
    assert_eq!(all(&empty(32)).starting_at(u128::MAX).next(), None);
}

#[test]
fn a_small_start_on_a_large_board_counts_no_large_branch() {
    assert_eq!(all(&empty(24)).starting_at(40).next(), all(&empty(24)).take(41).last());
}

#[test]
fn the_first_solution_of_size_20_is_that_of_plain_backtracking() {
    fn extend(board: &mut Vec<u32>) -> bool {
        let row = board.len() as u32;
        row == 20
            || (0..20).any(|column| {
                let safe = (0..).zip(&*board).all(|(r, &c)| c != column && c.abs_diff(column) != row - r);
                board.push(column);
                safe && extend(board) || board.pop().is_none()
            })
    }
    let mut expected = Vec::new();
    assert!(extend(&mut expected));
    assert_eq!(all(&empty(20)).next().unwrap().columns(), expected);
}

#[test]
fn boards_past_the_limits_are_refused() {
    assert!(Solutions::new(&empty(33)).is_err_and(|error| error.to_string().contains("33 free rows")));
    assert!(Solutions::new(&empty(65)).is_err_and(|error| error.code() == "too-large"));
    assert!(Solutions::unique(size(33)).is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_list_is_the_oracles_from_any_start(position in positions(9, 2, 14), start in 0..12usize) {
        let expected: Vec<_> = oracle(&position).into_iter().skip(start).collect();
        prop_assert_eq!(listed(all(&position).starting_at(start as u128)), expected);
    }
}
