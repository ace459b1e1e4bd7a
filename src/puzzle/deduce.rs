//! Finishes a position as a person would: by rules, each with its reason, and with no guess.

use crate::base::debug::debug_by_name;
use crate::base::error::Result;
use crate::base::limits;
use crate::board::notation::{Names, Notation};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::{Line, Square};
use crate::puzzle::free_squares::{FreeSquares, Refutation, SHORT_CHAIN};

/// A way to reason, the easiest first. A square is free if it is not attacked, blocked or crossed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// A row or column with no queen has one free square, which gets her.
    LastSquare,
    /// A queen here would leave another row or column with no free square.
    EmptiesLine,
    /// A queen here would force others, by last squares, until a row or column has none.
    Chain,
}

/// What a deduction does to its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Every solution has a queen there.
    Place,
    /// No solution has a queen there.
    Cross,
}

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Deduction {
    /// The rule that applies.
    pub rule: Rule,
    /// What follows for the square.
    pub action: Action,
    /// The square that is settled.
    pub square: Square,
    /// The squares that show why. For a last square they are the rest of `line`. For a cross they are `forced`, and then
    /// the free squares of `line`, which would all be attacked.
    pub because: Vec<Square>,
    /// The row or column that has one free square, or that would have none.
    pub line: Line,
    /// The queens that a chain would force, in order. It is empty for the other rules.
    pub forced: Vec<Square>,
    /// The deduction in English.
    pub message: String,
}

/// The deductions that follow from a position, each by the easiest rule that applies after those before it.
///
/// They end when the board is finished or no rule applies. They also end where there is plainly no solution: queens
/// clash, or a line has no free square.
///
/// ```
/// use nqueens::{Deductions, parse_one};
/// let mut deductions = Deductions::new(&parse_one("[1, -1, -1, -1]", None)?)?;
/// assert_eq!(deductions.next().unwrap().message, "Only (1, 3) is free in row 1: place a queen there.");
/// assert_eq!(deductions.count(), 2);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Deductions {
    size: Size,
    names: Names,
    /// The free squares, or `None` if the queens clash.
    free: Option<FreeSquares>,
}

debug_by_name!(Deductions);

impl Deductions {
    /// Takes a position of size 32 at most. To go on from crosses, give them as blocked squares.
    pub fn new(position: &Position) -> Result<Self> {
        let size = position.size();
        size.at_most(limits::PUZZLE_SIZE, "deductions", "")?;
        let free = (!position.has_conflict()).then(|| FreeSquares::new(size, position.queens(), position.blocked()));
        Ok(Self { size, names: Names::NUMBERS, free })
    }

    /// The deductions with their messages in another notation.
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { names: Names::new(notation, self.size), ..self }
    }
}

impl Iterator for Deductions {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        let free = self.free.as_mut().filter(|free| free.empty_and_single_lines().0.is_empty())?;
        if let Some((line, square)) = free.last_square() {
            free.place(square);
            return Some(placing(square, line, self.size, self.names));
        }
        let (square, refutation) =
            [0, SHORT_CHAIN, usize::MAX].iter().find_map(|&most_forced| best_cross(free, most_forced))?;
        let deduction = crossing(square, refutation, free, self.names)?;
        free.cross(deduction.square);
        Some(deduction)
    }
}

/// Most squares that can be crossed out lead nowhere. This takes one from the line that is nearest to a last square: the
/// line that keeps the fewest squares after all such crosses, and then the one that has the fewest now.
fn best_cross(free: &FreeSquares, most_forced: usize) -> Option<(Square, Refutation)> {
    let mut kept = *free;
    let mut refuted = Vec::new();
    for square in free.squares() {
        if let Some(any) = free.refute(square, most_forced) {
            let shorter = (0..any.forced.len().min(SHORT_CHAIN)).find_map(|length| free.refute(square, length));
            kept.cross(square);
            refuted.push((square, shorter.unwrap_or(any)));
        }
    }
    refuted.into_iter().min_by_key(|(square, refutation)| {
        let [row, column] = Line::through(*square).map(|line| (kept.count(line), free.count(line)));
        (row.min(column), refutation.forced.len())
    })
}

fn placing(square: Square, line: Line, size: Size, names: Names) -> Deduction {
    Deduction {
        rule: Rule::LastSquare,
        action: Action::Place,
        square,
        because: (0..size.get()).map(|place| line.square(place)).filter(|&other| other != square).collect(),
        line,
        forced: Vec::new(),
        message: format!("Only {} is free in {}: place a queen there.", names.square(square), names.line(line)),
    }
}

fn crossing(
    square: Square,
    Refutation { forced, emptied }: Refutation,
    free: &FreeSquares,
    names: Names,
) -> Option<Deduction> {
    // The fewer squares a line has, the easier it is to see that all of them go.
    let line = emptied.iter().min_by_key(|&line| free.count(line))?;
    let chain = forced.iter().map(|&queen| names.square(queen)).collect::<Vec<_>>().join(", then ");
    let (rule, outcome) = match forced.is_empty() {
        true => (Rule::EmptiesLine, "attack every free square of".into()),
        false => (Rule::Chain, format!("force {chain}, and leave no free square in")),
    };
    let message = format!("A queen on {} would {outcome} {}: cross it out.", names.square(square), names.line(line));
    let because = forced.iter().copied().chain(free.squares_of(line)).collect();
    Some(Deduction { rule, action: Action::Cross, square, because, line, forced, message })
}
