//! Rows of cells, and how each was written.

use crate::text::cell::{Cell, Marks, trim};
use crate::text::read::token::Gap;

/// How a row was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Cells,
    /// Cells in parentheses.
    Tuple,
    /// A number alone on its line, with a cell for each digit.
    Digits,
    /// One mark over and over: a rule, or a row with no queen.
    Rule,
    /// A row and a column, which the text names as such.
    Pair,
    /// A rank and a file, from 1.
    Algebraic,
}

/// The brackets that enclose a row, if any.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Enclosure {
    #[default]
    Bare,
    Brackets,
    /// It is one item of a list.
    Nested,
}

#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// Where its first and last tokens stand.
    pub at: u32,
    pub last_at: u32,
    /// The offset at which a refusal points: that of its greatest number, or of a mark among its numbers.
    pub greatest_at: u32,
    pub start: u32,
    pub end: u32,
    pub marks: Marks,
    /// The line ends since the row before: 1 for the next line, and more across empty lines and rules.
    pub distance: u8,
    pub form: Form,
    pub enclosure: Enclosure,
    /// What separates its last two cells.
    pub gap: Gap,
}

impl Row {
    pub fn cells<'a>(&self, all: &'a [Cell]) -> &'a [Cell] {
        &all[self.start as usize..self.end as usize]
    }

    pub fn width(&self) -> u32 {
        self.end - self.start
    }

    /// Whether the row holds a mark that only a grid has.
    pub fn is_drawn(&self) -> bool {
        self.form != Form::Rule && !Marks::IN_LIST.contains(self.marks)
    }
}

/// Some of the rows of a block.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub rows: &'a [Row],
    pub cells: &'a [Cell],
}

impl<'a> Rows<'a> {
    /// The rows that are not rules.
    pub fn without_rules(self) -> impl Iterator<Item = &'a Row> + Clone {
        self.rows.iter().filter(|row| row.form != Form::Rule)
    }

    /// The number of blanks at the start of a row.
    pub fn indent(self, row: &Row) -> usize {
        row.cells(self.cells).iter().take_while(|cell| cell.is(Marks::BLANK)).count()
    }

    /// The cells of a row, without the blanks at its ends.
    pub fn filled(self, row: &Row) -> &'a [Cell] {
        trim(row.cells(self.cells), |cell| cell.is(Marks::BLANK))
    }
}
