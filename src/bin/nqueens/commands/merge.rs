//! `nqueens merge`: adds up shard results, and checks the total as far as that can be done without counting.

use std::fs;
use std::path::{Path, PathBuf};

use nqueens::cluster::{Faults, Results, Total};

use crate::input::Source;
use crate::outcome::{Answer, Context, Failure, Result};
use crate::output::{COUNT_IS_ZERO, note, note_any_clash, print_count};

const MOST_OUTLIERS_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct ResultFiles {
    /// The files that hold what `count --shard` printed, or a folder of *.result and *.record files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl ResultFiles {
    pub fn read(self) -> Result<Results> {
        let mut sources = Vec::new();
        if self.files.is_empty() {
            sources.push(Source::named_or_piped(None, "the files that hold the results of the shards")?);
        }
        for path in self.files {
            match path.is_dir() {
                true => sources.extend(files_in(&path)?.into_iter().map(Source::File)),
                false => sources.push(Source::named(path)),
            }
        }
        let mut results = Results::default();
        for source in &sources {
            for warning in results.read(&source.to_string(), &source.read()?) {
                note(format_args!("warning: {warning}"));
            }
        }
        Ok(results)
    }
}

/// The results and records in a folder. A large run has more of them than a command line can hold.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listed.at(format_args!("cannot read {}", folder.display()))?;
    files.retain(|file| file.extension().is_some_and(|ending| ending == "result" || ending == "record"));
    files.sort();
    match files.is_empty() {
        true => Err(Failure(format!(
            "the folder {} has no file *.result: give the names of the files instead",
            folder.display()
        ))),
        false => Ok(files),
    }
}

impl From<Faults> for Failure {
    fn from(mut faults: Faults) -> Self {
        faults
            .listed
            .extend(faults.scheme.map(|scheme| format!("to count a shard of this run again, give --scheme {scheme}")));
        Self(faults.to_string())
    }
}

pub fn run(files: ResultFiles, json: bool) -> Result<Answer> {
    let run = files.read()?.into_whole_run()?;
    let outliers = run.outliers();
    for outlier in outliers.iter().take(MOST_OUTLIERS_SHOWN) {
        note(format_args!("warning: {outlier}"));
    }
    if outliers.len() > MOST_OUTLIERS_SHOWN {
        note(format_args!("warning: {} more shards are far out of line", outliers.len() - MOST_OUTLIERS_SHOWN));
    }
    if !outliers.is_empty() {
        note("To count those shards again, run `nqueens verify` on the same files.");
    }
    let Total { count, contradiction, .. } = run.total()?;
    print_count(json, run.board(), count)?;
    note_any_clash(run.plan().position(), COUNT_IS_ZERO);
    if let Some(contradiction) = &contradiction {
        note(format_args!("warning: {contradiction}. To find the wrong shard, run `nqueens verify --share 100`"));
    }
    Ok(contradiction.is_none().into())
}
