//! Shape decides what is a board: in no form does a wrong board among right ones go unseen.

use std::sync::LazyLock;

use crate::support::{empty, oracle, seeded, size};
use nqueens::{Assignment, Expect, parse};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// What stands before, for each queen, between and after. `R` and `C` are a row and a column, and `A` is a square.
const LISTS: &[[&str; 4]] = &[
    ["", "C", "", ""],
    ["", "C", " ", ""],
    ["", "C", "-", ""],
    ["[", "C", ", ", "]"],
    ["[", "Some(C)", ", ", "]"],
    ["", "(R, C)", " ", ""],
    ["[", "R/C", ", ", "]"],
    ["", "R-C", ", ", ""],
    ["{", "R: C", ", ", "}"],
    ["", "xR=C", " ", ""],
    ["", "A", " ", ""],
    ["\n", "R C", "\n", "\n"],
    ["\n", "q[R] = C;", "\n", "\n----------"],
    ["\nArray\n(\n", "[R] => C", "\n", "\n)"],
    ["\n", "x_R_C = 1", "\n", "\n"],
];
/// The queen, the empty square and the separator.
const GRIDS: &[[&str; 3]] = &[
    ["Q", ".", ""],
    ["1", "0", " "],
    ["1", "0", ""],
    ["R", ".", " "],
    ["O", "X", ""],
    ["2", "1", " "],
    ["Q", "", ","],
];
const LABELS: &[&str] = &["", "Solution #: ", "Run #: ", "Lösung: ", "解#: ", "attempt # -> "];
const REMARKS: &[&str] = &["", "", ", conflicts: 1", " (checked)"];
/// The lists, the grids, and a SAT model.
const FORMS: usize = LISTS.len() + GRIDS.len() + 1;

/// The solutions of each size from 4 to 7.
static SOLUTIONS: LazyLock<[Vec<Vec<u32>>; 4]> = LazyLock::new(|| [4, 5, 6, 7].map(|n| oracle(&empty(n))));

fn written(form: usize, columns: &[u32], n: u32, base: u32, remark: &str) -> String {
    let rows = || (0..).zip(columns.iter().copied());
    if let Some([before, item, between, after]) = LISTS.get(form) {
        let item = |(row, column): (u32, u32)| {
            let square = format!("{}{}", char::from(b'a' + column as u8), n - row);
            item.replace('R', &(row + base).to_string())
                .replace('C', &(column + base).to_string())
                .replace('A', &square)
        };
        let remark = if before.is_empty() && !between.is_empty() { remark } else { "" };
        return format!("{before}{}{after}{remark}", Vec::from_iter(rows().map(item)).join(between));
    }
    if let Some([queen, empty, gap]) = GRIDS.get(form - LISTS.len()) {
        let row = |(_, column)| Vec::from_iter((0..n).map(|at| if at == column { *queen } else { *empty })).join(gap);
        return format!("\n{}\n", Vec::from_iter(rows().map(row)).join("\n"));
    }
    let literals =
        |(row, column)| (0..n).map(move |at| format!(" {}{}", if at == column { "" } else { "-" }, row * n + at + 1));
    format!("\nv{} 0", String::from_iter(rows().flat_map(literals)))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_answer_is_correct_until_one_wrong_board_is_added(
        (n, form, base, fault) in (4..=7u32, 0..FORMS, 0..2u32, 0..4u32),
        (label, remark, place) in (select(LABELS), select(REMARKS), any::<Index>()),
    ) {
        let text = |boards: &[Vec<u32>]| {
            let line = |(serial, board): (u32, &Vec<u32>)| label.replace('#', &serial.to_string()) + &written(form, board, n, base, remark);
            Vec::from_iter((1..).zip(boards).map(line)).join("\n")
        };
        let assignment = Assignment::new(empty(n), Expect::All).unwrap();
        let is_correct = |text: &str| parse(text, Some(size(n))).map(|boards| assignment.grade(&boards).unwrap().correct);
        let mut boards = SOLUTIONS[n as usize - 4].clone();
        prop_assert_eq!(is_correct(&text(&boards)), Ok(true), "{}", text(&boards));
        let mut wrong = boards[0].clone();
        match fault {
            0 => wrong[1] = wrong[0],
            1 => wrong[n as usize - 1] = n,
            _ => wrong.truncate((n + 1 - fault) as usize),
        }
        boards.insert(place.index(boards.len() + 1), wrong);
        prop_assert_ne!(is_correct(&text(&boards)), Ok(true), "{}", text(&boards));
    }
}
