//! The stored form of a count in progress: one line of text.
//!
//! ```text
//! nqueens-checkpoint 1 board=18 scheme=halves-1 span=0-24310 done=0-900,950-990 sum=25811432 crc=0c1f77ab
//! ```
//!
//! Ranges leave out their end. `crc` is the CRC-32 of all that stands before ` crc=`.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::base::error::{Error, Result};

const NAME: &str = "nqueens-checkpoint";
const VERSION: u32 = 1;
/// Far above any count that can be reached, and far enough below 2¹²⁸ that adding to it cannot overflow.
const LARGEST_SUM: u128 = 1 << 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Checkpoint {
    pub board: String,
    pub scheme: String,
    /// The units to count: all of them, or one shard.
    pub span: Range<u64>,
    /// The units counted, within the span. The ranges are in order, and neither touch nor are empty.
    pub done: Vec<Range<u64>>,
    pub sum: u128,
}

impl Checkpoint {
    /// Refuses a checkpoint that was made for other work than `expected`.
    pub fn check_belongs_to(&self, expected: &Self) -> Result<()> {
        let compare = |what: &str, found: &str, wanted: &str| match found == wanted {
            true => Ok(()),
            false => Err(refusal(&format!("is for {what} {found:.60}, not {wanted:.60}"))),
        };
        compare("board", &self.board, &expected.board)?;
        compare("scheme", &self.scheme, &expected.scheme)?;
        compare("another shard: units", &write_range(&self.span), &write_range(&expected.span))
    }

    fn read_fields<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut field = |name: &str| words.next()?.strip_prefix(name)?.strip_prefix('=');
        let checkpoint = Self {
            board: field("board")?.to_owned(),
            scheme: field("scheme")?.to_owned(),
            span: read_range(field("span")?)?,
            done: field("done")?.split_terminator(',').map(read_range).collect::<Option<_>>()?,
            sum: field("sum")?.parse().ok()?,
        };
        (words.next().is_none() && checkpoint.is_consistent()).then_some(checkpoint)
    }

    fn is_consistent(&self) -> bool {
        let Self { span, done, sum, .. } = self;
        done.iter().all(|range| span.start <= range.start && range.start < range.end && range.end <= span.end)
            && done.is_sorted_by(|earlier, later| earlier.end < later.start)
            && *sum <= if done.is_empty() { 0 } else { LARGEST_SUM }
    }
}

fn refusal(fault: &str) -> Error {
    Error::BadCheckpoint(format!(
        "the checkpoint {fault}; give one that this count saved, or start again with a new one"
    ))
}

fn write_range(range: &Range<u64>) -> String {
    format!("{}-{}", range.start, range.end)
}

fn read_range(text: &str) -> Option<Range<u64>> {
    let (start, end) = text.split_once('-')?;
    Some(start.parse().ok()?..end.parse().ok()?)
}

/// The CRC-32 of zip and PNG.
pub(crate) fn checksum(body: &str) -> String {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(body.as_bytes()))
}

impl fmt::Display for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, scheme, sum, .. } = self;
        let (span, done) = (write_range(&self.span), self.done.iter().map(write_range).collect::<Vec<_>>().join(","));
        let body = format!("{NAME} {VERSION} board={board} scheme={scheme} span={span} done={done} sum={sum}");
        write!(f, "{body} crc={}", checksum(&body))
    }
}

impl FromStr for Checkpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // An editor may add a byte-order mark or a line ending.
        let text = text.trim_start_matches('\u{feff}').trim_ascii();
        let mut words = text.split(' ');
        if words.next() != Some(NAME) {
            return Err(refusal(&format!("does not start with \"{NAME}\"")));
        }
        if let Some(Ok(version)) = words.next().map(str::parse::<u32>)
            && version != VERSION
        {
            return Err(Error::BadCheckpoint(format!(
                "the checkpoint has version {version}, and this release reads version {VERSION}; use a newer release"
            )));
        }
        let (body, crc) = text.rsplit_once(" crc=").ok_or_else(|| refusal("is cut short: it has no checksum"))?;
        if crc != checksum(body) {
            return Err(refusal("was altered or cut short: its checksum does not match"));
        }
        Self::read_fields(body.split(' ').skip(2)).ok_or_else(|| refusal("has fields that no count could have written"))
    }
}
