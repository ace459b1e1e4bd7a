//! `nqueens deduce`.

use std::io::Write;

use nqueens::{Action, Deductions};

use crate::answer::Answer;
use crate::board::BoardFlags;
use crate::failure::Result;
use crate::output::{json_line, note, print};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
}

pub fn run(options: Options, json: bool) -> Result<Answer> {
    let position = options.board.read()?;
    let deductions: Vec<_> = Deductions::new(&position)?.collect();
    print(|output| {
        deductions.iter().try_for_each(|deduction| match json {
            true => json_line(output, deduction),
            false => writeln!(output, "{}", deduction.message),
        })
    })?;
    let placed = deductions.iter().filter(|deduction| deduction.action == Action::Place).count();
    if position.has_conflict() {
        note(format_args!("There is no solution. {}", position.validate()));
    } else if placed < position.free_rows() as usize {
        note("No rule leads further: the position has no solution, has several, or needs a guess.");
    } else {
        return Ok(Answer::Yes);
    }
    Ok(Answer::No)
}
