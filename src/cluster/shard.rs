//! One part of a count, and the stored form of its result: one line of JSON.
//!
//! ```text
//! {"format":"nqueens-shard","version":1,"board":{"size":18,"queens":[],"blocked":[],"unique":false},
//!  "scheme":"halves-1","shard":3,"shards":16,"sum":"41633280","crc":"5b0e6a1c"}
//! ```
//!
//! `crc` is the CRC-32 of the same object without `crc`, written in this order with no spaces. So a tool may space or
//! sort the fields as it likes, but may change no value.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::count::checkpoint::checksum;
use crate::count::plan::Plan;
use crate::count::tally::Tally;

const FORMAT: &str = "nqueens-shard";
const VERSION: u64 = 1;

/// One of the parts of a count. Its text is `3/16` for the third part of sixteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(super) index: u32,
    pub(super) parts: u32,
}

impl Shard {
    /// Part `index` of `parts`, or `None` unless `index` is from 1 to `parts`.
    pub fn new(index: u32, parts: u32) -> Option<Self> {
        (1..=parts).contains(&index).then_some(Self { index, parts })
    }

    /// A tally of this shard, with no unit done.
    pub fn tally(self, plan: &Plan) -> Tally {
        Tally::of_shard(plan, self.index, self.parts).expect("the index is from 1 to the number of parts")
    }

    /// The units of this shard. A plan with fewer units than parts leaves some shards none.
    pub fn units(self, plan: &Plan) -> Range<u64> {
        self.tally(plan).claim(u64::MAX).unwrap_or_default()
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |(index, parts): (&str, &str)| Self::new(index.parse().ok()?, parts.parse().ok()?);
        text.split_once('/').and_then(read).ok_or_else(|| {
            Error::InvalidInput("give I/K with I from 1 to K and K at most 4,294,967,295, as in 3/16".into())
        })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.parts)
    }
}

/// What a count is of, as its results store it. One that was read from a file is checked by [`CountedBoard::plan`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CountedBoard {
    size: u32,
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
    pub(super) unique: bool,
}

impl CountedBoard {
    /// With `unique`, solutions that differ only by a rotation or a reflection count once.
    pub fn new(position: &Position, unique: bool) -> Self {
        let pairs = |squares: &[Square]| squares.iter().map(|square| [square.row, square.column]).collect();
        Self {
            size: position.size().get(),
            queens: pairs(position.queens()),
            blocked: pairs(position.blocked()),
            unique,
        }
    }

    /// Plans the count in the fastest scheme. It refuses what [`Plan::fastest`] does, and `unique` unless the board is empty.
    pub fn plan(&self) -> Result<Plan> {
        let squares = |pairs: &[[u32; 2]]| pairs.iter().map(|&[row, column]| Square::new(row, column)).collect();
        let position = Position::new(Size::new(self.size.into())?, squares(&self.queens), squares(&self.blocked))?;
        match self.unique {
            false => Plan::fastest(position),
            true if position.is_empty() => Plan::unique(position.size()),
            true => Err(Error::InvalidInput("only an empty board has a count of unique solutions".into())),
        }
    }
}

impl fmt::Display for CountedBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SQUARES_SHOWN: usize = 8;
        write!(f, "size {}", self.size)?;
        for (name, squares) in [("queens", &self.queens), ("blocked", &self.blocked)] {
            if !squares.is_empty() {
                let more = if squares.len() > SQUARES_SHOWN { " and more" } else { "" };
                write!(f, ", {name} {:?}{more}", &squares[..squares.len().min(SQUARES_SHOWN)])?;
            }
        }
        f.write_str(if self.unique { ", unique" } else { "" })
    }
}

/// The sum of one shard's units. It is a number of solutions only once all shards are added.
///
/// `Display` writes its stored form, one line of JSON. `FromStr` reads that, and refuses a line that was altered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShardResult {
    /// What was counted.
    pub board: CountedBoard,
    /// The plan's [scheme](Plan::scheme).
    pub scheme: String,
    /// The part that was counted.
    pub shard: Shard,
    /// The [sum](Tally::sum) of its units.
    pub sum: u128,
}

/// The fields that every version has.
#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: String,
    version: u64,
    board: CountedBoard,
    scheme: String,
    shard: u32,
    shards: u32,
    /// A string, because most readers of JSON round numbers past 2⁵³.
    sum: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    crc: String,
}

impl Stored {
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers can be written")
    }
}

impl fmt::Display for ShardResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut stored = Stored {
            format: FORMAT.into(),
            version: VERSION,
            board: self.board.clone(),
            scheme: self.scheme.clone(),
            shard: self.shard.index,
            shards: self.shard.parts,
            sum: self.sum.to_string(),
            crc: String::new(),
        };
        stored.crc = checksum(&stored.to_json());
        f.write_str(&stored.to_json())
    }
}

impl FromStr for ShardResult {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        check_heading(line)?;
        let mut stored: Stored = serde_json::from_str(line).map_err(|error| damaged(&cause(&error)))?;
        let crc = std::mem::take(&mut stored.crc);
        if crc != checksum(&stored.to_json()) {
            return Err(damaged("its checksum does not match"));
        }
        let shard = Shard::new(stored.shard, stored.shards).ok_or_else(|| damaged("no such shard exists"))?;
        let sum = stored.sum.parse().map_err(|_| damaged("its sum is not a whole number of 128 bits"))?;
        Ok(Self { board: stored.board, scheme: stored.scheme, shard, sum })
    }
}

/// Refuses a line that is no shard result of this version.
fn check_heading(line: &str) -> Result<()> {
    let cause = match serde_json::from_str::<Heading>(line) {
        Ok(Heading { format: Some(format), version }) if format == FORMAT => match version {
            Some(other) if other != VERSION => {
                format!(
                    "the shard result has version {other}, and this release reads version {VERSION}; use a newer release"
                )
            }
            _ => return Ok(()),
        },
        Err(_) if line.trim() == "{" => "a shard result must stand on one line, as `jq -c` writes it".into(),
        Err(error) if line.trim_start().starts_with('{') => return Err(damaged(&cause(&error))),
        _ => "this is not a shard result: give the lines that `nqueens count --shard I/K` prints".into(),
    };
    Err(Error::BadCheckpoint(cause))
}

/// serde's message, made short, as it may quote the input, and without its line number, which is always 1.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    format!("{:.120} at column {}", cause.replace(char::is_control, "?"), error.column())
}

fn damaged(cause: &str) -> Error {
    Error::BadCheckpoint(format!("the shard result was altered or cut short ({cause}); count that shard again"))
}
