//! Short pieces of a text, to show where something stands in it.

use crate::grade::words::{Line, lines};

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

impl Excerpt {
    /// One character of a line. Both count from 1.
    pub fn of_character(text: &str, line: u32, column: u32) -> Self {
        let Located { text, offset, .. } = locate(text, &[line])[0];
        let (before, rest) = text.split_at(start_of(text, column as usize - 1));
        let (at, after) = rest.split_at(start_of(rest, 1));
        let from = before.char_indices().rev().nth(REACH).map_or(0, |(index, it)| index + it.len_utf8());
        let to = start_of(after, REACH);
        Self {
            before: format!("Line {line}:  {}{}", if from > 0 { "…" } else { "" }, &before[from..]),
            at: if at.is_empty() { " " } else { at }.into(),
            after: format!("{}{}", &after[..to], if to < after.len() { "…" } else { "" }),
            offset: offset + units(before),
            length: units(at),
        }
    }

    /// The start of each run of whole lines, which is given by its first and its last line.
    pub fn of_runs(text: &str, runs: &[[u32; 2]]) -> Vec<Self> {
        let excerpt = |(&[first, last], ends): (&[u32; 2], &[Located])| {
            let quoted = &ends[0].text[..start_of(ends[0].text, 2 * REACH)];
            Self {
                before: if first == last { format!("Line {first}:  ") } else { format!("Lines {first} to {last}:  ") },
                at: quoted.trim().into(),
                after: if first < last || quoted.len() < ends[0].text.len() { " …" } else { "" }.into(),
                offset: ends[0].offset,
                length: ends[1].offset + units(ends[1].text) - ends[0].offset,
            }
        };
        runs.iter().zip(locate(text, runs.as_flattened()).chunks(2)).map(excerpt).collect()
    }
}

/// A line, and where a text area shows it.
#[derive(Clone, Copy)]
pub(crate) struct Located<'a> {
    text: &'a str,
    /// What comes before it, in UTF-16 units.
    offset: usize,
    /// The row of the text area, from 1. There only a line feed starts a row, and a form feed does not.
    pub row: u32,
}

/// Finds lines by their numbers, with one pass over the text for each ascending run. Past the end is the last line.
pub(crate) fn locate<'a>(text: &'a str, numbers: &[u32]) -> Vec<Located<'a>> {
    let mut found = Vec::new();
    for ascending in numbers.chunk_by(|a, b| a <= b) {
        let (mut rest, mut line, mut offset, mut row) = (lines(text), Line { number: 0, text: &text[..0] }, 0, 1);
        for number in ascending {
            let passed = line.before(text).len();
            line = rest.by_ref().take((number - line.number) as usize).last().unwrap_or(line);
            let between = &line.before(text)[passed..];
            (offset, row) = (offset + units(between), row + between.matches('\n').count() as u32);
            found.push(Located { text: line.text, offset, row });
        }
    }
    found
}

/// The byte at which a character starts, or the length of a text with too few.
fn start_of(text: &str, character: usize) -> usize {
    text.char_indices().nth(character).map_or(text.len(), |(index, _)| index)
}

fn units(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

#[test]
fn a_line_is_found_after_a_form_feed_and_a_wide_character() {
    let text = "👑\x0cone\r\ntwo\nthree";
    let two = Excerpt::of_character(text, 3, 2);
    assert_eq!((two.before.as_str(), two.at.as_str(), two.offset), ("Line 3:  t", "w", 9));
    let run = &Excerpt::of_runs(text, &[[4, 4], [2, 3]])[1];
    assert_eq!((run.at.as_str(), run.offset, run.length), ("one", 3, 8));
    assert_eq!(locate(text, &[4])[0].row, 3);
}
