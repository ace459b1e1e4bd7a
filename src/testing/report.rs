//! What came of a call, and the report on all the calls.

use serde::Serialize;

use crate::board::position::Position;

/// What came of one call of a function, or of one run of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The value that a function returned, as JSON.
    Returned(String),
    /// All that a program printed.
    Printed(String),
    /// There was no answer, for this reason, which the message gives in full sentences.
    Failed(FailureKind, String),
}

impl Outcome {
    /// The outcome of a function that threw this error.
    pub(crate) fn threw(error: &str) -> Self {
        Self::Failed(FailureKind::Crash, format!("It threw {}.", error.trim_end_matches('.')))
    }
}

/// Why a case did not pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FailureKind {
    /// The answer was read, and is wrong.
    WrongAnswer,
    /// There was no answer that could be read.
    Unreadable,
    /// The source could not be compiled.
    CompileError,
    /// The function threw, or the program died or ended with an error.
    Crash,
    /// The time limit ended the program.
    TimeOut,
    /// The limit on output ended the program.
    TooMuchOutput,
    /// The testing had ended before this case.
    NotRun,
}

impl FailureKind {
    /// Its name in English, such as `wrong answer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong answer",
            Self::Unreadable => "unreadable",
            Self::CompileError => "compile error",
            Self::Crash => "crash",
            Self::TimeOut => "time-out",
            Self::TooMuchOutput => "too much output",
            Self::NotRun => "not run",
        }
    }
}

/// A case that did not pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct CaseFailure {
    /// The place of the case among all the cases, from 0.
    pub index: u32,
    /// Why it did not pass.
    pub kind: FailureKind,
    /// What happened, and what was expected. The wording may change between releases.
    pub message: String,
    /// The board to show: the input, or a board that the answer has wrongly or lacks.
    pub board: Option<Position>,
}

/// How the cases of one size went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct SizeReport {
    /// The size of the boards.
    pub size: u32,
    /// The cases that passed.
    pub passed: u32,
    /// All the cases of this size.
    pub total: u32,
    /// The time that they took together.
    pub seconds: f64,
    /// The result in a few words, such as `passed` or `wrong answer (3 of 40 cases passed)`.
    pub summary: String,
    /// The first case that did not pass.
    pub failure: Option<CaseFailure>,
}

/// How a function or a program did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct TestReport {
    /// The cases that passed.
    pub passed: u32,
    /// All the cases.
    pub total: u32,
    /// Each size, smallest first.
    pub sizes: Vec<SizeReport>,
    /// The cause that the failures share, if one was found. The wording may change between releases.
    pub diagnosis: Option<String>,
}

impl TestReport {
    /// The smallest case that did not pass, with its size.
    pub fn failure(&self) -> Option<(u32, &CaseFailure)> {
        self.sizes.iter().find_map(|report| Some((report.size, report.failure.as_ref()?)))
    }
}
