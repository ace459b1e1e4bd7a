//! Compares answers with what was asked.

use std::fmt;
use std::sync::OnceLock;
use std::task::Poll;

use crate::base::error::{Error, Result};
use crate::base::job::Job;
use crate::base::limits;
use crate::base::wording::{Grouped, counted};
use crate::board::position::Position;
use crate::board::solution::Solution;
use crate::board::symmetry::images;
use crate::board::verdict::Verdict;
use crate::grade::boards::Boards;
use crate::grade::diagnosis::{WrongList, of_count};
use crate::grade::faults::{is_solution, verdict_on};
use crate::grade::mistakes::Mistake;
use crate::query::list::Solutions;
use crate::search::solve::Solve;
use crate::text::read::reading::Base;

const MOST_MISSING_SHOWN: usize = 10;
/// The steps of [`Solve`] that are spent on showing a solution beside a board that is wrong in any case.
const STEPS_FOR_EXAMPLE: usize = 20;

/// What a program was asked to print about a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Expect {
    /// Every solution, once.
    #[default]
    All,
    /// One solution of each class. Two are in one class if a rotation or a reflection turns one into the other.
    Unique,
    /// One solution, or none if there is none.
    One,
    /// The number of solutions.
    Count,
}

/// How an answer to an [`Assignment`] stands. An index is a place in the answer, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// Whether the answer is what was asked for, and nothing else.
    pub correct: bool,
    /// The right count, or the number of boards in a right answer. Where one solution was asked for and the boards are
    /// wrong, it is 1 unless a short search proves that there is none.
    pub expected: u128,
    /// The count that the answer gives, or the number of its boards.
    pub answered: u128,
    /// The index of each board that is no solution. [`Assignment::verdict`] says why.
    pub invalid: Vec<u32>,
    /// The index of each board that repeats an earlier one or, where one of each class was asked for, its class.
    pub duplicates: Vec<u32>,
    /// The number of solutions, or of classes, that a list lacks.
    pub missing: u128,
    /// The first ten of those, in lexicographic order.
    pub first_missing: Vec<Solution>,
    /// The known mistake that gives exactly these boards, where all solutions were asked for.
    pub mistake: Option<Mistake>,
    /// For the author of a wrong answer: what its faults have in common, and their likely causes.
    pub diagnosis: Option<String>,
    /// What the answer counts rows and columns from. Messages for its author count in the same way.
    pub base: Base,
}

/// A position, and what a program was asked to print about it. One serves any number of answers.
///
/// ```
/// use nqueens::{Assignment, Expect, Position, Size};
/// let assignment = Assignment::new(Position::empty(Size::new(8)?), Expect::Count)?;
/// let (assessment, _) = assignment.grade_text("Total: 2,113", &Default::default())?;
/// assert_eq!((assessment.correct, assessment.expected), (false, 92));
/// assert!(assessment.diagnosis.unwrap().contains("one direction of diagonal"));
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assignment {
    position: Position,
    expect: Expect,
    /// The solutions, or their classes. It is not worked out where one solution is asked for.
    pub(super) count: u128,
    /// One solution, once an answer has denied that there is any.
    solution: OnceLock<Option<Solution>>,
}

impl Assignment {
    /// Works out what a right answer holds. The size is at most 14 for a list, and 100,000 for one solution. A count
    /// has the limits of [`Position::count`].
    pub fn new(position: Position, expect: Expect) -> Result<Self> {
        let size = position.size();
        match expect {
            Expect::All | Expect::Unique => {
                size.at_most(limits::GRADED_SIZE, "grading", "a larger board has too many solutions to hold at once")?
            }
            Expect::One => size.at_most(limits::COMPLETED_SIZE, "grading one solution", "")?,
            Expect::Count => {}
        }
        let mut assignment = Self { position, expect, count: 0, solution: OnceLock::new() };
        assignment.count = match expect {
            Expect::All | Expect::Count => assignment.position.count()?,
            Expect::Unique => assignment.absent(Boards::default(), usize::MAX)?.len() as u128,
            Expect::One => 0,
        };
        Ok(assignment)
    }

    /// The position that the assignment is about.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What was asked about it.
    pub fn expect(&self) -> Expect {
        self.expect
    }

    /// Grades a list of boards, in any order. Where a count was asked for, it is their number.
    ///
    /// Past size 14, an answer whose boards have more than 1,000,000 rows and queens in all is too large.
    pub fn grade(&self, answer: &[Position]) -> Result<Assessment> {
        self.grade_from(answer, Base::Zero)
    }

    pub(super) fn grade_from(&self, answer: &[Position], base: Base) -> Result<Assessment> {
        if self.expect == Expect::Count {
            return Ok(self.grade_count(answer.len() as u128));
        }
        let (assessment, boards) = self.compare(answer)?;
        let assessment = Assessment { base, ..assessment };
        if assessment.correct {
            return Ok(assessment);
        }
        let wrong =
            WrongList { position: &self.position, expect: self.expect, answer, boards, assessment: &assessment };
        let mistake = wrong.evident_mistake();
        Ok(Assessment { mistake, diagnosis: wrong.diagnosis(mistake), ..assessment })
    }

    /// The verdict alone, for another reading of an answer.
    pub(super) fn is_correct(&self, answer: &[Position]) -> bool {
        self.compare(answer).is_ok_and(|(assessment, _)| assessment.correct)
    }

    pub(super) fn grade_count(&self, answered: u128) -> Assessment {
        let (expected, correct) = (self.count, answered == self.count);
        let diagnosis = if correct { None } else { of_count(&self.position, answered, expected) };
        Assessment { correct, expected, answered, diagnosis, ..Default::default() }
    }

    /// All of an assessment but its mistake and its diagnosis, and the distinct boards of the answer.
    fn compare<'a>(&self, answer: &'a [Position]) -> Result<(Assessment, Boards<'a>)> {
        self.check_length(answer)?;
        let (mut boards, mut classes) = (Boards::with_capacity(answer.len()), Boards::default());
        let (mut invalid, mut duplicates, mut found) = (Vec::new(), Vec::new(), 0);
        for (index, board) in (0..).zip(answer) {
            let mut is_new = boards.insert(board, self.position.size());
            if is_solution(&self.position, board) {
                is_new &= self.expect != Expect::Unique || insert_class(&mut classes, &board.queen_columns());
                found += u128::from(is_new);
            } else {
                invalid.push(index);
            }
            if !is_new {
                duplicates.push(index);
            }
        }
        let shown = || MOST_MISSING_SHOWN.min((self.count - found) as usize);
        let (expected, first_missing) = match self.expect {
            Expect::One if found > 0 => (1, Vec::new()),
            Expect::One => self.search_for_one(answer.is_empty())?,
            Expect::Unique => (self.count, self.absent(classes, shown())?),
            _ => {
                let absent = Solutions::new(&self.position)?.filter(|solution| !boards.has(solution.columns()));
                (self.count, absent.take(shown()).collect())
            }
        };
        let (answered, missing) = (answer.len() as u128, expected.saturating_sub(found));
        let correct = missing == 0 && answered == expected;
        let counts = Assessment { correct, expected, answered, missing, ..Default::default() };
        Ok((Assessment { invalid, duplicates, first_missing, ..counts }, boards))
    }

    /// The number of boards in a right answer, and one solution if that is found. Only a denial needs the whole search:
    /// a wrong board is wrong whether or not there is a solution.
    fn search_for_one(&self, must_decide: bool) -> Result<(u128, Vec<Solution>)> {
        let mut solve = Solve::new(&self.position, None)?;
        let outcome = match must_decide {
            true => Some(Poll::Ready(self.solution.get_or_init(|| solve.finish()).clone())),
            false => (0..STEPS_FOR_EXAMPLE).map(|_| solve.step()).find(Poll::is_ready),
        };
        Ok(match outcome {
            Some(Poll::Ready(solution)) => (solution.is_some().into(), Vec::from_iter(solution)),
            _ => (1, Vec::new()),
        })
    }

    /// The verdict of a large board takes memory in proportion to its rows and its queens.
    fn check_length(&self, answer: &[Position]) -> Result<()> {
        let size = self.position.size().get();
        let items: u64 = answer.iter().map(|board| u64::from(size) + board.queens().len() as u64).sum();
        if size <= limits::GRADED_SIZE || items <= limits::GRADED_ITEMS {
            return Ok(());
        }
        let (items, limit) = (Grouped(items), Grouped(limits::GRADED_ITEMS));
        Err(Error::TooLarge(format!("the answer has {items} rows and queens: at this size the limit is {limit}")))
    }

    /// The least solution of each class that is not among `classes`, up to a number of them.
    fn absent(&self, mut classes: Boards, most: usize) -> Result<Vec<Solution>> {
        let solutions = match self.position.is_empty() {
            true => Solutions::unique(self.position.size())?,
            false => Solutions::new(&self.position)?,
        };
        Ok(solutions.filter(|solution| insert_class(&mut classes, solution.columns())).take(most).collect())
    }

    /// Why a board is no solution of the position. One of another size, or one that only lacks a given queen, is
    /// `Incomplete`, with a message that says so.
    pub fn verdict(&self, board: &Position) -> Verdict {
        self.verdict_from(board, Base::Zero)
    }

    /// As [`Assignment::verdict`], with a message that counts rows and columns from `base`.
    pub fn verdict_from(&self, board: &Position, base: Base) -> Verdict {
        verdict_on(&self.position, board, base)
    }
}

/// The task as a phrase: "all solutions at size 8, with 2 given queens".
impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(&self.position, self.expect))
    }
}

pub(crate) fn describe(position: &Position, expect: Expect) -> String {
    let asked = match expect {
        Expect::All => "all solutions",
        Expect::Unique => "one solution of each symmetry class",
        Expect::One => "one solution",
        Expect::Count => "the number of solutions",
    };
    let parts = [(position.queens(), "given queen"), (position.blocked(), "blocked square")];
    let parts = parts.iter().filter(|(squares, _)| !squares.is_empty());
    let with = Vec::from_iter(parts.map(|(squares, noun)| counted(squares.len() as u64, noun))).join(" and ");
    let size = Grouped(position.size().get().into());
    format!("{asked} at size {size}{}{with}", if with.is_empty() { "" } else { ", with " })
}

/// Adds the class of a solution, as its least member, and says whether it is new.
fn insert_class(classes: &mut Boards, columns: &[u32]) -> bool {
    classes.insert_columns(&images(columns).min().unwrap_or_default())
}
