//! `nqueens deduce`.

use std::io::Write;

use anyhow::Result;
use nqueens::{Action, Deductions};

use crate::board::BoardFlags;
use crate::output::{NO_SOLUTION, json_line, note, note_any_clash, print};

pub fn run(board: BoardFlags, json: bool) -> Result<bool> {
    let position = board.read()?;
    let deductions: Vec<_> = Deductions::new(&position)?.collect();
    print(|output| {
        deductions.iter().try_for_each(|deduction| match json {
            true => json_line(output, deduction),
            false => writeln!(output, "{}", deduction.message),
        })
    })?;
    let placed = deductions.iter().filter(|deduction| deduction.action == Action::Place).count();
    if note_any_clash(&position, NO_SOLUTION) {
        return Ok(false);
    }
    let is_finished = placed >= position.free_rows() as usize;
    if !is_finished {
        note("No rule leads further. The board has no solution, has several, or needs a guess.");
    }
    Ok(is_finished)
}
