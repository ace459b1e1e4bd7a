//! The standard traits of the crate's types.

use nqueens::{Position, Size, Solution, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn position(size: u64, queens: &[(u32, u32)], blocked: &[(u32, u32)]) -> Position {
    let squares = |list: &[(u32, u32)]| list.iter().copied().map(Square::from).collect();
    Position::new(Size::new(size).unwrap(), squares(queens), squares(blocked)).unwrap()
}

fn positions() -> impl Strategy<Value = Position> {
    (4..12u32).prop_flat_map(|size| {
        proptest::collection::btree_map((0..size, 0..size), any::<bool>(), 0..12).prop_map(move |squares| {
            let those = |queen| Vec::from_iter(squares.iter().filter(|entry| *entry.1 == queen).map(|entry| *entry.0));
            position(size.into(), &those(true), &those(false))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Default::default() })]

    #[test]
    fn parsing_undoes_display_and_deserialising_undoes_serialising(position in positions()) {
        prop_assert_eq!(&position.to_string().parse::<Position>()?, &position);
        prop_assert_eq!(serde_json::from_str::<Position>(&serde_json::to_string(&position)?)?, position);
    }
}

#[test]
fn every_position_can_be_displayed() {
    let large = position(5000, &[(0, 1), (4999, 7)], &[]);
    assert_eq!(large.to_string().parse(), Ok(large));
    assert_eq!(position(4, &[(0, 1)], &[(0, 1)]).to_string(), "b4\nblocked: b4");
}

#[test]
fn columns_become_a_position() {
    let queens = position(4, &[(0, 1), (1, 3), (2, 0), (3, 2)], &[]);
    assert_eq!(Position::try_from([1, 3, 0, 2]).as_ref(), Ok(&queens));
    assert_eq!(Solution::try_from(vec![1, 3, 0, 2]).map(Position::from), Ok(queens));
    assert_eq!(Position::from_columns([None, Some(2), None]), Ok(position(3, &[(1, 2)], &[])));
}

#[test]
fn what_is_no_board_is_refused_with_its_place() {
    let refusal = |columns: Vec<u32>| Solution::try_from(columns).unwrap_err().to_string();
    assert!(refusal(vec![2, 4, 1, 3]).contains("row 1 has its queen in column 4"));
    assert!(refusal(vec![]).contains("size 0"));
    assert!(refusal(vec![0, 1]).contains("share a diagonal"));

    let refusal = |json| serde_json::from_str::<Position>(json).unwrap_err().to_string();
    assert!(refusal(r#"{"size":4,"queens":[[0,4]]}"#).contains("off the board"));
    assert!(refusal(r#"{"size":0}"#).contains("size 0"));
    assert!(refusal(r#"{"size":4,"queen":[]}"#).contains("unknown field `queen`"));
    assert!(serde_json::from_str::<Solution>("[0,1]").is_err());
    assert_eq!(serde_json::from_str::<Position>(r#"{"size":4}"#).unwrap(), position(4, &[], &[]));
}

/// This one fails by not compiling.
const _WORK_CAN_BE_SHARED_BETWEEN_THREADS: () = {
    use nqueens::*;
    const fn shareable<T: Send + Sync + std::fmt::Debug>() {}
    shareable::<(Error, Plan, Tally, Counter, Query<u128>, Solutions, Solve, FindHint)>();
    shareable::<(Generate, Deductions, Search, Replay, Assignment, Reading, Scene)>();
};
