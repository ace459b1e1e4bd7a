//! What `--checkpoint` makes of the file that it finds.

use nqueens::{Counter, Job, Plan, Tally};

use crate::running::{Folder, line};
use crate::support::{ALL, empty};

/// A checkpoint with the first half of the units done, and `surplus` added to their sum.
pub fn half_of(plan: &Plan, surplus: u128) -> String {
    let mut tally = Tally::new(plan);
    let units = tally.claim(plan.units() / 2).unwrap();
    tally.record(units.clone(), Counter::new(plan).assign(units).finish() + surplus);
    tally.checkpoint()
}

/// Such a checkpoint of size 12.
pub fn half_done(surplus: u128) -> String {
    half_of(&Plan::fastest(empty(12)).unwrap(), surplus)
}

#[test]
fn units_in_the_checkpoint_are_not_counted_again() {
    let folder = Folder::new();
    folder.write("state", half_done(0));
    assert_eq!(folder.run("count 12 --checkpoint state").yes(), line(ALL[11]));

    // Only a count that trusts the file can arrive at this total.
    let surplus = 8_000_000;
    folder.write("state", half_done(surplus));
    let total = ALL[11] + Plan::fastest(empty(12)).unwrap().solutions(surplus);
    assert_eq!(folder.run("count 12 --checkpoint state --threads 3").yes(), line(total));
}

#[test]
fn a_finished_checkpoint_stays_and_gives_the_answer_again() {
    for arguments in
        ["count 11 --checkpoint state", "count 11 --shard 2/3 --checkpoint state", "count 2 --checkpoint state"]
    {
        let folder = Folder::new();
        let (answer, state) = (folder.run(arguments).yes(), folder.read("state"));
        assert_eq!((folder.run(arguments).yes(), folder.read("state")), (answer, state));
        assert_eq!(folder.names(), ["state"]);
    }
}

#[test]
fn a_file_that_is_not_this_counts_checkpoint_is_refused_and_kept() {
    let good = half_done(0);
    for (content, arguments, cause) in [
        (good.as_str(), "11", "board 12, not 11"),
        (&good, "12 --unique", "12:unique"),
        (&good, "12 --shard 1/2", "another shard"),
        (&good[..good.len() - 20], "12", "cut short"),
        (&good.replace("sum=", "sum=1"), "12", "altered"),
        ("a year of notes", "12", "does not start with"),
        ("", "12", "does not start with"),
    ] {
        let folder = Folder::new();
        folder.write("state", content);
        folder.run(&format!("count {arguments} --checkpoint state")).refused(&["state: ", cause]);
        assert_eq!(folder.read("state"), content);
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_counting() {
    Folder::new().run("count 24 --checkpoint absent/state").refused(&["cannot write the checkpoint absent/state"]);
    Folder::new().run("count 24 --checkpoint .").refused(&["plain file"]);
}

#[test]
fn a_checkpoint_that_cannot_be_locked_costs_a_warning() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("state.lock")).unwrap();
    let ending = folder.run("count 12 --checkpoint state");
    assert_eq!((ending.status, ending.output), (Some(0), line(ALL[11])));
    assert!(ending.errors.starts_with("warning: cannot lock state"), "{}", ending.errors);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_checkpoint_stays_a_link() {
    let folder = Folder::new();
    folder.write("state", half_done(0));
    std::os::unix::fs::symlink("state", folder.path("link")).unwrap();
    folder.run("count 12 --checkpoint link").yes();
    assert!(folder.path("link").is_symlink());
    assert_ne!(folder.read("state").trim(), half_done(0));
}
