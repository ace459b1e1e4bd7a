//! The marks of a class as CSV.

use std::io;

use csv::Writer;
use nqueens::Assessment;

use crate::output::Output;

const HEADINGS: [&str; 8] = ["file", "verdict", "expected", "answered", "invalid", "repeated", "missing", "feedback"];

pub enum Row<'a> {
    Marked(&'a Assessment),
    Unreadable,
}

pub struct Sheet<'a>(Writer<&'a mut Output>);

impl<'a> Sheet<'a> {
    pub fn new(output: &'a mut Output) -> io::Result<Self> {
        let mut sheet = Self(Writer::from_writer(output));
        sheet.write(&HEADINGS.map(String::from))?;
        Ok(sheet)
    }

    pub fn add(&mut self, file: &str, row: Row, feedback: &str) -> io::Result<()> {
        let (verdict, numbers) = match row {
            Row::Unreadable => ("unreadable", Default::default()),
            Row::Marked(marks) => {
                let (invalid, repeated) = (marks.invalid.len() as u128, marks.duplicates.len() as u128);
                let numbers = [marks.expected, marks.answered, invalid, repeated, marks.missing];
                (if marks.correct { "correct" } else { "wrong" }, numbers.map(|number| number.to_string()))
            }
        };
        self.write(&[&[inert(file), verdict.into()], numbers.as_slice(), &[inert(feedback)]].concat())
    }

    /// A row shows as soon as it is marked.
    fn write(&mut self, cells: &[String]) -> io::Result<()> {
        self.0.write_record(cells)?;
        self.0.flush()
    }
}

/// Text that a spreadsheet shows as it is. An apostrophe goes before what it would take for a formula: at the start, and
/// after a semicolon, where some locales begin a new cell. One also goes before what it would take for a number.
fn inert(text: &str) -> String {
    let plain = text.replace(char::is_control, " ");
    let guarded = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    if plain.starts_with(|first: char| first.is_ascii_digit())
        && !plain.contains(|it: char| it.is_alphabetic() || it == ';')
    {
        return format!("'{plain}");
    }
    Vec::from_iter(plain.split(';').map(guarded)).join(";")
}
