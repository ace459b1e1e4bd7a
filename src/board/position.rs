//! A board with queens and blocked squares on it.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::base::bits::{BitSet, low_bits};
use crate::base::error::{Error, Result};
use crate::base::wording::{Grouped, past_limit};
use crate::board::attacks::DIRECTIONS;
use crate::board::notation::{Names, Notation};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::board::symmetry::Symmetry;
use crate::board::verdict::{ConflictKind, Verdict};

/// Queens and blocked squares on a board. Every square is on the board and listed once; the queens may clash.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Position {
    size: Size,
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

impl Position {
    /// Checks and sorts the squares. One that is off the board, or that stands twice in a list, is refused.
    ///
    /// ```
    /// use nqueens::{Position, Size, Square};
    /// let position = Position::new(Size::new(8)?, vec![Square::new(4, 1), Square::new(3, 3)], vec![])?;
    /// assert_eq!(position.queens()[0], Square::new(3, 3));
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn new(size: Size, queens: Vec<Square>, blocked: Vec<Square>) -> Result<Self> {
        Ok(Self { size, queens: checked(size, queens, "queens")?, blocked: checked(size, blocked, "blocked")? })
    }

    /// The column of each row's queen, from 0, with `None` for an empty row. A column off the board is refused.
    ///
    /// ```
    /// let position = nqueens::Position::from_columns([Some(1), None, None, Some(2)])?;
    /// assert_eq!((position.size().get(), position.free_rows()), (4, 2));
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn from_columns(columns: impl IntoIterator<Item = Option<u32>, IntoIter: ExactSizeIterator>) -> Result<Self> {
        let columns = columns.into_iter();
        let size = Size::new(columns.len() as u64)?;
        let queens = Vec::from_iter((0..).zip(columns).filter_map(|(row, column)| Some(Square::new(row, column?))));
        if let Some(Square { row, column }) = queens.iter().find(|queen| queen.column >= size.get()) {
            let last = size.get() - 1;
            return Err(Error::InvalidInput(format!(
                "row {row} has its queen in column {column}, which is off the board (columns are 0 to {last})"
            )));
        }
        Self::new(size, queens, Vec::new())
    }

    /// A board with nothing on it.
    pub fn empty(size: Size) -> Self {
        Self { size, queens: Vec::new(), blocked: Vec::new() }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The queens, sorted by row, then column.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The squares where no queen may stand, sorted by row, then column.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Whether the board has neither a queen nor a blocked square.
    pub fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    /// The number of rows that hold no queen.
    pub fn free_rows(&self) -> u32 {
        self.size.get() - self.queens.chunk_by(|a, b| a.row == b.row).count() as u32
    }

    /// Whether there are as many queens as rows, none attacking another or standing on a blocked square.
    ///
    /// Time and memory are linear in the size.
    pub fn is_solved(&self) -> bool {
        self.queens().len() == self.size().as_usize() && !self.has_conflict()
    }

    /// Whether a queen attacks another or stands on a blocked square. Cheaper than [`Position::validate`].
    pub fn has_conflict(&self) -> bool {
        let (size, queens) = (self.size(), self.queens());
        let shares_a_line = if size.get() <= 32 {
            // Grading may ask this of a million small boards. Their lines fit a word in each direction, which saves allocating.
            let mut taken = [0_u64; 4];
            for &queen in queens {
                for (lines, direction) in taken.iter_mut().zip(&DIRECTIONS) {
                    *lines |= 1 << (direction.line)(queen, size);
                }
            }
            taken.iter().any(|lines| (lines.count_ones() as usize) < queens.len())
        } else {
            DIRECTIONS.into_iter().any(|direction| {
                let mut taken = BitSet::new(2 * size.as_usize());
                !queens.iter().all(|&queen| taken.insert((direction.line)(queen, size)))
            })
        };
        shares_a_line || self.queens_on_blocked().next().is_some()
    }

    /// Judges the position, in time and memory linear in its size and its squares.
    ///
    /// ```
    /// use nqueens::{ConflictKind, Position, Size, Square};
    /// let position = Position::new(Size::new(6)?, vec![Square::new(3, 2), Square::new(5, 0)], vec![])?;
    /// let verdict = position.validate();
    /// assert_eq!(verdict.conflicts[0].kind, ConflictKind::Antidiagonal);
    /// assert_eq!(verdict.message, "The queens on (3, 2) and (5, 0) share an antidiagonal.");
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn validate(&self) -> Verdict {
        self.validate_in(Notation::Numbers)
    }

    /// As [`Position::validate`], with the message in another notation.
    pub fn validate_in(&self, notation: Notation) -> Verdict {
        Verdict::new(self, Names::new(notation, self.size))
    }

    /// The pairs of queens that share a row, a column or a diagonal, whatever stands between them.
    ///
    /// ```
    /// assert_eq!(nqueens::parse_one("[0, 1, 2, 0]", None)?.attacking_pairs(), 4);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn attacking_pairs(&self) -> u64 {
        let conflicts = self.validate().conflicts;
        let lines = conflicts.iter().filter(|conflict| conflict.kind != ConflictKind::Blocked);
        lines.map(|line| line.queens.len() as u64).map(|queens| queens * (queens - 1) / 2).sum()
    }

    /// The eight rotations and reflections, repeats included: the position itself; turned clockwise by one, two and
    /// three quarters; and mirrored left to right, top to bottom, in the diagonal and in the antidiagonal.
    ///
    /// ```
    /// use nqueens::{Square, parse_one};
    /// let images = parse_one("[1, -1, -1, -1]", None)?.symmetries();
    /// assert_eq!(images[1].queens(), [Square::new(1, 3)]);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn symmetries(&self) -> [Position; 8] {
        [0b000, 0b101, 0b011, 0b110, 0b001, 0b010, 0b100, 0b111].map(|bits| Symmetry::from_bits(bits).position(self))
    }

    pub(crate) fn has_queen(&self, square: Square) -> bool {
        self.queens.binary_search(&square).is_ok()
    }

    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
    }

    /// The column of each queen, from the top.
    pub(crate) fn queen_columns(&self) -> Vec<u32> {
        self.queens.iter().map(|queen| queen.column).collect()
    }

    /// For each row, the columns that are not blocked, as bits. The size is at most 64.
    pub(crate) fn unblocked_columns(&self) -> Vec<u64> {
        let mut rows = vec![low_bits(self.size.get()); self.size.as_usize()];
        for square in &self.blocked {
            rows[square.row as usize] &= !(1 << square.column);
        }
        rows
    }

    /// The ways to give the free rows a free column each, or `u128::MAX` if there are more. No position has more solutions.
    pub(crate) fn permutations(&self) -> u128 {
        (1..=self.free_rows().into()).fold(1, u128::saturating_mul)
    }

    /// Refuses more free rows than `limit`. `job` completes "too many for …"; `way_out` may be empty.
    pub(crate) fn free_rows_at_most(&self, limit: u32, job: &str, way_out: &str) -> Result<()> {
        if self.free_rows() <= limit {
            return Ok(());
        }
        Err(past_limit(
            &format!("{} free rows are too many for {job}", Grouped(self.free_rows().into())),
            limit,
            way_out,
        ))
    }

    /// Both lists are sorted, so one pass over each finds the squares that they share.
    pub(crate) fn queens_on_blocked(&self) -> impl Iterator<Item = Square> {
        let mut blocked = self.blocked().iter().peekable();
        self.queens().iter().copied().filter(move |queen| {
            while blocked.next_if(|&square| square < queen).is_some() {}
            blocked.peek() == Some(&queen)
        })
    }
}

fn checked(size: Size, mut squares: Vec<Square>, list: &str) -> Result<Vec<Square>> {
    if let Some(index) = squares.iter().position(|square| square.row.max(square.column) >= size.get()) {
        let (square, last) = (squares[index], size.get() - 1);
        return Err(Error::InvalidInput(format!(
            "{list}[{index}] is {square}, which is off the board (rows and columns are 0 to {last})"
        )));
    }
    if !squares.is_sorted_by(|a, b| a < b) {
        squares.sort_unstable();
        if let Some(pair) = squares.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::InvalidInput(format!("{list} holds {} twice: list each square once", pair[0])));
        }
    }
    Ok(squares)
}

/// The column of each row's queen, from 0.
///
/// ```
/// use nqueens::Position;
/// assert!(Position::try_from([1, 3, 0, 2])?.is_solved());
/// assert!(Position::try_from([2, 4, 1, 3]).is_err());
/// # Ok::<(), nqueens::Error>(())
/// ```
impl TryFrom<&[u32]> for Position {
    type Error = Error;

    fn try_from(columns: &[u32]) -> Result<Self> {
        Self::from_columns(columns.iter().copied().map(Some))
    }
}

impl<const SIZE: usize> TryFrom<[u32; SIZE]> for Position {
    type Error = Error;

    fn try_from(columns: [u32; SIZE]) -> Result<Self> {
        columns.as_slice().try_into()
    }
}

impl TryFrom<Vec<u32>> for Position {
    type Error = Error;

    fn try_from(columns: Vec<u32>) -> Result<Self> {
        columns.as_slice().try_into()
    }
}

/// Reads what `Serialize` writes, which is also a position of the package: `{"size":8,"queens":[[4,1]],"blocked":[]}`.
/// Either list may be left out.
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Position", deny_unknown_fields)]
        struct Unchecked {
            size: Size,
            #[serde(default)]
            queens: Vec<Square>,
            #[serde(default)]
            blocked: Vec<Square>,
        }

        let Unchecked { size, queens, blocked } = Unchecked::deserialize(deserializer)?;
        Self::new(size, queens, blocked).map_err(D::Error::custom)
    }
}
