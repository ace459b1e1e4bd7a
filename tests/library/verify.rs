//! Second opinions on a count. They run on each kernel that the processor has, so on ARM they test NEON.

use crate::support::{ALL, empty, position};
use nqueens::{Counter, Job, Plan};

/// The plan on the fastest kernel, and on another if there is one.
fn on_two_kernels(plan: Plan) -> [Plan; 2] {
    [plan.clone(), plan.clone().avoiding_kernel(plan.kernel().unwrap_or_default())]
}

/// Checks pieces until two have had solutions.
fn check_pieces(plan: &Plan) {
    let pieces = (0..200).filter_map(|seed| plan.check_piece(0..plan.units(), seed));
    let checked = pieces.inspect(|piece| assert_eq!(piece.counted, piece.searched, "{}", plan.board()));
    assert_eq!(checked.filter(|piece| piece.searched > 0).take(2).count(), 2, "{}", plan.board());
}

#[test]
fn a_processor_with_vectors_has_two_kernels() {
    let [fastest, other] = on_two_kernels(Plan::fastest(empty(12)).unwrap());
    assert_eq!(other.kernel(), Some(if fastest.kernel() == Some("avx512") { "avx2" } else { "portable" }));
    if cfg!(target_arch = "aarch64") {
        assert_eq!(fastest.kernel(), Some("neon"));
    }
    assert_eq!(Plan::fastest(empty(8)).unwrap().kernel(), None);
}

#[test]
fn each_kernel_gives_the_published_totals() {
    for (size, scheme) in (10..=15).flat_map(|size| ["halves-1", "images-1", "splits-1"].map(|scheme| (size, scheme))) {
        for plan in on_two_kernels(Plan::fastest(empty(size)).unwrap().in_scheme(scheme).unwrap()) {
            assert_eq!(plan.count(), ALL[size as usize - 1], "size {size}, {scheme}, {:?}", plan.kernel());
        }
    }
}

#[test]
fn the_kernels_agree_on_units_of_large_boards() {
    for size in [18, 21, 22, 25, 27, 28] {
        let sums = on_two_kernels(Plan::fastest(empty(size)).unwrap().in_scheme("halves-1").unwrap()).map(|plan| {
            let mut counter = Counter::new(&plan);
            (0..).map(|unit| counter.assign(unit..unit + 1).finish()).find(|&sum| sum > 0)
        });
        assert_eq!(sums[0], sums[1], "size {size}");
    }
}

#[test]
fn pieces_of_every_empty_board_agree_with_the_plain_search() {
    (4..=28).for_each(|size| check_pieces(&Plan::fastest(empty(size)).unwrap()));
}

#[test]
fn pieces_of_positions_agree_with_the_plain_search_in_every_scheme() {
    let blocked = [(0, 3), (5, 5), (11, 2)];
    for size in [13, 16, 19, 22] {
        let plan = |queens, scheme| Plan::fastest(position(size, queens, &blocked)).unwrap().in_scheme(scheme).unwrap();
        check_pieces(&plan(&[], "images-1"));
        for scheme in ["splits-1", "branches-1", "branches-2"] {
            check_pieces(&plan(&[(2, 7), (9, 1)], scheme));
        }
    }
}

#[test]
fn there_is_no_piece_of_nothing() {
    let plan = Plan::fastest(empty(12)).unwrap();
    assert_eq!([plan.check_piece(5..5, 0), plan.check_piece(plan.units()..u64::MAX, 0)], [None; 2]);
    assert_eq!(Plan::fastest(position(12, &[(0, 0), (1, 1)], &[])).unwrap().check_piece(0..1, 0), None);
}
