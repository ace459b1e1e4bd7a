//! Writes a position in each style.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::wording::named;
use crate::board::position::Position;
use crate::board::square::{Square, write_file};
use crate::draw::svg;

/// A way to write a position. [`parse`](crate::parse) reads back all but `Svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// A line such as `.Q..` for each row, with `#` for a blocked square.
    Rows,
    /// A JSON matrix of 0 and 1, with a row on each line.
    Matrix,
    /// A JSON list of the column of each row, from 0, with -1 for a row with no queen.
    Columns,
    /// Squares such as `b6 d5`, then any blocked ones on a line that starts with `blocked:`. It does not show the size.
    Algebraic,
    /// The placement field of a FEN record.
    Fen,
    /// A line of 0 and 1 for each row, with `#` for a blocked square.
    Csv,
    /// A picture that needs no font or other file.
    Svg,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] =
        &[Self::Rows, Self::Matrix, Self::Columns, Self::Algebraic, Self::Fen, Self::Csv, Self::Svg];

    /// The name that `from_str` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Matrix => "matrix",
            Self::Columns => "columns",
            Self::Algebraic => "algebraic",
            Self::Fen => "fen",
            Self::Csv => "csv",
            Self::Svg => "svg",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        named("style", name, Self::ALL, Self::name)
    }
}

/// Writes the first of [`Style::Rows`], [`Style::Fen`] and [`Style::Algebraic`] that can show the position. `FromStr`
/// reads the first two back. The last, which a queen on a blocked square takes, does not show the size.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = [Style::Rows, Style::Fen, Style::Algebraic].into_iter().find_map(|style| self.format(style).ok());
        f.write_str(&text.expect("algebraic squares show any position"))
    }
}

impl Position {
    /// Writes the position, with no line end after the last line.
    ///
    /// Nothing is left out: a style that cannot show the position refuses it, and [`Style::Algebraic`] shows any. The
    /// styles that draw every square take a size of 4,096 at most.
    ///
    /// ```
    /// use nqueens::{Style, parse_one};
    /// let position = parse_one("[1, 3, 0, 2]", None)?;
    /// assert_eq!(position.format(Style::Rows)?, ".Q..\n...Q\nQ...\n..Q.");
    /// assert_eq!(position.format(Style::Algebraic)?, "b4 d3 a2 c1");
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn format(&self, style: Style) -> Result<String> {
        if matches!(style, Style::Rows | Style::Matrix | Style::Csv | Style::Svg) {
            self.size().at_most(limits::WRITTEN_SIZE, &format!("the style {style}"), "use the style columns")?;
        }
        if let Some(what) = self.lost_in(style) {
            return Err(Error::InvalidInput(format!("the style {style} cannot show {what}: use the style algebraic")));
        }
        Ok(match style {
            Style::Rows => self.grid(['.', 'Q'], "", "\n"),
            Style::Matrix => format!("[\n  [{}]\n]", self.grid(['0', '1'], ", ", "],\n  [")),
            Style::Csv => self.grid(['0', '1'], ",", "\n"),
            Style::Columns => self.columns(),
            Style::Algebraic => self.algebraic(),
            Style::Fen => self.fen(),
            Style::Svg => svg::of_position(self)?,
        })
    }

    /// What of the position a style would lose.
    fn lost_in(&self, style: Style) -> Option<String> {
        let (queens, blocked) = (self.queens(), self.blocked());
        match (style, blocked.first()) {
            (Style::Matrix | Style::Columns | Style::Fen, Some(square)) => Some(format!("that {square} is blocked")),
            (Style::Columns, None) => {
                let shared = queens.windows(2).find(|pair| pair[0].row == pair[1].row)?;
                Some(format!("several queens in row {}", shared[0].row))
            }
            (Style::Rows | Style::Csv, Some(_)) => match self.queens_on_blocked().next() {
                Some(queen) => Some(format!("that the queen on {queen} stands on a blocked square")),
                // With no other mark for an empty square beside it, `#` is read as that mark.
                None => (queens.len() + blocked.len() == self.size().as_usize().pow(2))
                    .then(|| "blocked squares on a board with no free square".into()),
            },
            _ => None,
        }
    }

    /// Writes an empty grid, and then puts the marks on it. Every mark takes one byte.
    fn grid(&self, [empty, queen]: [char; 2], between_cells: &str, between_rows: &str) -> String {
        let size = self.size().as_usize();
        let empty_row = vec![empty.to_string(); size].join(between_cells);
        let (row_step, column_step) = (empty_row.len() + between_rows.len(), 1 + between_cells.len());
        let mut text = vec![empty_row.as_str(); size].join(between_rows).into_bytes();
        for (squares, mark) in [(self.blocked(), '#'), (self.queens(), queen)] {
            for square in squares {
                text[square.row as usize * row_step + square.column as usize * column_step] = mark as u8;
            }
        }
        String::from_utf8(text).expect("the marks are ASCII")
    }

    /// The queens of each row, from the top.
    fn queens_by_row(&self) -> impl Iterator<Item = &[Square]> {
        let mut rest = self.queens();
        (0..self.size().get()).map(move |row| {
            let queens;
            (queens, rest) = rest.split_at(rest.iter().take_while(|queen| queen.row == row).count());
            queens
        })
    }

    fn columns(&self) -> String {
        let mut text = String::new();
        for queens in self.queens_by_row() {
            text += if text.is_empty() { "[" } else { ", " };
            match queens {
                [queen] => write_number(&mut text, queen.column),
                _ => text += "-1",
            }
        }
        text + "]"
    }

    fn algebraic(&self) -> String {
        let mut text = String::new();
        let write_squares = |text: &mut String, squares: &[Square]| {
            for square in squares {
                *text += if text.is_empty() { "" } else { " " };
                write_file(text, square.column);
                write_number(text, self.size().get() - square.row);
            }
        };
        write_squares(&mut text, self.queens());
        match (self.queens(), self.blocked()) {
            ([], []) => text += "queens: none",
            (_, []) => {}
            ([], _) => text += "blocked:",
            _ => text += "\nblocked:",
        }
        write_squares(&mut text, self.blocked());
        text
    }

    fn fen(&self) -> String {
        let mut text = String::new();
        let write_run = |text: &mut String, run: u32| {
            if run > 0 {
                write_number(text, run);
            }
        };
        for queens in self.queens_by_row() {
            text += if text.is_empty() { "" } else { "/" };
            let mut next = 0;
            for queen in queens {
                write_run(&mut text, queen.column - next);
                text.push('Q');
                next = queen.column + 1;
            }
            write_run(&mut text, self.size().get() - next);
        }
        // By itself, `1` is a matrix with a queen.
        if text == "1" { text + " w - - 0 1" } else { text }
    }
}

fn write_number(text: &mut String, number: u32) {
    write!(text, "{number}").expect("a string takes any text");
}
