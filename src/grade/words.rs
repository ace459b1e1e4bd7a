//! The words and numbers of a program's own output: a log of steps, or a sentence with a count.

use crate::text::characters::is_line_end;

/// A run of letters or of digits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Word<'a> {
    /// What stands between it and the word before.
    pub gap: &'a str,
    pub text: &'a str,
}

impl Word<'_> {
    pub fn is_number(self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    /// The value of a number, or 255 for any greater.
    pub fn small_number(self) -> u8 {
        self.text.bytes().fold(0, |value: u8, digit| value.saturating_mul(10).saturating_add(digit - b'0'))
    }

    /// Whether it is one of some words, in any case. They are given with spaces between them.
    pub fn is_any(self, words: &str) -> bool {
        words.as_bytes().split(|&byte| byte == b' ').any(|word| word.eq_ignore_ascii_case(self.text.as_bytes()))
    }
}

/// The words of a line.
pub(crate) struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let (gap, rest) = self.0.split_at(self.0.bytes().position(|byte| byte.is_ascii_alphanumeric())?);
        let is_number = rest.as_bytes()[0].is_ascii_digit();
        let goes_on = |byte: &u8| byte.is_ascii_alphanumeric() && byte.is_ascii_digit() == is_number;
        let text;
        (text, self.0) = rest.split_at(rest.bytes().take_while(goes_on).count());
        Some(Word { gap, text })
    }
}

/// The lines of a text, each with its number from 1.
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (u32, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let (line, rest) = self.rest.split_once(is_line_end).unwrap_or((self.rest, ""));
        let is_pair = self.rest[line.len()..].starts_with("\r\n");
        (self.rest, self.number) = (&rest[usize::from(is_pair)..], self.number + 1);
        Some((self.number, line))
    }
}
