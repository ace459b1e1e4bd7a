//! Runs the table of examples that ends each file of the reader.

use crate::board::size::Size;
use crate::text::read::parse;

/// The first solution of size 4, and both of them.
pub(crate) const FIRST: &str = ".Q../...Q/Q.../..Q.";
pub(crate) const BOTH: &str = ".Q../...Q/Q.../..Q. ..Q./Q.../...Q/.Q..";

/// Each example is a text and its boards, with `/` between rows, or else `refused: ` and some words of the cause.
pub(crate) fn check(examples: &[(&str, &str)]) {
    check_with(None, examples);
}

pub(crate) fn check_at_size_4(examples: &[(&str, &str)]) {
    check_with(Size::new(4).ok(), examples);
}

fn check_with(size: Option<Size>, examples: &[(&str, &str)]) {
    let mut faults = String::new();
    for &(text, expected) in examples {
        let found = match parse(text, size) {
            Ok(boards) => Vec::from_iter(boards.iter().map(|board| board.to_string().replace('\n', "/"))).join(" "),
            Err(error) => error.to_string(),
        };
        if !expected.strip_prefix("refused: ").map_or(found == expected, |words| found.contains(words)) {
            faults += &format!("\n{text:?} gives {found}");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}
