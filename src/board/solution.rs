//! A full board on which no queen attacks another.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;

/// A solution, as the column of each row's queen. Solutions sort in lexicographic order of columns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Solution(Vec<u32>);

impl Solution {
    /// Wraps what a search found. The caller vouches for it.
    pub(crate) fn new(columns: Vec<u32>) -> Self {
        let solution = Self(columns);
        debug_assert!(solution.to_position().is_solved());
        solution
    }

    /// The column of the queen in each row.
    pub fn columns(&self) -> &[u32] {
        &self.0
    }

    /// The column of the queen in each row, without a copy.
    pub fn into_columns(self) -> Vec<u32> {
        self.0
    }

    /// The solution as a position, with no blocked squares.
    pub fn to_position(&self) -> Position {
        let queens = (0..).zip(&self.0).map(|(row, &column)| Square::new(row, column)).collect();
        Size::new(self.0.len() as u64)
            .and_then(|size| Position::new(size, queens, Vec::new()))
            .expect("a solution fits its own board")
    }
}

/// The column of each row's queen, from queens in any order. A row with no queen gets 0.
#[inline]
pub(crate) fn columns_by_row(size: usize, queens: impl Iterator<Item = Square>) -> Vec<u32> {
    let mut columns = vec![0; size];
    queens.for_each(|queen| columns[queen.row as usize] = queen.column);
    columns
}

impl From<Solution> for Position {
    fn from(solution: Solution) -> Self {
        solution.to_position()
    }
}

impl From<Solution> for Vec<u32> {
    fn from(solution: Solution) -> Self {
        solution.into_columns()
    }
}

impl AsRef<[u32]> for Solution {
    fn as_ref(&self) -> &[u32] {
        self.columns()
    }
}

/// Refuses columns that are not a solution, with the verdict on them.
impl TryFrom<Vec<u32>> for Solution {
    type Error = Error;

    fn try_from(columns: Vec<u32>) -> Result<Self> {
        let position = Position::try_from(columns.as_slice())?;
        if position.is_solved() {
            return Ok(Self::new(columns));
        }
        Err(Error::InvalidInput(format!("the columns are not a solution. {}", position.validate())))
    }
}

impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Solution")]
        struct Unchecked(Vec<u32>);

        Unchecked::deserialize(deserializer)?.0.try_into().map_err(D::Error::custom)
    }
}
