//! Numbers, quotes and choices as messages spell them.

use std::fmt;

use crate::base::error::{Error, Result};

const LONGEST_QUOTE: usize = 24;

/// A number with its thousands set apart: `50,000,000`.
pub(crate) struct Grouped(pub u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Grouped(large / 1000), large % 1000),
        }
    }
}

/// A number and a noun whose plural takes an s: `1 queen`, `1,000 queens`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", Grouped(number), if number == 1 { "" } else { "s" })
}

/// A piece of a user's text as a message shows it: in quotes, short, and with nothing that a terminal would obey.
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

/// The value that has this name. The refusal of any other lists the names, and calls a value `noun`.
pub(crate) fn named<T: Copy>(noun: &str, name: &str, all: &[T], name_of: fn(T) -> &'static str) -> Result<T> {
    let names = Vec::from_iter(all.iter().copied().map(name_of));
    place_among(noun, name, &names).map(|place| all[place])
}

fn place_among(noun: &str, name: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|&known| known == name).ok_or_else(|| {
        let (last, others) = names.split_last().expect("there are several names");
        Error::InvalidInput(format!("there is no {noun} {}: use {} or {last}", quoted(name), others.join(", ")))
    })
}

/// The refusal of input that is too large. `way_out` may be empty.
pub(crate) fn past_limit(fault: &str, limit: u32, way_out: &str) -> Error {
    let separator = if way_out.is_empty() { "" } else { "; " };
    Error::TooLarge(format!("{fault}: the limit is {}{separator}{way_out}", Grouped(limit.into())))
}
