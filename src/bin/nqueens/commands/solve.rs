//! `nqueens solve`.

use std::hash::{BuildHasher, RandomState};

use nqueens::{Job, Query, Solve};

use crate::answer::Answer;
use crate::board::BoardFlags;
use crate::failure::Result;
use crate::notation::{Notation, StyleFlag};
use crate::output::{json_line, note, print};
use crate::threads::ThreadsFlag;

#[derive(clap::Args)]
#[command(mut_arg("threads", |threads| threads.requires("uniform")))]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Choose among the solutions. A seed gives the same one on every machine
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// Make each solution equally likely, by counting them. With no seed, each run draws its own
    #[arg(long)]
    uniform: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    style: StyleFlag,
}

pub fn run(options: Options, json: bool) -> Result<Answer> {
    let notation = Notation::new(options.style, json)?;
    let position = options.board.read()?;
    let solution = if options.uniform {
        let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        options.threads.answer(Query::sample(&position, seed)?)
    } else {
        Solve::new(&position, options.seed)?.finish()
    };
    match &solution {
        Some(solution) => print(|output| notation.write(output, solution))?,
        None if json => print(|output| json_line(output, &solution))?,
        None if position.has_conflict() => note(format_args!("There is no solution. {}", position.validate())),
        None => note("There is no solution."),
    }
    Ok(solution.is_some().into())
}
