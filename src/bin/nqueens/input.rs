//! Files and standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use crate::failure::{Context, Failure, Result};

/// The library's limit on text. In UTF-32 that text takes four times the bytes.
const MOST_MIB: u64 = 128;
const MOST_BYTES: u64 = (4 * MOST_MIB) << 20;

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

    /// As `named`, with standard input in place of a missing argument. Waiting for a terminal would look like a hang.
    pub fn named_or_piped(path: Option<PathBuf>, wanted: &str) -> Result<Self> {
        match path {
            Some(path) => Ok(Self::named(path)),
            None if io::stdin().is_terminal() => {
                Err(Failure(format!("nothing to read: give {wanted}, or - to type into the terminal")))
            }
            None => Ok(Self::StandardInput),
        }
    }

    /// The whole text, in any encoding that people save. An endless source is refused at the limit.
    pub fn read(&self) -> Result<String> {
        let mut bytes = Vec::new();
        let mut read = |reader: &mut dyn Read| reader.take(MOST_BYTES + 1).read_to_end(&mut bytes);
        let length = match self {
            Self::File(path) => File::open(path).and_then(|mut file| read(&mut file)),
            Self::StandardInput => read(&mut io::stdin()),
        };
        if length.at(format_args!("cannot read {self}"))? as u64 > MOST_BYTES {
            return Err(Failure(format!("{self} is too large: the limit for text is {MOST_MIB} MiB")));
        }
        Ok(nqueens::decode(&bytes).at(self)?.into_owned())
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
