//! Standard output and standard error. `println!` would panic on a closed pipe or a full disk.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use indicatif::MultiProgress;
use nqueens::cluster::CountedBoard;
use nqueens::{Position, Style, gallery_svg};
use serde::Serialize;

use crate::input::one_of;

pub type Output = BufWriter<StdoutLock<'static>>;

/// Writes results. A reader that has seen enough, as `head` does, ends the writing and is no failure.
pub fn print(write: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut output).and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        // `write` passes on a refusal by the library as `io::Error::other`.
        Err(error) if error.kind() == ErrorKind::Other => Err(error.into()),
        result => result.context("cannot write to standard output"),
    }
}

/// Prints one result: `value` as a line of JSON if `json` is set, and otherwise `text`.
pub fn print_result(json: bool, value: &impl Serialize, text: impl Display) -> Result<()> {
    print(|output| if json { json_line(output, value) } else { writeln!(output, "{text}") })
}

/// Prints the number of solutions. In JSON it is a string, since it can pass 2⁵³.
pub fn print_count(json: bool, board: &CountedBoard, position: &Position, count: u128) -> Result<()> {
    #[derive(Serialize)]
    struct Total<'a> {
        board: &'a CountedBoard,
        count: String,
    }
    print_result(json, &Total { board, count: count.to_string() }, count)?;
    note_any_clash(position, COUNT_IS_ZERO);
    Ok(())
}

/// The most boards in one SVG. A picture starts with its height, so they are all held until the last is known.
pub const MOST_DRAWN_BOARDS: u64 = 1000;

/// Refuses more boards than one SVG takes. `flag` is the one that sets their number.
pub fn check_drawn_boards(number: u64, flag: &str) -> Result<()> {
    let most = MOST_DRAWN_BOARDS;
    ensure!(number <= most, "one SVG picture can hold at most {most} boards: ask for fewer with {flag}");
    Ok(())
}

/// Prints boards as one SVG. Several have their captions, and none gives no output.
pub fn print_svg(boards: &[(Position, String)]) -> Result<()> {
    let svg = match boards {
        [] => return Ok(()),
        [(position, _)] => position.format(Style::Svg)?,
        _ => gallery_svg(boards)?,
    };
    print(|output| writeln!(output, "{svg}"))
}

/// Writes a value as one line of JSON.
pub fn json_line(output: &mut Output, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    output.write_all(b"\n")
}

/// A name from outside, with nothing that a terminal would obey: an escape character becomes `\u{1b}`.
pub fn printable(name: &str) -> String {
    let shown = |it: char| if it.is_control() { it.escape_default().to_string() } else { it.to_string() };
    name.chars().map(shown).collect()
}

/// Holds the progress bar while there is one. indicatif draws it only on a terminal.
pub static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Writes a line to standard error, above any progress bar, if that can be done.
pub fn note(message: impl Display) {
    let _ = BARS.suspend(|| writeln!(io::stderr(), "{message}"));
}

pub fn warn(message: impl Display) {
    note(format_args!("warning: {message:#}"));
}

/// If the given queens clash, writes `lead` and the clash to standard error. It returns whether they do.
pub fn note_any_clash(position: &Position, lead: &str) -> bool {
    if position.has_conflict() {
        note(format_args!("{lead} {}", position.validate()));
    }
    position.has_conflict()
}

pub const NO_SOLUTION: &str = "There is no solution.";
pub const COUNT_IS_ZERO: &str = "The count is 0 because the given queens clash.";

/// Refuses a flag that chooses the output if `--json` is given too. clap cannot tell where that precedes the subcommand.
pub fn check_one_format(has_both: bool, flag: &str) -> Result<()> {
    ensure!(!has_both, "{flag} and --json cannot be used together: leave one of them out");
    Ok(())
}

#[derive(clap::Args)]
pub struct StyleFlag {
    /// Print each board in this style [default: columns]
    #[arg(long, value_parser = one_of(Style::ALL, Style::name))]
    style: Option<Style>,
}

impl StyleFlag {
    /// The style to write boards in, or `None` for JSON.
    pub fn get(&self, json: bool, default: Style) -> Result<Option<Style>> {
        check_one_format(json && self.style.is_some(), "--style")?;
        Ok((!json).then(|| self.style.unwrap_or(default)))
    }
}
