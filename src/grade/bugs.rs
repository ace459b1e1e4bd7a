//! The bugs that backtracking solvers typically have, each as a rule for the squares that the solver takes to be safe.
//!
//! A bug is named only if a solver that follows its rule does just what the student's did. The rules are for a solver
//! that fills rows; for one that fills columns, the squares are transposed, and [`Axes`] words the causes to match.

use crate::board::position::Position;
use crate::board::square::Square;

// Sets of the lines through a square.
const COLUMN: u8 = 1;
const DIAGONAL: u8 = 2;
const ANTIDIAGONAL: u8 = 4;
const DIAGONALS: u8 = DIAGONAL | ANTIDIAGONAL;
const ALL_LINES: u8 = COLUMN | DIAGONALS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bug {
    /// These lines are never checked.
    Unchecked(u8),
    NeighboursOnly,
    /// Along these lines, a queen in row 0 is not seen.
    ShortOfFirstRow(u8),
    ShortOfFirstColumn,
    ShortOfLastColumn,
    /// Along these lines a queen in row 0 is not seen, and along none a queen in column 0.
    ShortOfBothEdges(u8),
    AbsoluteKey,
    /// Negative keys wrap round in a list as long as a row.
    WrappedKey,
    /// One set holds both `row + column` and `sign * (row - column) + sizes * size + shift`.
    OneSet {
        sign: i8,
        sizes: i8,
        shift: i8,
    },
    SharedRows,
    SkipsFirstColumn,
    SkipsLastColumn,
    SkipsLastRow,
    /// These lines of a lifted queen stay marked.
    Stale(u8),
    StaleSquare,
}

impl Bug {
    pub const NO_DIAGONALS: Self = Self::Unchecked(DIAGONALS);
    pub const NO_DIAGONAL: Self = Self::Unchecked(DIAGONAL);
    pub const NO_ANTIDIAGONAL: Self = Self::Unchecked(ANTIDIAGONAL);
    pub const NO_COLUMNS: Self = Self::Unchecked(COLUMN);

    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        Self::NO_DIAGONALS, Self::NO_DIAGONAL, Self::NO_ANTIDIAGONAL, Self::NO_COLUMNS, Self::NeighboursOnly,
        Self::ShortOfFirstRow(DIAGONALS), Self::ShortOfFirstRow(DIAGONAL), Self::ShortOfFirstRow(ANTIDIAGONAL),
        Self::ShortOfFirstRow(ALL_LINES), Self::ShortOfFirstColumn, Self::ShortOfLastColumn,
        Self::ShortOfBothEdges(DIAGONAL), Self::ShortOfBothEdges(DIAGONALS),
        Self::SkipsLastColumn, Self::SkipsFirstColumn, Self::SkipsLastRow,
        Self::Stale(ALL_LINES), Self::Stale(DIAGONALS), Self::Stale(DIAGONAL), Self::Stale(ANTIDIAGONAL),
        Self::Stale(COLUMN), Self::StaleSquare,
        Self::AbsoluteKey, Self::WrappedKey, Self::SharedRows,
        Self::OneSet { sign: 1, sizes: 0, shift: 0 }, Self::OneSet { sign: -1, sizes: 0, shift: 0 },
        Self::OneSet { sign: 1, sizes: 1, shift: 0 }, Self::OneSet { sign: -1, sizes: 1, shift: 0 },
        Self::OneSet { sign: 1, sizes: 1, shift: -1 }, Self::OneSet { sign: -1, sizes: 1, shift: -1 },
        // Counting from 1 adds 2 to each sum.
        Self::OneSet { sign: 1, sizes: 0, shift: -2 }, Self::OneSet { sign: 1, sizes: 1, shift: -2 },
    ];

    /// What is wrong, and a question that leads to the line of code.
    pub fn cause(self, axes: Axes) -> String {
        let ([row, column], [top, left]) = (axes.nouns(), axes.bases);
        let compare_both = "Do you compare both row - column and row + column?";
        let loop_bound = "Does its loop have > where it needs >=?";
        let walk = "the walk along a diagonal stops short of";
        match self {
            Self::NO_COLUMNS => {
                format!("{column}s are not checked. Do you compare a queen's {column} with every earlier queen's?")
            }
            Self::NO_DIAGONALS => format!("diagonals are not checked. {compare_both}"),
            Self::Unchecked(_) => format!("only one direction of diagonal is checked. {compare_both}"),
            Self::NeighboursOnly => format!(
                "diagonals are checked between neighbouring {row}s only. Do you compare a queen with every earlier one?"
            ),
            Self::ShortOfFirstRow(_) => format!("the check stops short of {row} {top}. {loop_bound}"),
            Self::ShortOfFirstColumn => format!("{walk} {column} {left}. {loop_bound}"),
            Self::ShortOfLastColumn => format!("{walk} the last {column}. Does its loop end one step early?"),
            Self::ShortOfBothEdges(_) => format!("{walk} {row} {top} and {column} {left}. {loop_bound}"),
            Self::AbsoluteKey => {
                "diagonals are keyed by abs(row - column), so two of them share each key. Can you keep the sign?".into()
            }
            Self::WrappedKey => "two diagonals share a place in your list of them. Has it room for all 2n - 1?".into(),
            Self::OneSet { .. } => {
                "one set holds both row - column and row + column, so they are mixed up. Has each a set of its own?"
                    .into()
            }
            Self::SharedRows => format!(
                "all {row}s of the board are the same list, so a queen shows in each. Do you make each {row} anew? In \
                 Python, [[0] * n] * n does not."
            ),
            Self::SkipsFirstColumn => format!("the first {column} is never tried. Does the loop start one step late?"),
            Self::SkipsLastColumn => format!("the last {column} is never tried. Does the loop end one step early?"),
            Self::SkipsLastRow => {
                format!("the search stops before the last {row}. Is its base case one {row} early, as at n - 1?")
            }
            Self::Stale(ALL_LINES) => format!(
                "nothing is undone when you backtrack. Do you clear a lifted queen's {column} and both her diagonals?"
            ),
            Self::Stale(COLUMN) => {
                format!("the {column} of a lifted queen stays marked. Do you clear it when you backtrack?")
            }
            Self::Stale(_) => "a diagonal of a lifted queen stays marked. Do you clear both her diagonals?".into(),
            Self::StaleSquare => {
                "a lifted queen stays on the board. Do you clear her square when you backtrack?".into()
            }
        }
    }

    /// Whether lifted queens still count.
    pub fn is_stale(self) -> bool {
        matches!(self, Self::Stale(_) | Self::StaleSquare)
    }

    /// Whether the solver takes a queen, standing or lifted, to rule out a square.
    fn sees(self, queen: Square, is_standing: bool, square: Square, size: u32) -> bool {
        let [row, column, other_row, other_column, size] =
            [queen.row, queen.column, square.row, square.column, size].map(|number| number as i32);
        let (difference, other_difference) = (row - column, other_row - other_column);
        let (sum, other_sum) = (row + column, other_row + other_column);
        let when = |holds: bool, lines: u8| if holds { lines } else { 0 };
        let shared = when(column == other_column, COLUMN)
            | when(difference == other_difference, DIAGONAL)
            | when(sum == other_sum, ANTIDIAGONAL);
        let unseen = match self {
            Self::Unchecked(lines) => lines,
            Self::NeighboursOnly => when(row.abs_diff(other_row) > 1, DIAGONALS),
            Self::ShortOfFirstRow(lines) => when(row == 0, lines),
            Self::ShortOfFirstColumn => when(column == 0, DIAGONALS),
            Self::ShortOfLastColumn => when(column == size - 1, DIAGONALS),
            Self::ShortOfBothEdges(lines) => when(row == 0, lines) | when(column == 0, DIAGONALS),
            Self::Stale(lines) => when(!is_standing, !lines),
            Self::StaleSquare => when(!is_standing && row >= other_row, ALL_LINES),
            _ => 0,
        };
        let is_imagined = match self {
            Self::AbsoluteKey => difference == -other_difference,
            Self::WrappedKey => (difference - other_difference).abs() == size,
            Self::OneSet { sign, sizes, shift } => {
                let key = |difference: i32| i32::from(sign) * difference + i32::from(sizes) * size + i32::from(shift);
                key(difference) == other_sum || key(other_difference) == sum
            }
            Self::SharedRows => (column - other_column).abs() <= other_row,
            _ => false,
        };
        shared & !unseen != 0 || is_imagined
    }
}

/// The state of a solver with a bug.
#[derive(Clone)]
pub(crate) struct Solver<'a> {
    bug: Bug,
    position: &'a Position,
    pub queens: Vec<Square>,
    /// The squares that a queen has left, if the bug is one that they matter to.
    lifted: Vec<Square>,
}

impl<'a> Solver<'a> {
    pub fn new(bug: Bug, position: &'a Position, queens: &[Square]) -> Self {
        Self { bug, position, queens: queens.to_vec(), lifted: Vec::new() }
    }

    pub fn lift(&mut self) {
        if let Some(queen) = self.queens.pop().filter(|queen| self.bug.is_stale() && !self.lifted.contains(queen)) {
            self.lifted.push(queen);
        }
    }

    /// The queen, standing or lifted, for which the solver refuses a square.
    pub fn obstacle(&self, square: Square) -> Option<Square> {
        let mut queens = self.queens.iter().chain(&self.lifted).enumerate();
        let size = self.position.size().get();
        queens.find(|&(index, &queen)| self.bug.sees(queen, index < self.queens.len(), square, size)).map(|(_, &at)| at)
    }

    /// Whether the solver would put a queen on a square of the row that it is filling.
    pub fn takes(&self, square: Square) -> bool {
        let size = self.position.size().get();
        let is_skipped = match self.bug {
            Bug::SkipsFirstColumn => square.column == 0,
            Bug::SkipsLastColumn => square.column == size - 1,
            Bug::SkipsLastRow => self.queens.len() as u32 == size - 1,
            _ => false,
        };
        !is_skipped && self.obstacle(square).is_none() && self.position.blocked().binary_search(&square).is_err()
    }

    /// Hands `visit` the columns of each board that the solver finds, until that returns false or `tries` squares have
    /// been tried. Says whether the search came to its end.
    pub fn run(bug: Bug, position: &'a Position, mut tries: u64, visit: &mut dyn FnMut(&[u32]) -> bool) -> bool {
        let mut columns = vec![0; position.size().as_usize()];
        position.queens().iter().for_each(|queen| columns[queen.row as usize] = queen.column);
        Self::new(bug, position, position.queens()).fill(0, &mut columns, &mut tries, visit).is_some()
    }

    fn fill(
        &mut self,
        row: u32,
        columns: &mut [u32],
        tries: &mut u64,
        visit: &mut dyn FnMut(&[u32]) -> bool,
    ) -> Option<()> {
        let size = columns.len() as u32;
        if row + u32::from(self.bug == Bug::SkipsLastRow) == size {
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

/// The causes that fit the evidence, none of them sure.
#[derive(Default)]
pub(crate) struct Causes(Vec<String>);

impl Causes {
    /// Evidence that fits more causes than this says nothing of any.
    const MOST_NAMED: usize = 3;

    pub fn add(&mut self, cause: &str) {
        if !self.0.iter().any(|known| known == cause) {
            self.0.push(cause.into());
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The sentences that name them, after a space, unless there are none or too many.
    pub fn sentences(&self) -> Option<String> {
        let (first, others) = self.0.split_first().filter(|_| self.len() <= Self::MOST_NAMED)?;
        let lead = if others.is_empty() { "Likely" } else { "Possible" };
        Some(others.iter().fold(format!(" {lead} cause: {first}"), |text, other| format!("{text} Or {other}")))
    }
}

/// How a solver sees the board, so that a message can speak in its terms.
#[derive(Clone, Copy, Default)]
pub(crate) struct Axes {
    /// Whether it fills columns. Its squares are then held transposed.
    pub by_columns: bool,
    /// The numbers from which it counts the lines that it fills, and the squares along each.
    pub bases: [u32; 2],
}

impl Axes {
    pub const BY_ROWS: Self = Self { by_columns: false, bases: [0; 2] };
    pub const BY_COLUMNS: Self = Self { by_columns: true, bases: [0; 2] };

    /// The noun for the lines that the solver fills, and that for the lines across them.
    pub fn nouns(self) -> [&'static str; 2] {
        if self.by_columns { ["column", "row"] } else { ["row", "column"] }
    }

    /// A square as the solver would print it.
    pub fn name(self, square: Square) -> Square {
        let counted = Square::new(square.row + self.bases[0], square.column + self.bases[1]);
        if self.by_columns { transposed(counted) } else { counted }
    }
}

/// A square with its row and column swapped.
pub(crate) fn transposed(square: Square) -> Square {
    Square::new(square.column, square.row)
}

/// A position with its rows and columns swapped.
pub(crate) fn transposed_position(position: &Position) -> Position {
    let swapped = |squares: &[Square]| squares.iter().copied().map(transposed).collect();
    Position::new(position.size(), swapped(position.queens()), swapped(position.blocked()))
        .expect("a transposed square is on the board")
}
