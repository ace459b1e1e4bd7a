//! `nqueens merge` and `nqueens verify`, which read the results of shards.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nqueens::cluster::{Faults, Results, Sample, Summary, Total};

use crate::input::Source;
use crate::output::{note, print_count, print_result, warn};
use crate::progress::ThreadsFlag;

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
            results.read(&source.to_string(), &source.read()?).iter().for_each(warn);
        }
        Ok(results)
    }
}

/// The results and records in a folder. A large run has more of them than a command line can hold.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listed.with_context(|| format!("cannot read {}", folder.display()))?;
    files.retain(|file| file.extension().is_some_and(|ending| ending == "result" || ending == "record"));
    files.sort();
    ensure!(!files.is_empty(), "the folder {} has no file *.result: name the files instead", folder.display());
    Ok(files)
}

/// Adds the flag that a shard needs if it is to be counted again.
fn with_way_out(mut faults: Faults) -> Faults {
    if let Some(scheme) = faults.scheme {
        faults.listed.push(format!("to count a shard of this run again, give --scheme {scheme}"));
    }
    faults
}

pub fn merge(files: ResultFiles, json: bool) -> Result<bool> {
    let run = files.read()?.into_whole_run().map_err(with_way_out)?;
    let outliers = run.outliers();
    outliers.iter().take(MOST_OUTLIERS_SHOWN).for_each(warn);
    if outliers.len() > MOST_OUTLIERS_SHOWN {
        warn(format_args!("{} more shards are far out of line", outliers.len() - MOST_OUTLIERS_SHOWN));
    }
    if !outliers.is_empty() {
        note("To count those shards again, run `nqueens verify` on the same files.");
    }
    let Total { count, contradiction, .. } = run.total()?;
    print_count(json, run.board(), run.plan().position(), count)?;
    if let Some(contradiction) = &contradiction {
        warn(format_args!("{contradiction}. To find the wrong shard, run `nqueens verify --share 100`"));
    }
    Ok(contradiction.is_none())
}

#[derive(clap::Args)]
pub struct VerifyOptions {
    #[command(flatten)]
    files: ResultFiles,
    /// Count this percentage of the given shards again, rounded up to a whole shard
    #[arg(long, value_name = "PERCENT", default_value = "1", value_parser = percentage)]
    share: f64,
    /// Also check this many small pieces of each of those shards by plain backtracking
    #[arg(long, value_name = "NUMBER", default_value_t = 8)]
    pieces: u16,
    /// Pick a different sample. A seed gives the same sample on every machine
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadsFlag,
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let share = text.strip_suffix('%').unwrap_or(text).parse().ok();
    share.filter(|&share| share > 0.0 && share <= 100.0).ok_or("give a number above 0 and at most 100, such as 0.5")
}

pub fn verify(VerifyOptions { files, share, pieces, seed, threads }: VerifyOptions, json: bool) -> Result<bool> {
    let run = files.read()?.into_run().map_err(with_way_out)?;
    let mut recounts = Vec::new();
    for recount in run.verify(Sample { percent: share, pieces, seed }, |query| threads.run(query)) {
        print_result(json, &recount, &recount)?;
        recounts.push(recount);
    }
    let summary = Summary::new(&run, &recounts, seed);
    let verdict = match summary.disagreeing.as_slice() {
        [] if summary.is_sound() => "No fault was found.".into(),
        [] => "The wrong shard is not in this sample. Try a larger --share.".into(),
        shards => format!("Shards that disagree: {}", Vec::from_iter(shards.iter().map(u32::to_string)).join(",")),
    };
    print_result(json, &summary, format_args!("{summary}\n{verdict}"))?;
    Ok(summary.is_sound())
}
