//! Reads shard results, and says exactly why they are not those of one count.

use std::collections::BTreeMap;
use std::fmt;

use crate::cluster::record::{self, Record};
use crate::cluster::shard::{CountedBoard, Shard, ShardResult};
use crate::count::plan::Plan;

const MOST_LINES_LISTED: usize = 20;

/// The sum that a line gives for a shard.
#[derive(Debug)]
pub(super) struct Claim {
    pub sum: u128,
    /// Such as `a.result, line 3`.
    pub place: String,
}

/// The shard results of one count.
#[derive(Debug)]
pub struct Run {
    pub(super) board: CountedBoard,
    pub(super) plan: Plan,
    pub(super) parts: u32,
    /// For each shard that was given, its different sums: one, unless its results disagree.
    pub(super) claims: BTreeMap<u32, Vec<Claim>>,
    /// The last record of each shard that has one.
    pub(super) records: BTreeMap<u32, Record>,
}

impl Run {
    /// What was counted.
    pub fn board(&self) -> &CountedBoard {
        &self.board
    }

    /// The plan that the shards were counted by.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(super) fn shard(&self, index: u32) -> Shard {
        Shard { index, parts: self.parts }
    }

    /// Whether each shard has exactly one sum.
    pub(super) fn is_whole(&self) -> bool {
        self.claims.len() == self.parts as usize && self.claims.values().all(|claims| claims.len() == 1)
    }
}

/// Collects lines of shard results and records, in any order. It reads on past a bad line, so that one refusal can name
/// every shard that must be counted again.
#[derive(Debug, Default)]
pub struct Results {
    /// Each with its place.
    results: Vec<(ShardResult, String)>,
    records: Vec<Record>,
    faults: Faults,
}

impl Results {
    /// Adds the lines of a text, which messages will call `source`. It returns a warning for each record that it cannot
    /// read: no total depends on a record.
    pub fn read(&mut self, source: &str, text: &str) -> Vec<String> {
        let mut warnings = Vec::new();
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
            let place = format!("{source}, line {number}");
            match line.parse() {
                Ok(result) => self.results.push((result, place)),
                Err(_) if line.contains(record::FORMAT) => match Record::read(line) {
                    Some(record) => self.records.push(record),
                    None => {
                        warnings.push(format!("{place}: the record is damaged or of a later version, and is left out"))
                    }
                },
                Err(cause) => self.faults.add_line(&place, cause),
            }
        }
        warnings
    }

    /// The run, if every line is of it and each shard has exactly one sum. A shard that is given twice counts once.
    pub fn into_whole_run(self) -> Result<Run, Faults> {
        self.into_checked_run(true)
    }

    /// The run, if every line is of it. It may lack shards, or have several sums for one.
    pub fn into_run(self) -> Result<Run, Faults> {
        self.into_checked_run(false)
    }

    fn into_checked_run(self, must_be_whole: bool) -> Result<Run, Faults> {
        let Self { results, records, mut faults } = self;
        let Some((usual, place)) = majority(&results) else {
            return Err(faults.with("there is no shard result to add up".into()));
        };
        let (parts, mut claims) = (usual.shard.parts, BTreeMap::<u32, Vec<Claim>>::new());
        for (result @ ShardResult { shard, sum, .. }, place) in &results {
            if let Some(difference) = difference(result, usual) {
                faults.add_line(place, format_args!("shard {shard} belongs to another count: {difference}"));
                continue;
            }
            let claims = claims.entry(shard.index).or_default();
            if claims.iter().any(|claim| claim.sum == *sum) {
                continue;
            }
            if must_be_whole && let Some(Claim { sum: first_sum, place: first }) = claims.first() {
                faults.add_line(
                    place,
                    format_args!("shard {shard} disagrees with {first}: sum {sum}, against {first_sum}"),
                );
            }
            claims.push(Claim { sum: *sum, place: place.clone() });
        }
        if must_be_whole {
            faults.listed.extend(missing(claims.keys().copied(), parts));
        }

        let fastest = usual.board.plan();
        let is_fastest = fastest.as_ref().is_ok_and(|plan| plan.scheme() == usual.scheme);
        match fastest.map(|plan| plan.in_scheme(&usual.scheme)) {
            plan if !faults.listed.is_empty() => {
                let scheme = plan.ok().and_then(Result::ok).filter(|_| !is_fastest).map(|plan| plan.scheme());
                Err(Faults { scheme, ..faults })
            }
            Err(refusal) => Err(faults.with(format!("{place}: {refusal}"))),
            Ok(Err(_)) => Err(faults.with(format!(
                "{place}: the shards have scheme {:.60?}, which this release lacks for that board; \
                 merge them with the release that counted them",
                usual.scheme
            ))),
            Ok(Ok(plan)) => {
                let records = records.into_iter().filter(|record| record.is_of_count(usual));
                let records = records.map(|record| (record.shard, record)).collect();
                Ok(Run { board: usual.board.clone(), plan, parts, claims, records })
            }
        }
    }
}

/// Says how the counts of two results differ, if they do.
fn difference(result: &ShardResult, usual: &ShardResult) -> Option<String> {
    if result.board != usual.board {
        Some(format!("{}, against {}", result.board, usual.board))
    } else if result.scheme != usual.scheme {
        Some(format!("scheme {:?}, against scheme {:?}", result.scheme, usual.scheme))
    } else if result.shard.parts != usual.shard.parts {
        Some(format!("{} shards in all, against {}", result.shard.parts, usual.shard.parts))
    } else {
        None
    }
}

/// A result of the count that most results belong to, so that a stray one takes the blame wherever it stands.
/// This is Boyer and Moore's majority vote. With no majority, any result will do.
fn majority(results: &[(ShardResult, String)]) -> Option<&(ShardResult, String)> {
    let (mut leader, mut lead) = (results.first()?, 0);
    for entry in results {
        if lead == 0 {
            leader = entry;
        }
        lead += if difference(&entry.0, &leader.0).is_none() { 1 } else { -1 };
    }
    Some(leader)
}

/// Names the shards from 1 to `parts` that the ascending `present` lacks, in the form of `sbatch --array`.
fn missing(present: impl Iterator<Item = u32>, parts: u32) -> Option<String> {
    let (mut gaps, mut next, mut count) = (Vec::new(), 1, 0);
    for index in present.map(u64::from).chain([u64::from(parts) + 1]) {
        match index - next {
            0 => {}
            1 => gaps.push(next.to_string()),
            _ => gaps.push(format!("{next}-{}", index - 1)),
        }
        count += index - next;
        next = index + 1;
    }
    match count {
        0 => None,
        1 => Some(format!("shard {} of {parts} is missing", gaps[0])),
        _ => Some(format!("shards {} of {parts} are missing", gaps.join(","))),
    }
}

/// Why some lines are not the results of one count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Faults {
    /// The first 20 bad lines, each with its place, and then any fault of the whole, such as missing shards.
    pub listed: Vec<String>,
    /// The number of further bad lines.
    pub unlisted: usize,
    /// The run's scheme, if it is not the fastest: a shard that is counted again then needs [`Plan::in_scheme`].
    pub scheme: Option<&'static str>,
}

impl Faults {
    fn add_line(&mut self, place: &str, fault: impl fmt::Display) {
        match self.listed.len() {
            ..MOST_LINES_LISTED => self.listed.push(format!("{place}: {fault}")),
            _ => self.unlisted += 1,
        }
    }

    fn with(mut self, fault: String) -> Self {
        self.listed.push(fault);
        self
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.unlisted > 0 { format!("\n  and {} more", self.unlisted) } else { String::new() };
        match self.listed.as_slice() {
            [only] => f.write_str(only),
            listed => write!(f, "the shards cannot be added up:\n  {}{more}", listed.join("\n  ")),
        }
    }
}

impl std::error::Error for Faults {}
