//! Logs of a solver's steps, with an example of each finding. tests/node has whole solvers, and the law of `review`.

use crate::support::empty;
use nqueens::{Expect, ParseOptions, Position, Size, log_size, review};

/// Each example has a word for each line: `12` places a queen on (1, 2), and `-12` lifts her.
#[test]
fn each_finding_has_its_example() {
    let examples = [
        (Expect::One, "01 13 20 32", false, "No wrong step, in 4 steps"),
        (Expect::All, "01 13 20 32 02 10 23 31", false, "No solution was missed"),
        (Expect::All, "00 12 -12 13 22 31", false, "attacks that square"),
        (Expect::One, "00 12 -12 13 21 -21 -13 -00 01 -01", false, "never tried (1, 3)"),
        (Expect::One, "00 12 -12 -00 []", false, "never tried (0, 1)"),
        (Expect::One, "01 13 20 32 02 10 23 31 []", false, "says that there is none"),
        (Expect::All, "00 12 -12", true, "may be cut short"),
        (Expect::All, "01 13 20 32", true, "ends at its first solution"),
        (Expect::All, "00 -00 01 13 20 32 -32 -20 -13 -01", true, "first solution"),
        (Expect::One, "00 01 -01 -00 01 13 20 32 -32 -20 -13 -01 02 10 23 31 -31 33", true, "and then go on"),
        (Expect::All, "00 11", true, "If you test a queen after placing it"),
        (Expect::One, "00 11 22 33 01 13 20 32", true, "only full boards"),
        (Expect::One, "00 10 20 30", true, "in two ways"),
    ];
    for (expect, steps, inconclusive, words) in examples {
        let line = |step: &str| match step.as_bytes() {
            b"[]" => "[]\n".into(),
            [b'-', row, column] => format!("remove {} {}\n", *row as char, *column as char),
            _ => format!("place {} {}\n", &step[..1], &step[1..]),
        };
        let (position, log) = (Position::empty(Size::new(4).unwrap()), String::from_iter(steps.split(' ').map(line)));
        let found = review(&position, &log, expect, &Default::default()).unwrap();
        assert!(found.inconclusive == inconclusive && found.summary.contains(words), "{steps}: {found:?}");
    }
}

fn size_of(text: &str) -> Option<(u32, bool)> {
    log_size(text, &ParseOptions::default()).map(|found| (found.size, !found.is_guessed))
}

#[test]
fn a_log_shows_its_size_or_is_as_large_as_it_reaches() {
    assert_eq!(size_of("n = 6\nplace 0 0\nplace 1 2"), Some((6, true)));
    assert_eq!(size_of("Q..\n...\n...\n\nQ..\n..Q\n...\n"), Some((3, true)));
    assert_eq!(size_of("[0, -1, -1, -1]\n[0, 2, -1, -1]"), Some((4, true)));
    assert_eq!(size_of("place 0 0\nplace 1 4\nremove 1 4"), Some((5, false)));
    assert_eq!(size_of("[0]\n[0, 2]\n[0, 3]"), Some((4, false)));
}

#[test]
fn answers_and_source_code_are_no_logs() {
    for text in ["", "92", "[]", "[1, 3, 0, 2]\n[2, 0, 3, 1]", "[[], []]", "def place(r, c): pass\nplace(0, 0)"] {
        assert_eq!(size_of(text), None, "{text}");
    }
    assert_eq!(
        size_of(
            "Place queen at row 0, column 1\nPlace queen at row 1, column 3\nPlace queen at row 2, column 0\nPlace queen at row 3, column 2"
        ),
        None
    );
    assert_eq!(size_of("place 0 0\nplace 1 2\nplace 1 3\nplace 2 1"), Some((4, false)));
}

#[test]
fn a_0_or_the_size_shows_what_a_log_counts_from() {
    let base = |log| review(&empty(4), log, Expect::All, &Default::default()).unwrap().base;
    assert_eq!(["place 0 2", "place 1 4", "place 4 0", "place 1 2"].map(base), [0, 1, 1, 1]);
}

#[test]
fn only_a_denial_after_all_the_steps_closes_a_log() {
    let is_closed = |log| !review(&empty(4), log, Expect::All, &Default::default()).unwrap().inconclusive;
    assert!(is_closed("place 0 0\n[]\n\n"));
    assert!(!is_closed("place 0 0\ncannot place 1 0"));
    assert!(!is_closed("no solution\nplace 0 1\nno solution"));
}
