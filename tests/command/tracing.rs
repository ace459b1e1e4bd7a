//! `nqueens trace`.

use crate::running::{Folder, run};

#[test]
fn each_step_is_a_numbered_sentence() {
    let output = run("trace 4 --method forward-checking --limit 2").yes();
    let lines = Vec::from_iter(output.lines());
    assert_eq!(lines.len(), 3);
    assert_eq!(lines[2], "2\tThe queen on (0, 0) prunes 6 squares from the open rows.");
    assert_eq!(run("trace 4 --method forward-checking --start 2 --limit 1").yes().trim_end(), lines[2]);
}

#[test]
fn json_gives_the_steps_of_the_package() {
    let output = run("trace 4 --first --json").yes();
    let lines = Vec::from_iter(output.lines());
    assert_eq!(
        lines[..2],
        [r#"{"kind":"place","square":[0,0]}"#, r#"{"kind":"reject","square":[1,0],"attacker":[0,0]}"#]
    );
    assert_eq!(lines.iter().position(|line| line.contains("solution")), Some(lines.len() - 1));
}

#[test]
fn a_run_that_ends_with_no_solution_answers_no() {
    assert!(run("trace 3").no().ends_with("this board has no solution.\n"));
    assert!(run("trace 3 --method hill-climbing --seed 5").no().contains("local minimum"));
}

#[test]
fn frames_are_numbered_by_step_and_never_mixed_with_another_runs() {
    let folder = Folder::new();
    let output = folder.run("trace 4 --first --frames .").yes();
    let mut names = folder.names();
    names.sort();
    assert_eq!((names.len(), names[0].as_str()), (output.lines().count(), "step-0000.svg"));
    let queens = |name: &str| folder.read(name).matches("<use ").count();
    assert_eq!((queens(&names[0]), queens(&names[1]), queens(names.last().unwrap())), (0, 1, 4));
    folder.run("trace 5 --first --frames .").refused(&["already holds step-"]);
}

#[test]
fn what_cannot_be_traced_is_refused_before_anything_is_written() {
    let folder = Folder::new();
    folder.run("trace 30 --frames slides").refused(&["over 10000 frames", "--first"]);
    folder.run("trace 4 --start 1000").refused(&["--start is 1000", "ends at step 78"]);
    folder.run("trace 65").refused(&["the limit is 64"]);
    folder.run("trace 8 --sideways 3").refused(&["hill-climbing"]);
    assert!(folder.names().is_empty());
}

#[test]
#[cfg(unix)]
fn frames_that_cannot_all_be_written_are_taken_away_so_that_a_retry_works() {
    let folder = Folder::new();
    // A limit on the size of a file stands in for a full disk: the file is made, and then a write fails.
    folder.shell("trap '' XFSZ; ulimit -f 0; $NQUEENS trace 4 --first --frames .").refused(&["step-0000.svg"]);
    assert_eq!(folder.names(), [""; 0]);
    folder.run("trace 4 --first --frames .").yes();
}
