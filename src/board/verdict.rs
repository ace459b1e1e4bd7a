//! The rules: whether a position is solved, and if not, why.

use std::fmt;

use crate::base::bits::BitSet;
use crate::base::wording::{Grouped, counted};
use crate::board::attacks::{DIRECTIONS, Direction};
use crate::board::notation::Names;
use crate::board::position::Position;
use crate::board::square::{Line, Square};

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// As many queens as rows, and no conflict.
    Solved,
    /// No conflict, but too few queens.
    Incomplete,
    /// At least one conflict.
    Conflict,
}

/// The rule that a conflict breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ConflictKind {
    /// Several queens in one row.
    Row,
    /// Several queens in one column.
    Column,
    /// Several queens for which row − column is equal.
    Diagonal,
    /// Several queens for which row + column is equal.
    Antidiagonal,
    /// One queen on a blocked square.
    Blocked,
}

/// One line that holds several queens, or one queen on a blocked square.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Conflict {
    /// The rule that is broken.
    pub kind: ConflictKind,
    /// The queens that break it, sorted by row, then column.
    pub queens: Vec<Square>,
}

/// Whether a position is solved, and if not, why.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// How the position stands.
    pub status: Status,
    /// The conflicts, in the order of their kinds, and within a kind by their first queen.
    pub conflicts: Vec<Conflict>,
    /// The rows with no queen.
    pub empty_rows: Vec<u32>,
    /// The columns with no queen.
    pub empty_columns: Vec<u32>,
    /// The verdict in English. The wording may change between releases.
    pub message: String,
}

impl Verdict {
    pub(crate) fn new(position: &Position, names: Names) -> Self {
        let mut conflicts = Vec::new();
        let [rows, columns, ..] = DIRECTIONS.map(|direction| gather_conflicts(position, direction, &mut conflicts));
        let on_blocked = position.queens_on_blocked();
        conflicts.extend(on_blocked.map(|queen| Conflict { kind: ConflictKind::Blocked, queens: vec![queen] }));

        let (queens, size) = (position.queens().len() as u64, u64::from(position.size().get()));
        let (status, message) = match conflicts.as_slice() {
            [] if queens == size && size == 1 => {
                (Status::Solved, "Solved: the one queen has no other to attack.".into())
            }
            [] if queens == size => {
                (Status::Solved, format!("Solved: {}, and none attacks another.", counted(size, "queen")))
            }
            [] => (
                Status::Incomplete,
                format!("No conflict so far: {} of {} placed.", Grouped(queens), counted(size, "queen")),
            ),
            [only] => (Status::Conflict, format!("{}.", only.describe(names))),
            [first, rest @ ..] => (
                Status::Conflict,
                format!("{}, with {}.", first.describe(names), counted(rest.len() as u64, "more conflict")),
            ),
        };
        let empty = |taken: &BitSet| (0..size as u32).filter(|&line| !taken.contains(line as usize)).collect();
        Self { status, conflicts, empty_rows: empty(&rows), empty_columns: empty(&columns), message }
    }
}

/// Adds a conflict for each line of one direction that holds several queens, and gives the lines that hold any.
fn gather_conflicts(position: &Position, direction: Direction, conflicts: &mut Vec<Conflict>) -> BitSet {
    const UNSEEN: u32 = u32::MAX;
    let line = |queen| (direction.line)(queen, position.size());
    let lines = 2 * position.size().as_usize();
    let (mut taken, mut shared) = (BitSet::new(lines), None);
    for &queen in position.queens() {
        if !taken.insert(line(queen)) {
            shared.get_or_insert_with(|| BitSet::new(lines)).insert(line(queen));
        }
    }
    let Some(shared) = shared else { return taken };
    let mut conflict_of_line = vec![UNSEEN; lines];
    for &queen in position.queens().iter().filter(|&&queen| shared.contains(line(queen))) {
        let index = &mut conflict_of_line[line(queen)];
        if *index == UNSEEN {
            *index = conflicts.len() as u32;
            conflicts.push(Conflict { kind: direction.kind, queens: Vec::with_capacity(2) });
        }
        conflicts[*index as usize].queens.push(queen);
    }
    taken
}

impl Conflict {
    /// The conflict as a sentence, without its full stop.
    fn describe(&self, names: Names) -> String {
        let name = |index: usize| names.square(self.queens[index]);
        let squares = match self.queens.len() {
            0 => return String::new(),
            1 => return format!("The queen on {} stands on a blocked square", name(0)),
            2 => format!("{} and {}", name(0), name(1)),
            3 => format!("{}, {} and {}", name(0), name(1), name(2)),
            count => format!("{}, {} and {} more squares", name(0), name(1), Grouped(count as u64 - 2)),
        };
        let [row, column] = Line::through(self.queens[0]);
        let fault = match self.kind {
            ConflictKind::Row => format!("share {}", names.line(row)),
            ConflictKind::Column => format!("share {}", names.line(column)),
            ConflictKind::Diagonal => "share a diagonal".into(),
            ConflictKind::Antidiagonal => "share an antidiagonal".into(),
            ConflictKind::Blocked => "stand on blocked squares".into(),
        };
        format!("The queens on {squares} {fault}")
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Names::NUMBERS))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
