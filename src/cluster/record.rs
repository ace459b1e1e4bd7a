//! How a shard was counted: one line of JSON, kept apart from the result, whose readers refuse a field that is new.
//!
//! ```text
//! {"format":"nqueens-record","version":1,"board":{"size":18,"queens":[],"blocked":[],"unique":false},
//!  "scheme":"halves-1","shard":3,"shards":16,"sum":"41633280","release":"0.1.0","kernel":"avx2","threads":2,
//!  "units":768,"seconds":0.041,"ended":1798216410}
//! ```

use std::fmt;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::cluster::shard::{CountedBoard, ShardResult};
use crate::count::plan::Plan;

pub(super) const FORMAT: &str = "nqueens-record";
const VERSION: u64 = 1;

/// How a shard was counted. `Display` writes its stored form, one line of JSON.
///
/// No total depends on a record, so it has no checksum, and may gain fields.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    format: String,
    version: u64,
    board: CountedBoard,
    scheme: String,
    pub(super) shard: u32,
    shards: u32,
    sum: String,
    release: String,
    pub(super) kernel: Option<String>,
    /// The GPUs that counted, if any did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    adapter: Option<String>,
    threads: usize,
    /// Those counted in `seconds`: fewer than the shard has if it went on from a checkpoint.
    units: u64,
    seconds: f64,
    /// In seconds since 1970.
    ended: u64,
}

impl Record {
    /// The record of a run that counted `units` units of `plan` on `threads` threads, in `time`, and gave `result`.
    pub fn new(
        result: &ShardResult,
        plan: &Plan,
        threads: usize,
        units: u64,
        time: Duration,
        ended: SystemTime,
    ) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            board: result.board.clone(),
            scheme: result.scheme.clone(),
            shard: result.shard.index,
            shards: result.shard.parts,
            sum: result.sum.to_string(),
            release: env!("CARGO_PKG_VERSION").into(),
            kernel: plan.kernel().map(String::from),
            adapter: None,
            threads,
            units,
            seconds: time.as_millis() as f64 / 1000.0,
            ended: ended.duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs()),
        }
    }

    /// The same record, for a run in which the GPUs of this name counted some of the units, or with `None`, none did.
    #[must_use]
    pub fn with_adapter(self, adapter: Option<String>) -> Self {
        Self { kernel: if adapter.is_some() { Some("gpu".into()) } else { self.kernel }, adapter, ..self }
    }

    /// `None` if the line is damaged or of another version.
    pub(super) fn read(line: &str) -> Option<Self> {
        serde_json::from_str(line).ok().filter(|record: &Self| record.version == VERSION)
    }

    /// Whether it is of any shard of the same count as `result`.
    pub(super) fn is_of_count(&self, result: &ShardResult) -> bool {
        self.board == result.board && self.scheme == result.scheme && self.shards == result.shard.parts
    }

    /// The release, the kernel and the time, for a person to read.
    pub(super) fn summary(&self) -> String {
        let printable = |text: &str| format!("{:.40}", text.escape_debug().to_string());
        let kernel = self.kernel.as_ref().map_or(String::new(), |kernel| format!(", kernel {}", printable(kernel)));
        let adapter = self.adapter.as_ref().map_or(String::new(), |adapter| format!(" on {}", printable(adapter)));
        format!("release {}{kernel}{adapter}, {} s", printable(&self.release), self.seconds)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).expect("strings and numbers can be written"))
    }
}
