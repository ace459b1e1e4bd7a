//! The methods that only large or hard positions reach, run on small ones against the search on a table. That search is
//! checked against an oracle in `tests/`.

use std::task::Poll;

use crate::base::job::Job;
use crate::base::random::Random;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::search::exact::bitset::BitsetSearch;
use crate::search::exact::sparse::SparseSearch;
use crate::search::local::LocalSearch;
use crate::search::matching::Matching;
use crate::search::portfolio::Portfolio;
use crate::search::relaxation::Relaxation;
use crate::search::state::line_counts::LineCounts;
use crate::search::state::residual::{Residual, join};

fn wait<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(output) = step() {
            return output;
        }
    }
}

fn finds_any(search: &mut BitsetSearch) -> bool {
    wait(|| search.advance(&mut 1000))
}

/// Boards with no queens and about as many squares blocked as make them unsolvable: scattered, or as whole diagonals.
fn boards() -> impl Iterator<Item = (Position, Residual, bool)> {
    (0..400).map(|seed| {
        let mut random = Random::new(seed);
        let size = 6 + random.below(if seed % 2 == 0 { 16 } else { 7 }) as u32;
        let closed: Vec<bool> = (0..4 * size).map(|_| random.below(100) < 22).collect();
        let is_blocked = |square: &Square| match seed % 2 {
            0 => random.below(size as usize) >= 4 + size as usize / 7,
            _ => [square.row + square.column, 3 * size + square.row - square.column]
                .iter()
                .any(|&line| closed[line as usize]),
        };
        let blocked = Square::all(size).filter(is_blocked).collect();
        let position = Position::new(Size::new(size.into()).unwrap(), Vec::new(), blocked).unwrap();
        let residual = Residual::of(&position).unwrap();
        let solvable = finds_any(&mut BitsetSearch::in_order(&residual));
        (position, residual, solvable)
    })
}

fn assert_solves(position: &Position, queens: Vec<Square>) {
    assert!(queens.iter().all(|queen| !position.blocked().contains(queen)));
    assert!(join(&[], queens.into_iter()).to_position().is_solved());
}

#[test]
fn every_exact_search_agrees_with_the_search_in_order() {
    let mut tally = [0, 0];
    for (position, residual, solvable) in boards() {
        assert_eq!(finds_any(&mut BitsetSearch::new(&residual, None, None)), solvable);
        assert_eq!(Portfolio::new(residual.clone(), None).finish().is_some(), solvable);
        let mut line_counts = LineCounts::new(residual);
        let found =
            wait(|| line_counts.propagate()).then(|| SparseSearch::new(line_counts, Random::new(0)).finish()).flatten();
        assert_eq!(found.map(|queens| assert_solves(&position, queens)).is_some(), solvable);
        tally[usize::from(solvable)] += 1;
    }
    assert!(tally[0] > 80 && tally[1] > 80, "{tally:?}");
}

#[test]
fn the_matching_and_the_relaxation_refute_only_what_has_no_solution() {
    let (mut by_matching, mut by_relaxation_alone) = (0, 0);
    for (_, residual, solvable) in boards() {
        let mut matching = Matching::new(&residual);
        if wait(|| matching.step(&residual)) {
            let mut relaxation = Relaxation::new(residual.clone());
            let refuted = (0..20).any(|_| relaxation.refutes());
            assert!(!(refuted && solvable));
            by_relaxation_alone += u32::from(refuted);
        } else {
            assert!(!solvable);
            by_matching += 1;
        }
    }
    assert!(by_matching > 5 && by_relaxation_alone > 10, "{by_matching}, {by_relaxation_alone}");
}

/// Whether local search finds a solution, after a check of any that it does.
fn local_search_solves(position: &Position, seed: u64) -> bool {
    let residual = Residual::of(position).unwrap();
    let columns = LocalSearch::new(residual.occupancy().clone(), Random::new(seed)).finish();
    columns.map(|columns| assert_solves(position, residual.queens_in(&columns))).is_some()
}

#[test]
fn local_search_ends_on_tight_boards_and_solves_none_that_has_no_solution() {
    for (position, _, solvable) in boards() {
        assert!(solvable || !local_search_solves(&position, 0));
    }
}

#[test]
fn local_search_solves_nearly_every_roomy_board() {
    let solved = (0..100).filter(|&seed| {
        let (size, mut random) = (40 + seed as u32, Random::new(seed));
        let squares = Square::all(size);
        let blocked = squares.filter(|_| random.below(10) == 0).collect();
        local_search_solves(&Position::new(Size::new(size.into()).unwrap(), Vec::new(), blocked).unwrap(), seed)
    });
    let solved = solved.count();
    assert!(solved >= 90, "{solved} of 100");
}

#[test]
fn line_counts_are_plain_counts_of_open_squares_on_either_side_of_a_span() {
    for size in [55, 56, 57, 64, 65, 112, 113, 200] {
        let mut random = Random::new(size.into());
        let blocked = (0..size).map(|row| Square::new(row, random.below(size as usize) as u32)).collect();
        let position = Position::new(Size::new(size.into()).unwrap(), vec![Square::new(0, size - 1)], blocked).unwrap();
        let mut line_counts = LineCounts::new(Residual::of(&position).unwrap());
        assert!(wait(|| line_counts.propagate()));
        for turn in 0..12 {
            let residual = &line_counts.residual;
            assert!(
                residual.lines().all(|line| line_counts.count(line) as usize == residual.open_squares(line).count())
            );
            let line = residual.lines().nth(random.below(size as usize)).unwrap();
            let queen = residual.open_squares(line).nth(random.below(10)).unwrap();
            if turn % 3 == 2 { line_counts.lift() } else { line_counts.place(queen) }
        }
    }
}
