//! Short pieces of a text, to show where something stands in it.

use crate::grade::words::Lines;

/// The characters that are quoted on either side of a place.
const REACH: usize = 24;

/// `at` and the text round it. `offset` and `length` give its place in the whole text, in JavaScript's units.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Excerpt {
    pub before: String,
    pub at: String,
    pub after: String,
    pub offset: usize,
    pub length: usize,
}

/// Finds lines by the numbers that the readers give them. Asked in ascending order, it passes over the text once.
pub(crate) struct Excerpts<'a> {
    text: &'a str,
    lines: Lines<'a>,
    /// The line that was last found, with its number.
    current: (u32, &'a str),
    /// What comes before that line: in bytes, in UTF-16 units, and in line feeds.
    passed: (usize, usize, u32),
}

impl<'a> Excerpts<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, lines: Lines::of(text), current: (0, &text[..0]), passed: (0, 0, 0) }
    }

    /// One character of a line. Both count from 1.
    pub fn character(&mut self, line: u32, column: u32) -> Excerpt {
        let (text, offset) = self.seek(line);
        let (before, rest) = text.split_at(start_of(text, column as usize - 1));
        let (at, after) = rest.split_at(start_of(rest, 1));
        let from = before.char_indices().rev().nth(REACH).map_or(0, |(index, it)| index + it.len_utf8());
        Excerpt {
            before: format!("Line {line}:  {}{}", if from > 0 { "…" } else { "" }, &before[from..]),
            at: if at.is_empty() { " " } else { at }.into(),
            after: format!(
                "{}{}",
                &after[..start_of(after, REACH)],
                if after.chars().nth(REACH).is_some() { "…" } else { "" }
            ),
            offset: offset + units(before),
            length: units(at),
        }
    }

    /// A run of whole lines, of which the start is quoted.
    pub fn lines(&mut self, [first, last]: [u32; 2]) -> Excerpt {
        let ((text, offset), (last_text, last_offset)) = (self.seek(first), self.seek(last));
        let quoted = &text[..start_of(text, 2 * REACH)];
        Excerpt {
            before: if first == last { format!("Line {first}:  ") } else { format!("Lines {first} to {last}:  ") },
            at: quoted.trim().into(),
            after: if first < last || quoted.len() < text.len() { " …" } else { "" }.into(),
            offset,
            length: last_offset + units(last_text) - offset,
        }
    }

    /// The row of a text area, from 1, that shows a line. There only a line feed starts a row, and a form feed does not.
    pub fn row(&mut self, line: u32) -> u32 {
        self.seek(line);
        self.passed.2 + 1
    }

    /// A line, and its offset in UTF-16 units. Past the end it is the last one.
    fn seek(&mut self, line: u32) -> (&'a str, usize) {
        if line < self.current.0 {
            *self = Self::new(self.text);
        }
        let skipped = self.lines.by_ref().take((line - self.current.0) as usize);
        self.current = skipped.last().unwrap_or(self.current);
        let (start, (bytes, offset, feeds)) = (self.current.1.as_ptr().addr() - self.text.as_ptr().addr(), self.passed);
        let between = &self.text[bytes..start];
        self.passed = (start, offset + units(between), feeds + between.matches('\n').count() as u32);
        (self.current.1, self.passed.1)
    }
}

/// The byte at which a character starts, or the length of a text with too few.
fn start_of(text: &str, character: usize) -> usize {
    text.char_indices().nth(character).map_or(text.len(), |(index, _)| index)
}

fn units(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

#[cfg(test)]
mod tests {
    use crate::grade::excerpt::Excerpts;

    #[test]
    fn a_line_is_found_after_a_form_feed_and_a_wide_character() {
        let mut excerpts = Excerpts::new("👑\x0cone\r\ntwo\nthree");
        let two = excerpts.character(3, 2);
        assert_eq!((two.before.as_str(), two.at.as_str(), two.offset), ("Line 3:  t", "w", 9));
        let run = excerpts.lines([2, 3]);
        assert_eq!((run.at.as_str(), run.offset, run.length), ("one", 3, 8));
        assert_eq!(excerpts.row(4), 3);
    }
}
