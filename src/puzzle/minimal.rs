//! Puzzles of no level: queens with exactly one completion, none of them needless.

use std::task::{Poll, ready};

use crate::base::error::{Error, Result};
use crate::base::job::Job;
use crate::base::limits;
use crate::base::random::Random;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::search::construction;
use crate::search::solve::Solve;

/// Goes through the squares in random order, and places a queen wherever a completion remains. Then it goes through
/// the queens in random order, and takes off each that the others imply. The search is only ever asked yes or no, so a
/// seed gives the same puzzle however the search is tuned.
pub(crate) struct Minimal {
    size: Size,
    random: Random,
    queens: Vec<Square>,
    /// The squares that are still to be asked about. The last is the one that `question` is about.
    waiting: Vec<Square>,
    /// Whether the second phase, which takes queens off, has begun.
    is_removing: bool,
    question: Option<Solve>,
}

impl Minimal {
    pub fn new(size: Size, seed: u64) -> Result<Self> {
        size.at_most(limits::PUZZLE_SIZE, "a puzzle", "")?;
        if !construction::has_solution(size) {
            let fault = format!("size {size} has no solution, and so no puzzle");
            return Err(Error::InvalidInput(format!("{fault}: give 1, or a size from 4 to {}", limits::PUZZLE_SIZE)));
        }
        let (mut random, mut waiting) = (Random::new(seed), Vec::from_iter(Square::all(size.get())));
        random.shuffle(&mut waiting);
        Ok(Self { size, random, queens: Vec::new(), waiting, is_removing: false, question: None })
    }

    fn position(&self, queens: Vec<Square>, blocked: Vec<Square>) -> Position {
        Position::new(self.size, queens, blocked).expect("the squares are on the board, and differ")
    }

    /// Asks for a solution with a queen on the square; or in the second phase, for one with the other queens and not this
    /// one. Either way, the square has a queen afterwards if there is such a solution.
    fn ask(&mut self, square: Square) -> Solve {
        self.queens.retain(|&queen| queen != square);
        let position = if self.is_removing {
            self.position(self.queens.clone(), vec![square])
        } else {
            self.position([self.queens.as_slice(), &[square]].concat(), Vec::new())
        };
        Solve::new(&position, None).expect("a puzzle is within the limit")
    }
}

impl Job for Minimal {
    type Output = Position;

    fn step(&mut self) -> Poll<Position> {
        match (self.waiting.last(), &mut self.question) {
            (Some(&square), None) => self.question = Some(self.ask(square)),
            (Some(&square), Some(question)) => {
                if ready!(question.step()).is_some() {
                    self.queens.push(square);
                    self.waiting.retain(|&other| !other.attacks(square));
                }
                self.waiting.pop();
                self.question = None;
            }
            (None, _) if self.is_removing => return Poll::Ready(self.position(self.queens.clone(), Vec::new())),
            (None, _) => {
                (self.waiting, self.is_removing) = (self.queens.clone(), true);
                self.random.shuffle(&mut self.waiting);
            }
        }
        Poll::Pending
    }
}
