//! The boards of a text, how they were read, and the options that settle that.

use crate::base::error::Result;
use crate::base::wording::{Grouped, counted, quoted};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::text::characters::{characters, is_line_end, line_ends, offset_of, without_colours};
use crate::text::fault::Fault;
use crate::text::read::token::Term;
use crate::text::read::word::term;

/// The number of the first row and of the first column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Base {
    /// They count from 0.
    #[default]
    Zero,
    /// They count from 1.
    One,
}

/// The options of [`read`](crate::read). The reader infers each one that is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParseOptions {
    /// The size of a board that does not show its own, as `b6` does not. A board that shows its size keeps it.
    pub size: Option<Size>,
    /// What lists of columns and pairs count from.
    pub base: Option<Base>,
    /// What a grid has for a queen: a character or a word.
    pub queen_mark: Option<String>,
    /// What a grid has for a blocked square.
    pub blocked_mark: Option<String>,
}

/// How a board was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) enum Notation {
    #[default]
    Grid,
    Fen,
    Model,
    /// A variable for each square.
    Variables,
    Columns,
    Pairs,
    Algebraic,
    /// This notation and the two below are undecided: `2413` may be a board or a count, and `[]` an empty board or no
    /// boards. The rest of the text decides.
    Number,
    LabelledNumber,
    EmptyList,
}

impl Notation {
    /// Whether it shows each square in its place, with no number for a row or a column.
    pub fn is_drawn(self) -> bool {
        self < Self::Columns
    }

    pub fn has_base(self) -> bool {
        matches!(self, Self::Columns | Self::Pairs)
    }

    pub fn is_list_of_squares(self) -> bool {
        matches!(self, Self::Pairs | Self::Algebraic)
    }

    pub fn is_undecided(self) -> bool {
        self > Self::Algebraic
    }
}

/// The name of each notation in a summary: the noun that takes the plural, and the words after it.
const NAMES: [(Notation, &str, &str); 7] = [
    (Notation::Grid, "grid", ""),
    (Notation::Fen, "FEN board", ""),
    (Notation::Model, "SAT model", ""),
    (Notation::Variables, "set", " of 0/1 variables"),
    (Notation::Columns, "list", " of columns"),
    (Notation::Pairs, "list", " of (row, column) pairs"),
    (Notation::Algebraic, "list", " of algebraic squares"),
];

/// Where a board stands in the text: the offsets of its first and last items.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Source {
    pub at: u32,
    pub end: u32,
    pub notation: Notation,
}

/// What [`read`](crate::read) finds. What it says about the text is worked out when asked, in linear time.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub(crate) text: &'a str,
    pub(crate) boards: Vec<Position>,
    /// One for each board, or two where each was printed twice.
    pub(crate) sources: Vec<Source>,
    /// The base and the marks that were used, whether given or inferred.
    pub(crate) options: ParseOptions,
    pub(crate) other_options: Option<ParseOptions>,
    /// Whether some grid has a mark that is always a queen, such as `Q` or `1`.
    pub(crate) has_sure_queen: bool,
}

impl Reading<'_> {
    /// The boards, in the order of the text.
    pub fn into_boards(self) -> Vec<Position> {
        self.boards
    }

    /// The only board. A text with more, or with none, is refused.
    pub fn into_board(mut self) -> Result<Position> {
        if self.boards.len() == 1 {
            return Ok(self.boards.remove(0));
        }
        let cause = format!("the text holds {}: give exactly one", counted(self.boards.len() as u64, "board"));
        Err(Fault::new(self.sources.get(self.copies()).map_or(0, |second| second.at), cause).into_error(self.text))
    }

    /// What the numbers were taken to count from, or `None` if the boards have none.
    pub fn base(&self) -> Option<Base> {
        self.options.base
    }

    /// The options that give the other reading, where the text leaves the base or the meaning of a mark open.
    pub fn other_options(&self) -> Option<&ParseOptions> {
        self.other_options.as_ref()
    }

    /// How the text was read, such as "2 lists of columns, from 1". The wording may change between releases.
    pub fn summary(&self) -> String {
        let mut summary = String::new();
        for (notation, noun, rest) in NAMES {
            let count = self.sources.iter().filter(|source| source.notation == notation).count() as u64;
            if count > 0 {
                summary += &format!("{}{}{rest}", if summary.is_empty() { "" } else { " and " }, counted(count, noun));
            }
        }
        if let Some(base) = self.options.base {
            summary += &format!(", from {}", Grouped(base as u64));
        }
        for (mark, role) in [(&self.options.queen_mark, "queen"), (&self.options.blocked_mark, "blocked square")] {
            summary.extend(mark.as_ref().map(|mark| format!(", with {} for a {role}", quoted(mark))));
        }
        summary += if self.copies() == 2 { ", showing each board twice" } else { "" };
        if self.boards.is_empty() { "no boards".into() } else { summary }
    }

    /// The first and the last line of each board, from 1.
    pub fn lines(&self) -> Vec<[u32; 2]> {
        let mut line_of = self.line_counter();
        Vec::from_iter(
            self.sources.chunks(self.copies()).map(|all| [all[0].at, all[all.len() - 1].end].map(&mut line_of)),
        )
    }

    /// The numbers, from 1, of the lines outside the boards that hold more than the brackets of a list.
    pub fn skipped_lines(&self) -> Vec<u32> {
        let (plain, mut line_of, mut skipped) = (without_colours(self.text), self.line_counter(), Vec::new());
        for index in 0..=self.sources.len() {
            let has_text = |line: &str| characters(line).any(|c| !c.is_whitespace() && !"[](){},".contains(c));
            let lines = lines_before(&plain, &self.sources, index).filter(|(_, line)| has_text(line));
            skipped.extend(lines.map(|(at, _)| line_of(at)));
        }
        skipped
    }

    /// For each board that is a run of digits under a label that does not call it a board, the words of that label.
    pub(crate) fn unknown_labels(&self) -> Vec<Option<String>> {
        let (plain, mut start) = (without_colours(self.text), 0);
        let label_of = |copies: &[Source]| {
            let Source { at, end, notation } = copies[0];
            let before = plain.get(std::mem::replace(&mut start, end as usize)..at as usize)?;
            // A label that ends in a colon may have the line above to itself.
            let before = if before.trim_end().ends_with(':') { before.trim_end() } else { before };
            let line = before.rsplit(is_line_end).next().filter(|_| notation == Notation::Columns && at == end)?;
            let words = Vec::from_iter(line.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()));
            let subject = words.iter().rfind(|word| term(word) != Term::Link)?;
            let singular = subject.trim_end_matches(['s', 'S']);
            (!matches!(term(singular), Term::Board | Term::Queen)).then(|| words.join(" "))
        };
        Vec::from_iter(self.sources.chunks(self.copies()).map(label_of))
    }

    /// How many times each board was printed.
    pub(crate) fn copies(&self) -> usize {
        1 + usize::from(self.sources.len() > self.boards.len())
    }

    /// Returns a function from an offset to its line. It must be called with offsets in ascending order.
    fn line_counter(&self) -> impl FnMut(u32) -> u32 {
        let (mut passed, mut line) = (0, 1);
        move |at| {
            line += self.text.get(passed..at as usize).map_or(0, line_ends);
            passed = passed.max(at as usize);
            line
        }
    }
}

/// The whole lines, each with its offset, between the board with this index and the one before, or an end of the text.
pub(crate) fn lines_before<'a>(
    text: &'a str,
    sources: &[Source],
    index: usize,
) -> impl Iterator<Item = (u32, &'a str)> + use<'a> {
    let start = index.checked_sub(1).map_or(0, |before| sources[before].end as usize);
    let end = sources.get(index).map(|next| next.at as usize);
    let pieces = text.get(start..end.unwrap_or(text.len())).unwrap_or_default().split_inclusive(is_line_end);
    let placed = pieces.map(|line| (offset_of(line, text) as u32, line));
    placed.skip(index.min(1)).filter(move |(_, line)| end.is_none() || line.ends_with(is_line_end))
}
