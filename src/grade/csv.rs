//! Writes CSV that a spreadsheet shows as it was written.
//!
//! ```
//! use nqueens::csv::{Cell, heading, row};
//! let sheet = heading(&["file", "marks"]) + &row(&[Cell::Text("MAR1"), Cell::Number(7)]);
//! assert_eq!(sheet, "\u{feff}file,marks\n'MAR1,7\n");
//! ```

const MONTHS: &str = "january february march april may june july august september october november december";
/// The other letters that a number, a date or a time may have: `1e5`, `3 PM`, `2026-01-01T10:00Z`.
const IN_VALUES: [&str; 7] = ["e", "a", "p", "am", "pm", "t", "z"];

/// One cell of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    /// Text from anyone. It gets an apostrophe before whatever a spreadsheet would take for a formula or a value, and a
    /// space for each control character.
    Text(&'a str),
    /// A whole number.
    Number(u128),
    /// Nothing.
    Empty,
}

/// The first line. It starts with a byte-order mark, without which Excel misreads names that are not ASCII.
pub fn heading(names: &[&str]) -> String {
    format!("\u{feff}{}", row(&Vec::from_iter(names.iter().copied().map(Cell::Text))))
}

/// One line, with its line end.
pub fn row(cells: &[Cell]) -> String {
    let written = cells.iter().map(|cell| match cell {
        Cell::Text(text) => quoted(guarded(text)),
        Cell::Number(number) => number.to_string(),
        Cell::Empty => String::new(),
    });
    Vec::from_iter(written).join(",") + "\n"
}

fn quoted(text: String) -> String {
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// Guards the start of a text, and what follows each semicolon, where some locales begin a new cell.
fn guarded(text: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula || is_value(piece.trim()) { "'" } else { "" })
    };
    Vec::from_iter(text.replace(char::is_control, " ").split(';').map(guard)).join(";")
}

/// Whether a spreadsheet may turn a text into a truth value, an error, a number or a date: `TRUE`, `#N/A`, `1e5`, `MAR1`.
fn is_value(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_month = |word: &str| word.len() > 2 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let mut words = text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    matches!(text.as_str(), "true" | "false")
        || text.starts_with('#')
        || text.contains(|it: char| it.is_ascii_digit())
            && words.all(|word| IN_VALUES.contains(&word) || is_month(word))
}
