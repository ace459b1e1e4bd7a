//! `nqueens generate`.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use nqueens::{Generate, Job, Level, Size, Style};

use crate::answer::Answer;
use crate::board::size;
use crate::failure::{Failure, Result};
use crate::notation::styles;
use crate::output::{json_line, print};

#[derive(clap::Args)]
pub struct Options {
    /// The size: from 7 to 12 with a level, and up to 32 without
    #[arg(value_name = "SIZE", value_parser = size, allow_negative_numbers = true)]
    size: Size,
    /// Make a puzzle that needs this level's reasoning, and no guess
    #[arg(long, value_parser = levels())]
    level: Option<Level>,
    /// Choose among the puzzles. A seed gives the same one on every machine
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
    /// Make this many, from the seed and those after it
    #[arg(long, value_name = "NUMBER", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// How to write a board [default: rows]
    #[arg(long, value_parser = styles())]
    style: Option<Style>,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name())).try_map(|name| name.parse::<Level>())
}

pub fn run(Options { size, level, seed, count, style }: Options, json: bool) -> Result<Answer> {
    if json && style.is_some() {
        return Err(Failure("--style and --json each choose the output: give one of them".into()));
    }
    print(|output| {
        for index in 0..count {
            let seed = seed.wrapping_add(index);
            let job = level.map_or_else(|| Generate::new(size, seed), |level| Generate::with_level(size, seed, level));
            let puzzle = job.map_err(io::Error::other)?.finish();
            if json {
                json_line(output, &puzzle)?;
            } else {
                let text = puzzle.format(style.unwrap_or(Style::Rows)).map_err(io::Error::other)?;
                writeln!(output, "{}{text}", if index > 0 { "\n" } else { "" })?;
            }
            output.flush()?;
        }
        Ok(())
    })?;
    Ok(Answer::Yes)
}
