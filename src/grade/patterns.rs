//! What the faults of an answer have in common.

use crate::board::position::Position;
use crate::board::square::Square;
use crate::board::verdict::ConflictKind;
use crate::grade::assignment::Assessment;
use crate::grade::boards::{Boards, columns_of};
use crate::grade::bugs::{Axes, Bug};
use crate::query::list::Solutions;

/// Fewer wrong boards than this have things in common by chance.
const FEWEST_BOARDS: usize = 4;

pub(crate) const IGNORES_POSITION: &str =
    "the given queens or the blocked squares are ignored. Does your solver read them, and keep to them?";
pub(crate) const MIDDLE_TWICE: &str =
    "half of the first row is searched and mirrored, which at an odd size gives the middle twice. Do you take it once?";

pub(crate) fn middle_left_out(axes: Axes) -> String {
    let [row, _] = axes.nouns();
    format!(
        "half of the first {row} is searched and mirrored, which at an odd size leaves out the middle. Do you search it too?"
    )
}

/// Something that is true of every fault, and what it suggests, if anything.
pub(crate) struct Pattern {
    pub fact: String,
    pub cause: String,
}

impl Pattern {
    pub fn new(fact: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { fact: fact.into(), cause: cause.into() }
    }
}

/// The pattern of the boards that are no solutions.
pub(crate) fn of_invalid(position: &Position, answer: &[Position], invalid: &[u32]) -> Option<Pattern> {
    let every = |holds: &dyn Fn(&Position) -> bool| invalid.iter().all(|&index| holds(&answer[index as usize]));
    let (size, found) = (position.size(), answer[*invalid.first()? as usize].size());
    let (last, is_all) = (size.get() - 1, invalid.len() == answer.len());
    if found != size {
        let cause = match () {
            _ if found.get() == last => Bug::SkipsLastRow.cause(Axes::BY_ROWS),
            _ if answer.len() == 1 => "this is a count, or an answer for another size. Was that asked for?".into(),
            _ => "the solver ran at another size. Does it read the size that it is given?".into(),
        };
        let fact = format!("Every board has size {found}, but size {size} was asked for.");
        return (is_all && every(&|board| board.size() == found)).then_some(Pattern { fact, cause });
    }
    if !every(&|board| board.size() == size) {
        return None;
    }
    if every(&|board| board.queens().len() > size.as_usize()) {
        let has_rows_alike = |board: &Position| {
            let top = board.queens().partition_point(|queen| queen.row == 0);
            board.queens().len() == top * size.as_usize()
                && board.queens().iter().enumerate().all(|(i, queen)| queen.column == board.queens()[i % top].column)
        };
        return Some(match every(&has_rows_alike) {
            true => Pattern::new("All rows of each board are alike.", Bug::SharedRows.cause(Axes::BY_ROWS)),
            false => Pattern::new("Every wrong board has too many queens.", Bug::StaleSquare.cause(Axes::BY_ROWS)),
        });
    }
    if is_all && every(&|board| board.queens().len() == last as usize) {
        let lacks = |line: fn(&Square) -> u32| every(&|board| board.queens().iter().all(|queen| line(queen) < last));
        let unfilled = |axes: Axes| {
            Pattern::new(format!("The last {} is always empty.", axes.nouns()[0]), Bug::SkipsLastRow.cause(axes))
        };
        if lacks(|queen| queen.row) {
            return Some(unfilled(Axes::BY_ROWS));
        } else if lacks(|queen| queen.column) {
            return Some(unfilled(Axes::BY_COLUMNS));
        }
    }
    if every(&|board| board.is_solved()) {
        return Some(Pattern::new("Every wrong board would be a solution of the empty board.", IGNORES_POSITION));
    }
    if invalid.len() < FEWEST_BOARDS || !every(&|board| board.has_conflict()) {
        return None;
    }
    of_conflicts(&every, last)
}

type Test<'a, T> = &'a dyn Fn(&T) -> bool;

/// The pattern of the conflicts on some boards, of which `every` says whether a test holds for all.
fn of_conflicts(every: &dyn Fn(Test<Position>) -> bool, last: u32) -> Option<Pattern> {
    use ConflictKind::{Antidiagonal, Column, Diagonal, Row};
    let all_involve = |is_on: Test<Square>| {
        every(&|board| board.validate().conflicts.iter().all(|conflict| conflict.queens.iter().any(is_on)))
    };
    let all_along = |kinds: &[ConflictKind]| {
        every(&|board| board.validate().conflicts.iter().all(|conflict| kinds.contains(&conflict.kind)))
    };
    let (fact, cause) = match () {
        _ if all_involve(&|queen| queen.row == 0) => ("involves row 0", Bug::ShortOfFirstRow(0).cause(Axes::BY_ROWS)),
        _ if all_involve(&|queen| queen.column == 0) => {
            ("involves column 0", Bug::ShortOfFirstColumn.cause(Axes::BY_ROWS))
        }
        _ if all_involve(&|queen| queen.column == last) => {
            ("involves the last column", Bug::ShortOfLastColumn.cause(Axes::BY_ROWS))
        }
        _ if all_involve(&|queen| queen.row == last) => (
            "involves the last row",
            "the last queen is not placed with a check. Is the base case one row early, as at n - 1?".into(),
        ),
        _ if all_involve(&|queen| queen.row == 0 || queen.column == 0) => {
            ("involves row 0 or column 0", Bug::ShortOfBothEdges(0).cause(Axes::BY_ROWS))
        }
        _ if all_along(&[Column]) => ("is within a column", Bug::NO_COLUMNS.cause(Axes::BY_ROWS)),
        _ if all_along(&[Row]) => ("is within a row", "rows are not checked. Can a row get a second queen?".into()),
        _ if all_along(&[Diagonal]) => {
            ("is on a diagonal that falls to the right", Bug::NO_DIAGONAL.cause(Axes::BY_ROWS))
        }
        _ if all_along(&[Antidiagonal]) => {
            ("is on a diagonal that rises to the right", Bug::NO_DIAGONAL.cause(Axes::BY_ROWS))
        }
        _ if all_along(&[Diagonal, Antidiagonal]) => ("is on a diagonal", String::new()),
        _ => return None,
    };
    Some(Pattern { fact: format!("Every conflict {fact}."), cause })
}

/// The pattern of an answer that holds only solutions, but lacks some or repeats some.
pub(crate) fn of_valid(
    position: &Position,
    answer: &[Position],
    boards: &Boards,
    assessment: &Assessment,
) -> Option<Pattern> {
    let size = position.size().get();
    let is_middle = |square: Square| {
        size % 2 == 1 && [square.row, square.column].contains(&0) && square.row + square.column == size / 2
    };
    if assessment.missing == 0 {
        let mut repeats = assessment.duplicates.iter().map(|&index| columns_of(&answer[index as usize]));
        if assessment.duplicates.len() >= boards.len() {
            let cause = "the search is run again, or each solution is recorded in two places. Is it added only once?";
            return Some(Pattern::new("Every solution is there, but the answer is too long by as many again.", cause));
        }
        let square = common_squares(position, &mut repeats).into_iter().find(|&square| is_middle(square))?;
        return Some(Pattern {
            fact: format!("Every repeated solution has a queen on {square}."),
            cause: MIDDLE_TWICE.into(),
        });
    }
    let absent = || Solutions::new(position).into_iter().flatten().filter(|solution| !boards.has(solution.columns()));
    let common = common_squares(position, &mut absent().map(|solution| solution.into_columns()));
    let is_unused = |square: &Square| !answer.iter().any(|board| board.queens().contains(square));
    if let Some(square) = common.into_iter().find(is_unused) {
        let cause = if is_middle(square) {
            middle_left_out(Axes::BY_ROWS)
        } else {
            "that square is never tried. Do the loops reach it?".into()
        };
        return Some(Pattern { fact: format!("Every missing solution has a queen on {square}."), cause });
    }
    let first = assessment.first_missing.first()?.columns();
    answer.iter().all(|board| columns_of(board).as_slice() < first).then(|| {
        let cause = "the output is cut short, or the search ends early. Is this all that it printed?";
        Pattern::new("The answer has the first solutions in order, and lacks the rest.", cause)
    })
}

/// The squares that all of at least two solutions hold, other than the given ones.
fn common_squares(position: &Position, solutions: &mut dyn Iterator<Item = Vec<u32>>) -> Vec<Square> {
    let (Some(first), Some(mut other)) = (solutions.next(), solutions.next()) else { return Vec::new() };
    let squares = (0..).zip(first).map(|(row, column)| Square::new(row, column));
    let mut common = Vec::from_iter(squares.filter(|square| !position.queens().contains(square)));
    loop {
        common.retain(|square| other[square.row as usize] == square.column);
        match solutions.next() {
            Some(next) if !common.is_empty() => other = next,
            _ => return common,
        }
    }
}
