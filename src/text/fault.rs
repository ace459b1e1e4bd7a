//! Refusals of text, and the limits on it.

use crate::base::error::Error;
use crate::base::limits;
use crate::base::wording::Grouped;
use crate::text::characters::{is_line_end, line_ends};

const LONGEST_QUOTE: usize = 24;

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

    pub fn into_error(self, text: &str) -> Error {
        let before = text.get(..self.at as usize).unwrap_or(text);
        let column = before.chars().rev().take_while(|&c| !is_line_end(c)).filter(|&c| c != '\u{feff}').count();
        let error = Error::InvalidText { line: 1 + line_ends(before), column: 1 + column as u32, cause: self.cause };
        if self.kind == FaultKind::PastLimit { Error::TooLarge(error.to_string()) } else { error }
    }
}

pub(crate) fn check_length(bytes: usize) -> crate::base::error::Result<()> {
    if bytes <= limits::TEXT_BYTES {
        return Ok(());
    }
    Err(Error::TooLarge(format!("the text has {} bytes: the limit is 128 MiB", Grouped(bytes as u64))))
}

/// A piece of the text as a message shows it: in quotes, short, and with nothing that a terminal would obey.
pub(crate) fn quoted(piece: &str) -> String {
    let mut quote = String::from('"');
    for (index, character) in piece.chars().enumerate().take(LONGEST_QUOTE + 1) {
        quote.push(match character {
            _ if index == LONGEST_QUOTE => '…',
            '\0'..='\x1f' | '\x7f'..='\u{9f}' => char::REPLACEMENT_CHARACTER,
            _ => character,
        });
    }
    quote + "\""
}
