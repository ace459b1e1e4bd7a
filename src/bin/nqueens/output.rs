//! Standard output and standard error. `println!` would panic on a closed pipe or a full disk.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use serde::Serialize;

use crate::failure::{Context, Failure, Result};

pub type Output = BufWriter<StdoutLock<'static>>;

/// Writes results. A reader that has seen enough, as `head` does, ends the writing and is no failure.
pub fn print(write: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut output).and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        // A refusal by the library that `write` passed on.
        Err(error) if error.kind() == ErrorKind::Other => Err(Failure(error.to_string())),
        result => result.at("cannot write to standard output"),
    }
}

/// Writes a value as one line of JSON.
pub fn json_line(output: &mut Output, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    output.write_all(b"\n")
}

/// Writes a line to standard error, if that can be done.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
