//! How a command ends: with an answer, or with a failure.

use std::fmt::Display;

/// How a command that did its work ends. Its value is the exit status.
#[derive(Clone, Copy)]
pub enum Answer {
    Yes = 0,
    No = 1,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// A message for the user: refused input, or a file that cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

pub type Result<T> = std::result::Result<T, Failure>;

impl From<nqueens::Error> for Failure {
    fn from(error: nqueens::Error) -> Self {
        Self(error.to_string())
    }
}

/// Says where an error arose.
pub trait Context<T> {
    /// Puts `place` and a colon before the error's message.
    fn at(self, place: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn at(self, place: impl Display) -> Result<T> {
        self.map_err(|error| Failure(format!("{place}: {error}")))
    }
}
