//! Published counts, and a slow oracle that shares nothing with the crate.
#![allow(dead_code, reason = "each test file uses a part")]

use nqueens::{Position, Size, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// OEIS A000170 from size 1: all solutions.
pub const ALL: [u128; 18] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624];

/// OEIS A002562 from size 1: solutions up to rotation and reflection.
pub const UNIQUE: [u128; 16] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955];

pub fn size(size: u32) -> Size {
    Size::new(size.into()).unwrap()
}

pub fn empty(n: u32) -> Position {
    Position::empty(size(n))
}

pub fn position(n: u32, queens: &[(u32, u32)], blocked: &[(u32, u32)]) -> Position {
    let squares = |pairs: &[(u32, u32)]| pairs.iter().map(|&(row, column)| Square::new(row, column)).collect();
    Position::new(size(n), squares(queens), squares(blocked)).unwrap()
}

/// The board with a queen in each row, in the given column.
pub fn from_columns(columns: &[u32]) -> Position {
    position(columns.len() as u32, &(0..).zip(columns.iter().copied()).collect::<Vec<_>>(), &[])
}

pub fn clash(a: Square, b: Square) -> bool {
    a.row == b.row
        || a.column == b.column
        || a.row + b.column == b.row + a.column
        || a.row + a.column == b.row + b.column
}

/// Every completion of a small position, in lexicographic order.
pub fn oracle(position: &Position) -> Vec<Vec<u32>> {
    let n = position.size().get();
    let mut boards = vec![vec![]];
    for row in 0..n {
        let fits = |board: &Vec<u32>, square: Square| {
            !position.blocked().contains(&square)
                && position.queens().iter().all(|&queen| queen == square || !clash(queen, square))
                && (0..).zip(board).all(|(row, &column)| !clash(Square::new(row, column), square))
        };
        let extend = |board: &Vec<u32>| {
            let columns = (0..n).filter(|&column| fits(board, Square::new(row, column)));
            columns.map(|column| [board.as_slice(), &[column]].concat()).collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(extend).collect();
    }
    boards
}

/// Positions up to a size, with up to so many queens, which may clash, and blocked squares.
pub fn positions(largest: u32, queens: usize, blocked: usize) -> impl Strategy<Value = Position> {
    (1..=largest).prop_flat_map(move |n| {
        let squares =
            |most: usize| prop::collection::btree_set((0..n, 0..n), 0..=most.min(n as usize * n as usize / 2));
        (squares(queens), squares(blocked))
            .prop_map(move |(queens, blocked)| position(n, &Vec::from_iter(queens), &Vec::from_iter(blocked)))
    })
}

/// Settings that draw the same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1850), failure_persistence: None, ..ProptestConfig::default() }
}
