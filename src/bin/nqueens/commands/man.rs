//! `nqueens man`.

use std::fs;
use std::path::PathBuf;

use clap::CommandFactory;

use crate::Arguments;
use crate::outcome::{Answer, Context, Result};

#[derive(clap::Args)]
pub struct Options {
    /// The folder in which to write nqueens.1 and a page for each command
    folder: PathBuf,
}

pub fn run(Options { folder }: Options) -> Result<Answer> {
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(Arguments::command(), &folder))
        .at(format_args!("cannot write to {}", folder.display()))?;
    Ok(Answer::Yes)
}
