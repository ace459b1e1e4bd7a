//! One solution of a position.

use std::task::{Poll, ready};

use crate::base::debug::debug_by_name;
use crate::base::error::Result;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::random::Random;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::solution::Solution;
use crate::board::square::Square;
use crate::search::construction;
use crate::search::local::LocalSearch;
use crate::search::portfolio::Portfolio;
use crate::search::state::occupancy::Occupancy;
use crate::search::state::residual::{Residual, join};

const CONSTRUCTED_PER_STEP: u32 = 200_000;

/// Finds one solution that contains a position's queens and avoids its blocked squares.
///
/// `None` is a proof that there is none: the job never gives up. Completion is NP-complete, so a contrived position
/// may take longer than anyone waits; to give up, stop calling [`Job::step`].
///
/// ```
/// use nqueens::{Job, Position, Size, Solve, Square};
/// let position = Position::new(Size::new(8)?, vec![Square::new(0, 0), Square::new(1, 4)], vec![])?;
/// let solution = Solve::new(&position, None)?.finish();
/// assert_eq!(solution.unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Solve(Method);

debug_by_name!(Solve);

enum Method {
    Impossible,
    Construct {
        size: Size,
        columns: Vec<u32>,
    },
    /// Local search, begun again until it succeeds, for an empty board on which an exact search would not fit in memory.
    LocalOnly {
        size: Size,
        random: Random,
        local: Option<Box<LocalSearch>>,
    },
    Portfolio {
        given: Vec<Square>,
        portfolio: Box<Portfolio>,
    },
}

impl Solve {
    /// Prepares the search. The size is at most 100,000 unless the board is empty.
    ///
    /// The same position and seed give the same solution on every machine. Another seed gives another solution, if
    /// there are many, but some solutions are far likelier than others. With no seed, an empty board gets a regular
    /// pattern, by formula.
    pub fn new(position: &Position, seed: Option<u64>) -> Result<Self> {
        check_limit(position, "solving")?;
        let size = position.size();
        Ok(Self(match seed {
            _ if !construction::has_solution(size) => Method::Impossible,
            None if position.is_empty() => Method::Construct { size, columns: Vec::with_capacity(size.as_usize()) },
            Some(seed) if size.get() > limits::COMPLETED_SIZE => {
                Method::LocalOnly { size, random: Random::new(seed), local: None }
            }
            _ => Residual::of(position).map_or(Method::Impossible, |residual| Method::Portfolio {
                given: position.queens().to_vec(),
                portfolio: Portfolio::new(residual, seed),
            }),
        }))
    }

    /// A search for any solution that avoids the blocked squares of a position within the limit.
    pub(crate) fn without_queens(position: &Position) -> Self {
        let bare = Position::new(position.size(), Vec::new(), position.blocked().to_vec());
        bare.and_then(|bare| Self::new(&bare, None)).expect("the position is within the limit")
    }
}

/// Refuses a position that is too large to complete. `doing` names the task in the message, as in "solving".
pub(crate) fn check_limit(position: &Position, doing: &str) -> Result<()> {
    if position.is_empty() {
        return Ok(());
    }
    position.size().at_most(limits::COMPLETED_SIZE, &format!("{doing} a board with queens or blocked squares"), "")
}

impl Job for Solve {
    type Output = Option<Solution>;

    fn step(&mut self) -> Poll<Option<Solution>> {
        match &mut self.0 {
            Method::Impossible => Poll::Ready(None),
            Method::Construct { size, columns } => {
                let first = columns.len() as u32;
                let end = size.get().min(first + CONSTRUCTED_PER_STEP);
                columns.extend((first..end).map(|row| construction::column(*size, row)));
                if end < size.get() { Poll::Pending } else { Poll::Ready(Some(Solution::new(std::mem::take(columns)))) }
            }
            Method::LocalOnly { size, random, local } => {
                let start = || Box::new(LocalSearch::new(Occupancy::bare(&Position::empty(*size)), random.fork()));
                let columns = ready!(local.get_or_insert_with(start).step());
                *local = None;
                columns.map_or(Poll::Pending, |columns| Poll::Ready(Some(Solution::new(columns))))
            }
            Method::Portfolio { given, portfolio } => {
                portfolio.step().map(|added| Some(join(given, added?.into_iter())))
            }
        }
    }
}
