//! Runs the commands in the manual's `console` blocks, and compares what they print with what the manual shows.
//!
//! The commands of a page run in order, in one folder that starts with a copy of `examples/`. With `UPDATE_SNAPSHOTS=1`,
//! an output that differs is written to the page.

use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use crate::running::{Ending, Folder, PROGRAM};
use crate::support::ALL;
use crate::testing::has;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The sizes that the manual counts and a test has no time for, with their totals from OEIS A000170. Such a command is
/// run at `SMALL_SIZE`. It must print the total of that size where the manual shows the total of the large one.
const LARGE_COUNTS: [(u32, &str); 2] = [(19, "4968057848"), (21, "314666222712")];
const SMALL_SIZE: usize = 12;

/// What a line of bash prints on both its streams.
fn printed_by(command: &str, folder: &Folder) -> String {
    for (size, total) in LARGE_COUNTS {
        if let Some(flags) = command.strip_prefix(&format!("nqueens count {size} ")) {
            let printed = printed_by(&format!("nqueens count {SMALL_SIZE} {flags}"), folder);
            return printed.replace(&ALL[SMALL_SIZE - 1].to_string(), total);
        }
    }
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut bash = folder.program("bash");
    bash.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", path).env("HOME", folder.path(""));
    Ending::from(bash.output().unwrap()).output.replace('\u{feff}', "")
}

/// The words of an output, without those that depend on the machine: a time, and the name of a kernel.
fn stable_words(text: &str) -> Vec<&str> {
    let words = Vec::from_iter(text.split_whitespace());
    let is_stable = |&index: &usize| !matches!(words.get(index + 1), Some(&("ms" | "kernel")));
    (0..words.len()).filter(is_stable).map(|index| words[index]).collect()
}

/// Runs the commands of a page, and describes each that prints something other than the page shows.
fn differences_in(page: &Path) -> Vec<String> {
    let folder = Folder::new();
    assert!(folder.program("cp").args(["-R", &format!("{ROOT}/examples"), "."]).status().unwrap().success());
    let text = fs::read_to_string(page).unwrap();
    let (mut renewed, mut differences) = (text.clone(), Vec::new());
    for block in text.split("```").filter_map(|block| block.strip_prefix("console")) {
        for step in block.split("\n$ ").skip(1) {
            let step = step.trim_end_matches('\n');
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let printed = printed_by(command, &folder);
            if stable_words(&printed) != stable_words(shown) {
                let new_step = format!("{command}\n{printed}");
                renewed = renewed.replacen(&format!("$ {step}\n"), &format!("$ {}\n", new_step.trim_end()), 1);
                differences.push(format!("{} shows\n$ {step}\nbut the command prints\n{printed}", page.display()));
            }
        }
    }
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(page, renewed).unwrap();
        differences.clear();
    }
    differences
}

/// The README, and each page under `docs/` that shows commands.
fn pages() -> Vec<PathBuf> {
    let in_folder = |kind| fs::read_dir(format!("{ROOT}/docs/{kind}")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages = vec![Path::new(ROOT).join("README.md")];
    pages.extend(["guides", "reference", "internals"].into_iter().flat_map(in_folder));
    pages.retain(|page| fs::read_to_string(page).is_ok_and(|text| text.contains("```console\n$ ")));
    pages
}

#[test]
fn the_commands_of_the_manual_print_what_it_shows() {
    if !has("python3") {
        return;
    }
    let pages = pages();
    for name in ["README.md", "testing.md", "teaching.md", "long-runs.md", "command.md"] {
        assert!(pages.iter().any(|page| page.ends_with(name)), "no commands were found in {name}");
    }
    let differences = thread::scope(|scope| {
        let runs = Vec::from_iter(pages.iter().map(|page| scope.spawn(|| differences_in(page))));
        Vec::from_iter(runs.into_iter().flat_map(|run| run.join().unwrap()))
    });
    assert!(differences.is_empty(), "{}\nIf that is meant, run this with UPDATE_SNAPSHOTS=1.", differences.join("\n"));
}
