//! Model solvers, each with one [`Mistake`] in its test for a safe square.
//!
//! A mistake is named only if its model does just what the student's solver did. The models fill rows. For a solver
//! that fills columns, the squares are transposed.

use crate::board::position::Position;
use crate::board::solution::columns_by_row;
use crate::board::square::Square;
use crate::grade::mistakes::Mistake::{self, *};

/// A mistake, and the rule by which a solver with it takes a queen to rule out a square.
pub(crate) type Model = (Mistake, fn(Pair) -> bool);

/// A mistake has a model for each way in which it is commonly made, and those stand together.
pub(crate) const MODELS: &[Model] = &[
    (NoCheck, |_| false),
    (NoDiagonals, Pair::column),
    (NoColumns, Pair::diagonals),
    (OneDiagonal, |pair| pair.column() || pair.falling()),
    (OneDiagonal, |pair| pair.column() || pair.rising()),
    (NeighboursOnly, |pair| pair.column() || pair.diagonals() && pair.queen.row.abs_diff(pair.square.row) == 1),
    (ShortOfFirstRow, |pair| pair.any() && pair.queen.row > 0),
    (ShortOfFirstRow, |pair| pair.column() || pair.diagonals() && pair.queen.row > 0),
    (ShortOfFirstRow, |pair| pair.column() || pair.rising() || pair.falling() && pair.queen.row > 0),
    (ShortOfFirstRow, |pair| pair.column() || pair.falling() || pair.rising() && pair.queen.row > 0),
    (ShortOfFirstColumn, |pair| pair.column() || pair.diagonals() && pair.queen.column > 0),
    (ShortOfLastColumn, |pair| pair.column() || pair.diagonals() && pair.queen.column + 1 < pair.size as u32),
    (ShortOfBothEdges, |pair| pair.column() || pair.diagonals() && pair.queen.row.min(pair.queen.column) > 0),
    (ShortOfBothEdges, |pair| {
        pair.column() || pair.queen.column > 0 && (pair.rising() || pair.falling() && pair.queen.row > 0)
    }),
    (SkipsLastColumn, Pair::any),
    (SkipsFirstColumn, Pair::any),
    (SkipsLastRow, Pair::any),
    (StaleLines, Pair::any),
    (StaleDiagonal, |pair| pair.diagonals() || pair.column() && pair.stands),
    (StaleDiagonal, |pair| pair.falling() || pair.any() && pair.stands),
    (StaleDiagonal, |pair| pair.rising() || pair.any() && pair.stands),
    (StaleColumn, |pair| pair.column() || pair.any() && pair.stands),
    // The check walks up the grid: from the row above, or from the square itself, or along the whole column too.
    (StaleSquare, |pair| pair.any() && (pair.stands || pair.queen.row < pair.square.row)),
    (StaleSquare, |pair| pair.any() && (pair.stands || pair.queen.row <= pair.square.row)),
    (StaleSquare, |pair| pair.column() || pair.any() && (pair.stands || pair.queen.row < pair.square.row)),
    (AbsoluteKey, |pair| pair.any() || difference(pair.queen) == -difference(pair.square)),
    (WrappedKey, |pair| pair.any() || (difference(pair.queen) - difference(pair.square)).abs() == pair.size),
    (SharedRows, |pair| pair.any() || pair.queen.column.abs_diff(pair.square.column) <= pair.square.row),
    (OneSet, |pair| pair.in_one_set(1, 0)),
    (OneSet, |pair| pair.in_one_set(-1, 0)),
    (OneSet, |pair| pair.in_one_set(1, pair.size)),
    (OneSet, |pair| pair.in_one_set(-1, pair.size)),
    (OneSet, |pair| pair.in_one_set(1, pair.size - 1)),
    (OneSet, |pair| pair.in_one_set(-1, pair.size - 1)),
    // Counting from 1 adds 2 to each sum.
    (OneSet, |pair| pair.in_one_set(1, -2)),
    (OneSet, |pair| pair.in_one_set(1, pair.size - 2)),
];

/// A solver whose test is right. Its one mistake shows in no step.
pub(crate) const SOUND: Model = (NotCopied, Pair::any);

/// A queen, and a square that a solver compares with her. The methods say which lines they share.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    queen: Square,
    /// Whether she stands. Only a solver with a missing undo looks at the queens that it has lifted.
    stands: bool,
    square: Square,
    size: i32,
}

impl Pair {
    fn column(self) -> bool {
        self.queen.column == self.square.column
    }

    fn falling(self) -> bool {
        difference(self.queen) == difference(self.square)
    }

    fn rising(self) -> bool {
        sum(self.queen) == sum(self.square)
    }

    fn diagonals(self) -> bool {
        self.falling() || self.rising()
    }

    fn any(self) -> bool {
        self.column() || self.diagonals()
    }

    /// Whether they seem to share a line where one set holds both `row + column` and `sign * (row - column) + shift`.
    fn in_one_set(self, sign: i32, shift: i32) -> bool {
        let key = |square| sign * difference(square) + shift;
        self.any() || key(self.queen) == sum(self.square) || key(self.square) == sum(self.queen)
    }
}

fn difference(square: Square) -> i32 {
    square.row as i32 - square.column as i32
}

fn sum(square: Square) -> i32 {
    (square.row + square.column) as i32
}

/// The state of a model solver.
#[derive(Clone)]
pub(crate) struct Solver<'a> {
    model: Model,
    position: &'a Position,
    pub queens: Vec<Square>,
    /// The squares that a queen has left, if the mistake is a missing undo.
    lifted: Vec<Square>,
}

impl<'a> Solver<'a> {
    pub fn new(model: Model, position: &'a Position, queens: &[Square]) -> Self {
        Self { model, position, queens: queens.to_vec(), lifted: Vec::new() }
    }

    pub fn lift(&mut self) {
        let latest = self.queens.pop();
        self.lifted.extend(latest.filter(|queen| self.model.0.is_missing_undo() && !self.lifted.contains(queen)));
    }

    /// The queen, standing or lifted, for which the solver refuses a square.
    pub fn obstacle(&self, square: Square) -> Option<Square> {
        let (size, (_, rules_out)) = (self.position.size().get() as i32, self.model);
        let among = |queens: &[Square], stands| {
            queens.iter().copied().find(|&queen| rules_out(Pair { queen, stands, square, size }))
        };
        among(&self.queens, true).or_else(|| among(&self.lifted, false))
    }

    /// Whether the solver would put a queen on a square of the row that it is filling.
    pub fn takes(&self, square: Square) -> bool {
        let last = self.position.size().get() - 1;
        let is_skipped = match self.model.0 {
            SkipsFirstColumn => square.column == 0,
            SkipsLastColumn => square.column == last,
            SkipsLastRow => self.queens.len() as u32 == last,
            _ => false,
        };
        !is_skipped && self.obstacle(square).is_none() && !self.position.is_blocked(square)
    }

    /// Hands `visit` the columns of each board that the solver finds, until that returns false or `tries` squares have
    /// been tried. Says whether the search came to its end.
    pub fn run(model: Model, position: &'a Position, mut tries: u64, visit: Visit) -> bool {
        let mut columns = columns_by_row(position.size().as_usize(), position.queens().iter().copied());
        Self::new(model, position, position.queens()).fill(0, &mut columns, &mut tries, visit).is_some()
    }

    fn fill(&mut self, row: u32, columns: &mut [u32], tries: &mut u64, visit: Visit) -> Option<()> {
        let size = columns.len() as u32;
        if row + u32::from(self.model.0 == SkipsLastRow) == size {
            return visit(&columns[..row as usize]).then_some(());
        }
        if self.position.queens().iter().any(|queen| queen.row == row) {
            return self.fill(row + 1, columns, tries, visit);
        }
        *tries = tries.checked_sub(size.into())?;
        for column in 0..size {
            if self.takes(Square::new(row, column)) {
                self.queens.push(Square::new(row, column));
                columns[row as usize] = column;
                self.fill(row + 1, columns, tries, visit)?;
                self.lift();
            }
        }
        Some(())
    }
}

type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> bool;
