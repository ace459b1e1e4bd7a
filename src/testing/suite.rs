//! The exercises, and the cases of each.

use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::job::Job;
use crate::base::limits;
use crate::base::random::Random;
use crate::base::wording::{counted, named};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::solution::Solution;
use crate::board::square::Square;
use crate::grade::assignment::{Assignment, Expect};
use crate::query::list::Solutions;
use crate::search::solve::Solve;
use crate::testing::validators;

const BOARDS_WITH_HOLES: usize = 3;

/// What a function takes and returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Problem {
    /// It takes a square matrix of 0 and 1, and returns whether that is a solution.
    Valid,
    /// It takes a size, and returns the number of solutions.
    Count,
    /// It takes a size, and returns every solution, in any order.
    All,
    /// It takes a size, and returns a solution, or nothing where there is none.
    One,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Valid, Self::Count, Self::All, Self::One];

    /// The name that `from_str` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Count => "count",
            Self::All => "all",
            Self::One => "one",
        }
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        named("problem", name, Self::ALL, Self::name)
    }
}

/// Which cases a [`TestSuite`] has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestOptions {
    /// The sizes, in any order. By default they are 1 to 10.
    pub sizes: Vec<Size>,
    /// It picks the boards of [`Problem::Valid`], and the holes.
    pub seed: u64,
    /// Whether each size has up to three boards with blocked squares, in place of the empty one.
    pub holes: bool,
}

impl Default for TestOptions {
    fn default() -> Self {
        Self { sizes: (1..=10).filter_map(|size| Size::new(size).ok()).collect(), seed: 0, holes: false }
    }
}

/// A right answer to a case.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Expected {
    /// Whether the board is a solution.
    Valid(bool),
    /// The number of solutions.
    Count(u64),
    /// Every solution.
    All(Vec<Solution>),
    /// A solution, if there is one. Any other is as good.
    One(Option<Solution>),
}

/// One input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestCase {
    /// The board to judge or to solve. A function that takes a size gets the size of this board.
    pub input: Position,
    /// A sentence on what the case tests.
    pub about: String,
    /// What marks a solver's answer. A validator's case has none.
    pub(super) assignment: Option<Assignment>,
}

/// The cases of a problem, smallest first. One suite serves any number of functions.
///
/// ```
/// use nqueens::{Outcome, Problem, TestOptions, TestSuite};
/// let suite = TestSuite::new(Problem::Valid, &TestOptions::default())?;
/// // This validator forgets to count the queens.
/// let report = suite.test(|board| Outcome::Returned((!board.has_conflict()).to_string()));
/// assert!(report.passed < report.total);
/// assert!(report.diagnosis.unwrap().contains("too few queens"));
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TestSuite {
    pub(super) problem: Problem,
    pub(super) cases: Vec<TestCase>,
    has_holes: bool,
}

impl TestSuite {
    /// Makes the cases. The size is at most 15 for a validator, and otherwise has the limits of [`Assignment::new`].
    pub fn new(problem: Problem, options: &TestOptions) -> Result<Self> {
        if options.sizes.is_empty() {
            return Err(Error::InvalidInput("there is no size to test: give at least one".into()));
        }
        if options.holes && problem == Problem::Valid {
            return Err(Error::InvalidInput("only a solver can be tested with holes, and not a validator".into()));
        }
        let mut cases = Vec::new();
        // The largest size goes first, so that one past a limit is refused before any long count.
        let next_smaller = |last: &Size| options.sizes.iter().copied().filter(|size| size < last).max();
        for size in std::iter::successors(options.sizes.iter().copied().max(), next_smaller) {
            let larger = std::mem::replace(&mut cases, cases_of_size(problem, size, options)?);
            cases.extend(larger);
        }
        Ok(Self { problem, cases, has_holes: options.holes })
    }

    /// The problem that the cases are for.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// Whether the cases were made with holes. The board of size 1 has none even then.
    pub fn has_holes(&self) -> bool {
        self.has_holes
    }

    /// The cases, smallest first.
    pub fn cases(&self) -> &[TestCase] {
        &self.cases
    }

    /// Works out a right answer to a case.
    pub fn expected(&self, TestCase { input, .. }: &TestCase) -> Result<Expected> {
        Ok(match self.problem {
            Problem::Valid => Expected::Valid(input.is_solved()),
            // A count that can be made at once is far below 2⁵³.
            Problem::Count => Expected::Count(input.count()? as u64),
            Problem::All => Expected::All(Solutions::new(input)?.collect()),
            Problem::One => Expected::One(Solve::new(input, None)?.finish()),
        })
    }
}

fn cases_of_size(problem: Problem, size: Size, options: &TestOptions) -> Result<Vec<TestCase>> {
    // Each size has numbers of its own, so its cases do not depend on which other sizes are tested.
    let mut random = Random::new(options.seed ^ (u64::from(size.get()) << 53));
    let (expect, wanted) = match problem {
        Problem::Count => (Expect::Count, "The number of solutions"),
        Problem::All => (Expect::All, "Every solution"),
        Problem::One => (Expect::One, "A solution, if there is one,"),
        Problem::Valid => {
            size.at_most(limits::TESTED_MATRIX_SIZE, "testing a validator", "")?;
            let case = |input| TestCase { about: validators::about(&input), input, assignment: None };
            return Ok(validators::boards(size, &mut random).into_iter().map(case).collect());
        }
    };
    let inputs = if options.holes { boards_with_holes(size, &mut random)? } else { vec![Position::empty(size)] };
    let case = |input: Position| {
        let about = match input.blocked().len() {
            0 => format!("{wanted} of size {size}."),
            holes => format!("{wanted} of size {size}, with {}.", counted(holes as u64, "blocked square")),
        };
        Ok(TestCase { assignment: Some(Assignment::new(input.clone(), expect)?), input, about })
    };
    inputs.into_iter().map(case).collect()
}

/// Boards with about one hole for each row. The holes spare one solution, so that "no solution" does not pass them all.
fn boards_with_holes(size: Size, random: &mut Random) -> Result<Vec<Position>> {
    size.at_most(limits::WRITTEN_SIZE, "a board with holes", "")?;
    let mut boards = Vec::new();
    for _ in 0..BOARDS_WITH_HOLES {
        let spared = Solve::new(&Position::empty(size), Some(random.below(1 << 31) as u64))?.finish();
        let mut holes = Vec::new();
        for _ in 0..size.get() {
            let hole = Square::new(random.below(size.as_usize()) as u32, random.below(size.as_usize()) as u32);
            let is_spared = spared.as_ref().is_some_and(|it| it.columns()[hole.row as usize] == hole.column);
            if !is_spared && !holes.contains(&hole) {
                holes.push(hole);
            }
        }
        let board = Position::new(size, Vec::new(), holes)?;
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    Ok(boards)
}
