//! `nqueens generate`.

use std::io::{self, Write};

use anyhow::Result;
use nqueens::{Generate, Job, Level, Size, Style};

use crate::board::size;
use crate::input::one_of;
use crate::output::{StyleFlag, check_drawn_boards, json_line, print, print_svg};

#[derive(clap::Args)]
#[command(mut_arg("style", |style| style.help("Print each puzzle in this style [default: rows]")))]
pub struct Options {
    /// The size of the board, which is 7 to 12 with --level and at most 32 without it
    #[arg(value_name = "SIZE", value_parser = size, allow_negative_numbers = true)]
    size: Size,
    /// Make a puzzle of this difficulty that needs no guessing
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Pick a different puzzle. A seed gives the same one on every machine
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
    /// Make this many puzzles, each with the next seed
    #[arg(long, value_name = "NUMBER", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    #[command(flatten)]
    style: StyleFlag,
}

pub fn run(Options { size, level, seed, count, style }: Options, json: bool) -> Result<bool> {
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
        return Ok(true);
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
    Ok(true)
}
