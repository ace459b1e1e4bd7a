//! The words and numbers of a program's own output: a log of steps, or a sentence with a count.

use crate::base::error::Error;
use crate::text::characters::is_line_end;
use crate::text::fault::quoted;

/// Of a longer line only the end is read as prose, which is where a report follows a list.
const LONGEST_PROSE: usize = 1000;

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

    /// Where it starts in the text that it was taken from, in bytes.
    pub fn offset_in(self, text: &str) -> usize {
        self.text.as_ptr().addr() - text.as_ptr().addr()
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

/// Whether a text has one of some words, which are given as for [`Word::is_any`].
pub(crate) fn has_any(text: &str, words: &str) -> bool {
    Words(text).any(|word| word.is_any(words))
}

/// Whether a label asks for input, as `Enter the size:` does.
pub(crate) fn is_prompt(label: &str) -> bool {
    has_any(label, "enter give type choose please")
        || label.trim_end().ends_with('?')
        || has_any(label, "how input") && has_any(label, "queens n size")
}

/// A line of a text, with its number from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

impl Line<'_> {
    /// Whether another line differs only in its digits, as the titles of boards do.
    pub fn is_like(self, other: &str) -> bool {
        let letters = |line| str::bytes(line).filter(|byte| !byte.is_ascii_digit());
        letters(self.text).eq(letters(other))
    }

    /// A refusal that quotes the line. `cause` goes on from the quote.
    pub fn refusal(self, cause: &str) -> Error {
        Error::InvalidText { line: self.number, column: 1, cause: format!("{} {cause}", quoted(self.text.trim())) }
    }
}

/// The lines that may say something in words, or are `[]` or `^C`. A long answer has few: this leaves out its boards, and a
/// title that differs from the last only in its digits.
pub(crate) fn prose(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, line) in Lines::of(text) {
        let start = (line.len().saturating_sub(LONGEST_PROSE)..).find(|&start| line.is_char_boundary(start));
        let text = &line[start.unwrap_or(0)..];
        let is_word = |word: Word| word.text.len() > 2 && !word.is_number() && !word.is_any("true false");
        let is_title = |last: &Line| text.len() < 24 && has_any(text, "solution") && last.is_like(text);
        if (matches!(text.trim(), "[]" | "^C") || Words(text).any(is_word)) && !lines.last().is_some_and(is_title) {
            lines.push(Line { number, text });
        }
    }
    lines
}
