//! `test` on source files in each language and on whole programs, and its reports.

use std::process::Command;
use std::{fs, thread, time::Duration};

use serde_json::{Value, json};

use crate::marking::rows;
use crate::running::{Ending, Folder, PROGRAM};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn has(program: &str) -> bool {
    let is_there = Command::new(program).arg("--version").output().is_ok_and(|output| output.status.success());
    if !is_there {
        // Written past the test harness, which would hide the note of a test that passes.
        let _ = std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: {program} is absent\n").as_bytes());
    }
    is_there
}

fn json_lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn first_failure(report: &Value) -> (u64, &Value) {
    let size = report["sizes"].as_array().unwrap().iter().find(|size| !size["failure"].is_null()).unwrap();
    (size["size"].as_u64().unwrap(), &size["failure"])
}

/// Tests the right file of a language, and a wrong one that is made of it by two edits: its validator forgets the
/// columns, and its solvers one direction of diagonal.
fn right_and_wrong(program: &str, file: &str, edits: [(&str, &str); 2]) {
    if !has(program) {
        return;
    }
    let (folder, right) = (Folder::new(), fs::read_to_string(format!("{ROOT}/tests/data/solutions/{file}")).unwrap());
    folder.write(file, &right);
    let reports = json_lines(&folder.run(&format!("test {file} --sizes 1..8 --timeout 120 --json")).yes());
    assert_eq!(Vec::from_iter(reports.iter().map(|report| &report["problem"])), ["valid", "count", "all"]);

    folder.write(file, edits.iter().fold(right, |source, (old, new)| source.replace(old, new)));
    // Each function is compiled on its own, which takes seconds. The judging is the same in every language.
    let (only, functions) = if matches!(program, "java" | "c++") { ("--expect valid", 1) } else { ("", 3) };
    let reports = json_lines(&folder.run(&format!("test {file} {only} --sizes 1..8 --timeout 120 --json")).no());
    assert_eq!(reports.len(), functions);
    for (report, cause) in reports.iter().zip(["never checks for two queens in one column", "diagonal", "diagonal"]) {
        let (size, failure) = first_failure(report);
        assert_eq!((size, &failure["kind"]), (2, &json!("wrong-answer")), "{report}");
        assert!(report["diagnosis"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn python_is_tested() {
    right_and_wrong("python3", "right.py", [("c == d or ", ""), ("abs(c - d) != row", "c - d != row")]);
}

#[test]
fn java_is_tested() {
    right_and_wrong("java", "Right.java", [("c == d || ", ""), ("Math.abs(c - columns[s])", "c - columns[s]")]);
}

#[test]
fn cpp_is_tested() {
    right_and_wrong("c++", "right.cpp", [("c == d || ", ""), ("abs(c - columns[s])", "c - columns[s]")]);
}

#[test]
fn javascript_is_tested() {
    right_and_wrong("node", "right.js", [("c === d || ", ""), ("Math.abs(c - d) !== row", "c - d !== row")]);
}

#[test]
fn each_way_in_which_a_source_fails_is_named_with_its_line() {
    let cases: Vec<(String, String, String, u64, String, String)> =
        serde_json::from_str(include_str!("../data/failing-sources.json")).unwrap();
    for (program, file, source, size, kind, words) in cases.into_iter().filter(|case| has(&case.0)) {
        let folder = Folder::new();
        folder.write(&file, source);
        let timeout = if kind == "time-out" { 3 } else { 120 };
        let output = folder.run(&format!("test {file} --sizes 1..4 --timeout {timeout} --json")).no();
        let report = &json_lines(&output)[0];
        let (found, failure) = first_failure(report);
        assert_eq!((found, &failure["kind"]), (size, &json!(kind)), "{program}: {report}");
        assert!(output.contains(&words), "{words:?} is not in {output}");
    }
}

#[test]
fn what_cannot_be_tested_is_an_error_and_not_a_wrong_answer() {
    let folder = Folder::new();
    folder.write("a.py", "def count(n):\n    return 1\n");
    folder.write("a.rb", "def totalNQueens(n) 1 end");
    folder.run("test a.py").refused(&["a.py: there is no function to test", "--function"]);
    folder.run("test a.rb").refused(&["this kind of file cannot be tested"]);
    folder.run("test absent.py").refused(&["cannot read absent.py"]);
    folder.run("test --expect count -- ./absent").refused(&["cannot run ./absent"]);
    folder.run("test --expect count a.py -- cat").refused(&["{file}"]);
    folder.run("test --expect all --sizes 1..15 -- cat").refused(&["14"]);
    folder.run("test a.py --sizes 0..3").refused(&["--sizes"]);
    folder.run("test a.py --holes").refused(&["COMMAND"]);
    let without_path = folder.command("test a.py --function count --expect count").env("PATH", "").output().unwrap();
    Ending::from(without_path).refused(&["python3, which is not on PATH"]);
}

/// Tests a line of shell as a whole program.
fn script(folder: &Folder, flags: &str, line: &str) -> Ending {
    folder.command(&format!("test {flags} -- sh -c")).arg(line).env("NQUEENS", PROGRAM).output().unwrap().into()
}

#[test]
fn a_whole_program_gets_its_size_as_an_argument_or_on_standard_input() {
    let folder = Folder::new();
    script(&folder, "--expect count --sizes 1..8", "$NQUEENS count {}").yes();
    script(&folder, "--expect all --sizes 4..6", "read size; $NQUEENS list $size --style rows").yes();
    script(&folder, "--expect one --sizes 1,30", "$NQUEENS solve {}").yes();
    script(&folder, "--expect valid --sizes 2,4", "read size; $NQUEENS validate >&2 && echo YES || echo NO").yes();
    assert!(script(&folder, "--expect count --sizes 2", "true").no().contains("unreadable"));
}

#[test]
fn holes_fail_a_table_of_answers() {
    let (folder, flags) = (Folder::new(), "--expect count --sizes 8 --holes --seed 7");
    script(&folder, flags, ": {}; $NQUEENS count --blocked-mark '*'").yes();
    let report = script(&folder, flags, "echo 92").no();
    assert!(report.contains("0 of 3 cases") && report.contains("ignored") && report.contains(" #"), "{report}");
}

#[test]
fn a_program_that_crashes_or_floods_is_named_and_its_text_is_made_harmless() {
    let (folder, flags) = (Folder::new(), "--expect count --sizes 1..2 --timeout 120");
    let report = script(&folder, flags, r"echo 1; printf '\033[2Jbad' >&2; kill -SEGV $$").no();
    assert!(report.contains("size 1: crash") && report.contains("SIGSEGV") && !report.contains('\x1b'), "{report}");
    for flood in ["yes", "yes >&2"] {
        let report = script(&folder, flags, flood).no();
        assert!(report.contains("size 1: too much output") && report.contains("not run"), "{report}");
    }
}

/// Waits until the process whose id is in a file has ended. One that nobody has reaped yet counts as ended.
fn await_end(folder: &Folder, file: &str) {
    let is_running =
        || folder.shell(&format!("ps -o stat= -p {} | grep -v Z", folder.read(file).trim())).status == Some(0);
    for _ in 0..300 {
        if !is_running() {
            return;
        }
        thread::sleep(Duration::from_millis(100));
    }
    panic!("the process is still running");
}

#[test]
fn no_process_outlives_a_time_limit_an_exit_or_an_interruption() {
    let (folder, sleeper) = (Folder::new(), "sleep 100 & echo $! > pid");
    assert!(script(&folder, "--expect count --timeout 2", &format!("{sleeper}; wait")).no().contains("time-out"));
    await_end(&folder, "pid");
    script(&folder, "--expect count --sizes 1", &format!("{sleeper}; echo 1")).yes();
    await_end(&folder, "pid");
    let stopped = script(&folder, "--expect count --timeout 100", &format!("{sleeper}; kill -TERM $PPID; wait"));
    assert_eq!(stopped.status, None);
    await_end(&folder, "pid");
}

fn class() -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("class/cy")).unwrap();
    folder.write("class/a $(touch made) <&>.py", "def totalNQueens(n):\n    return int(n == 1)\n");
    folder.write("class/bo.py", "def totalNQueens(n):\n    return 1 // (n - 3) ** 2 + 1\n");
    folder.write("class/cy/main.py", "print(92)\n");
    folder
}

#[test]
fn a_class_gets_a_row_for_each_function_and_no_shell_sees_a_name() {
    if !has("python3") {
        return;
    }
    let folder = class();
    let marks = rows(&folder.run("test class --sizes 1..3").no());
    assert_eq!(marks[0][..5], ["a $(touch made) <&>.py", "count", "passed", "3", "3"]);
    assert_eq!(marks[1][..6], ["bo.py", "count", "wrong answer", "1", "3", "2"]);
    assert!(marks[2][0] == "cy" && marks[2][2] == "not tested", "{marks:?}");
    let marks = rows(&folder.run("test class --expect count --sizes 8 -- python3 {file}").no());
    assert_eq!(Vec::from_iter(marks.iter().map(|row| row[2].as_str())), ["unreadable", "unreadable", "passed"]);
    assert_eq!(folder.names(), ["class"]);
}

#[test]
fn the_reports_have_the_shapes_that_junit_and_gradescope_ask_for() {
    if !has("python3") {
        return;
    }
    let folder = class();
    folder.write("report.xml", folder.run("test class --sizes 1..3 --report junit").no());
    let read = "import xml.etree.ElementTree as tree
for suite in tree.parse('report.xml').getroot():
    print(*map(suite.get, ['name', 'tests', 'failures', 'errors']), *[it.tag for case in suite for it in case])";
    let suites = Ending::from(folder.program("python3").args(["-c", read]).output().unwrap()).yes();
    let expected = "a $(touch made) <&>.py totalNQueens (count) 3 0 0\nbo.py totalNQueens (count) 3 1 1 failure error\ncy 1 0 1 error\n";
    assert_eq!(suites, expected);

    let results = &json_lines(&folder.run("test class/bo.py class/bo.py --sizes 1..3 --report gradescope").no())[0];
    let tests = results["tests"].as_array().unwrap().iter().map(|test| json!([test["score"], test["max_score"]]));
    assert_eq!(json!([results["score"], Vec::from_iter(tests)]), json!([1, [[1, 1], [0, 1], [0, 1]]]));
    let empty = folder.run("test class/cy --report gradescope");
    assert_eq!((empty.status, &json_lines(&empty.output)[0]["score"]), (Some(2), &json!(0)));
}
