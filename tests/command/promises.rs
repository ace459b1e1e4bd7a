//! What later releases must keep: the flags, and the files that earlier releases wrote.

use std::{env, fs};

use crate::running::run;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

#[test]
fn the_flags_are_those_of_the_snapshot() {
    let help = |command: &str| format!("$ nqueens {command}--help\n{}", run(&format!("{command}--help")).yes());
    let helps = ["", "validate ", "grade ", "solve ", "list ", "count ", "merge "].map(help);
    let (found, snapshot) = (helps.join("\n").replace("nqueens.exe", "nqueens"), format!("{FIXTURES}/flags.txt"));
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&snapshot, &found).unwrap();
    }
    assert_eq!(found, fs::read_to_string(snapshot).unwrap(), "if this is meant, run with UPDATE_SNAPSHOTS=1");
}
