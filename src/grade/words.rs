//! The lines and the words of a program's own sentences, such as a step of a log or the statement of a count.
//!
//! The reader of boards has its own lexer, for which punctuation is data. Here it only parts the words.

use crate::base::error::Error;
use crate::base::wording::quoted;
use crate::text::characters::{is_line_end, offset_of};
use crate::text::read::word::is_one_of;

/// Of a longer line only the end is read as prose, which is where a report follows a list.
const LONGEST_PROSE: usize = 1000;
/// "Error", "exception" and "killed" in other scripts, whose letters make no [`Word`].
pub(crate) const FOREIGN_ERRORS: &str = "шибка,сключение,Убито,错误,錯誤,异常,已杀死,エラー,例外,오류";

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
        offset_of(self.text, text)
    }

    /// Whether it is one of some words, in any case. They are given with spaces between them.
    pub fn is_any(self, words: &str) -> bool {
        is_one_of(self.text, words)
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

/// Whether a text has one of some words, which are given as for [`Word::is_any`].
pub(crate) fn has_any(text: &str, words: &str) -> bool {
    Words(text).any(|word| word.is_any(words))
}

/// Whether a text has one of some phrases of other languages, which are given with commas between them. Only ASCII is
/// matched in any case, so a phrase leaves out a first letter that is not ASCII.
pub(crate) fn has_foreign(text: &str, phrases: &str) -> bool {
    let text = text.to_ascii_lowercase();
    phrases.split(',').any(|phrase| text.contains(phrase))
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
    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    /// All that comes before it in the text that it was taken from.
    pub fn before(self, text: &str) -> &str {
        &text[..offset_of(self.text, text)]
    }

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

/// The lines of a text, numbered as the reader of boards numbers them.
pub(crate) fn lines(mut rest: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).map_while(move |number| {
        let whole = Some(rest).filter(|rest| !rest.is_empty())?;
        let (text, after) = whole.split_once(is_line_end).unwrap_or((whole, ""));
        rest = whole[text.len()..].strip_prefix("\r\n").unwrap_or(after);
        Some(Line { number, text })
    })
}

/// The lines that may say something in words, or are `[]` or `^C`. A long answer has few: this leaves out its boards, and a
/// title that differs from the last only in its digits.
pub(crate) fn prose(text: &str) -> Vec<Line<'_>> {
    let mut found: Vec<Line> = Vec::new();
    for Line { number, text } in lines(text) {
        let start = (text.len().saturating_sub(LONGEST_PROSE)..).find(|&start| text.is_char_boundary(start));
        let text = &text[start.unwrap_or(0)..];
        let is_word = |word: Word| word.text.len() > 2 && !word.is_number() && !word.is_any("true false");
        let is_title = |last: &Line| text.len() < 24 && has_any(text, "solution") && last.is_like(text);
        let is_error = !text.is_ascii() && has_foreign(text, FOREIGN_ERRORS);
        if (matches!(text.trim(), "[]" | "^C") || is_error || Words(text).any(is_word))
            && !found.last().is_some_and(is_title)
        {
            found.push(Line { number, text });
        }
    }
    found
}
