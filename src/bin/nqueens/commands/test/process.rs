//! Runs a program within limits of time and output, and leaves none of its processes behind.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use nqueens::{FailureKind, Outcome};

use crate::signals::Signals;

const POLL: Duration = Duration::from_millis(1);
/// How long output is awaited once the program has ended. A process that left its group can keep the pipes open.
const LAST_OUTPUT: Duration = Duration::from_secs(2);
const LINES_QUOTED: usize = 16;
const LONGEST_LINE_QUOTED: usize = 400;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// For standard output and standard error together.
    pub mebibytes: usize,
}

enum End {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

/// A program that has ended, or has been ended.
pub struct Finished {
    pub output: String,
    pub errors: String,
    pub seconds: f64,
    end: End,
    limits: Limits,
}

/// Runs a command with this standard input. A signal to `nqueens` ends the command, and gives an error.
pub fn run(command: &mut Command, input: String, limits: Limits, signals: &Signals) -> io::Result<Finished> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let start = Instant::now();
    let mut group = Group(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?);
    let piped = "the stream is piped";
    let mut stdin = group.0.stdin.take().expect(piped);
    // A program need not read its input, so the writing may block or fail.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(group.0.stdout.take().expect(piped), 0, sender.clone());
    forward(group.0.stderr.take().expect(piped), 1, sender);

    let mut streams = [Vec::new(), Vec::new()];
    let is_full = |streams: &[Vec<u8>; 2]| streams[0].len() + streams[1].len() > limits.mebibytes << 20;
    let mut end = loop {
        match chunks.recv_timeout(POLL) {
            Ok((stream, chunk)) => streams[stream].extend(chunk),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if signals.received().is_some() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if is_full(&streams) {
            break End::TooMuchOutput;
        } else if let Some(status) = group.0.try_wait()? {
            break End::Exited(status);
        } else if start.elapsed() > limits.time {
            break End::TimedOut;
        }
    };
    let (seconds, deadline) = (start.elapsed().as_secs_f64(), Instant::now() + LAST_OUTPUT);
    drop(group);
    while let Ok((stream, chunk)) = chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        streams[stream].extend(chunk);
        if is_full(&streams) {
            end = End::TooMuchOutput;
            break;
        }
    }
    let [output, errors] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Finished { output, errors, seconds, end, limits })
}

/// Sends on what a pipe gives, with the number of its stream, until either end is closed.
fn forward(mut pipe: impl Read + Send + 'static, stream: usize, sender: SyncSender<(usize, Vec<u8>)>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

/// A child that leads a process group of its own. Dropping it kills the group, or on Windows the child alone.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // SAFETY: `killpg` reads no memory. The id is that of the child's group, and is not reused while it has members.
        #[cfg(unix)]
        unsafe {
            libc::killpg(self.0.id() as libc::pid_t, libc::SIGKILL)
        };
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Finished {
    pub fn is_success(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    /// The outcome of the case that was under way when the program ended.
    pub fn failure(&self) -> Outcome {
        let Limits { time, mebibytes } = self.limits;
        let (kind, message) = match self.end {
            End::TimedOut => (FailureKind::TimeOut, format!("It was stopped at the time limit of {time:?}.")),
            End::TooMuchOutput => (FailureKind::TooMuchOutput, format!("It printed more than {mebibytes} MiB.")),
            End::Exited(status) => (FailureKind::Crash, format!("It ended with {status}.\n{}", excerpt(&self.errors))),
        };
        Outcome::Failed(kind, message.trim_end().into())
    }
}

/// The start and the end of an error report. Compilers and Java put the cause first, and Python puts it last.
pub fn excerpt(errors: &str) -> String {
    // Node adds its own stack, which says nothing about the source.
    let mut lines =
        Vec::from_iter(errors.lines().filter(|line| !line.trim().is_empty() && !line.contains("node:internal")));
    if lines.len() > LINES_QUOTED {
        lines.splice(LINES_QUOTED * 3 / 4..lines.len() - LINES_QUOTED / 4, ["…"]);
    }
    Vec::from_iter(lines.iter().map(|line| String::from_iter(line.chars().take(LONGEST_LINE_QUOTED)))).join("\n")
}
