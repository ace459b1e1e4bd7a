//! `grade` for each kind of assignment and for a class, and `review`.

use serde_json::{Value, json};

use crate::running::{Folder, line, pipe};
use crate::support::{oracle, position};

pub fn rows(csv: &str) -> Vec<Vec<String>> {
    let cells = |record: csv::Result<csv::StringRecord>| record.unwrap().iter().map(String::from).collect();
    csv::Reader::from_reader(csv.as_bytes()).records().map(cells).collect()
}

#[test]
fn grade_takes_what_was_asked_and_the_position_that_was_set() {
    let count = oracle(&position(8, &[(0, 3)], &[(7, 0)])).len();
    let report = pipe(format!("Total: {count}"), "grade 8 --queens d8 --blocked a1 --expect count").yes();
    assert_eq!(report, line(format!("Correct. Count in the answer: {count}. Solutions: {count}.")));
    assert!(pipe("2113", "grade 8 --expect count").no().contains("one direction of diagonal"));
    assert!(pipe("1 3 0 2", "grade 4 --expect one --queens c4").no().contains("lacks the given queen on (0, 2)"));
    pipe("1 3 0 2", "grade 4 --expect unique").yes();
    pipe("No solution exists", "grade 3 --expect one").yes();
    pipe("No solution exists", "grade 3").yes();
    pipe("", "grade 4").no();
    pipe("Segmentation fault", "grade 3").refused(&["the program failed"]);
}

#[test]
fn a_task_that_is_not_set_is_shown_by_a_count_or_by_most_of_a_class() {
    let told = |folder: &Folder, arguments| {
        let output = folder.command(arguments).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    let folder = Folder::new();
    for (name, text) in [("count", "2"), ("ada", "1 3 0 2"), ("bob", "3 1 4 2")] {
        folder.write(name, text);
    }
    let (status, note) = told(&folder, "grade 4 count");
    assert!(status == Some(0) && note.contains("the number of solutions at size 4"), "{note}");
    let (status, note) = told(&folder, "grade 4 ada bob");
    assert!(status == Some(0) && note.contains("one solution at size 4"), "{note}");
    folder.run("grade 4 count --expect all").refused(&["2 is a count"]);
    folder.run("grade 4 ada bob --expect all").no();
    folder.run("grade 4 ada").no();
}

#[cfg(unix)]
#[test]
fn answers_that_come_through_pipes_are_read_once() {
    let ending = Folder::new().shell("echo 2 | $NQUEENS grade 4 <(echo 2) <(echo 3) -");
    assert_eq!(Vec::from_iter(rows(&ending.output).iter().map(|row| &row[1])), ["correct", "wrong", "correct"]);
}

#[cfg(unix)]
#[test]
fn a_folder_is_a_class_and_no_name_reaches_the_terminal_raw() {
    let folder = Folder::new();
    for student in ["José", "MAR1", "empty"] {
        std::fs::create_dir_all(folder.path(&format!("class/{student}"))).unwrap();
    }
    for (name, text) in [
        ("José/out.txt", "2"),
        ("José/main.py", "print(2)"),
        ("MAR1/a", "3"),
        (".hidden", ""),
        ("x\x1b[2J\u{9b}", "\0"),
    ] {
        folder.write(&format!("class/{name}"), text);
    }
    let csv = folder.run("grade 4 class/ --expect count").no();
    assert!(csv.starts_with("\u{feff}file,verdict,"));
    let marks = Vec::from_iter(rows(&csv).iter().map(|row| row[..2].join(" ")));
    assert_eq!(marks, ["José correct", "'MAR1 wrong", "empty unreadable", "x\\u{1b}[2J\\u{9b} unreadable"]);
    assert_eq!(rows(&csv)[2][7], "the student's folder is empty");
    assert!(!rows(&csv)[3][7].contains("class/"), "the feedback names no path");
    assert!(!(csv + &folder.run("grade 4 class --expect count --json").no()).contains(['\x1b', '\u{9b}']));
    folder.run("grade 4 class/x\x1b[2J\u{9b}").refused(&["x\\u{1b}[2J"]);
}

#[test]
fn a_class_gets_a_row_for_each_file_and_no_formula() {
    let folder = Folder::new();
    folder.write("ada", "[[1, 3, 0, 2], [2, 0, 3, 1]]");
    folder.write("=1+1;@x", "[[1, 3, 0, 2], [0, 1, 2, 3]]");
    folder.write("007", ".Q..\n...Q\nQ..\n..Q.\n");
    let marks = rows(&folder.run("grade 4 ada =1+1;@x 007 absent").no());
    assert_eq!(marks[0], ["ada", "correct", "2", "2", "0", "0", "0", ""]);
    assert_eq!(marks[1][..7], ["'=1+1;'@x", "wrong", "2", "2", "1", "0", "1"]);
    assert!(
        marks[1][7].contains("Board 2: The queens") && marks[1][7].contains("One missing solution is [2, 0, 3, 1]")
    );
    assert!(marks[2][..2] == ["'007", "unreadable"] && marks[2][7].starts_with("line 3"), "{marks:?}");
    assert_eq!(marks[3][..2], ["absent", "unreadable"]);
    assert_eq!(rows(&folder.run("grade 4 ada --csv").yes()).len(), 1);

    let lines = folder.run("grade 4 ada absent --json").no();
    let lines = Vec::from_iter(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(
        json!([lines[0]["file"], lines[0]["correct"], lines[1]["error"].is_string()]),
        json!(["ada", true, true])
    );
}

#[test]
fn review_names_the_line_of_the_first_wrong_step() {
    assert!(pipe("n = 4\nplace 0 0\nplace 1 1", "review 4").no().starts_with("Line 3: You put a queen on (1, 1)"));
    let log = "place 1 2\nplace 2 4\nplace 3 1\nplace 4 3\n";
    assert_eq!(pipe(log, "review 4 --expect one").yes(), line("No wrong step, in 4 steps and 1 solution."));
    let review: Value = serde_json::from_str(&pipe(log, "review 4 --json").no()).unwrap();
    assert_eq!(json!([review["fault"]["kind"], review["inconclusive"]]), json!(["missed", true]));
    pipe("", "review 4").refused(&["standard input: there is no step"]);
}
