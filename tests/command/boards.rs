//! `validate`, `grade`, `solve` and `list`, and the ways to give a board.

use serde_json::{Value, json};

use crate::running::{Folder, line, pipe, run};
use crate::support::{ALL, UNIQUE, empty, from_columns, oracle, position};

fn json_lines<T: serde::de::DeserializeOwned>(text: &str) -> Vec<T> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn validate_answers_yes_only_if_every_board_is_solved() {
    assert!(pipe("[1, 3, 0, 2]", "validate").yes().starts_with("Solved"));
    assert!(pipe("[1, 3, 5, 2, 4, 0]", "validate -").no().contains("(3, 2) and (5, 0) share an antidiagonal"));
    assert!(pipe("b4 d5", "validate --size 8").no().contains("2 of 8"));

    let both = "[[1, 3, 0, 2], [0, 1, 2, 3]]";
    assert!(pipe(both, "validate").no().contains("\nBoard 2: The queens on"));
    let verdicts: Vec<Value> = json_lines(&pipe(both, "validate --json").no());
    assert_eq!(verdicts.iter().map(|verdict| &verdict["status"]).collect::<Vec<_>>(), ["solved", "conflict"]);
}

#[test]
fn input_that_is_no_board_is_refused_with_its_place() {
    let folder = Folder::new();
    folder.write("ragged", ".Q..\n...Q\nQ..\n..Q.\n");
    for command in ["validate", "grade 4", "solve", "list", "count"] {
        folder.run(&format!("{command} ragged")).refused(&["ragged: line 3, column"]);
        folder.run(&format!("{command} absent")).refused(&["cannot read absent"]);
        if command != "grade 4" {
            folder.run(command).refused(&["standard input"]);
        }
    }
    pipe("[]", "validate").refused(&["no board"]);
    pipe("[[1, 3, 0, 2], [2, 0, 3, 1]]", "solve").refused(&["2 boards"]);
    pipe("[1, 3, 0, 2]", "validate --size 5").refused(&["size 4, but size 5"]);
    pipe("[1, 3, 0, 2]", "count --size 5").refused(&["size 4, but size 5"]);
    run("solve 8 --queens z9").refused(&["--queens: "]);
    for size in ["8.5", "-3", "1e3", "99999999999999999999999"] {
        run(&format!("solve {size}")).refused(&[size, "size"]);
    }
}

#[test]
fn a_position_may_come_from_flags_a_file_or_a_pipe() {
    // Nauck's puzzle of 1850 has two solutions.
    let folder = Folder::new();
    folder.write("8", "b4 d5");
    folder.write("utf-16", "\u{feff}B4 D5\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for board in ["8 --queens b4,d5", "--size 8 --queens b4,d5", "./8 --size 8", "utf-16 --size 8"] {
        assert_eq!(folder.run(&format!("count {board}")).yes(), line(2), "{board}");
    }
    assert_eq!(folder.pipe("b4", "count - --size 8 --queens d5").yes(), line(2));
    assert_eq!(folder.run("count 8").yes(), line(ALL[7]));
    run("count 8 --queens b4 --unique").refused(&["--unique needs an empty board"]);
    run("list 8 --blocked b4 --unique").refused(&["--unique needs an empty board"]);
}

#[test]
fn a_position_is_listed_counted_and_merged_as_the_oracle_has_it() {
    let board = "10 --queens c10 --blocked a1,e5,j9";
    let expected = oracle(&position(10, &[(0, 2)], &[(9, 0), (5, 4), (1, 9)]));
    assert_eq!(json_lines::<Vec<u32>>(&run(&format!("list {board}")).yes()), expected);
    assert_eq!(run(&format!("count {board}")).yes(), line(expected.len()));
    let shards: String = (1..=3).map(|index| run(&format!("count {board} --shard {index}/3")).yes()).collect();
    assert_eq!(pipe(shards, "merge").yes(), line(expected.len()));
}

#[test]
fn list_takes_a_stretch_or_the_unique_solutions() {
    assert_eq!(json_lines::<Vec<u32>>(&run("list 8 --start 40 --limit 5 --json").yes()), oracle(&empty(8))[40..45]);
    assert_eq!(run("list 9 --unique").yes().lines().count() as u128, UNIQUE[8]);
    assert_eq!(run("list 4 --style rows").yes(), ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
    assert_eq!(run("list 3").no(), "");
    assert_eq!(run("list 8 --start 92").no(), "");
    run("list 33").refused(&["32"]);
    run("list 8 --style rows --json").refused(&["--style and --json"]);
}

#[test]
#[cfg(unix)]
fn a_reader_that_leaves_early_changes_no_exit_status() {
    let folder = Folder::new();
    assert_eq!(folder.shell("$NQUEENS list 14 | head").yes().lines().count(), 10);
    assert_eq!(folder.shell("$NQUEENS list 24 | head -1").yes().lines().count(), 1);
    folder.write("boards", folder.run("list 11").yes() + "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]");
    assert_eq!(folder.shell("$NQUEENS validate boards | head -1").no().lines().count(), 1);
}

#[test]
fn solve_completes_a_position_or_answers_no() {
    assert_eq!(run("solve 8 --queens a8,e7").yes(), line("[0, 4, 7, 5, 2, 6, 1, 3]"));
    assert_eq!(run("solve 8 --queens a8,c7 --json").no(), line("null"));
    for (board, reason) in [("3", "no solution"), ("8 --queens a8,a7", "share column 0")] {
        let ending = run(&format!("solve {board}"));
        assert!(ending.status == Some(1) && ending.output.is_empty() && ending.errors.contains(reason), "{ending:?}");
    }
    run("solve 5000 --style rows").refused(&["error: size 5,000", "columns"]);
}

#[test]
fn a_seed_chooses_the_solution() {
    let [first, again, other] = [1, 1, 2].map(|seed| run(&format!("solve 1000 --seed {seed}")).yes());
    assert!(first == again && first != other);
    let columns: Vec<u32> = json_lines(&first).remove(0);
    assert!(columns.len() == 1000 && from_columns(&columns).is_solved());
}

#[test]
fn grade_accepts_what_list_prints_in_each_style() {
    for style in ["rows", "matrix", "columns", "algebraic", "fen", "csv"] {
        let report = pipe(run(&format!("list 7 --style {style}")).yes(), "grade 7").yes();
        assert_eq!(report, line("Correct. Boards in the answer: 40. Solutions: 40."), "{style}");
    }
    assert!(pipe("[]", "grade 3").yes().starts_with("Correct"));
}

#[test]
fn grade_names_each_kind_of_fault() {
    let answer = "[[1,3,5,0,2,4], [2,5,1,4,0,3], [3,0,4,1,5,2], [1,3,5,0,2,4], [0,2,4,1,3,5]]";
    let report = pipe(answer, "grade 6").no();
    for part in [
        "Invalid: 1\n  Board 5: ",
        "Repeated: 1\n  Board 4: This board repeats board 1.",
        "Missing: 1\n  One missing solution is [4, 2, 0, 5, 3, 1]",
    ] {
        assert!(report.contains(part), "{report}");
    }
    let grade: Value = json_lines(&pipe(answer, "grade 6 --json").no()).remove(0);
    assert_eq!(
        json!([grade["expected"], grade["invalid"][0]["index"], grade["duplicates"], grade["missing"]]),
        json!(["4", 4, [3], "1"])
    );
    let report = pipe(run("list 8 --unique").yes(), "grade 8").no();
    assert!(report.contains("of each class") && report.ends_with("and 70 more\n"), "{report}");
    run("grade 15").refused(&["size 15", "14"]);
}
