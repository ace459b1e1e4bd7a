//! `nqueens verify`: counts a sample of shards again on another kernel, and small pieces of them by plain search.

use std::collections::BTreeSet;
use std::io::{self, Write};

use nqueens::{PieceCheck, Query};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use crate::answer::Answer;
use crate::failure::Result;
use crate::outliers::suspects;
use crate::output::{Output, json_line, print};
use crate::published::contradiction;
use crate::results::{Claim, ResultFiles, Run};
use crate::shard::Shard;
use crate::threads::ThreadsFlag;
use crate::total::total_of;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    files: ResultFiles,
    /// Count this share of the given shards again, rounded up, and any that are far out of line or have two sums
    #[arg(long, value_name = "PERCENT", default_value = "1", value_parser = percentage)]
    share: f64,
    /// Check this many small pieces of each of those shards by plain search
    #[arg(long, value_name = "NUMBER", default_value_t = 8)]
    pieces: u16,
    /// Choose the shards and the pieces. A seed gives the same ones on every machine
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
    let run = files.read()?.any_run()?;
    let mut random = Pcg32::seed_from_u64(seed);
    let mut recounts = Vec::new();
    for index in choose(&run, share, &mut random) {
        let seeds = (0..pieces).map(|_| random.next_u64());
        let recount = Recount::of(&run, run.shard(index), seeds, &threads);
        print(|output| if json { recount.write_json(output) } else { recount.write(output, &run) })?;
        recounts.push(recount);
    }
    let summary = Summary::of(&run, &recounts, seed);
    print(|output| if json { summary.write_json(output) } else { summary.write(output) })?;
    Ok(summary.is_sound().into())
}

/// The sample, with every shard that is in doubt.
fn choose(run: &Run, share: f64, random: &mut Pcg32) -> BTreeSet<u32> {
    let with_units = run.claims.keys().filter(|&&index| !run.shard(index).units(&run.plan).is_empty());
    let mut lots = Vec::from_iter(with_units.map(|&index| (random.next_u64(), index)));
    lots.sort_unstable();
    lots.truncate((lots.len() as f64 * share / 100.0).ceil() as usize);
    let disputed = run.claims.iter().filter(|(_, claims)| claims.len() > 1).map(|(&index, _)| index);
    let suspects = suspects(run).into_iter().map(|suspect| suspect.shard.index);
    lots.into_iter().map(|(_, index)| index).chain(disputed).chain(suspects).collect()
}

/// One shard, counted again.
struct Recount<'a> {
    shard: Shard,
    units: u64,
    sum: u128,
    kernel: Option<&'static str>,
    /// Whether this processor has no kernel but the one that counted the shard.
    is_same_kernel: bool,
    /// The results that give the shard another sum.
    refuted: Vec<&'a Claim>,
    pieces: Vec<PieceCheck>,
}

impl<'a> Recount<'a> {
    fn of(run: &'a Run, shard: Shard, seeds: impl Iterator<Item = u64>, threads: &ThreadsFlag) -> Self {
        // With no record, the likeliest kernel is the one that this machine would count with.
        let recorded = run.records.get(&shard.index).and_then(|record| record.kernel.as_deref());
        let first_kernel = recorded.or(run.plan.kernel());
        let plan = run.plan.clone().avoiding_kernel(first_kernel.unwrap_or_default());
        let tally = threads.answer(Query::count(&plan, shard.tally(&plan)));
        Self {
            shard,
            units: tally.units(),
            sum: tally.sum(),
            kernel: plan.kernel(),
            is_same_kernel: plan.kernel() == first_kernel,
            refuted: run.claims[&shard.index].iter().filter(|claim| claim.sum != tally.sum()).collect(),
            // The recount ties the kernels to each other, and the pieces tie the fastest to the rules.
            pieces: seeds.filter_map(|seed| run.plan.check_piece(shard.units(&plan), seed)).collect(),
        }
    }

    fn wrong_pieces(&self) -> impl Iterator<Item = &PieceCheck> {
        self.pieces.iter().filter(|piece| piece.counted != piece.searched)
    }

    fn agrees(&self) -> bool {
        self.refuted.is_empty() && self.wrong_pieces().next().is_none()
    }

    fn write(&self, output: &mut Output, run: &Run) -> io::Result<()> {
        let Self { shard, sum, .. } = self;
        let verdict = if self.agrees() { "agrees" } else { "DISAGREES" };
        let means = match self.kernel {
            Some(kernel) if self.is_same_kernel => format!("the {kernel} kernel, as this machine has no other,"),
            Some(kernel) => format!("the {kernel} kernel"),
            None => "the pruned search, which has no kernel to change,".into(),
        };
        writeln!(output, "Shard {shard} {verdict}: {means} gives the sum {sum}.")?;
        for Claim { sum, place } in &self.refuted {
            writeln!(output, "  {place} has {sum}.")?;
        }
        for PieceCheck { counted, searched, .. } in self.wrong_pieces() {
            writeln!(output, "  On this machine a piece counts to {counted}, and by plain search to {searched}.")?;
        }
        match run.records.get(&shard.index) {
            Some(record) if !self.agrees() => writeln!(output, "  Its record has {record}."),
            _ => Ok(()),
        }
    }

    fn write_json(&self, output: &mut Output) -> io::Result<()> {
        let claim = |claim: &&Claim| json!({ "place": claim.place.to_string(), "sum": claim.sum.to_string() });
        let line = json!({
            "shard": self.shard.index,
            "agrees": self.agrees(),
            "sum": self.sum.to_string(),
            "kernel": self.kernel,
            "refuted": Vec::from_iter(self.refuted.iter().map(claim)),
            "pieces": self.pieces.len(),
            "wrongPieces": self.wrong_pieces().count(),
        });
        json_line(output, &line)
    }
}

/// What all the recounts covered, and what they found.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    seed: u64,
    shards: u32,
    given: usize,
    recounted: usize,
    /// Of all the units of the count.
    percent: f64,
    pieces: usize,
    /// The sum of the pieces by plain search, which shows that they were not all empty.
    sum_of_pieces: String,
    disagreeing: Vec<u32>,
    /// What `merge` finds wrong with the total, if all shards were given.
    fault_of_total: Option<String>,
}

impl Summary {
    fn of(run: &Run, recounts: &[Recount], seed: u64) -> Self {
        let pieces = || recounts.iter().flat_map(|recount| &recount.pieces);
        let fault_of_total = || total_of(run).map_or_else(|fault| Some(fault.0), |total| contradiction(run, total));
        Self {
            seed,
            shards: run.parts,
            given: run.claims.len(),
            recounted: recounts.len(),
            percent: 100.0 * recounts.iter().map(|recount| recount.units).sum::<u64>() as f64 / run.plan.units() as f64,
            pieces: pieces().count(),
            sum_of_pieces: pieces().map(|piece| piece.searched).sum::<u128>().to_string(),
            disagreeing: recounts.iter().filter(|recount| !recount.agrees()).map(|wrong| wrong.shard.index).collect(),
            fault_of_total: run.is_whole().then(fault_of_total).flatten(),
        }
    }

    fn is_sound(&self) -> bool {
        self.disagreeing.is_empty() && self.fault_of_total.is_none()
    }

    fn write(&self, output: &mut Output) -> io::Result<()> {
        let Self { seed, shards, given, recounted, percent, pieces, sum_of_pieces, .. } = self;
        // Three significant digits, however small the share.
        let decimals = if *percent > 0.0 { (2.0 - percent.log10().floor()) as usize } else { 0 };
        writeln!(
            output,
            "Counted again: {recounted} of {shards} shards, {percent:.decimals$}% of the units (seed {seed})."
        )?;
        writeln!(output, "Pieces checked by plain search: {pieces}, with a sum of {sum_of_pieces}.")?;
        if *given < *shards as usize {
            writeln!(output, "Shards given: {given}. So the total was not checked.")?;
        }
        if let Some(fault) = &self.fault_of_total {
            writeln!(output, "Fault: {fault}.")?;
        }
        match (&self.disagreeing[..], &self.fault_of_total) {
            ([], None) => writeln!(output, "No fault was found."),
            ([], Some(_)) => writeln!(output, "No shard of the sample is the cause: try a larger --share."),
            (shards, _) => {
                writeln!(
                    output,
                    "Shards that disagree: {}",
                    Vec::from_iter(shards.iter().map(u32::to_string)).join(",")
                )
            }
        }
    }

    fn write_json(&self, output: &mut Output) -> io::Result<()> {
        json_line(output, self)
    }
}
