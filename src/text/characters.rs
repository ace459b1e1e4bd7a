//! Characters and digits as every reader sees them.

use std::borrow::Cow;

/// A character as the readers see it: full-width forms as ASCII, and nothing for one that takes no room.
pub(crate) fn fold(character: char) -> Option<char> {
    match character {
        '\x1a' | '\x7f' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{1f3fb}'..='\u{1f3ff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0),
        '−' | '–' => Some('-'),
        _ => Some(character),
    }
}

/// The characters of a word as the readers see them.
pub(crate) fn characters(word: &str) -> impl Iterator<Item = char> + Clone {
    word.chars().filter_map(fold)
}

pub(crate) const fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The number of line ends in a text, of which CR LF is one.
pub(crate) fn line_ends(text: &str) -> u32 {
    let is_new_end = |&(at, end): &(usize, char)| is_line_end(end) && !(end == '\n' && text[..at].ends_with('\r'));
    text.char_indices().filter(is_new_end).count() as u32
}

/// The value of decimal digits. It saturates at `u32::MAX`, which is off every board.
pub(crate) fn value<'a>(digits: impl IntoIterator<Item = &'a u8>) -> u64 {
    digits.into_iter().fold(0, |value, digit| append_digit(value, (digit - b'0').into()))
}

/// A number with one more decimal digit. It saturates as [`value`] does.
pub(crate) fn append_digit(value: u64, digit: u32) -> u64 {
    (value * 10 + u64::from(digit)).min(u32::MAX.into())
}

/// Blanks out a terminal's escape sequences with a character that takes no room, so that offsets stay the same.
pub(crate) fn without_colours(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&0x1b) {
        return text.into();
    }
    let mut pieces = text.split('\x1b');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let parameters = piece.bytes().skip(1).take_while(|byte| matches!(byte, b'0'..=b'?')).count();
        let is_sequence =
            piece.starts_with('[') && piece.as_bytes().get(parameters + 1).is_some_and(u8::is_ascii_alphabetic);
        let length = if is_sequence { parameters + 2 } else { 0 };
        plain.extend(std::iter::repeat_n('\x7f', length + 1));
        plain += &piece[length..];
    }
    plain.into()
}

/// The byte at which a piece starts in the text that it was cut from.
pub(crate) fn offset_of(piece: &str, text: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}
