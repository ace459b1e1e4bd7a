//! Puzzles that yield to the rules of a level.
//!
//! As in Simon Tatham's puzzles, the generator is a solver that never guesses, and that gets a clue whenever it is
//! stuck. Such a solver only makes moves that every solution has, so a puzzle that it finishes has exactly one.
//!
//! Every draw and constant here is part of what a seed means. Nothing depends on the crate's searches, or on the order
//! in which `Deductions` explains a puzzle.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::random::Random;
use crate::base::wording::named;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::{Line, Square};
use crate::puzzle::free_squares::{FreeSquares, SHORT_CHAIN};

/// The puzzles with no blocked square are so few on a small board that they would come up again and again.
const BLOCKED: RangeInclusive<usize> = 1..=4;
/// From this size a puzzle needs its rule in two rounds, so that one lucky find does not finish it. Smaller boards have
/// too few such puzzles.
const LEAST_SIZE_OF_TWO_ROUNDS: usize = 9;
/// A player looks for a chain in a line with this many free squares at most. One that starts anywhere else is a search.
const NARROW_LINE: u32 = 3;

/// The hardest rule that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// Last squares finish it.
    Easy,
    /// It needs squares crossed out because a queen there would empty a line.
    Medium,
    /// It needs chains, of three forced queens at most.
    Hard,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name of the level, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        named("level", name, Self::ALL, Self::name)
    }
}

pub(crate) struct Levelled {
    size: Size,
    level: Level,
    random: Random,
}

impl Levelled {
    pub fn new(size: Size, seed: u64, level: Level) -> Result<Self> {
        let (least, most) = (limits::LEAST_LEVELLED_SIZE, limits::LEVELLED_SIZE);
        size.at_most(most, "a puzzle with a level", "")?;
        if size.get() < least {
            let fault = format!("size {size} is too small for a puzzle with a level");
            return Err(Error::InvalidInput(format!("{fault}: give a size from {least} to {most}")));
        }
        // The levels of one seed must not share a solution, or one would give the others away.
        let mut random = Random::new(seed);
        for _ in 0..=level as u8 {
            random = random.fork();
        }
        Ok(Self { size, level, random })
    }

    /// Makes one puzzle, and gives it if it is a good one of the level. It takes tens of attempts to find one.
    pub fn attempt(&mut self) -> Option<Position> {
        let (size, level) = (self.size, self.level);
        let solution = self.solution()?;
        let mut queens = solution.clone();
        self.random.shuffle(&mut queens);
        queens.truncate(size.as_usize() / 3 - self.random.below(2));

        let mut blocked = Vec::new();
        let mut free = FreeSquares::new(size, &queens, &[]);
        while reason(&mut free, level).is_none() {
            let mut wrong = narrowest(&free);
            wrong.retain(|square| !solution.contains(square));
            let square = self.random.pick(&wrong).filter(|_| blocked.len() < 2 * BLOCKED.end())?;
            free.cross(square);
            blocked.push(square);
        }

        // A later clue often makes an earlier one needless.
        let rounds_with = |blocked: &[Square]| reason(&mut FreeSquares::new(size, &queens, blocked), level);
        for _ in 0..blocked.len() {
            let square = blocked.remove(0);
            if rounds_with(&blocked).is_none() {
                blocked.push(square);
            }
        }

        let least_rounds = if size.as_usize() < LEAST_SIZE_OF_TWO_ROUNDS { 1 } else { 2 };
        let is_good = BLOCKED.contains(&blocked.len()) && rounds_with(&blocked)? >= least_rounds;
        is_good.then(|| Position::new(size, queens, blocked).expect("the squares are on the board, and differ"))
    }

    /// Puts queens on random free squares, which may come to a dead end.
    fn solution(&mut self) -> Option<Vec<Square>> {
        let mut free = FreeSquares::new(self.size, &[], &[]);
        let mut queens = Vec::new();
        while !free.is_finished() {
            let queen = self.random.pick(&narrowest(&free))?;
            free.place(queen);
            queens.push(queen);
        }
        Some(queens)
    }
}

/// The free squares of the lines that have the fewest.
fn narrowest(free: &FreeSquares) -> Vec<Square> {
    let fewest = free.open_lines().iter().map(|line| free.count(line)).min();
    let lines = free.open_lines().iter().filter(|&line| Some(free.count(line)) == fewest);
    lines.flat_map(|line| free.squares_of(line)).collect()
}

/// Goes as far as the rules of a level lead. If that finishes the board, it gives the number of rounds in which the
/// level's own rule was needed. A round places one queen, or makes every cross that its rule allows.
fn reason(free: &mut FreeSquares, level: Level) -> Option<usize> {
    let mut rounds = 0;
    while !free.is_finished() {
        let used = if let Some((_, square)) = free.last_square() {
            free.place(square);
            Level::Easy
        } else if level >= Level::Medium && cross_all(free, 0, u32::MAX) {
            Level::Medium
        } else if level >= Level::Hard && cross_all(free, SHORT_CHAIN, NARROW_LINE) {
            Level::Hard
        } else {
            return None;
        };
        rounds += usize::from(used == level);
    }
    Some(rounds)
}

/// Crosses out the squares that can be refuted, in lines with at most `widest` free ones. It says whether there were any.
fn cross_all(free: &mut FreeSquares, most_forced: usize, widest: u32) -> bool {
    let before = *free;
    for square in before.squares() {
        let is_looked_at = Line::through(square).iter().any(|&line| before.count(line) <= widest);
        if is_looked_at && before.refute(square, most_forced).is_some() {
            free.cross(square);
        }
    }
    *free != before
}
