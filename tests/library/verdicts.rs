//! The three verdicts. The texts in tests/data/verdicts.json are model-labelled, in the forms that programs print.

use crate::support::{ALL, empty, oracle, size};
use nqueens::Ruling::{Correct, Unreadable, Wrong};
use nqueens::{Assignment, Expect, Position, Ruling, Square};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cases {
    /// Each says that size 3 has no solution.
    denials: Vec<String>,
    not_denials: Vec<String>,
    crashes: Vec<String>,
    answers: Vec<Answers>,
}

#[derive(Deserialize)]
struct Answers {
    size: u32,
    expect: Expect,
    verdict: Ruling,
    texts: Vec<String>,
}

fn cases() -> Cases {
    serde_json::from_str(include_str!("../data/verdicts.json")).unwrap()
}

fn verdict(n: u32, expect: Expect, text: &str) -> Ruling {
    Assignment::new(empty(n), expect).unwrap().mark(text, &Default::default()).verdict
}

/// Reports every text that gets another verdict, and not only the first.
fn assert_all(cases: impl IntoIterator<Item = (u32, Expect, String, Ruling)>) {
    let faults = Vec::from_iter(cases.into_iter().filter_map(|(n, expect, text, wanted)| {
        let marks = Assignment::new(empty(n), expect).unwrap().mark(&text, &Default::default());
        (marks.verdict != wanted)
            .then(|| format!("{n} {expect:?} {text:?} is {:?}: {:.90}", marks.verdict, marks.feedback))
    }));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn for_each_task(n: u32, texts: Vec<String>, wanted: Ruling) -> impl Iterator<Item = (u32, Expect, String, Ruling)> {
    texts
        .into_iter()
        .flat_map(move |text| [Expect::All, Expect::One, Expect::Count].map(|it| (n, it, text.clone(), wanted)))
}

#[test]
fn each_answer_gets_its_verdict() {
    let each =
        |Answers { size, expect, verdict, texts }| texts.into_iter().map(move |text| (size, expect, text, verdict));
    assert_all(cases().answers.into_iter().flat_map(each));
}

#[test]
fn no_solution_must_be_said() {
    let Cases { denials, not_denials, .. } = cases();
    let at_size_5 = Vec::from_iter(denials.iter().map(|text| text.replace('3', "5")));
    let said = for_each_task(3, denials, Correct).chain(for_each_task(5, at_size_5, Wrong));
    assert_all(said.chain(for_each_task(3, not_denials, Unreadable)));
}

#[test]
fn a_crash_is_no_denial_and_spoils_an_answer() {
    let answers =
        [(3, Expect::All, ""), (3, Expect::One, "None\n"), (8, Expect::Count, "92\n"), (4, Expect::One, "1 3 0 2\n")];
    let spoilt = |crash: String| answers.map(|(n, expect, answer)| (n, expect, format!("{answer}{crash}"), Unreadable));
    assert_all(cases().crashes.into_iter().flat_map(spoilt));
}

#[test]
fn a_wrong_board_is_wrong_without_solving_the_position() {
    // The position of docs/reference/limits.md, on which the search stalls: 13 queens, each as far to the left as she can stand.
    let mut queens: Vec<Square> = Vec::new();
    for row in 0..13 {
        let mut squares = (0..40).map(|column| Square::new(row, column));
        queens.extend(squares.find(|&square| !queens.iter().any(|queen| queen.attacks(square))));
    }
    let assignment = Assignment::new(Position::new(size(40), queens, vec![]).unwrap(), Expect::One).unwrap();
    let marks = assignment.mark(&format!("{:?}", Vec::from_iter(0..40)), &Default::default());
    assert_eq!(marks.verdict, Wrong);
}

#[test]
fn faults_count_as_the_answer_does() {
    let feedback = |text| Assignment::new(empty(4), Expect::All).unwrap().mark(text, &Default::default()).feedback;
    assert!(feedback("2 4 1 3\n1 3 4 2").contains("(2, 3) and (3, 4) share"));
    assert!(feedback("2 4 1 3").ends_with("One missing solution is [3, 1, 4, 2], with columns counted from 1."));
    assert!(feedback("[1, 3, -1, -1]").contains("only 2 of 4 queens"));
}

#[test]
fn the_feedback_names_the_inference_behind_a_verdict() {
    use Expect::{All, Count, One};
    let examples = [
        (4, All, "1 3 0 2\n2 0 3 1\nNo solution", Unreadable, "also has boards"),
        (3, All, "0 2 1\nNo solution", Unreadable, "also has boards"),
        (4, All, "0 1 2 3\nNo solution", Wrong, "share a diagonal"),
        (4, All, "First:\n1 3 0 2\nAll of them:\n1 3 0 2\n2 0 3 1", Unreadable, "second answer"),
        (4, All, "Board 1\n1 3 0 2\nBoard 2\n1 3 0 2\nBoard 3\n2 0 3 1", Wrong, "repeats board 1"),
        (4, All, "1 3 0 2\n2 0 3 1\nTotal: 3", Unreadable, "does not agree"),
        (4, All, "1 3 0 2\nTotal: 2", Wrong, "missing solution is [2, 0, 3, 1]"),
        (4, All, "Expected:\n1 3 0 2\nGot:\n2 0 3 1", Unreadable, "what was expected"),
        (4, All, ".#..\n...#\n#...\n..#.\n\n..#.\n#...\n...#\n.#..", Unreadable, "print Q"),
        (4, All, "[1, 3, -1, -1]\n[1, 3, 0, 2]\n[2, 0, 3, 1]", Unreadable, "debug output"),
        (4, All, "[1, 3, -1, -1]\n[1, 3, 0, 2]", Wrong, "debug output"),
        (4, All, "2113", Wrong, "Board 1"),
        (5, All, "2113", Unreadable, "2113 is a count"),
        (4, One, "4 1 3 0 2", Unreadable, "could be a board of size 5"),
        (4, One, "Enter a board like [1, 3, 0, 2]", Unreadable, "gives an example"),
        (
            4,
            One,
            "Traceback (most recent call last):\n print(solve(n))\n return board[n]",
            Unreadable,
            "program failed",
        ),
        (4, All, "def solve(n):\n    result = []\n    return result", Unreadable, "source code"),
        (4, All, "class 1:\n1 3 0 2\nclass 2:\nint q[] = {2, 0, 3, 1};", Correct, ""),
        (3, All, "stack = []", Unreadable, "may not be the answer"),
        (4, All, "Matrikelnummer: 2011\n1302\n2031", Unreadable, "such as an ID"),
        (4, All, "", Wrong, "The answer is empty."),
        (4, All, &"[I@1b6d3586\n".repeat(40), Unreadable, "Arrays.toString"),
        (4, One, "[I@1b6d3586", Unreadable, "Arrays.toString"),
        (4, All, "<generator object solve at 0x7f3a2c>", Unreadable, "Python generator"),
        (4, All, "[<Board object at 0x7f3a2c>, <Board object at 0x7f3a4c>]", Unreadable, "Python object"),
        (4, All, "[[], []]", Wrong, "Likely cause: the board is stored without being copied"),
        (4, All, "[[], []]", Wrong, "never written"),
        (8, Count, "n = 7: 92", Unreadable, "for size 7"),
        (8, Count, "There are 92 solutions.\n88", Unreadable, "92 or 88"),
        (8, Count, "Solutions: 92 153", Unreadable, "92153 or 92"),
    ];
    for (n, expect, text, verdict, words) in examples {
        let marks = Assignment::new(empty(n), expect).unwrap().mark(text, &Default::default());
        assert!(marks.verdict == verdict && marks.feedback.contains(words), "{text:?}: {marks:?}");
    }
}

#[test]
fn a_labelled_number_never_makes_right_boards_wrong_or_wrong_boards_correct() {
    let labels = [
        "Student ID: ",
        "Roll no: ",
        "Matrikelnummer: ",
        "Date = ",
        "Homework 3: ",
        "学号: ",
        "ID ",
        "ID:\n",
        "My ID is ",
    ];
    let right = oracle(&empty(6));
    for (label, number) in labels.iter().flat_map(|it| ["204513", "123456", "202311", "202987"].map(|run| (it, run))) {
        for (form, base) in (0..5).flat_map(|form| [(form, 0), (form, 1)]) {
            for (expect, boards, never) in [
                (Expect::All, &right[..], Wrong),
                (Expect::One, &right[..1], Wrong),
                (Expect::All, &right[1..], Correct),
                (Expect::One, &[vec![0, 2, 4, 1, 3, 5]], Correct),
            ] {
                let answer = Vec::from_iter(boards.iter().map(|columns| written(columns, form, base))).join("\n");
                for text in [format!("{label}{number}\n{answer}"), format!("{answer}\n{label}{number}")] {
                    assert_ne!(verdict(6, expect, &text), never, "{text}");
                }
            }
        }
    }
}

#[test]
fn a_copy_of_the_starting_position_is_passed_over() {
    let mark = |position: &str, text| {
        Assignment::new(position.parse().unwrap(), Expect::All).unwrap().mark(text, &Default::default())
    };
    assert_eq!(mark("1Q2/4/4/4", "[1, -1, -1, -1]\n[1, 3, 0, 2]").verdict, Correct);
    assert_eq!(mark("Q3/4/4/4", "[0, -1, -1, -1]\nNo solution").verdict, Correct);
    assert!(mark("Q3/4/4/4", "[0, -1, -1, -1]").feedback.contains("starting position"));
}

/// Lines that a program prints round its answer. `N` is the size, `R` the right count, and `K` any number.
const OTHER_LINES: [&str; 25] = [
    "",
    "Queens solver",
    "Enter n: N",
    "n = N",
    "N",
    "Board size: NxN",
    "Time: K ms",
    "Time: R ms",
    "Backtracks: R",
    "Nodes: K",
    "Expected: R",
    "Flips: K",
    "Flips: R",
    "Boards: K",
    "K",
    "Done.",
    "None",
    "----------",
    "Solutions checked: K",
    "Took 0.K s",
    "Homework K",
    "Unique solutions: K",
    "Segmentation fault",
    "No more solutions",
    "Process finished with exit code 0",
];
/// Ways to give the count `C`.
const COUNTS: [&str; 12] = [
    "C",
    "N C",
    "N,C",
    "Total: C",
    "C solutions",
    "n=N: C",
    "count(N) = C",
    "Expected R, got C",
    "Found C solutions in K ms",
    "Found C of R solutions",
    "solutions=C calls=R",
    "Output: C",
];

fn surrounded(answer: &str, [before, after]: [Vec<&str>; 2], n: u32, other: u128) -> String {
    let filled = |line: &str| {
        let words = line.replace("NxN", "N x N");
        let fill = |word: &str| match word {
            "N" => n.to_string(),
            "R" => ALL[n as usize - 1].to_string(),
            "K" => other.to_string(),
            _ => word.into(),
        };
        let pieces = words.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic());
        String::from_iter(pieces.map(|piece| fill(str::from_utf8(piece).unwrap())))
    };
    Vec::from_iter(before.into_iter().chain([answer]).chain(after).map(filled)).join("\n")
}

fn other_lines() -> impl Strategy<Value = [Vec<&'static str>; 2]> {
    let lines = || prop::collection::vec(select(&OTHER_LINES[..]), 0..3);
    [lines(), lines()]
}

/// A board in one of six forms, of which the last is unknown to the reader.
fn written(columns: &[u32], form: usize, base: u32) -> String {
    let numbers = Vec::from_iter(columns.iter().map(|column| (column + base).to_string()));
    let rows = |line: &dyn Fn(u32, u32) -> String, end| {
        Vec::from_iter((0..).zip(columns).map(|(row, &it)| line(row, it))).join(end)
    };
    let drawn = |_, queen| String::from_iter((0..columns.len() as u32).map(|it| if it == queen { "Q " } else { ". " }));
    match form {
        0 => format!("[{}]", numbers.join(", ")),
        1 => numbers.join(" "),
        2 => numbers.concat(),
        3 => rows(&|row, column| format!("({}, {})", row + base, column + base), " "),
        4 => rows(&drawn, "\n") + "\n",
        _ => rows(&|row, column| format!("Piece {row} goes to file {column}"), "\n"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Default::default() })]

    #[test]
    fn however_a_count_is_surrounded_a_wrong_one_is_never_correct_and_a_right_one_never_wrong(
        n in 4..=7u32, error in 0..3u128, form in select(&COUNTS[..]), lines in other_lines(), other in 100..3000u128,
    ) {
        let text = surrounded(&form.replace('C', &(ALL[n as usize - 1] + error).to_string()), lines, n, other);
        prop_assert_ne!(verdict(n, Expect::Count, &text), if error == 0 { Wrong } else { Correct }, "{}", text);
    }

    #[test]
    fn however_boards_are_surrounded_wrong_ones_are_never_correct_and_right_ones_never_wrong(
        n in 4..=6u32, is_one: bool, fault in 0..6usize, form in 0..6usize, base in 0..2u32, lines in other_lines(), other in 100..1000u128,
    ) {
        let mut boards = oracle(&empty(n));
        boards.truncate(if is_one { 1 } else { usize::MAX });
        match fault {
            0 => boards[0][1] = boards[0][0],
            1 => boards.push(boards[0].clone()),
            2 => drop(boards.pop()),
            3 => boards.push(Vec::from_iter(0..n)),
            _ => {}
        }
        let answer = Vec::from_iter(boards.iter().map(|columns| written(columns, form, base))).join("\n");
        let text = surrounded(&answer, lines, n, other);
        let marked = verdict(n, if is_one { Expect::One } else { Expect::All }, &text);
        prop_assert_ne!(marked, if fault < 4 { Correct } else { Wrong }, "{}", text);
    }
}
