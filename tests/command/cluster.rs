//! The recipes in examples/cluster/, on this machine alone.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs};

use nqueens::{Plan, Tally};

use crate::interruptions::{at_a_size_that_lasts, is_midway, send, skip, while_running};
use crate::running::{Ending, Folder, PROGRAM, line};
use crate::support::{ALL, empty};

/// Runs the command here, in a fresh environment as a login has: GNU parallel starts a remote job with `$SHELL`.
/// A machine is dead while the home folder has a file `MACHINE.dead`.
const MOCK_SSH: &str = r#"#!/bin/sh
while [ "$1" != -- ]; do machine=$1; shift; done
shift
cd "$HOME"
[ -e "$machine.dead" ] && { echo "ssh: connect to host $machine: No route to host" >&2; exit 255; }
exec env -i HOME="$HOME" PATH="$PATH" SHELL=/bin/sh sh -c "$*"
"#;

/// A recipe, set to find that `ssh`, and an `nqueens` that logs each shard's process and counts on one thread.
fn recipe(folder: &Folder, name: &str) -> Command {
    let log = folder.path("started");
    let script = format!(
        "#!/bin/sh\n[ $1 = merge ] && exec '{PROGRAM}' \"$@\"\necho $4 $$ >>'{}'\n\
         case \"$*\" in *--threads*) ;; *) set -- \"$@\" --threads 1 ;; esac\nexec '{PROGRAM}' \"$@\"\n",
        log.display()
    );
    for (name, script) in [("nqueens", script.as_str()), ("ssh", MOCK_SSH)] {
        folder.write(name, script);
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = folder.program(format!("{}/examples/cluster/{name}", env!("CARGO_MANIFEST_DIR")));
    command.env("PATH", format!("{}:{}", folder.path("").display(), env::var("PATH").unwrap()));
    command.env("HOME", folder.path("")).env("PARALLEL_SSH", folder.path("ssh"));
    command
}

/// The shards that were started, in order, each with its process number.
fn started(folder: &Folder) -> Vec<(String, u32)> {
    let read = |(shard, process): (&str, &str)| (shard.to_owned(), process.parse().unwrap());
    folder.read("started").lines().map(|entry| read(entry.split_once(' ').unwrap())).collect()
}

fn shards_started(folder: &Folder) -> Vec<String> {
    started(folder).into_iter().map(|(shard, _)| shard).collect()
}

/// Runs the GNU parallel recipe for size 12, with the logins in the folder.
fn in_parallel(folder: &Folder, shards: &str) -> Ending {
    recipe(folder, "parallel.sh").args(["12", shards, "logins"]).output().unwrap().into()
}

fn has_gnu_parallel() -> bool {
    let found =
        Command::new("parallel").arg("--version").output().is_ok_and(|run| run.stdout.starts_with(b"GNU parallel"));
    if !found {
        assert!(env::var_os("CI").is_none(), "GNU parallel is missing: install the package `parallel`");
        skip("the GNU parallel recipe, as `parallel` is not installed");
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
        let fresh = Tally::of_shard(&Plan::fastest(empty(size)).unwrap(), 2, 3).unwrap();
        let mut first = recipe.spawn().unwrap();
        if while_running(&mut first, || is_midway(&checkpoint, &fresh)) {
            send(9, started(&folder)[1].1);
        }
        let first = Ending::from(first.wait_with_output().unwrap());
        assert_eq!((first.status, &first.output), (Some(0), &line(count)), "{first:?}");
        if shards_started(&folder) == ["1/3", "2/3", "3/3"] {
            return false;
        }
        assert_eq!(shards_started(&folder), ["1/3", "2/3", "2/3", "3/3"]);
        true
    });
}

#[test]
fn dead_machines_cost_the_parallel_recipe_no_shard() {
    if !has_gnu_parallel() {
        return;
    }
    let folder = Folder::new();
    folder.write("logins", "a.invalid\nb.invalid\nc.invalid\nd.invalid\n");
    for machine in ["a", "b", "d"] {
        folder.write(&format!("{machine}.invalid.dead"), "");
    }
    let ending = in_parallel(&folder, "6");
    assert_eq!((ending.status, &ending.output), (Some(0), &line(ALL[11])), "{ending:?}");
    assert_eq!((started(&folder).len(), folder.read("nqueens-12-6/all.record").lines().count()), (6, 6));
    assert!(folder.run("verify nqueens-12-6").yes().ends_with("No fault was found.\n"));
}

#[test]
fn the_parallel_recipe_goes_on_though_a_login_has_a_space() {
    if !has_gnu_parallel() {
        return;
    }
    let folder = Folder::new();
    folder.write("logins", format!("{} -p 2222 a.invalid\n", folder.path("ssh").display()));
    folder.write("a.invalid.dead", "");
    in_parallel(&folder, "3").refused(&["run the same command again"]);
    fs::remove_file(folder.path("a.invalid.dead")).unwrap();
    assert_eq!(in_parallel(&folder, "3").yes(), line(ALL[11]));

    // Only a shard without a result is started, and with none left the total comes at once.
    fs::remove_file(folder.path("nqueens-12-3/2.result")).unwrap();
    assert_eq!([in_parallel(&folder, "3").yes(), in_parallel(&folder, "3").yes()], [line(ALL[11]), line(ALL[11])]);
    assert_eq!(shards_started(&folder), ["1/3", "2/3", "3/3", "2/3"]);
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
    assert_eq!(folder.run("merge nqueens-12-3").yes(), line(ALL[11]));
    assert!(folder.read("nqueens-12-3/1.record").contains(r#""threads":2"#));
}

#[test]
fn the_slurm_recipe_asks_for_its_memory() {
    let recipe = include_str!("../../examples/cluster/slurm.sbatch");
    // Slurm reads no directive after the first command.
    assert!(
        recipe.lines().take_while(|line| line.starts_with('#')).any(|line| line.starts_with("#SBATCH --mem-per-cpu="))
    );
}
