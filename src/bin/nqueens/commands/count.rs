//! `nqueens count`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

use anyhow::{Context, Result};
use nqueens::cluster::{CountedBoard, Record, Shard, ShardResult};
use nqueens::{Classes, GpuUse, Query, Size, Tally};
use serde_json::json;

use crate::board::{BoardFlags, size_if_empty};
use crate::checkpoint_file::CheckpointFile;
use crate::input::one_of;
use crate::output::{print, print_count, print_result, warn};
use crate::progress::ThreadsFlag;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Count solutions as one if they are rotations or reflections of each other
    #[arg(long)]
    unique: bool,
    /// Group the solutions by rotation and reflection, and count the groups that have 1, 2, 4 and 8 members
    #[arg(long, conflicts_with_all = ["unique", "checkpoint", "shard", "scheme"])]
    classes: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Choose when GPUs help to count an empty board. With auto, they help if that is faster
    #[arg(long, value_name = "WHEN", default_value = "auto", value_parser = one_of(GpuUse::ALL, GpuUse::name))]
    gpu: GpuUse,
    /// Save the progress in this file, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Split the count into K shards, count only shard I (from 1), and print its result for `nqueens merge`
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Append a line of JSON to this file that says how the shard was counted. Give - for standard error
    #[arg(long, value_name = "FILE", requires = "shard")]
    record: Option<PathBuf>,
    /// Divide the work by this scheme, to match shards from an older release [default: the checkpoint's, or the fastest]
    #[arg(long, value_name = "NAME")]
    scheme: Option<String>,
}

pub fn run(options: Options, json: bool) -> Result<bool> {
    let position = options.board.read()?;
    if options.classes {
        return count_classes(size_if_empty(&position, "--classes")?, &options.threads, options.gpu, json);
    }
    if options.unique {
        size_if_empty(&position, "--unique")?;
    }
    let board = CountedBoard::new(&position, options.unique);
    let plan = board.plan()?;
    let mut file = options.checkpoint.map(CheckpointFile::open).transpose()?;
    let plan = match (&options.scheme, file.as_ref().and_then(|file| file.stored.as_deref())) {
        (Some(scheme), _) => plan.in_scheme(scheme).context("--scheme")?,
        (None, Some(stored)) => plan.resuming(stored),
        (None, None) => plan,
    };
    let mut tally = options.shard.map_or_else(|| Tally::new(&plan), |shard| shard.tally(&plan));
    if let Some(file) = &mut file {
        tally = file.resume(tally)?;
    }
    // The record's file is opened first, so that a bad path costs no work.
    let record_output = options.record.as_deref().map(open_record).transpose()?;
    let (start, units) = (Instant::now(), tally.units() - tally.units_done());
    let (tally, adapter) = options.threads.run_with_gpus(Query::count(&plan, tally), options.gpu, |so_far, gpus| {
        if let Some(file) = &mut file {
            file.update(so_far, gpus.withdrawals);
        }
    })?;
    // The finished checkpoint stays, so the answer survives an output that cannot be written.
    if let Some(mut file) = file {
        file.save_or_warn(&tally);
    }

    let Some(shard) = options.shard else {
        print_count(json, &board, &position, plan.solutions(tally.sum()))?;
        return Ok(true);
    };
    let result = ShardResult { board, scheme: plan.scheme().into(), shard, sum: tally.sum() };
    // A run that found all its units done has nothing to record.
    if let Some(mut output) = record_output.filter(|_| units > 0) {
        let record = Record::new(&result, &plan, options.threads.used(), units, start.elapsed(), SystemTime::now())
            .with_adapter(adapter);
        // One write, so that runs that share the file keep out of each other's lines.
        if let Err(error) = output.write_all(format!("{record}\n").as_bytes()) {
            warn(format_args!("cannot write the record: {error}"));
        }
    }
    print(|output| writeln!(output, "{result}"))?;
    Ok(true)
}

fn open_record(path: &Path) -> Result<Box<dyn Write>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stderr()));
    }
    let file = File::options().append(true).create(true).open(path);
    Ok(Box::new(file.with_context(|| format!("cannot write the record {}", path.display()))?))
}

fn count_classes(size: Size, threads: &ThreadsFlag, gpu: GpuUse, json: bool) -> Result<bool> {
    let (Classes { of_one, of_two, of_four, of_eight }, _) =
        threads.run_with_gpus(Query::classes(size)?, gpu, |_, _| {})?;
    let [one, two, four, eight] = [of_one, of_two, of_four, of_eight].map(|classes| classes.to_string());
    let csv = format!("members,classes\n1,{one}\n2,{two}\n4,{four}\n8,{eight}");
    print_result(json, &json!({ "1": one, "2": two, "4": four, "8": eight }), csv)?;
    Ok(true)
}
