//! Positions and their verdicts.

use std::collections::BTreeSet;

use crate::support::{clash, from_columns, position, positions, seeded, size};
use nqueens::{Conflict, ConflictKind, Position, Size, Square, Status};
use proptest::prelude::*;

fn conflict(kind: ConflictKind, queens: &[(u32, u32)]) -> Conflict {
    Conflict { kind, queens: queens.iter().map(|&(row, column)| Square::new(row, column)).collect() }
}

#[test]
fn a_full_board_without_conflicts_is_solved() {
    for columns in [&[0][..], &[3, 1, 4, 2, 0]] {
        assert!(from_columns(columns).is_solved());
        assert_eq!(from_columns(columns).validate().status, Status::Solved);
    }
}

#[test]
fn too_few_queens_are_incomplete() {
    let verdict = position(5, &[(0, 0), (2, 4), (4, 3)], &[]).validate();
    assert_eq!(
        (verdict.status, verdict.empty_rows, verdict.empty_columns),
        (Status::Incomplete, vec![1, 3], vec![1, 2])
    );
    assert_eq!(verdict.message, "No conflict so far: 3 of 5 queens placed.");
}

#[test]
fn four_queens_in_a_column_are_one_conflict() {
    let verdict = from_columns(&[0, 0, 0, 0]).validate();
    assert_eq!(verdict.conflicts, [conflict(ConflictKind::Column, &[(0, 0), (1, 0), (2, 0), (3, 0)])]);
    assert_eq!(verdict.message, "The queens on (0, 0), (1, 0) and 2 more squares share column 0.");
}

#[test]
fn distinct_rows_and_columns_are_not_enough() {
    assert!(!from_columns(&[0, 1, 2, 3, 4]).is_solved());
    let conflicts = from_columns(&[1, 3, 5, 2, 4, 0]).validate().conflicts;
    assert_eq!(conflicts, [conflict(ConflictKind::Antidiagonal, &[(3, 2), (5, 0)])]);
}

#[test]
fn a_repeated_column_is_named() {
    assert_eq!(from_columns(&[1, 3, 0, 1]).validate().conflicts[0], conflict(ConflictKind::Column, &[(0, 1), (3, 1)]));
}

#[test]
fn a_queen_may_not_stand_on_a_blocked_square() {
    let board = position(4, &[(0, 1), (1, 3), (2, 0), (3, 2)], &[(0, 0), (2, 0), (3, 3)]);
    assert!(!board.is_solved());
    assert_eq!(board.validate().conflicts, [conflict(ConflictKind::Blocked, &[(2, 0)])]);
}

#[test]
fn bad_sizes_and_squares_are_refused_by_name() {
    assert_eq!(Size::new(0).unwrap_err().code(), "invalid-input");
    assert_eq!(
        Size::new((1 << 32) + 8).unwrap_err().to_string(),
        "size 4,294,967,304 is too large for a board: the limit is 50,000,000"
    );
    let refusal = |queens| Position::new(size(8), queens, vec![]).unwrap_err().to_string();
    assert_eq!(
        refusal(vec![Square::new(0, 9)]),
        "queens[0] is (0, 9), which is off the board (rows and columns are 0 to 7)"
    );
    assert_eq!(refusal(vec![Square::new(1, 1); 2]), "queens holds (1, 1) twice: list each square once");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn conflicts_name_exactly_the_queens_at_fault(board in positions(70, 12, 20)) {
        let at_fault = |&&queen: &&Square| {
            board.blocked().contains(&queen) || board.queens().iter().any(|&other| other != queen && clash(queen, other))
        };
        let expected: BTreeSet<Square> = board.queens().iter().filter(at_fault).copied().collect();
        let named: BTreeSet<Square> = board.validate().conflicts.into_iter().flat_map(|conflict| conflict.queens).collect();
        prop_assert_eq!(board.has_conflict(), !expected.is_empty());
        prop_assert_eq!(named, expected);
    }
}
