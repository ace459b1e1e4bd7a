//! `nqueens count`.

use std::io::Write;
use std::path::PathBuf;

use nqueens::{Classes, Plan, Position, Query, Tally};
use serde_json::json;

use crate::answer::Answer;
use crate::board::BoardFlags;
use crate::checkpoint_file::CheckpointFile;
use crate::failure::{Context, Failure, Result};
use crate::output::{json_line, print};
use crate::progress::Bar;
use crate::record::Recorder;
use crate::shard::{Shard, ShardResult};
use crate::subject::Subject;
use crate::threads::ThreadsFlag;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Count solutions that differ only by a rotation or a reflection as one
    #[arg(long)]
    unique: bool,
    /// Count those classes by their number of members: 1, 2, 4 or 8
    #[arg(long, conflicts_with_all = ["unique", "checkpoint", "shard", "scheme"])]
    classes: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Save progress in FILE, and go on from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Count part I of K (from 1), and print a line of JSON for `merge`
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Append the shard's release, kernel and time to FILE as a line of JSON; - is standard error
    #[arg(long, value_name = "FILE", requires = "shard")]
    record: Option<PathBuf>,
    /// Cut the count into the units of this scheme, as older shards name it [default: the checkpoint's, or the fastest]
    #[arg(long, value_name = "NAME")]
    scheme: Option<String>,
}

pub fn run(options: Options, json: bool) -> Result<Answer> {
    let position = options.board.read()?;
    if options.classes {
        return count_classes(&position, &options.threads, json);
    }
    let board = Subject::new(&position, options.unique);
    let plan = board.plan()?;
    let mut file = options.checkpoint.map(CheckpointFile::open).transpose()?;
    let plan = match (&options.scheme, file.as_ref().and_then(CheckpointFile::stored)) {
        (Some(scheme), _) => plan.in_scheme(scheme).at("--scheme")?,
        (None, Some(stored)) => plan.resuming(stored),
        (None, None) => plan,
    };
    let mut tally = options.shard.map_or_else(|| Tally::new(&plan), |shard| shard.tally(&plan));
    if let Some(file) = &mut file {
        tally = file.resume(tally)?;
    }
    let recorder = options.record.map(|path| Recorder::start(path, &tally, options.threads.get())).transpose()?;
    let sum = sum_units(&plan, tally, &options.threads, file);
    match options.shard {
        Some(shard) => {
            let result = ShardResult { board, scheme: plan.scheme().into(), shard, sum };
            if let Some(recorder) = recorder {
                recorder.finish(&result, &plan);
            }
            print(|output| writeln!(output, "{result}"))?;
        }
        None => board.print_count(plan.solutions(sum), json)?,
    }
    Ok(Answer::Yes)
}

/// Counts with a progress bar, and with a checkpoint if there is a file for one.
fn sum_units(plan: &Plan, tally: Tally, threads: &ThreadsFlag, mut file: Option<CheckpointFile>) -> u128 {
    let bar = Bar::new();
    let tally = Query::count(plan, tally).finish_on(threads.get(), |progress, so_far| {
        bar.show(progress);
        if let Some(file) = &mut file {
            file.keep_up(so_far, &bar);
        }
    });
    // The finished checkpoint stays, so the answer survives an output that cannot be written.
    if let Some(file) = &mut file {
        file.save_or_warn(&tally, &bar);
    }
    tally.sum()
}

fn count_classes(position: &Position, threads: &ThreadsFlag, json: bool) -> Result<Answer> {
    if !position.is_empty() {
        return Err(Failure("--classes needs an empty board, as a rotation moves queens and blocked squares".into()));
    }
    let Classes { of_one, of_two, of_four, of_eight } = threads.answer(Query::classes(position.size())?);
    let [one, two, four, eight] = [of_one, of_two, of_four, of_eight].map(|classes| classes.to_string());
    print(|output| match json {
        true => json_line(output, &json!({ "1": one, "2": two, "4": four, "8": eight })),
        false => writeln!(output, "members,classes\n1,{one}\n2,{two}\n4,{four}\n8,{eight}"),
    })?;
    Ok(Answer::Yes)
}
