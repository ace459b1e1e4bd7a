//! Lists solutions in lexicographic order.

use std::task::{Poll, ready};

use crate::base::debug::debug_by_name;
use crate::base::error::{Error, Result};
use crate::base::job::Job;
use crate::base::limits;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::solution::Solution;
use crate::board::square::Square;
use crate::board::symmetry::is_least_of_class;
use crate::query::Query;
use crate::query::branch::Cursor;
use crate::query::index::{Locator, WORTH_COUNTING};
use crate::query::listing::{Columns, Listing};

/// The solutions that one step passes over.
const PASSED_PER_STEP: u32 = 2000;

/// The solutions that contain a position's queens and avoid its blocked squares, lazily, in lexicographic order.
///
/// As a [`Job`] it gives the next solution a step at a time, and unlike other jobs it may then be stepped on.
///
/// ```
/// use nqueens::{Position, Size, Solutions};
/// let size = Size::new(8)?;
/// let last = Solutions::new(&Position::empty(size))?.starting_at(91).next();
/// assert_eq!(last.unwrap().columns(), [7, 3, 0, 2, 5, 1, 6, 4]);
/// assert_eq!(Solutions::unique(size)?.count(), 12);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Solutions {
    position: Position,
    /// For a list of unique solutions, the column of the top queen in those that are being listed.
    top_column: Option<u32>,
    state: State,
    to_skip: u128,
    /// The last solution that was found, and how many were.
    columns: Columns,
    found: u64,
    #[cfg(feature = "threads")]
    threads: Option<std::num::NonZeroUsize>,
}

debug_by_name!(Solutions);

enum State {
    /// The list starts at this floor.
    Starting(Vec<u32>),
    /// Solutions are being skipped by counting them.
    Locating(Query<Cursor>),
    /// Solutions are being listed. The floor that it started at is kept until the first is found.
    Listing(Box<Listing>, Option<Vec<u32>>),
    Ended,
}

impl Solutions {
    /// Lists a position of size 64 at most, with at most 32 free rows: past that the first solution is out of reach.
    pub fn new(position: &Position) -> Result<Self> {
        Self::at(position, false, Cursor::default())
    }

    /// Lists the least solution of each class under rotation and reflection, for an empty board of size 32 at most.
    pub fn unique(size: Size) -> Result<Self> {
        Self::at(&Position::empty(size), true, Cursor::default())
    }

    pub(crate) fn at(position: &Position, unique: bool, Cursor { floor, skip }: Cursor) -> Result<Self> {
        if unique && !position.is_empty() {
            return Err(Error::InvalidInput(
                "unique solutions are listed only for an empty board, and this one has queens or blocked squares"
                    .into(),
            ));
        }
        check_limits(position)?;
        Ok(Self {
            position: position.clone(),
            top_column: unique.then(|| floor.first().copied().unwrap_or(0)),
            state: State::Starting(floor),
            to_skip: skip,
            columns: [0; 64],
            found: 0,
            #[cfg(feature = "threads")]
            threads: None,
        })
    }

    /// Leaves out the next `start` solutions; past the end, nothing is left.
    ///
    /// The work is done when the next one is asked for. Whole branches are skipped by counting them, except in a list
    /// of unique solutions, which have to be found one by one.
    #[must_use]
    pub fn starting_at(mut self, start: u128) -> Self {
        self.to_skip = self.to_skip.saturating_add(start);
        self
    }

    /// Lets the iterator count and find solutions on so many threads. It needs the feature `threads`.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: std::num::NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// As [`Iterator::next`], but it lends the column of each row, and so allocates nothing.
    #[inline]
    pub fn next_columns(&mut self) -> Option<&[u8]> {
        loop {
            if let Poll::Ready(is_found) = self.advance() {
                return is_found.then(|| self.columns());
            }
            #[cfg(feature = "threads")]
            self.share_out();
        }
    }

    #[cfg(feature = "threads")]
    fn share_out(&mut self) {
        let schedule = match &mut self.state {
            State::Locating(query) => query.unfinished(),
            State::Listing(listing, _) => listing.schedule(),
            _ => None,
        };
        if let Some((schedule, threads)) = schedule.zip(self.threads) {
            crate::count::threads::finish(schedule, threads, &mut |_, _, _| {});
        }
    }

    /// A step towards the next solutions. It gives the columns of those that are at hand, `most` solutions at most, one
    /// after another. At the end of the list it gives none.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn next_block(&mut self, most: usize) -> Poll<Vec<u8>> {
        let mut block = Vec::new();
        for _ in 0..most {
            match self.advance() {
                Poll::Ready(true) => block.extend_from_slice(self.columns()),
                Poll::Pending if block.is_empty() => return Poll::Pending,
                _ => break,
            }
        }
        Poll::Ready(block)
    }

    /// The solution that was found last.
    pub(crate) fn columns(&self) -> &[u8] {
        &self.columns[..self.position.size().as_usize()]
    }

    /// A step towards the next solution, which says whether there is one.
    #[inline]
    fn advance(&mut self) -> Poll<bool> {
        for _ in 0..PASSED_PER_STEP {
            let is_far = self.to_skip >= WORTH_COUNTING && self.top_column.is_none();
            let (listing, floor) = match &mut self.state {
                State::Listing(listing, floor) if !is_far || listing.has_batch() => (listing, floor),
                _ => return self.prepare(is_far),
            };
            let wanted = self.found.saturating_add(self.to_skip.try_into().unwrap_or(u64::MAX));
            if !ready!(listing.step(&mut self.columns, wanted)) {
                self.top_column = self.top_column.map(|column| column + 1);
                self.state = if self.top_column.is_some() { State::Starting(Vec::new()) } else { State::Ended };
                break;
            }
            (*floor, self.found) = (None, self.found + 1);
            if self.top_column.is_none() || is_least(self.position.size(), self.columns()) {
                let Some(to_skip) = self.to_skip.checked_sub(1) else { return Poll::Ready(true) };
                self.to_skip = to_skip;
            }
        }
        Poll::Pending
    }

    /// A step towards the state `Listing`, by way of `Locating` if many solutions are to be skipped.
    fn prepare(&mut self, is_far: bool) -> Poll<bool> {
        let cursor = match &mut self.state {
            State::Ended => return Poll::Ready(false),
            State::Starting(floor) => Cursor { floor: std::mem::take(floor), skip: self.to_skip },
            State::Listing(_, Some(floor)) => Cursor { floor: std::mem::take(floor), skip: self.to_skip },
            State::Listing(..) => Cursor { floor: self.wide_columns(), skip: self.to_skip.saturating_add(1) },
            State::Locating(query) => {
                let located = ready!(query.step());
                (self.state, self.to_skip) =
                    (State::Starting(located.floor), located.skip.saturating_add(self.to_skip));
                return Poll::Pending;
            }
        };
        self.state = if cursor.is_surely_past_the_end(&self.position) {
            State::Ended
        } else if is_far {
            self.to_skip = 0;
            State::Locating(Locator::new(&self.position, &cursor).into_query())
        } else {
            let listing = match self.top_column {
                Some(column) => {
                    edge_position(self.position.size(), column).and_then(|part| Listing::new(&part, &cursor.floor))
                }
                None => Listing::new(&self.position, &cursor.floor),
            };
            listing.map_or(State::Ended, |listing| State::Listing(Box::new(listing), Some(cursor.floor)))
        };
        Poll::Pending
    }

    fn wide_columns(&self) -> Vec<u32> {
        self.columns().iter().map(|&column| column.into()).collect()
    }
}

pub(crate) fn check_limits(position: &Position) -> Result<()> {
    position.size().at_most(
        limits::SEARCHED_SIZE,
        "listing solutions",
        "to find a single solution, solve the board instead",
    )?;
    position.free_rows_at_most(limits::FREE_ROWS_LISTED, "listing solutions", "give more queens")
}

impl Job for Solutions {
    type Output = Option<Solution>;

    fn step(&mut self) -> Poll<Option<Solution>> {
        self.advance().map(|is_found| is_found.then(|| Solution::new(self.wide_columns())))
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.next_columns()?;
        Some(Solution::new(self.wide_columns()))
    }

    fn nth(&mut self, skipped: usize) -> Option<Solution> {
        self.to_skip = self.to_skip.saturating_add(skipped as u128);
        self.next()
    }
}

impl std::iter::FusedIterator for Solutions {}

/// The eight edge squares at a distance from a corner. They are images of each other, and at a corner pairs coincide.
fn edge_squares(size: Size, distance: u32) -> [Square; 8] {
    let last = size.get() - 1;
    let (near, far) = (distance, last - distance);
    [(0, near), (0, far), (last, near), (last, far), (near, 0), (far, 0), (near, last), (far, last)]
        .map(|(row, column)| Square::new(row, column))
}

/// The top queen at a distance from the left corner, and no edge queen nearer to a corner. `None` past the middle.
///
/// A solution has one queen on each edge. Some rotation or reflection moves the one that is nearest to a corner into
/// the left half of the top row. So every symmetry class has a member in one of these positions, drawn here for a
/// distance of 2 from the corner:
///
/// ```text
/// # # Q . . . # #
/// # . . . . . . #
/// . . . . . . . .
/// ```
fn edge_position(size: Size, distance: u32) -> Option<Position> {
    if distance >= size.get().div_ceil(2) {
        return None;
    }
    // The eight squares of distance 0 are the four corners, and then the same four again.
    let blocked =
        (0..distance).flat_map(|nearer| edge_squares(size, nearer).into_iter().take(if nearer == 0 { 4 } else { 8 }));
    Position::new(size, vec![Square::new(0, distance)], blocked.collect()).ok()
}

/// Whether a solution of an edge position is the least of its class. It is, unless another edge queen is as near a corner.
fn is_least(size: Size, columns: &[u8]) -> bool {
    let is_queen = |square: &Square| u32::from(columns[square.row as usize]) == square.column;
    !edge_squares(size, columns[0].into())[1..].iter().any(is_queen)
        || is_least_of_class(&columns.iter().map(|&column| column.into()).collect::<Vec<_>>())
}
