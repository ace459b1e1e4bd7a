//! `nqueens verify`: counts a sample of shards again on another kernel, and small pieces of them by plain search.

use nqueens::cluster::{Sample, Summary};

use crate::commands::merge::ResultFiles;
use crate::outcome::{Answer, Result};
use crate::output::print_result;
use crate::progress::ThreadsFlag;

#[derive(clap::Args)]
pub struct Options {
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

fn percentage(text: &str) -> std::result::Result<f64, &'static str> {
    let share = text.strip_suffix('%').unwrap_or(text).parse().ok();
    share.filter(|&share| share > 0.0 && share <= 100.0).ok_or("give a number above 0 and at most 100, such as 0.5")
}

pub fn run(Options { files, share, pieces, seed, threads }: Options, json: bool) -> Result<Answer> {
    let run = files.read()?.into_run()?;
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
    Ok(summary.is_sound().into())
}
