//! The pieces that a line or a list is made of.

use crate::text::read::cell::{Cell, Marks, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One cell: a mark, a number, or a word such as `true`.
    Cell,
    /// Two or more digits: one number, or a cell for each digit.
    Digits,
    /// Two or more marks with nothing between them, as in `.Q..`.
    Run,
    /// An algebraic square.
    Square,
    /// The placement field of a FEN record.
    Fen,
    /// What ends a label: `:`, `=` or an arrow.
    Colon,
    /// Part of a line across the page, as in `+---+`.
    Rule,
    /// A value that no board holds, such as `0.5`, `-7` or `NaN`.
    BadValue,
    /// A row with a foreign character in it, or a sign that something was left out.
    DamagedRow,
    Word(Term),
}

/// The meaning of a word such as "row" or "solution". `word.rs` lists the words, and any other is `Other`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Term {
    Row,
    Column,
    Queen,
    Queens,
    Blocked,
    Board,
    Size,
    Total,
    Serial,
    Link,
    Other,
}

/// What separates a token from the one before it. A later variant separates more strongly: `0,1 1,3` is two pairs.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    /// A comma with no space after it, or a sign within a word.
    Tight,
    #[default]
    Space,
    /// The end of one string and the start of the next, or a tab.
    Field,
    Comma,
    Semicolon,
    Bar,
    /// `\n` within a string.
    Escape,
    /// The end of a string that has such line ends.
    Paragraph,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub at: u32,
    /// For `Cell` and `Digits`, the one cell that the token stands for. For a negative number, its magnitude.
    pub cell: Cell,
    /// For `Cell`, `Digits` and `Run`, the marks in the token.
    pub marks: Marks,
    pub kind: Kind,
    pub gap: Gap,
}

impl Token<'_> {
    /// A token that has no place in the text yet.
    pub const fn new(kind: Kind) -> Self {
        Self { text: "", at: 0, cell: Cell::BLANK, marks: Marks::empty(), kind, gap: Gap::Space }
    }

    pub const fn cell(cell: Cell) -> Self {
        Self { cell, marks: cell.marks(), ..Self::new(Kind::Cell) }
    }

    pub fn number(value: u64, at: u32) -> Self {
        Self { at, ..Self::cell(Cell::number(value)) }
    }

    pub fn is(&self, term: Term) -> bool {
        self.kind == Kind::Word(term)
    }

    /// Whether the token is one cell, with one of these marks.
    pub fn is_mark(&self, marks: Marks) -> bool {
        self.kind != Kind::Run && self.marks.intersects(marks)
    }

    pub fn is_blank(&self) -> bool {
        self.marks == Marks::BLANK
    }

    pub fn is_colon(&self) -> bool {
        self.kind == Kind::Colon
    }

    pub fn is_whole(&self) -> bool {
        self.is_mark(Marks::WHOLE)
    }

    /// Whether the token is one or more cells.
    pub fn is_cells(&self) -> bool {
        self.marks.intersects(!Marks::LETTER)
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Word(_)) || self.marks == Marks::LETTER
    }

    /// Whether the token could be part of a line across the page.
    pub fn is_rule_part(&self) -> bool {
        matches!(self.kind, Kind::Rule | Kind::Colon) || self.is_cells() && Marks::RULE.contains(self.marks)
    }

    /// Whether the token is a row with a queen in it, such as `.Q..`.
    pub fn is_row(&self) -> bool {
        self.kind == Kind::Run && self.marks.contains(Marks::QUEEN)
    }
}

/// The tokens between the blank ones at either end.
pub(crate) fn unpadded<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    trim(tokens, Token::is_blank)
}

pub(crate) fn count(tokens: &[Token], test: fn(&Token) -> bool) -> usize {
    tokens.iter().filter(|token| test(token)).count()
}
