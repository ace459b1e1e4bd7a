//! The one error type.

/// Why input was refused. The message names the value at fault, its place, and what would do.
///
/// A message names no function and no flag: a front end that knows a way out of its own adds that.
///
/// Queens that attack each other are a result, never an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is not a board, or not an argument that the function takes.
    #[error("{0}")]
    InvalidInput(String),
    /// Text that is not a board, or that could mean more than one.
    #[error("line {line}, column {column}: {cause}")]
    InvalidText {
        /// The line of the fault, from 1.
        line: u32,
        /// The character of the fault within its line, from 1.
        column: u32,
        /// What is wrong there, and the way out.
        cause: String,
    },
    /// The input is past a stated limit.
    #[error("{0}")]
    TooLarge(String),
    /// A checkpoint or a shard result is damaged, or belongs to another count.
    #[error("{0}")]
    BadCheckpoint(String),
    /// The machine or this build cannot do what was asked for, such as counting on a GPU.
    #[error("{0}")]
    Unsupported(String),
}

impl Error {
    /// A stable name for the kind of refusal: the `code` of a `QueensError` in JavaScript.
    pub fn code(&self) -> &'static str {
        match self {
            Self::InvalidInput(_) | Self::InvalidText { .. } => "invalid-input",
            Self::TooLarge(_) => "too-large",
            Self::BadCheckpoint(_) => "bad-checkpoint",
            Self::Unsupported(_) => "unsupported",
        }
    }
}

/// A result whose error is a refusal of input.
pub type Result<T> = std::result::Result<T, Error>;
