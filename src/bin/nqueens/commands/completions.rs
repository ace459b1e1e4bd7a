//! `nqueens completions`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Arguments;
use crate::outcome::{Answer, Result};
use crate::output::print;

#[derive(clap::Args)]
pub struct Options {
    /// The shell that you use
    shell: Shell,
}

pub fn run(options: Options) -> Result<Answer> {
    // `generate` panics if it cannot write, so it is not given standard output.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut Arguments::command(), "nqueens", &mut script);
    print(|output| output.write_all(&script))?;
    Ok(Answer::Yes)
}
