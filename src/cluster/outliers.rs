//! Finds the shards whose sums are far out of line with the rest.
//!
//! Each shard is a fair sample of the units, so the shards' sums per unit lie close together, and the closer the more
//! units they have. The median and the median absolute deviation say where they lie, even if many shards are wrong.

use std::fmt;

use crate::cluster::results::{Claim, Run};
use crate::cluster::shard::Shard;
use crate::cluster::total::{most_solutions, weight_of_one};

/// Of two shards that differ, nothing says which is wrong.
const FEWEST_SHARDS: usize = 3;
/// With a smaller effective sample size than this, a correct shard may be many times the median.
const LEAST_SAMPLE_SIZE: f64 = 8.0;
/// This many solutions count as one independent sample, as symmetry and near neighbours make them come in clumps.
const SOLUTIONS_PER_SAMPLE: f64 = 32.0;

/// A shard whose sum is far out of line, and that should be counted again. `Display` names its place and its sum.
#[derive(Debug)]
pub struct Outlier<'a> {
    /// The shard in doubt.
    pub shard: Shard,
    claim: &'a Claim,
    /// The sum that the other shards lead one to expect. `None` if this one is impossible in itself.
    usual: Option<f64>,
}

impl fmt::Display for Outlier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shard, claim: Claim { sum, place }, usual } = self;
        write!(f, "{place}: shard {shard} is far out of line: its sum is {sum}, ")?;
        match usual {
            Some(usual) => write!(f, "and the others suggest about {usual:.0}"),
            None => f.write_str("which is more than it can hold"),
        }
    }
}

impl Run {
    /// The shards that are far out of line. The run need not be whole.
    pub fn outliers(&self) -> Vec<Outlier<'_>> {
        let shards = Vec::from_iter(self.claims.iter().map(|(&index, claims)| {
            let units = self.shard(index).units(&self.plan);
            (self.shard(index), &claims[0], (units.end - units.start) as f64)
        }));
        let rates =
            shards.iter().filter(|&&(.., units)| units > 0.0).map(|&(_, claim, units)| claim.sum as f64 / units);
        let (usual_rates, most) = (self.usual_rates(rates.collect()), most_solutions(self.plan.position()));
        let outliers = shards.into_iter().filter_map(|(shard, claim, units)| {
            if self.plan.solutions(claim.sum) > most || (units == 0.0 && claim.sum > 0) {
                return Some(Outlier { shard, claim, usual: None });
            }
            let (median, tolerance) = usual_rates?;
            let is_far = (claim.sum as f64 - median * units).abs() > tolerance * units;
            is_far.then_some(Outlier { shard, claim, usual: Some(median * units) })
        });
        outliers.collect()
    }

    /// The median of the shards' sums per unit, and how far from it a correct one may lie. `None` if the shards are too
    /// few or too small to tell.
    fn usual_rates(&self, mut rates: Vec<f64>) -> Option<(f64, f64)> {
        if rates.len() < FEWEST_SHARDS {
            return None;
        }
        let median = median_of(&mut rates);
        let units = self.plan.units() as f64 / f64::from(self.parts);
        let solutions = median * (units / weight_of_one(&self.plan) as f64);
        // Given queens and blocked squares can gather the solutions in a few of the units.
        let independent_units = if self.plan.position().is_empty() { units } else { units.sqrt() };
        let sample_size = independent_units.min(solutions / SOLUTIONS_PER_SAMPLE);
        rates.iter_mut().for_each(|rate| *rate = (*rate - median).abs());
        // A few shards can agree by chance, so the tolerance also has a term for the sampling error of one shard.
        let tolerance = 10.0 * median_of(&mut rates) + median * (0.01 + 8.0 / sample_size.sqrt());
        (sample_size >= LEAST_SAMPLE_SIZE).then_some((median, tolerance))
    }
}

fn median_of(values: &mut [f64]) -> f64 {
    *values.select_nth_unstable_by(values.len() / 2, f64::total_cmp).1
}
