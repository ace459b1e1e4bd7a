//! Hints, against the best that any solution can keep of the given queens.

use std::task::Poll;

use crate::support::*;
use nqueens::{FindHint, Hint, Job, Position, Solve, Square};
use proptest::prelude::*;

fn hint(position: &Position) -> Hint {
    FindHint::new(position).unwrap().finish()
}

fn with_queens(position: &Position, queens: Vec<Square>) -> Position {
    Position::new(position.size(), queens, position.blocked().to_vec()).unwrap()
}

fn can_be_completed(position: &Position) -> bool {
    Solve::new(position, None).unwrap().finish().is_some()
}

/// The number of queens that the hint lifts, after a check that the rest can be completed.
fn lifted(position: &Position) -> usize {
    let Hint::Remove(squares) = hint(position) else { panic!("expected queens to lift") };
    assert!(can_be_completed(&without(position, &squares)));
    squares.len()
}

/// The position without some of its queens, which are sorted.
fn without(position: &Position, lifted: &[Square]) -> Position {
    let rest: Vec<_> = position.queens().iter().copied().filter(|queen| lifted.binary_search(queen).is_err()).collect();
    assert_eq!(rest.len() + lifted.len(), position.queens().len());
    with_queens(position, rest)
}

/// A queen on the leftmost safe square of each row, until a row has none.
fn stuck(n: u32) -> Position {
    let mut queens = Vec::new();
    for row in 0..n {
        let mut squares = (0..n).map(|column| Square::new(row, column));
        let Some(safe) = squares.find(|&square| queens.iter().all(|&queen| !clash(queen, square))) else { break };
        queens.push(safe);
    }
    with_queens(&empty(n), queens)
}

/// The queens to lift that are known after so many steps, and whether they are proven to be the fewest.
fn lifted_within(steps: u32, position: &Position) -> (Vec<Square>, bool) {
    let mut search = FindHint::anytime(position).unwrap();
    for _ in 0..steps {
        match search.step() {
            Poll::Ready(Hint::Remove(squares)) => return (squares, true),
            Poll::Ready(hint) => panic!("expected queens to lift, got {hint:?}"),
            Poll::Pending => {}
        }
    }
    (search.best_so_far().expect("some queens are enough").to_vec(), false)
}

fn random_solution(n: u32) -> Vec<u32> {
    Solve::new(&empty(n), Some(1)).unwrap().finish().unwrap().into_columns()
}

fn check_against(position: &Position, solutions: &[Vec<u32>]) {
    let (queens, rows) = (position.queens(), position.size().get() as usize);
    let kept = |columns: &Vec<u32>| queens.iter().filter(|queen| columns[queen.row as usize] == queen.column).count();
    match (solutions.iter().map(kept).max(), hint(position)) {
        (None, hint) => assert_eq!(hint, Hint::Impossible),
        (Some(most), _) if most < queens.len() => assert_eq!(lifted(position), queens.len() - most),
        (Some(most), hint) if most == rows => assert_eq!(hint, Hint::Solved),
        (Some(_), Hint::Place(square)) => {
            assert!(!oracle(&with_queens(position, [queens, &[square]].concat())).is_empty());
        }
        (Some(_), hint) => panic!("expected a safe square, got {hint:?}"),
    }
}

#[test]
fn queens_that_attack_each_other_get_a_hint_and_no_error() {
    assert_eq!(lifted(&position(8, &[(0, 0), (3, 3)], &[])), 1);
    assert_eq!(lifted(&from_columns(&[0, 1, 2, 3, 4, 5, 6, 7])), 7);
}

#[test]
fn a_board_full_of_queens_keeps_one_solution() {
    let squares: Vec<_> = (0..100).map(|index| (index / 10, index % 10)).collect();
    assert_eq!(lifted(&position(10, &squares, &[])), 90);
}

#[test]
fn an_empty_board_of_any_size_gets_a_safe_square() {
    assert!(matches!(hint(&empty(50_000_000)), Hint::Place(_)));
    assert_eq!(hint(&empty(3)), Hint::Impossible);
}

#[test]
fn a_few_strays_among_many_queens_are_found() {
    for n in [1000, 100_000] {
        let mut columns = random_solution(n);
        for stray in 1..=20 {
            columns[stray * 40] = columns[stray * 40 + 21];
        }
        assert_eq!(lifted(&from_columns(&columns)), 20);
    }
}

#[test]
fn two_exchanged_queens_of_a_large_solution_both_go() {
    let mut columns = random_solution(5000);
    columns.swap(1000, 3000);
    assert_eq!(lifted(&from_columns(&columns)), 2);
}

#[test]
fn a_queen_that_attacks_nothing_goes_if_it_closes_a_row() {
    let blocked: Vec<_> = (1..2000).map(|column| (0, column)).collect();
    assert_eq!(hint(&position(2000, &[(5, 9), (700, 700)], &blocked)), Hint::Remove(vec![Square::new(700, 700)]));
}

#[test]
fn positions_with_no_clash_and_no_completion_lose_the_fewest_queens() {
    let solutions = oracle(&empty(10));
    for stride in [3, 7, 9, 11, 13, 17, 19, 21, 23, 27, 29, 31, 37, 41, 43, 47] {
        for first in 0..10 {
            let mut queens: Vec<Square> = Vec::new();
            for index in (0..100).map(|turn| (first + stride * turn) % 100) {
                let square = Square::new(index / 10, index % 10);
                queens.extend(queens.iter().all(|&queen| !clash(queen, square)).then_some(square));
            }
            check_against(&with_queens(&empty(10), queens), &solutions);
        }
    }
}

#[test]
fn a_stuck_greedy_position_soon_has_few_queens_that_are_enough() {
    for (n, most) in [(46, 5), (64, 7), (100, 11), (1000, 110)] {
        let position = stuck(n);
        let (squares, proven) = lifted_within(100, &position);
        assert!(!proven && squares.len() <= most, "size {n}: {} queens", squares.len());
        without(&position, &squares);
    }
}

#[test]
fn an_anytime_hint_that_ends_lifts_as_few_queens_as_the_exact_one() {
    for n in 18..=28 {
        let position = stuck(n);
        let (squares, proven) = lifted_within(5000, &position);
        assert!(proven && can_be_completed(&without(&position, &squares)), "size {n}");
        assert_eq!(squares.len(), lifted(&position), "size {n}");
    }
}

/// That is how the element keeps a puzzle's clues on the board.
#[test]
fn a_queen_on_the_only_square_of_her_row_is_never_lifted() {
    let greedy = stuck(64);
    let pinned = &greedy.queens()[..4];
    let rest_of_row = |&queen: &Square| (0..64).map(move |column| Square::new(queen.row, column));
    let blocked = pinned.iter().flat_map(rest_of_row).filter(|square| !pinned.contains(square)).collect();
    let (squares, _) = lifted_within(100, &Position::new(size(64), greedy.queens().to_vec(), blocked).unwrap());
    assert!(squares.len() <= 10 && !squares.iter().any(|square| pinned.contains(square)), "{squares:?}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_hint_is_a_safe_square_or_the_fewest_queens_to_lift(
        position in prop_oneof![positions(8, 3, 12), positions(8, 24, 10)],
    ) {
        check_against(&position, &oracle(&with_queens(&position, Vec::new())));
    }
}
