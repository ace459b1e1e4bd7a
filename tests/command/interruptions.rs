//! Counts that meet Ctrl-C, `kill -9` or a full disk. No test assumes a speed: each tries larger sizes until one lasts.

use std::io::Write;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, thread};

use nqueens::{Plan, Tally};

use crate::checkpoints::half_done;
use crate::running::{Ending, Folder, PROGRAM, line};
use crate::support::{ALL, empty};

/// Gives `attempt` ever larger sizes, each with its published count, until it says that its count lasted long enough.
pub fn at_a_size_that_lasts(mut attempt: impl FnMut(u32, u128) -> bool) {
    // OEIS A000170 goes on with these.
    let counts = ALL.into_iter().take(18).chain([4_968_057_848, 39_029_188_884]);
    assert!((1..).zip(counts).skip(12).any(|(size, count)| attempt(size, count)), "every count ended too soon");
}

/// Whether a checkpoint file has some units done, but not all. Whenever the file exists, it must be whole.
pub fn is_midway(file: &Path, fresh: &Tally) -> bool {
    let Ok(text) = fs::read_to_string(file) else { return false };
    (1..fresh.units()).contains(&fresh.clone().resume(&text).unwrap().units_done())
}

/// Waits for a condition, and gives false if the child ends first.
pub fn while_running(child: &mut Child, mut condition: impl FnMut() -> bool) -> bool {
    while !condition() {
        if child.try_wait().unwrap().is_some() {
            return false;
        }
        thread::sleep(Duration::from_millis(2));
    }
    true
}

/// Writes past the test harness, which hides what a passing test prints.
pub fn skip(what: &str) {
    let _ = writeln!(std::io::stderr(), "skipped: {what}");
}

pub fn send(signal: i32, process: u32) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {process}")]).output().unwrap();
}

/// A count on one thread that has saved some of its work, and is still running.
struct Midway {
    folder: Folder,
    child: Child,
    fresh: Tally,
}

impl Midway {
    fn start(size: u32) -> Option<Self> {
        Self::ignoring(&[], size)
    }

    /// The count inherits these signals as ignored, and no others, whatever started the tests.
    fn ignoring(ignored: &'static [i32], size: u32) -> Option<Self> {
        let (folder, fresh) = (Folder::new(), Tally::new(&Plan::fastest(empty(size)).unwrap()));
        let mut command = folder.command(&format!("count {size} --threads 1 --checkpoint state"));
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            command.pre_exec(move || {
                for signal in [libc::SIGHUP, libc::SIGINT] {
                    libc::signal(signal, if ignored.contains(&signal) { libc::SIG_IGN } else { libc::SIG_DFL });
                }
                Ok(())
            });
        }
        let mut child = command.spawn().unwrap();
        while_running(&mut child, || is_midway(&folder.path("state"), &fresh)).then_some(Self { folder, child, fresh })
    }
}

/// Ends a count with a signal, checks that it resumes to the right total, and gives what it wrote as it ended.
fn survives(signal: i32) -> String {
    let mut errors = String::new();
    at_a_size_that_lasts(|size, count| {
        let Some(Midway { folder, child, fresh }) = Midway::start(size) else { return false };
        send(signal, child.id());
        let ended = child.wait_with_output().unwrap();
        if !is_midway(&folder.path("state"), &fresh) {
            return false;
        }
        assert_eq!((ended.status.signal(), ended.stdout.len()), (Some(signal), 0));
        assert_eq!(folder.run(&format!("count {size} --threads 2 --checkpoint state")).yes(), line(count));
        assert!(!folder.path("state.lock").exists());
        errors = Ending::from(ended).errors;
        true
    });
    errors
}

#[test]
fn ctrl_c_saves_and_the_same_command_goes_on() {
    let errors = survives(2);
    assert!(errors.starts_with("Stopped with") && errors.lines().count() == 1, "{errors}");
}

#[test]
fn sigterm_saves_and_the_same_command_goes_on() {
    assert!(survives(15).contains("saved in state"));
}

#[test]
fn a_dropped_login_saves_and_the_same_command_goes_on() {
    assert!(survives(libc::SIGHUP).contains("saved in state"));
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    at_a_size_that_lasts(|size, count| {
        let ignored = &[libc::SIGHUP, libc::SIGINT];
        let Some(Midway { folder, child, fresh }) = Midway::ignoring(ignored, size) else { return false };
        ignored.iter().for_each(|&signal| send(signal, child.id()));
        // A later save that is not the last shows that the count went on past the signals.
        let (mut child, state) = (child, folder.read("state"));
        while_running(&mut child, || folder.read("state") != state);
        let lasted = is_midway(&folder.path("state"), &fresh);
        assert_eq!(Ending::from(child.wait_with_output().unwrap()).yes(), line(count));
        lasted
    });
}

#[test]
fn a_second_run_on_one_checkpoint_is_refused() {
    at_a_size_that_lasts(|size, count| {
        let Some(Midway { folder, child, fresh }) = Midway::start(size) else { return false };
        std::os::unix::fs::symlink("state", folder.path("link")).unwrap();
        send(libc::SIGSTOP, child.id());
        let lasted = is_midway(&folder.path("state"), &fresh);
        let others = ["state", "link"].map(|name| folder.run(&format!("count {size} --checkpoint {name}")));
        send(libc::SIGCONT, child.id());
        assert_eq!(Ending::from(child.wait_with_output().unwrap()).yes(), line(count));
        for other in others.into_iter().filter(|_| lasted) {
            other.refused(&["another run is using the checkpoint"]);
        }
        lasted
    });
}

#[test]
fn the_folder_is_flushed_after_each_rename() {
    let folder = Folder::new();
    let mut strace = folder.program("strace");
    strace.args(["-y", "-o", "calls", "-e", "trace=/sync|rename", PROGRAM, "count", "6", "--checkpoint", "state"]);
    if !strace.output().is_ok_and(|run| run.status.success()) {
        return skip("the flushing of a checkpoint's folder, as `strace` cannot run");
    }
    let (calls, flushed) = (folder.read("calls"), format!("<{}>)", folder.path("").canonicalize().unwrap().display()));
    let calls = Vec::from_iter(calls.lines());
    let renames = Vec::from_iter(calls.windows(2).filter(|pair| pair[0].starts_with("rename")));
    assert!(!renames.is_empty(), "{calls:#?}");
    assert!(renames.iter().all(|pair| pair[1].starts_with("fsync") && pair[1].contains(&flushed)), "{calls:#?}");
}

#[test]
fn after_kill_9_the_same_command_goes_on() {
    assert_eq!(survives(9), "");
}

#[test]
fn a_full_disk_at_the_start_leaves_the_last_good_state() {
    let folder = Folder::new();
    folder.write("state", half_done(0));
    // As on a full disk, a file can be created but takes no bytes.
    let full = "trap '' XFSZ; ulimit -f 0; $NQUEENS count 12 --checkpoint state";
    folder.shell(full).refused(&["cannot write the checkpoint state"]);
    assert_eq!((folder.read("state"), folder.names()), (half_done(0), vec!["state".into()]));
    assert_eq!(folder.run("count 12 --checkpoint state").yes(), line(ALL[11]));
}

#[test]
fn a_disk_that_fails_midway_costs_one_warning_and_not_the_answer() {
    at_a_size_that_lasts(|size, count| {
        let Some(Midway { folder, mut child, fresh }) = Midway::start(size) else { return false };
        // With a folder where the draft goes, every later save fails.
        let draft = folder.path(&format!("state.{}.tmp", child.id()));
        while_running(&mut child, || fs::create_dir(&draft).is_ok());
        let Ending { status, output, errors } = child.wait_with_output().unwrap().into();
        assert_eq!((status, output), (Some(0), line(count)));
        if !is_midway(&folder.path("state"), &fresh) {
            return false;
        }
        assert!(errors.starts_with("warning: cannot write the checkpoint") && errors.lines().count() == 1, "{errors}");
        true
    });
}

#[test]
fn no_progress_bar_is_drawn_off_a_terminal() {
    let folder = Folder::new();
    let mut child = folder.command("count 24 --threads 1").env("TERM", "xterm").spawn().unwrap();
    thread::sleep(Duration::from_secs(1));
    child.kill().unwrap();
    let Ending { status, output, errors } = child.wait_with_output().unwrap().into();
    assert_eq!((status, output.as_str(), errors.as_str()), (None, "", ""));
}
