//! Files and standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use crate::failure::{Context, Failure, Result};

const MOST_BYTES: u64 = 128 << 20;

/// Where text comes from.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    StandardInput,
}

impl Source {
    /// The source that an argument names: a path, or `-`.
    pub fn named(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::StandardInput } else { Self::File(path) }
    }

    /// Standard input in place of a missing argument. Waiting for a terminal unasked would look like a hang.
    pub fn piped(wanted: &str) -> Result<Self> {
        match io::stdin().is_terminal() {
            true => Err(Failure(format!("nothing to read: give {wanted}, or - to type into the terminal"))),
            false => Ok(Self::StandardInput),
        }
    }

    /// The whole text. An endless source is refused at the limit.
    pub fn read(&self) -> Result<String> {
        let mut bytes = Vec::new();
        let mut read = |reader: &mut dyn Read| reader.take(MOST_BYTES + 1).read_to_end(&mut bytes);
        let length = match self {
            Self::File(path) => File::open(path).and_then(|mut file| read(&mut file)),
            Self::StandardInput => read(&mut io::stdin()),
        };
        if length.at(format_args!("cannot read {self}"))? as u64 > MOST_BYTES {
            return Err(Failure(format!("{self} is too large: the limit for text is {} MiB", MOST_BYTES >> 20)));
        }
        String::from_utf8(bytes).at(self)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::StandardInput => f.write_str("standard input"),
        }
    }
}
