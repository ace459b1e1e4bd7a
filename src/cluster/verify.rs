//! Counts a sample of shards again on another kernel, and small pieces of them by plain search.

use std::collections::BTreeSet;
use std::fmt;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::cluster::record::Record;
use crate::cluster::results::{Claim, Run};
use crate::cluster::shard::Shard;
use crate::count::tally::Tally;
use crate::count::verify::PieceCheck;
use crate::query::Query;

/// How much of a run to verify.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// The share of the given shards to count again, from 0 to 100. It is rounded up to a whole shard.
    pub percent: f64,
    /// The number of small pieces of each of those to check by plain search.
    pub pieces: u16,
    /// Chooses the shards and the pieces, in the same way on every machine.
    pub seed: u64,
}

impl Run {
    /// Counts again the shards of a sample, the [outliers](Run::outliers), and any shard that has two sums. Each is counted
    /// when the iterator reaches it, by `count`, which runs a query to its end.
    pub fn verify(
        &self,
        sample: Sample,
        mut count: impl FnMut(Query<Tally>) -> Tally,
    ) -> impl Iterator<Item = Recount<'_>> {
        let mut random = Pcg32::seed_from_u64(sample.seed);
        self.choose(sample.percent, &mut random).into_iter().map(move |index| {
            let (shard, record) = (self.shard(index), self.records.get(&index));
            // With no record, the likeliest kernel is the one that this machine would count with.
            let first_kernel = record.and_then(|record| record.kernel.as_deref()).or(self.plan.kernel());
            let plan = self.plan.clone().avoiding_kernel(first_kernel.unwrap_or_default());
            let tally = count(Query::count(&plan, shard.tally(&plan)));
            // The recount checks one kernel against another, and the pieces check the fastest against the rules.
            let pieces =
                (0..sample.pieces).filter_map(|_| self.plan.check_piece(shard.units(&plan), random.next_u64()));
            Recount {
                shard,
                record,
                units: tally.units(),
                sum: tally.sum(),
                kernel: plan.kernel(),
                is_same_kernel: plan.kernel() == first_kernel,
                refuted: self.claims[&index].iter().filter(|claim| claim.sum != tally.sum()).collect(),
                pieces: pieces.collect(),
            }
        })
    }

    /// The indices of the shards to count again.
    fn choose(&self, percent: f64, random: &mut Pcg32) -> BTreeSet<u32> {
        let with_units = self.claims.keys().filter(|&&index| !self.shard(index).units(&self.plan).is_empty());
        let mut shuffled = Vec::from_iter(with_units.map(|&index| (random.next_u64(), index)));
        shuffled.sort_unstable();
        shuffled.truncate((shuffled.len() as f64 * percent / 100.0).ceil() as usize);
        let disputed = self.claims.iter().filter(|(_, claims)| claims.len() > 1).map(|(&index, _)| index);
        let outliers = self.outliers().into_iter().map(|outlier| outlier.shard.index);
        shuffled.into_iter().map(|(_, index)| index).chain(disputed).chain(outliers).collect()
    }
}

/// One shard, counted again. `Display` and `Serialize` report what was found.
#[derive(Debug)]
pub struct Recount<'a> {
    shard: Shard,
    record: Option<&'a Record>,
    units: u64,
    sum: u128,
    kernel: Option<&'static str>,
    /// Whether this processor has no kernel but the one that counted the shard.
    is_same_kernel: bool,
    /// The results that give the shard another sum.
    refuted: Vec<&'a Claim>,
    pieces: Vec<PieceCheck>,
}

impl Recount<'_> {
    fn wrong_pieces(&self) -> impl Iterator<Item = &PieceCheck> {
        self.pieces.iter().filter(|piece| piece.counted != piece.searched)
    }

    /// Whether every result of the shard has the sum that was found, and every piece is right.
    pub fn agrees(&self) -> bool {
        self.refuted.is_empty() && self.wrong_pieces().next().is_none()
    }
}

impl fmt::Display for Recount<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shard, sum, .. } = self;
        let verdict = if self.agrees() { "agrees" } else { "DISAGREES" };
        let means = match self.kernel {
            Some(kernel) if self.is_same_kernel => format!("the {kernel} kernel, as this machine has no other,"),
            Some(kernel) => format!("the {kernel} kernel"),
            None => "the pruned search, which has no kernel to change,".into(),
        };
        write!(f, "Shard {shard} {verdict}: counting it again with {means} gives the sum {sum}.")?;
        for Claim { sum, place } in &self.refuted {
            write!(f, "\n  {place} has {sum}.")?;
        }
        for PieceCheck { counted, searched, .. } in self.wrong_pieces() {
            write!(f, "\n  On this machine a piece counts to {counted}, and by plain backtracking to {searched}.")?;
        }
        match self.record {
            Some(record) if !self.agrees() => write!(f, "\n  Its record has {}.", record.summary()),
            _ => Ok(()),
        }
    }
}

impl Serialize for Recount<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let claim = |claim: &&Claim| json!({ "place": claim.place, "sum": claim.sum.to_string() });
        let line = json!({
            "shard": self.shard.index,
            "agrees": self.agrees(),
            "sum": self.sum.to_string(),
            "kernel": self.kernel,
            "refuted": Vec::from_iter(self.refuted.iter().map(claim)),
            "pieces": self.pieces.len(),
            "wrongPieces": self.wrong_pieces().count(),
        });
        line.serialize(serializer)
    }
}

/// What all the recounts covered, and what they found. `Display` gives the coverage, and any fault of the total.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    seed: u64,
    shards: u32,
    given: usize,
    recounted: usize,
    /// The share of the count's units that was counted again.
    percent: f64,
    pieces: usize,
    /// The sum of the pieces by plain search, which shows that they were not all empty.
    sum_of_pieces: String,
    /// The shards that disagree, by their indices from 1.
    pub disagreeing: Vec<u32>,
    /// What [`Run::total`] finds wrong, if the run is whole.
    pub fault_of_total: Option<String>,
}

impl Summary {
    /// Sums up what [`Run::verify`] gave for a sample with this seed.
    pub fn new(run: &Run, recounts: &[Recount], seed: u64) -> Self {
        let pieces = || recounts.iter().flat_map(|recount| &recount.pieces);
        let fault_of_total = || run.total().map_or_else(|fault| Some(fault.to_string()), |total| total.contradiction);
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

    /// Whether no fault was found.
    pub fn is_sound(&self) -> bool {
        self.disagreeing.is_empty() && self.fault_of_total.is_none()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, shards, given, recounted, percent, pieces, sum_of_pieces, .. } = self;
        // Three significant digits, however small the share.
        let decimals = if *percent > 0.0 { (2.0 - percent.log10().floor()) as usize } else { 0 };
        writeln!(
            f,
            "Counted again: {recounted} of {shards} shards, {percent:.decimals$}% of the units (seed {seed})."
        )?;
        write!(
            f,
            "Small pieces of them that plain backtracking also counted: {pieces}, with a sum of {sum_of_pieces}."
        )?;
        if *given < *shards as usize {
            write!(f, "\nShards given: {given}. So the total was not checked.")?;
        }
        self.fault_of_total.iter().try_for_each(|fault| write!(f, "\nFault: {fault}."))
    }
}
