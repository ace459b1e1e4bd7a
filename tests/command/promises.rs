//! What later releases must keep: the flags, and the files that earlier releases wrote.

use std::{env, fs};

use nqueens::Plan;

use crate::checkpoints::half_of;
use crate::running::{Ending, Folder, line, pipe, run};
use crate::support::{ALL, UNIQUE, empty, oracle, position, size};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// The help of the command, and of each subcommand that it lists.
fn helps() -> String {
    let help = |command: &str| {
        let output = Folder::new().command(&format!("{command}--help")).env_remove("COLUMNS").output().unwrap();
        format!("$ nqueens {command}--help\n{}", Ending::from(output).yes().replace("nqueens.exe", "nqueens"))
    };
    let overview = help("");
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map(|line| line.split_whitespace().next().unwrap()).take_while(|name| *name != "help");
    names.fold(overview.clone(), |all, name| all + "\n" + &help(&format!("{name} ")))
}

#[test]
#[cfg(unix)]
fn the_examples_in_the_help_work() {
    if !crate::testing::has("python3") {
        return;
    }
    let folder = Folder::new();
    fs::create_dir(folder.path("class")).unwrap();
    for name in ["board.txt", "answer.txt", "class/ada.txt"] {
        folder.write(name, run("list 8").yes());
    }
    folder.write("log.txt", "place 0 0\nplace 1 1\n");
    folder.write("solution.py", "def totalNQueens(n):\n    return 1\n");
    folder.write("program.py", "exit(1)\n");
    let helps = helps();
    let examples = helps.split("Examples:\n").skip(1).flat_map(|rest| rest.lines().take_while(|line| !line.is_empty()));
    for example in examples {
        let ending = folder.shell(&format!("HOME=.; nqueens() {{ \"$NQUEENS\" \"$@\"; }}; {example}"));
        assert!(matches!(ending.status, Some(0 | 1)) && ending.errors.is_empty(), "{example}: {ending:?}");
    }
}

#[test]
fn the_flags_are_those_of_the_snapshot() {
    let (found, snapshot) = (helps(), format!("{FIXTURES}/flags.txt"));
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&snapshot, &found).unwrap();
    }
    assert_eq!(found, fs::read_to_string(snapshot).unwrap(), "if this is meant, run with UPDATE_SNAPSHOTS=1");
}

#[test]
fn each_shell_gets_completions_for_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).yes().contains("checkpoint"), "{shell}");
    }
}

#[test]
fn each_subcommand_has_a_man_page() {
    let folder = Folder::new();
    folder.run("man pages").yes();
    assert!(folder.read("pages/nqueens.1").contains(".TH nqueens 1"));
    assert!(folder.read("pages/nqueens-count.1").contains("checkpoint"));
}

/// A stored sample. `UPDATE_SNAPSHOTS=1` writes one that is missing, and never replaces one: users have such files.
fn sample(name: &str, make: impl FnOnce() -> String) -> String {
    let path = format!("{FIXTURES}/{name}");
    if env::var_os("UPDATE_SNAPSHOTS").is_some() && !fs::exists(&path).unwrap() {
        fs::write(&path, make()).unwrap();
    }
    fs::read_to_string(path).unwrap()
}

/// For each kind of count: the name of its samples, its arguments, its plan and its answer.
fn counts() -> [(&'static str, &'static str, Plan, u128); 6] {
    // Of a solution and its mirror image, one keeps out of the left half of the top row.
    let halved = position(14, &[], &Vec::from_iter((0..7).map(|column| (0, column))));
    let position = position(12, &[(0, 2)], &[(11, 0), (7, 4)]);
    let in_scheme = |board: &nqueens::Position, name| Plan::fastest(board.clone()).unwrap().in_scheme(name).unwrap();
    let completions = oracle(&position).len() as u128;
    [
        ("images", "14 --blocked a14,b14,c14,d14,e14,f14,g14", in_scheme(&halved, "images-1"), ALL[13] / 2),
        ("splits", "12 --queens c12 --blocked a1,e5", in_scheme(&position, "splits-1"), completions),
        ("empty", "13", Plan::fastest(empty(13)).unwrap(), ALL[12]),
        ("unique", "12 --unique", Plan::unique(size(12)).unwrap(), UNIQUE[11]),
        ("position", "12 --queens c12 --blocked a1,e5", in_scheme(&position, "branches-1"), completions),
        ("blocked", "14 --blocked a14,b14,c14,d14,e14,f14,g14", in_scheme(&halved, "branches-1"), ALL[13] / 2),
    ]
}

#[test]
fn stored_checkpoints_resume_to_the_right_total() {
    for (name, board, plan, count) in counts() {
        let folder = Folder::new();
        folder.write("state", sample(&format!("checkpoint-v1-{name}.txt"), || line(half_of(&plan, 0))));
        assert_eq!(folder.run(&format!("count {board} --checkpoint state")).yes(), line(count), "{name}");
    }
}

#[test]
fn stored_shard_results_merge_alone_and_beside_new_ones() {
    for (name, board, plan, count) in counts() {
        let shard = |index| run(&format!("count {board} --scheme {} --shard {index}/3", plan.scheme())).yes();
        let stored = sample(&format!("shards-v1-{name}.jsonl"), || (1..=3).map(shard).collect());
        assert_eq!(pipe(&stored, "merge").yes(), line(count), "{name}");
        // Had the units changed under the same scheme, the two results of the middle shard would disagree.
        assert_eq!(pipe(stored + &shard(2), "merge").yes(), line(count), "{name}");
    }
}
