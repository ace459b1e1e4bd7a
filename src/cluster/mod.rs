//! Counts that are spread over many machines. It needs the feature `cluster`.
//!
//! Each machine counts a [`Shard`] and writes a [`ShardResult`]. [`Results`] reads those lines and checks that they are
//! of one [`Run`], which adds them up and can verify them. The manual's page on the crate has an example.

mod outliers;
mod record;
mod results;
mod shard;
mod total;
mod verify;

pub use outliers::Outlier;
pub use record::Record;
pub use results::{Faults, Results, Run};
pub use shard::{CountedBoard, Shard, ShardResult};
pub use total::Total;
pub use verify::{Recount, Sample, Summary};
