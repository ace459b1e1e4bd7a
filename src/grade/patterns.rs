//! What the faults of an answer have in common. Each method here looks for one pattern.

use crate::board::position::Position;
use crate::board::square::Square;
use crate::board::verdict::{Conflict, ConflictKind};
use crate::grade::assignment::Expect;
use crate::grade::diagnosis::WrongList;
use crate::grade::mistakes::{Axes, Mistake};
use crate::query::list::Solutions;

/// Fewer wrong boards than this have conflicts in common by chance.
const FEWEST_BOARDS: usize = 4;

/// Something that is true of every fault, and what it suggests, if anything.
pub(crate) struct Pattern {
    pub fact: String,
    pub cause: Option<String>,
}

impl Pattern {
    /// The fact, and then its cause if it has one.
    pub fn into_sentences(self) -> String {
        match self.cause {
            Some(cause) => format!("{} Likely cause: {cause}", self.fact),
            None => self.fact,
        }
    }
}

fn pattern(fact: impl Into<String>, cause: impl Into<String>) -> Pattern {
    Pattern { fact: fact.into(), cause: Some(cause.into()) }
}

impl WrongList<'_> {
    /// The first pattern that fits an answer with at least one board.
    pub fn pattern(&self) -> Option<Pattern> {
        let patterns: &[fn(&Self) -> Option<Pattern>] = match self.assessment.invalid.is_empty() {
            true if self.expect != Expect::All => &[],
            true if self.assessment.missing == 0 => &[Self::repeats],
            true => &[Self::unused_square, Self::ends_early],
            false if !self.every(&|board| board.size() == self.position.size()) => &[Self::one_board, Self::other_size],
            false => &[
                Self::one_board,
                Self::too_many_queens,
                Self::last_line_empty,
                Self::position_ignored,
                Self::shared_conflicts,
            ],
        };
        patterns.iter().find_map(|find| find(self))
    }

    /// Whether something holds for every board that is no solution.
    fn every(&self, holds: &dyn Fn(&Position) -> bool) -> bool {
        self.assessment.invalid.iter().all(|&index| holds(&self.answer[index as usize]))
    }

    /// `[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]`.
    pub fn one_board(&self) -> Option<Pattern> {
        let board = &self.answer[0];
        let is_crowded = board.queens().len() > board.size().as_usize();
        (self.boards.len() == 1 && self.answer.len() > 1 && !is_crowded).then(|| {
            let mut cause = Mistake::NotCopied.cause(self.axes());
            if board.queens().is_empty() {
                cause += " Or the queens are never written to the board. Do you mark the square when you place one?";
            }
            pattern("Every board is the same.", cause)
        })
    }

    /// `[1, 3, 0, 2]` at size 5.
    fn other_size(&self) -> Option<Pattern> {
        let (size, found) = (self.position.size(), self.answer[0].size());
        let cause = match self.answer.len() {
            _ if found.get() + 1 == size.get() => Mistake::SkipsLastRow.cause(self.axes()),
            1 => "this is a count, or an answer for another size. Was that asked for?".into(),
            _ => "the solver ran at another size. Does it read the size that it is given?".into(),
        };
        let fact = format!("Every board has size {found}, but size {size} was asked for.");
        self.answer.iter().all(|board| board.size() == found).then(|| pattern(fact, cause))
    }

    /// `["QQ..", "..QQ", "QQ..", "..Q."]`.
    fn too_many_queens(&self) -> Option<Pattern> {
        let size = self.position.size().as_usize();
        let has_rows_alike = |board: &Position| {
            let (queens, top) = (board.queens(), board.queens().partition_point(|queen| queen.row == 0));
            queens.len() == top * size && (0..queens.len()).all(|i| queens[i].column == queens[i % top].column)
        };
        self.every(&|board| board.queens().len() > size).then(|| match self.every(&has_rows_alike) {
            true => pattern("All rows of each board are alike.", Mistake::SharedRows.cause(self.axes())),
            false => pattern("Every wrong board has too many queens.", Mistake::StaleSquare.cause(self.axes())),
        })
    }

    /// `[".Q..", "...Q", "Q...", "...."]`.
    fn last_line_empty(&self) -> Option<Pattern> {
        let last = self.position.size().get() - 1;
        let lacks_last = |by_columns: bool, board: &Position| {
            let is_before = |queen: &Square| (if by_columns { queen.column } else { queen.row }) < last;
            board.queens().len() == last as usize && board.queens().iter().all(is_before)
        };
        let by_columns = [false, true].into_iter().find(|&it| self.answer.iter().all(|board| lacks_last(it, board)))?;
        let axes = Axes { by_columns, ..self.axes() };
        Some(pattern(format!("The last {} is always empty.", axes.nouns()[0]), Mistake::SkipsLastRow.cause(axes)))
    }

    /// `[1, 3, 0, 2]`, with a given queen on (0, 2).
    fn position_ignored(&self) -> Option<Pattern> {
        let fact = "Every wrong board would be a solution of the empty board.";
        self.every(&Position::is_solved).then(|| pattern(fact, Mistake::IgnoresPosition.cause(self.axes())))
    }

    /// A line that every conflict involves, or a kind that all are of.
    fn shared_conflicts(&self) -> Option<Pattern> {
        use ConflictKind::{Antidiagonal, Column, Diagonal, Row};
        if self.assessment.invalid.len() < FEWEST_BOARDS || !self.every(&Position::has_conflict) {
            return None;
        }
        let all = |holds: &dyn Fn(&Conflict) -> bool| self.every(&|board| board.validate().conflicts.iter().all(holds));
        let involve = |is_on: &dyn Fn(&Square) -> bool| all(&|conflict| conflict.queens.iter().any(is_on));
        let along = |kinds: &[ConflictKind]| all(&|conflict| kinds.contains(&conflict.kind));
        let (first, last) = (self.axes().bases[0], self.position.size().get() - 1);
        let of = |mistake: Mistake| Some(mistake.cause(self.axes()));
        let (fact, cause) = if involve(&|queen| queen.row == 0) {
            (format!("involves row {first}"), of(Mistake::ShortOfFirstRow))
        } else if involve(&|queen| queen.column == 0) {
            (format!("involves column {first}"), of(Mistake::ShortOfFirstColumn))
        } else if involve(&|queen| queen.column == last) {
            ("involves the last column".into(), of(Mistake::ShortOfLastColumn))
        } else if involve(&|queen| queen.row == last) {
            let cause = "the last queen is placed without a check. Is the base case one row early, as at n - 1?";
            ("involves the last row".into(), Some(cause.into()))
        } else if involve(&|queen| queen.row == 0 || queen.column == 0) {
            (format!("involves row {first} or column {first}"), of(Mistake::ShortOfBothEdges))
        } else if along(&[Column]) {
            ("is within a column".into(), of(Mistake::NoColumns))
        } else if along(&[Row]) {
            ("is within a row".into(), Some(Mistake::NoColumns.cause(Axes { by_columns: true, ..self.axes() })))
        } else if along(&[Diagonal]) {
            ("is on a diagonal that falls to the right".into(), of(Mistake::OneDiagonal))
        } else if along(&[Antidiagonal]) {
            ("is on a diagonal that rises to the right".into(), of(Mistake::OneDiagonal))
        } else {
            (along(&[Diagonal, Antidiagonal]).then(|| "is on a diagonal".into())?, None)
        };
        Some(Pattern { fact: format!("Every conflict {fact}."), cause })
    }

    /// Every solution twice, or just those that start in the middle.
    fn repeats(&self) -> Option<Pattern> {
        let duplicates = &self.assessment.duplicates;
        if duplicates.len() >= self.boards.len() {
            let cause = "the search is run again, or each solution is recorded in two places. Is it added only once?";
            return Some(pattern(
                "Every solution is there, but the list is at least twice as long as it should be.",
                cause,
            ));
        }
        let mut repeats = duplicates.iter().map(|&index| self.answer[index as usize].queen_columns());
        let square = self.common_squares(&mut repeats).into_iter().find(|&square| self.is_middle(square))?;
        let fact = format!("Every repeated solution has a queen on {}.", self.axes().name(square));
        Some(pattern(fact, Mistake::MiddleTwice.cause(self.axes())))
    }

    /// A square that every missing solution has, and no board of the answer.
    fn unused_square(&self) -> Option<Pattern> {
        let solutions = Solutions::new(self.position).into_iter().flatten().map(|solution| solution.into_columns());
        let common = self.common_squares(&mut solutions.filter(|columns| !self.boards.has(columns)));
        let square = common.into_iter().find(|it| !self.answer.iter().any(|board| board.queens().contains(it)))?;
        let fact = format!("Every missing solution has a queen on {}.", self.axes().name(square));
        Some(match self.is_middle(square) {
            true => pattern(fact, Mistake::MiddleLeftOut.cause(self.axes())),
            false => pattern(fact, "that square is never tried. Do the loops reach it?"),
        })
    }

    /// The first 60 of the 92 solutions.
    fn ends_early(&self) -> Option<Pattern> {
        let first = self.assessment.first_missing.first()?.columns();
        self.answer.iter().all(|board| board.queen_columns().as_slice() < first).then(|| {
            let cause = "the output is cut short, or the search ends early. Is this all that it printed?";
            pattern("The answer starts correctly, but stops before the last solutions.", cause)
        })
    }

    /// Whether a square is the middle of the first row or of the first column.
    fn is_middle(&self, Square { row, column }: Square) -> bool {
        let size = self.position.size().get();
        size % 2 == 1 && row.min(column) == 0 && row + column == size / 2
    }

    /// The squares that all of at least two solutions hold, other than the given ones.
    fn common_squares(&self, solutions: &mut dyn Iterator<Item = Vec<u32>>) -> Vec<Square> {
        let (Some(first), Some(second)) = (solutions.next(), solutions.next()) else { return Vec::new() };
        let squares = (0..).zip(first).map(|(row, column)| Square::new(row, column));
        let mut common = Vec::from_iter(squares.filter(|square| !self.position.queens().contains(square)));
        for other in [second].into_iter().chain(solutions) {
            common.retain(|square| other[square.row as usize] == square.column);
            if common.is_empty() {
                break;
            }
        }
        common
    }
}
