//! `nqueens completions` and `nqueens man`.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Arguments;
use crate::output::print;

pub fn print_completions(shell: Shell) -> Result<()> {
    // `generate` panics if it cannot write, so it is not given standard output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "nqueens", &mut script);
    print(|output| output.write_all(&script))
}

pub fn write_man_pages(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Arguments::command(), folder))
        .with_context(|| format!("cannot write to {}", folder.display()))
}
