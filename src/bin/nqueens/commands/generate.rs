//! `nqueens generate`.

use std::io::{self, Write};

use nqueens::{Generate, Job, Level, Size, Style};

use crate::board::size;
use crate::input::one_of;
use crate::outcome::{Answer, Result};
use crate::output::{StyleFlag, check_drawn_boards, json_line, print, print_svg};

#[derive(clap::Args)]
#[command(mut_arg("style", |style| style.help("How to write a board [default: rows]")))]
pub struct Options {
    /// The size: from 7 to 12 with a level, and up to 32 without
    #[arg(value_name = "SIZE", value_parser = size, allow_negative_numbers = true)]
    size: Size,
    /// Make a puzzle that needs this level's reasoning, and no guess
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Choose among the puzzles. A seed gives the same one on every machine
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
    /// Make this many, from the seed and those after it
    #[arg(long, value_name = "NUMBER", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    #[command(flatten)]
    style: StyleFlag,
}

pub fn run(Options { size, level, seed, count, style }: Options, json: bool) -> Result<Answer> {
    let style = style.get(json, Style::Rows)?;
    let seeds = (0..count).map(|index| seed.wrapping_add(index));
    let make = |seed| {
        let job = level.map_or_else(|| Generate::new(size, seed), |level| Generate::with_level(size, seed, level));
        job.map(|mut job| job.finish())
    };
    if style == Some(Style::Svg) {
        check_drawn_boards(count, "--count")?;
        let puzzles = seeds.map(|seed| Ok((make(seed)?, format!("Puzzle {seed}"))));
        print_svg(&puzzles.collect::<Result<Vec<_>>>()?)?;
        return Ok(Answer::Yes);
    }
    print(|output| {
        for (index, seed) in seeds.enumerate() {
            let puzzle = make(seed).map_err(io::Error::other)?;
            if let Some(style) = style {
                let text = puzzle.format(style).map_err(io::Error::other)?;
                writeln!(output, "{}{text}", if index > 0 { "\n" } else { "" })?;
            } else {
                json_line(output, &puzzle)?;
            }
            output.flush()?;
        }
        Ok(())
    })?;
    Ok(Answer::Yes)
}
