//! Finds the count in what a program prints, such as "Found 14,200 solutions for n = 12 in 0.3 s".
//!
//! Only the wording decides which number is the count. Its value does not, or any output that held the right one would pass.

use crate::base::error::{Error, Result};
use crate::board::size::Size;
use crate::grade::words::{Lines, Word, Words};
use crate::text::characters::without_colours;
use crate::text::fault::check_text;

const BEFORE_COUNT: &str = "solutions total count ways answer result";
const AFTER_COUNT: &str = "solution solutions ways distinct unique valid total";
const BEFORE_OTHER: &str = "n size x case time elapsed took nodes steps calls code";
const AFTER_OTHER: &str = "queen queens x by s ms us ns sec secs seconds milliseconds nodes steps calls";
const GROUP_MARKS: [&str; 7] = [",", ".", "_", "'", " ", "\u{a0}", "\u{202f}"];

/// How plainly a number is given as the count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    InPassing,
    /// It has a line to itself, or ends one after a colon.
    SetApart,
    Labelled,
}

/// The count that a text gives, if any. One with two numbers that could each be the count is refused.
pub(crate) fn claimed_count(text: &str, size: Size) -> Result<Option<u128>> {
    check_text(text)?;
    let (mut best, mut rival): (Option<(Standing, u128)>, _) = (None, None);
    for (line, content) in Lines::of(&without_colours(text)) {
        let (mut words, mut before) = (Words(content), Word::default());
        let mut next = words.next();
        while let Some(word) = next {
            next = words.next();
            if word.is_number() {
                let value = whole_number(word, &mut next, &mut words);
                let found = value.and_then(|value| {
                    let standing = standing(before, word, next.unwrap_or_default())?;
                    (standing > Standing::InPassing || value != size.get().into()).then_some((standing, value))
                });
                match (best, found) {
                    (_, None) => {}
                    (Some((old, _)), Some((new, _))) if new < old => {}
                    (Some((old, first)), Some((new, second))) if new == old => {
                        let start = word.text.as_ptr().addr() - content.as_ptr().addr();
                        let column = || content[..start].chars().count() as u32 + 1;
                        rival = rival.or_else(|| (first != second).then(|| (line, column(), first, second)));
                    }
                    _ => (best, rival) = (found, None),
                }
            }
            before = word;
        }
    }
    match rival {
        None => Ok(best.map(|(_, value)| value)),
        Some((line, column, first, second)) => {
            let cause = format!("the count could be {first} or {second}: print it once, as in \"Total: {first}\"");
            Err(Error::InvalidText { line, column, cause })
        }
    }
}

/// Reads on through the groups of a number and its decimals. A fraction has no value.
fn whole_number<'a>(first: Word, next: &mut Option<Word<'a>>, words: &mut Words<'a>) -> Option<u128> {
    let append = |value: u128, digits: &str| {
        digits.bytes().fold(value, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    let mut value = Some(append(0, first.text));
    let is_grouped = first.text.len() <= 3 && value != Some(0);
    while let Some(word) = next.filter(|word| word.is_number()) {
        if is_grouped && word.text.len() == 3 && GROUP_MARKS.contains(&word.gap) {
            value = value.map(|value| append(value, word.text));
        } else if matches!(word.gap, "." | ",") {
            value = value.filter(|_| append(0, word.text) == 0);
        } else {
            break;
        }
        *next = words.next();
    }
    value
}

/// `None` for a number that is something else: a size, a time, or the number of a board.
fn standing(before: Word, number: Word, after: Word) -> Option<Standing> {
    let follows = |words| after.is_any(words) && matches!(after.gap, "" | " " | "-");
    let is_negative = number.gap.ends_with('-') && (before.text.is_empty() || number.gap.len() > 1);
    let is_numbering = before.is_any("solution") && !number.gap.contains(':');
    if is_negative || is_numbering || before.is_any(BEFORE_OTHER) || follows(AFTER_OTHER) {
        None
    } else if before.is_any(BEFORE_COUNT) || follows(AFTER_COUNT) {
        Some(Standing::Labelled)
    } else if after.text.is_empty() && (before.text.is_empty() || number.gap.contains([':', '='])) {
        Some(Standing::SetApart)
    } else {
        Some(Standing::InPassing)
    }
}
