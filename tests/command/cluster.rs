//! The recipes in examples/cluster/, on this machine alone.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs, io::Write};

use nqueens::{Plan, Tally};

use crate::interruptions::{at_a_size_that_lasts, is_midway, send, while_running};
use crate::running::{Ending, Folder, PROGRAM, line};
use crate::support::{ALL, empty};

/// A recipe, set to find an `nqueens` that logs each shard's process number and counts on one thread.
fn recipe(folder: &Folder, name: &str) -> Command {
    let log = folder.path("started");
    let script = format!(
        "#!/bin/sh\n[ $1 = merge ] && exec '{PROGRAM}' \"$@\"\necho $4 $$ >>'{}'\n\
         case \"$*\" in *--threads*) ;; *) set -- \"$@\" --threads 1 ;; esac\nexec '{PROGRAM}' \"$@\"\n",
        log.display()
    );
    folder.write("nqueens", script);
    fs::set_permissions(folder.path("nqueens"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = folder.program(format!("{}/examples/cluster/{name}", env!("CARGO_MANIFEST_DIR")));
    command.env("PATH", format!("{}:{}", folder.path("").display(), env::var("PATH").unwrap()));
    command.env("HOME", folder.path(""));
    command
}

/// The shards that were started, in order, each with its process number.
fn started(folder: &Folder) -> Vec<(String, u32)> {
    let read = |(shard, process): (&str, &str)| (shard.to_owned(), process.parse().unwrap());
    folder.read("started").lines().map(|entry| read(entry.split_once(' ').unwrap())).collect()
}

fn has_gnu_parallel() -> bool {
    let found =
        Command::new("parallel").arg("--version").output().is_ok_and(|run| run.stdout.starts_with(b"GNU parallel"));
    if !found {
        assert!(env::var_os("CI").is_none(), "GNU parallel is missing: install the package `parallel`");
        // Written past the test harness, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: the GNU parallel recipe, as `parallel` is not installed");
    }
    found
}

#[test]
fn the_parallel_recipe_counts_again_only_the_job_that_was_killed() {
    if !has_gnu_parallel() {
        return;
    }
    at_a_size_that_lasts(|size, count| {
        let folder = Folder::new();
        folder.write("logins", ":\n");
        let mut recipe = recipe(&folder, "parallel.sh");
        recipe.args([&size.to_string(), "3", "logins"]);

        let checkpoint = folder.path(&format!("nqueens-{size}-3/2.checkpoint"));
        let fresh = Tally::of_shard(&Plan::all(empty(size)).unwrap(), 2, 3).unwrap();
        let mut first = recipe.spawn().unwrap();
        if while_running(&mut first, || is_midway(&checkpoint, &fresh)) {
            send(9, started(&folder)[1].1);
        }
        let first = Ending::from(first.wait_with_output().unwrap());
        if !is_midway(&checkpoint, &fresh) {
            assert!(first.output == line(count) || first.errors.contains("shard 2 of 3 is missing"), "{first:?}");
            return false;
        }
        first.refused(&["run the same command again", "shard 2 of 3 is missing"]);

        let second = Ending::from(recipe.output().unwrap());
        assert_eq!((second.status, &second.output), (Some(0), &line(count)), "{second:?}");
        let shards: Vec<String> = started(&folder).into_iter().map(|(shard, _)| shard).collect();
        assert_eq!(shards, ["1/3", "2/3", "3/3", "2/3"]);
        true
    });
}

#[test]
fn the_tasks_of_the_slurm_recipe_add_up() {
    let folder = Folder::new();
    let mut task = recipe(&folder, "slurm.sbatch");
    task.args(["12", "3"]).env("SLURM_CPUS_PER_TASK", "2");
    for number in ["3", "1", "2", "1"] {
        Ending::from(task.env("SLURM_ARRAY_TASK_ID", number).output().unwrap()).yes();
    }
    assert_eq!(folder.shell("$NQUEENS merge nqueens-12-3/*.result").yes(), line(ALL[11]));
}
