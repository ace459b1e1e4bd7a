//! `nqueens solve`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::Result;
use nqueens::{Job, Query, Solve, Style};

use crate::board::BoardFlags;
use crate::output::{NO_SOLUTION, StyleFlag, json_line, note, note_any_clash, print};
use crate::progress::ThreadsFlag;

#[derive(clap::Args)]
#[command(mut_arg("threads", |threads| threads.requires("uniform")))]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Pick a different solution. A seed gives the same one on every machine
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// Pick a solution at random, with each one equally likely. This takes about as long as counting them
    #[arg(long)]
    uniform: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    style: StyleFlag,
}

pub fn run(options: Options, json: bool) -> Result<bool> {
    let style = options.style.get(json, Style::Columns)?;
    let position = options.board.read()?;
    let solution = if options.uniform {
        let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        options.threads.run(Query::sample(&position, seed)?)
    } else {
        Solve::new(&position, options.seed)?.finish()
    };
    match (&solution, style) {
        (_, None) => print(|output| json_line(output, &solution))?,
        (Some(solution), Some(style)) => {
            let text = solution.to_position().format(style)?;
            print(|output| writeln!(output, "{text}"))?;
        }
        (None, _) if note_any_clash(&position, NO_SOLUTION) => {}
        (None, _) => note(NO_SOLUTION),
    }
    Ok(solution.is_some())
}
