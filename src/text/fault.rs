//! Refusals of text, and the limits on it.

use crate::base::error::Error;
use crate::base::limits;
use crate::base::wording::Grouped;
use crate::text::characters::{is_line_end, line_ends};

/// A refusal at a byte offset. Many are made and discarded while readings are tried, so the line and the column are
/// worked out only for the one that is reported.
#[derive(Debug)]
pub(crate) struct Fault {
    pub at: u32,
    pub kind: FaultKind,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    Unreadable,
    /// Nothing in the text is a board or a part of one.
    NoBoard,
    PastLimit,
}

pub(crate) type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    #[cold]
    pub fn new(at: u32, cause: impl Into<String>) -> Self {
        Self { at, kind: FaultKind::Unreadable, cause: cause.into() }
    }

    /// `things` completes "more than 1,000 …".
    #[cold]
    pub fn past_limit(at: u32, limit: usize, things: &str) -> Self {
        let cause = format!("the text has more than {} {things}, which is the limit", Grouped(limit as u64));
        Self { at, kind: FaultKind::PastLimit, cause }
    }

    pub fn into_error(mut self, text: &str) -> Error {
        let before = text.get(..self.at as usize).unwrap_or(text);
        let column = before.chars().rev().take_while(|&c| !is_line_end(c)).filter(|&c| c != '\u{feff}').count();
        let line = text[before.trim_end_matches(|c| !is_line_end(c)).len()..].split(is_line_end).next();
        if line.is_some_and(|line| line.contains(char::REPLACEMENT_CHARACTER)) && !self.cause.contains("UTF-8") {
            self.cause += ". \u{fffd} stands for bytes that were not UTF-8: save the file in UTF-8";
        }
        let error = Error::InvalidText { line: 1 + line_ends(before), column: 1 + column as u32, cause: self.cause };
        if self.kind == FaultKind::PastLimit { Error::TooLarge(error.to_string()) } else { error }
    }
}

/// What every reader checks first. A NUL shows that a file is binary, or is UTF-16 without its byte-order mark.
pub(crate) fn check_text(text: &str) -> crate::base::error::Result<()> {
    if text.len() > limits::TEXT_BYTES {
        let (bytes, limit) = (Grouped(text.len() as u64), limits::TEXT_BYTES >> 20);
        return Err(Error::TooLarge(format!("the text has {bytes} bytes: the limit is {limit} MiB")));
    }
    let cause = "a NUL character shows that this is not text, or not UTF-8: save it as CSV or plain text, in UTF-8";
    text.find('\0').map_or(Ok(()), |at| Err(Fault::new(at as u32, cause).into_error(text)))
}
