//! `nqueens list`.

use std::io::{self, Write};

use anyhow::Result;
use nqueens::{Query, Solution, Solutions, Style};

use crate::board::{BoardFlags, size_if_empty};
use crate::output::{
    MOST_DRAWN_BOARDS, NO_SOLUTION, Output, StyleFlag, check_drawn_boards, note_any_clash, print, print_svg,
};
use crate::progress::ThreadsFlag;

/// With more free rows, solutions may come too slowly to wait in a buffer.
const MOST_FREE_ROWS_BUFFERED: u32 = 16;
/// On such a board the first 1,000 solutions are flushed one by one, and later ones each time their number grows by 1/1000.
const FLUSHED_ONE_BY_ONE: u64 = 1000;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Leave out each solution that is a rotation or a reflection of an earlier one
    #[arg(long)]
    unique: bool,
    /// Skip this many solutions at the start
    #[arg(long, value_name = "NUMBER")]
    start: Option<u128>,
    /// Stop after this many solutions
    #[arg(long, value_name = "NUMBER", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(options: Options, json: bool) -> Result<bool> {
    let style = options.style.get(json, Style::Columns)?;
    let position = options.board.read()?;
    let start = options.start.unwrap_or(0);
    let solutions = match options.unique {
        true => Solutions::unique(size_if_empty(&position, "--unique")?)?.starting_at(start),
        false => options.threads.run(Query::solutions_from(&position, start)?),
    };
    let mut solutions = solutions.with_threads(options.threads.get());
    if style == Some(Style::Svg) {
        let wanted = options.limit.unwrap_or(u64::MAX).min(MOST_DRAWN_BOARDS + 1);
        let captioned = |(solution, index): (Solution, u128)| (solution.to_position(), format!("Index {index}"));
        let boards = Vec::from_iter(solutions.take(wanted as usize).zip(start..).map(captioned));
        check_drawn_boards(boards.len() as u64, "--limit")?;
        print_svg(&boards)?;
        note_any_clash(&position, NO_SOLUTION);
        return Ok(!boards.is_empty());
    }
    let mut lines = match style {
        None => Some(ColumnLists::new(",")),
        Some(Style::Columns) => Some(ColumnLists::new(", ")),
        Some(_) => None,
    };
    let style = style.unwrap_or(Style::Columns);
    // An empty line separates boards that take several lines.
    let is_tall = matches!(style, Style::Rows | Style::Matrix | Style::Csv);
    let is_slow = position.free_rows() > MOST_FREE_ROWS_BUFFERED;
    let (mut listed, mut flushed) = (0, 0);
    print(|output| {
        while listed < options.limit.unwrap_or(u64::MAX) {
            if let Some(lines) = &mut lines {
                let Some(columns) = solutions.next_columns() else { break };
                lines.add(output, columns)?;
            } else {
                let Some(solution) = solutions.next() else { break };
                if listed > 0 && is_tall {
                    writeln!(output)?;
                }
                writeln!(output, "{}", solution.to_position().format(style).map_err(io::Error::other)?)?;
            }
            listed += 1;
            if is_slow && listed > flushed + flushed / FLUSHED_ONE_BY_ONE {
                lines.iter_mut().try_for_each(|lines| lines.write(output))?;
                output.flush()?;
                flushed = listed;
            }
        }
        lines.iter_mut().try_for_each(|lines| lines.write(output))
    })?;
    note_any_clash(&position, NO_SOLUTION);
    Ok(listed > 0)
}

/// Writes lists of columns from a table of digits, as solutions are found faster than `write!` can format them.
struct ColumnLists {
    /// For each column, its digits and the separator, and how many bytes those are.
    digits: [([u8; 4], u8); 256],
    separator_length: usize,
    text: Vec<u8>,
    length: usize,
}

impl ColumnLists {
    const FULL: usize = 1 << 16;
    const LONGEST_LINE: usize = 4 * 64 + 4;

    fn new(separator: &str) -> Self {
        let digits = std::array::from_fn(|column| {
            let text = format!("{column}{separator}");
            (std::array::from_fn(|place| text.as_bytes().get(place).copied().unwrap_or(0)), text.len() as u8)
        });
        Self { digits, separator_length: separator.len(), text: vec![0; Self::FULL + Self::LONGEST_LINE], length: 0 }
    }

    fn add(&mut self, output: &mut Output, columns: &[u8]) -> io::Result<()> {
        // No line of a board of size 64 is as long as 256 bytes.
        let (line, mut end) = (&mut self.text[self.length..][..Self::LONGEST_LINE], 1_u8);
        line[0] = b'[';
        for &column in columns {
            let (bytes, length) = self.digits[usize::from(column)];
            line[end.into()..][..4].copy_from_slice(&bytes);
            end += length;
        }
        let end = usize::from(end) - self.separator_length;
        line[end..][..2].copy_from_slice(b"]\n");
        self.length += end + 2;
        if self.length < Self::FULL { Ok(()) } else { self.write(output) }
    }

    fn write(&mut self, output: &mut Output) -> io::Result<()> {
        output.write_all(&self.text[..std::mem::take(&mut self.length)])
    }
}
