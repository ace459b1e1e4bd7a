//! The numbers of a line, and what the words round each one say that it is.

use std::ops::Range;

use crate::grade::words::{Word, Words, has_any, has_foreign, is_prompt};

/// These name the count.
const COUNTED: &str = "solutions solns sols ways answers valid";
const FOREIGN_COUNTED: &str = "lösungen,soluciones,soluzioni,soluções,ешений,解";
/// These name the count only right beside it: `Total: 92`, but not `Total flips: 92`.
const TOTALS: &str = "total count counted counter answer ans result found got actual mine gives gave finds";
/// What may be the count, if nothing is named more plainly.
const PERHAPS_COUNTED: &str = "solution arrangements configurations placements possibilities combinations boards \
    positions results models";
/// The other words that a plain statement of the count may have.
const PLAIN: &str = "the a an this there i we it is are was were has have can be of for to in on with and all number no \
    num nb solution way possible n x size board chessboard queen queens problem puzzle place placed placing find s \
    final my your output exist by using backtracking";
const TIME_UNITS: &str = "ms ns sec secs seconds msec millis milliseconds microseconds nanoseconds minutes";
/// These tell the time only right after a number: `solution(s)` does not.
const SHORT_TIME_UNITS: &str = "s us second min";
const STATISTICS: &str = "time timeout elapsed took runtime duration cpu memory kb mb bytes per nodes node steps calls backtracks \
    iterations tries tried attempts checks checked tested visited explored examined states moves comparisons conflicts \
    failures errors pruned dead depth restarts generations permutations partial invalid threads workers cores seed \
    process code version tests passed score fundamental symmetry symmetric rotations classes";
const BOUNDS: &str = "not than least most limit max correct right true looking searching missing duplicate";
/// What the count should have been.
const REFERENCES: &str = "expected expect expecting should known reference target oeis";
const SIZES: &str = "n size dimension order";
const SERIALS: &str = "solution case test run question problem task exercise part step line no board";
/// The words after a number stop being its unit at one of these.
const UNIT_ENDS: &str = "in for on after with to of out and at by but got actual using when were was is are have has";

/// What a number is. A later role has the better claim to be the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// Surely not the count: `15 ms`, `Backtracks: 1965`, `Expected 92`.
    Other,
    /// The number of a board or a question: `Solution 3`, `Q1.`
    Serial,
    /// `n = 8`, `8 queens`, `count(8)`.
    Size,
    /// The size at the start of a row of a table, as in `8 92`. It says nothing of later lines.
    RowSize,
    /// One in a list, or in a sentence that does not say what it is.
    Stray,
    /// Its words name both the count and something else: `Solutions checked: 92`.
    Doubtful,
    /// It stands alone, or after a label that is not known: `92`, `Output: 92`.
    SetApart,
    /// It counts what may be the solutions, or may be something else: `Boards: 92`, `Unique solutions: 12`.
    Possible,
    /// It is named, but with a word that may change the meaning: `Showing 3 solutions`.
    Qualified,
    /// `Solutions: 92`, `92 ways`.
    Named,
}

/// A whole number in a line.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub span: Range<usize>,
    /// None for a fraction, a time of day or a negative number. `-1` says "no solution", and so is 0.
    pub value: Option<u128>,
    /// Its value if the groups of digits are separate numbers: 352 for `9,352` at size 9, and 92 for `92 153`.
    pub ungrouped: Option<u128>,
    pub role: Role,
}

/// The numbers of a line, with their roles. `size` is the size that was asked for.
pub(crate) fn figures(line: &str, size: u128) -> Vec<Figure> {
    let mut figures = numbers(line, size);
    let (mut label_start, mut unit_end) = (0, 0);
    for index in 0..figures.len() {
        let Range { start, end } = figures[index].span;
        let before = &line[index.checked_sub(1).map_or(0, |last| figures[last].span.end)..start];
        let next = figures.get(index + 1);
        let after = &line[end..next.map_or(line.len(), |next| next.span.start)];
        let label = last_clause(&line[label_start..start]);
        let (is_first, is_last) = (index == 0, next.is_none());
        let unit = unit(after, ends_with_sign(label) && !is_last);
        let context = Context { before, near: &line[unit_end..start], label, unit, after, is_first, is_last };
        let follows = |role| index > 0 && figures[index - 1].role == role;
        let role = match figures[index].value {
            None => Role::Other,
            Some(_) if is_in_list(line, &figures, index) => Role::Stray,
            Some(_) if follows(Role::Serial) && is_share(before) => Role::Serial,
            Some(value) => context.role(value, size),
        };
        figures[index].role = role;
        unit_end = end + unit.len();
        // A size or a serial number is a part of a label: `Solutions for n = 8: 92`.
        if !matches!(role, Role::Size | Role::Serial) {
            let is_shared = after[unit.len()..].trim_matches([' ', ':', '=']).is_empty();
            label_start = if is_shared { end } else { unit_end };
        }
    }
    figures
}

/// Joins groups of digits, as in `14,200` and `14 200`, and decimals. `10 724` at size 10 is a size and a count.
fn numbers(line: &str, size: u128) -> Vec<Figure> {
    let append = |value: u128, digits: &str| {
        digits.bytes().fold(value, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    let (mut words, mut figures) = (Words(line).peekable(), Vec::new());
    while let Some(first) = words.find(|word| word.is_number()) {
        let (start, head) = (first.offset_in(line), append(0, first.text));
        let (mut end, mut value, mut tail) = (start + first.text.len(), Some(head), None);
        while let Some(&word) = words.peek().filter(|word| word.is_number()) {
            let is_group = first.text.len() <= 3 && head > 0 && word.text.len() == 3;
            let is_clock = |word: Word| word.text.starts_with('0') || line[word.offset_in(line) + 2..].starts_with(':');
            match word.gap {
                " " if head == size && tail.is_none() => break,
                "." if tail.is_none() && append(0, word.text) == 0 => {}
                "," | "." | "_" | "'" | " " | "\u{a0}" | "\u{202f}" if is_group => {
                    (value, tail) = (value.map(|it| append(it, word.text)), Some(append(tail.unwrap_or(0), word.text)));
                }
                "." => value = None,
                ":" if word.text.len() == 2 && (value.is_none() || is_clock(word)) => value = None,
                _ => break,
            }
            end = word.offset_in(line) + word.text.len();
            words.next();
        }
        let before = line[..start].strip_suffix('-');
        if before.is_some_and(|before| !before.ends_with(|last: char| last.is_alphanumeric())) {
            value = (value == Some(1)).then_some(0);
        }
        let ungrouped = if head == size { tail } else { tail.and(Some(head)) };
        figures.push(Figure { span: start..end, value, ungrouped, role: Role::Other });
    }
    figures
}

/// Whether a number is one of three in a row, as in `1 3 0 2`, or of two in brackets, as in `(0, 1)`.
fn is_in_list(line: &str, figures: &[Figure], index: usize) -> bool {
    let is_joined = |pair: &&[Figure]| {
        let gap = &line[pair[0].span.end..pair[1].span.start];
        pair.iter().all(|figure| figure.value.is_some())
            && !gap.contains(|it: char| it.is_alphabetic() || ":=>×".contains(it))
    };
    let first = index - figures[..=index].windows(2).rev().take(2).take_while(is_joined).count();
    let last = index + figures[index..].windows(2).take(2).take_while(is_joined).count();
    let is_bracketed = line[..figures[first].span.start].ends_with(['(', '[', '{'])
        && line[figures[last].span.end..].starts_with([')', ']', '}']);
    last - first >= 2 || last > first && is_bracketed
}

/// The text round a number.
struct Context<'a> {
    /// All since the number before.
    before: &'a str,
    /// That, without the unit of the number before.
    near: &'a str,
    /// The clause that leads up to it.
    label: &'a str,
    /// The words that say what it counts, as in `92 distinct solutions`.
    unit: &'a str,
    /// All up to the next number.
    after: &'a str,
    is_first: bool,
    is_last: bool,
}

impl Context<'_> {
    fn role(&self, value: u128, size: u128) -> Role {
        let says = |words| has_any(self.label, words) || has_any(self.unit, words);
        let is_counted = names_solutions(self.label) || names_solutions(self.unit);
        let is_prompted = is_prompt(self.label) && self.unit.is_empty();
        let is_other = says(STATISTICS) || says(BOUNDS) || has_any(self.label, TIME_UNITS);
        let is_glued = self.before.ends_with(|last: char| last.is_ascii_alphabetic()) && !is_times(self.before);
        let ends_line = self.is_last && !ends_with_sign(self.after);
        match () {
            _ if is_time_unit(first_word(self.unit)) || self.after.starts_with('%') => Role::Other,
            _ if is_glued => Role::Serial,
            // In a terminal a prompt is followed by the size that was typed, and with piped input by the answer.
            _ if is_prompted && value == size => Role::Size,
            _ if is_prompted && (ends_line || self.label.trim_end().ends_with(':')) => Role::SetApart,
            _ if is_prompted => Role::Other,
            _ if value > 0 && self.is_size(value == size) => Role::Size,
            _ if self.is_serial() => Role::Serial,
            _ if says(REFERENCES) => Role::Other,
            _ if is_other && is_counted => Role::Doubtful,
            _ if is_other => Role::Other,
            _ if self.is_compared() => Role::Stray,
            _ if self.starts_row() => Role::RowSize,
            _ if matches!(self.after, " - " | " + ") && !self.is_last => Role::Stray,
            _ if self.is_named() && self.is_plain() => Role::Named,
            _ if says("unique distinct") => Role::Possible,
            _ if self.is_named() => Role::Qualified,
            _ if self.counts_other_things() => Role::Stray,
            _ if has_any(self.unit, PERHAPS_COUNTED) || self.is_set_apart() && says(PERHAPS_COUNTED) => Role::Possible,
            _ if self.is_set_apart() => Role::SetApart,
            _ => Role::Stray,
        }
    }

    fn is_size(&self, is_asked: bool) -> bool {
        let is_call = self.before.strip_suffix('(').is_some_and(|name| name.ends_with(char::is_alphabetic));
        let is_argument = is_call || self.is_bracketed() && (is_asked || self.after.contains('='));
        let is_subject = is_asked || self.after.starts_with([':', ' ']) && ends_with_sign(self.after);
        // The label of `Enter the number of queens 92 solutions` belongs to a prompt.
        let last = if is_asked || !names_solutions(self.unit) { last_word(self.near) } else { Word::default() };
        is_argument
            || first_word(self.unit).is_any("queen queens")
            || !self.is_last && is_times(self.after)
            || !self.is_first && is_times(self.before)
            || last.is_any(SIZES)
            || last.is_any("input") && is_asked
            || last.is_any("queens") && (is_asked || !names_solutions(self.label) && has_any(self.label, "of"))
            || last.is_any("for of") && is_subject
    }

    /// `count(8) = 92` or `Out[3]: 92`.
    fn is_bracketed(&self) -> bool {
        self.before.ends_with(['(', '[']) && self.after.starts_with([')', ']']) && !self.is_last
    }

    fn is_serial(&self) -> bool {
        let is_marked = self.before.ends_with(['#', '_', '°', '第']) || self.is_bracketed();
        let is_ordinal = self.unit.starts_with(char::is_alphabetic) && first_word(self.unit).is_any("st nd rd th");
        let is_item = self.is_first && !has_letters(self.before) && self.after.starts_with(['.', ')']);
        let is_titled = last_word(self.near).is_any(SERIALS) && !ends_with_sign(self.near);
        is_marked || is_ordinal || is_item && self.after.len() > 1 || is_titled && !has_any(self.label, "total of")
    }

    /// `88 == 92` or `count != 92`.
    fn is_compared(&self) -> bool {
        self.before.trim_end().ends_with("!=") || !self.is_first && self.before.trim() == "=="
    }

    /// `8 92`, `8: 92` or `| 8 | 92 |`.
    fn starts_row(&self) -> bool {
        let is_gap = !has_letters(self.after) && !self.after.contains(['(', '/', '!']);
        self.is_first && !self.is_last && !has_letters(self.before) && is_gap
    }

    fn is_named(&self) -> bool {
        let last = last_word(self.label);
        let is_linked = ends_with_sign(self.label) || last.is_any("is are was were") || last.is_any(COUNTED);
        let is_total = |word: Word| word.is_any(TOTALS);
        let subject =
            Words(self.label).filter(|word| !word.is_any("is are was were of for n") && !word.is_number()).last();
        names_solutions(self.label) && is_linked
            || names_solutions(self.unit)
            || has_any(self.unit, "solution way")
            || last.is_any("solution") && has_any(self.label, "total of")
            || subject.is_some_and(is_total) && (self.unit.is_empty() || has_any(self.unit, PERHAPS_COUNTED))
            || Words(self.unit).last().is_some_and(is_total)
            // `91 of 92 solutions` claims both.
            || !self.is_last && is_share(self.after)
|| !self.is_first && is_share(self.before)
    }

    /// Whether every word round a named number is known. Those of other languages are not looked at.
    fn is_plain(&self) -> bool {
        let is_known = |word: Word| word.is_number() || [COUNTED, TOTALS, PLAIN].iter().any(|list| word.is_any(list));
        let is_foreign = !has_any(self.label, COUNTED) && names_solutions(self.label);
        is_foreign || Words(self.label).chain(Words(self.unit)).all(is_known)
    }

    /// Whether the label ends in a plural that is not known, as `Flips: 92` does.
    fn counts_other_things(&self) -> bool {
        let (last, label) = (last_word(self.near), self.near.to_ascii_lowercase());
        let is_known = last.is_any(PLAIN)
            || last.is_any(PERHAPS_COUNTED)
            || label.contains("queens")
            || label.contains("solutions");
        last.text.len() > 3 && last.text.ends_with('s') && !is_known
    }

    fn is_set_apart(&self) -> bool {
        self.unit.is_empty()
            && (!has_letters(self.before) || ends_with_sign(self.before) || self.before.ends_with(") "))
    }
}

/// The end of a label, from its last comma, full stop, or colon that has words after it.
fn last_clause(label: &str) -> &str {
    let words_end = label.trim_end_matches(|last: char| !last.is_alphabetic()).len();
    let start = [",", ";", "|", ": ", "? ", "! ", ". "].iter().filter_map(|end| label[..words_end].rfind(end)).max();
    &label[start.map_or(0, |start| start + 1)..]
}

/// The words right after a number. In `Solutions: 92 Time: 15` they are the next label instead.
fn unit(after: &str, is_labelled: bool) -> &str {
    let phrase = after.split(|it: char| !it.is_alphabetic() && it != ' ' && it != '-').next().unwrap_or_default();
    let first = first_word(phrase);
    // The suffix of a long integer.
    if matches!(phrase, "L" | "n") {
        return "";
    }
    if is_time_unit(first) || first.is_any("queens") {
        return &phrase[..first.offset_in(phrase) + first.text.len()];
    }
    let end = Words(phrase).find(|word| word.is_any(UNIT_ENDS)).map_or(phrase.len(), |word| word.offset_in(phrase));
    let is_label = is_labelled && end == phrase.len() && after[end..].starts_with([':', '=']);
    if has_letters(&phrase[..end]) && !is_label { &phrase[..end] } else { "" }
}

fn is_time_unit(word: Word) -> bool {
    word.is_any(TIME_UNITS) || word.is_any(SHORT_TIME_UNITS)
}

/// What joins the sides of a board, as in `8x8`.
fn is_times(gap: &str) -> bool {
    matches!(gap.trim(), "x" | "X" | "×" | "*" | "by" | "-by-")
}

fn names_solutions(words: &str) -> bool {
    has_any(words, COUNTED) || has_foreign(words, FOREIGN_COUNTED)
}

/// What joins a part to its whole.
fn is_share(gap: &str) -> bool {
    matches!(gap.trim(), "/" | "of" | "out of")
}

fn ends_with_sign(label: &str) -> bool {
    label.trim_end_matches([' ', '\t', '"', '\'', '*', '-']).ends_with([':', '=', '>', '?', '：', '→'])
        || label.ends_with(" - ")
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn first_word(text: &str) -> Word<'_> {
    Words(text).next().unwrap_or_default()
}

fn last_word(text: &str) -> Word<'_> {
    Words(text).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use crate::grade::figures::Role::{self, *};
    use crate::grade::figures::figures;

    #[test]
    fn the_words_round_a_number_give_its_role() {
        let cases: [(&str, &[Role]); 13] = [
            ("Found 92 solutions for n = 8 in 15 ms", &[Named, Size, Other]),
            ("Solutions on an 8x8 board: 92, backtracks: 1965", &[Size, Size, Named, Other]),
            ("Expected 92 solutions, got 88", &[Other, Named]),
            ("Found 91 of 92 solutions", &[Named, Named]),
            ("Solution 1: 1 3 0 2", &[Serial, Stray, Stray, Stray, Stray]),
            ("count(8) = 92", &[Size, Named]),
            ("Enter n: 92", &[SetApart]),
            ("Enter n: 8", &[Size]),
            ("8 92", &[RowSize, SetApart]),
            ("Solutions checked: 92", &[Doubtful]),
            ("Showing 3 solutions", &[Qualified]),
            ("Boards: 92", &[Possible]),
            ("Flips: 92", &[Stray]),
        ];
        for (line, roles) in cases {
            assert_eq!(Vec::from_iter(figures(line, 8).iter().map(|figure| figure.role)), roles, "{line}");
        }
    }

    #[test]
    fn groups_of_digits_are_one_number_unless_the_first_is_the_size() {
        let values = |line, size| Vec::from_iter(figures(line, size).iter().map(|figure| figure.value));
        assert_eq!(values("14 200", 12), [Some(14_200)]);
        assert_eq!(values("10 724", 10), [Some(10), Some(724)]);
        assert_eq!(values("92.0 or 0.25", 8), [Some(92), None]);
    }
}
