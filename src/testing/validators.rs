//! The boards that test a validator, and what its wrong answers have in common.
//!
//! A random matrix breaks every rule at once, so a validator that forgets one still refuses it. Each wrong board here
//! breaks a single rule, and where the size allows, only one pair of queens breaks it.

use crate::base::random::Random;
use crate::base::wording::counted;
use crate::board::attacks::{DIRECTIONS, Direction};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::board::verdict::ConflictKind;

/// Up to this size there is a board for every pair of squares that attack each other.
const LARGEST_EXHAUSTIVE_SIZE: u32 = 4;
const SOLUTIONS_DRAWN: usize = 6;

type Pair = [Square; 2];
/// Whether a pair of queens lies in some way on a board whose last row has this number.
type Place = fn(Pair, u32) -> bool;

const EDGES: [(Place, &str); 4] = [
    (|[a, b], _| a.row == 0 || b.row == 0, "one of them is in the first row"),
    (|[a, b], last| a.row == last || b.row == last, "one of them is in the last row"),
    (|[a, b], _| a.column == 0 || b.column == 0, "one of them is in the first column"),
    (|[a, b], last| a.column == last || b.column == last, "one of them is in the last column"),
];
const OTHER_PLACES: [(Place, &str); 3] = [
    (|pair, _| distance(pair) == 1, "they are neighbours"),
    (|pair, _| distance(pair) > 1, "they are not neighbours"),
    (
        |pair, last| pair.iter().all(|it| it.row == it.column || it.row + it.column == last),
        "they are on a main diagonal",
    ),
];

fn distance([a, b]: Pair) -> u32 {
    a.row.abs_diff(b.row).max(a.column.abs_diff(b.column))
}

fn pairs(squares: &[Square]) -> impl Iterator<Item = Pair> {
    squares.iter().enumerate().flat_map(|(index, &a)| squares[index + 1..].iter().map(move |&b| [a, b]))
}

/// The boards of one size: solutions, then boards with one clash, then boards with too few or too many queens.
pub(super) fn boards(size: Size, random: &mut Random) -> Vec<Position> {
    let squares = Vec::from_iter(Square::all(size.get()));
    let solutions = Vec::from_iter((0..SOLUTIONS_DRAWN).filter_map(|_| fill(size, &[], false, &|_| false, random)));
    let mut lists = solutions.clone();
    for direction in DIRECTIONS {
        lists.extend(with_one_clash(size, &squares, direction, random));
    }
    lists.push(Vec::new());
    match solutions.first() {
        Some(solution) => lists.extend(miscounted(size, &squares, solution, random)),
        // Sizes 2 and 3 have no solution, but do have room for one queen fewer.
        None => lists.push((0..size.get() - 1).map(|row| Square::new(row, 2 * row)).collect()),
    }
    let mut boards = Vec::new();
    for queens in lists {
        let board = Position::new(size, queens, Vec::new()).expect("the squares are distinct, and on the board");
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    boards
}

/// Full boards that clash only along one direction: at each edge, the nearest and the farthest pair that can be had.
fn with_one_clash(size: Size, squares: &[Square], direction: Direction, random: &mut Random) -> Vec<Vec<Square>> {
    let shares_line = |[a, b]: Pair| (direction.line)(a, size) == (direction.line)(b, size);
    let by_columns = direction.kind == ConflictKind::Row;
    let mut clashes = Vec::from_iter(pairs(squares).filter(|&pair| shares_line(pair)));
    if size.get() <= LARGEST_EXHAUSTIVE_SIZE {
        // So small a board may have no room for the other queens, unless they clash along that direction too.
        let board = |pair: &Pair| {
            fill(size, pair, by_columns, &|_| false, random)
                .or_else(|| fill(size, pair, by_columns, &shares_line, random))
        };
        return clashes.iter().filter_map(board).collect();
    }
    random.shuffle(&mut clashes);
    let mut boards = Vec::new();
    for (is_at_edge, _) in EDGES {
        let mut first_at = |apart: u32| {
            let mut found = clashes.iter().filter(|&&pair| distance(pair) == apart && is_at_edge(pair, size.get() - 1));
            found.find_map(|pair| fill(size, pair, by_columns, &|_| false, random))
        };
        boards.extend((1..size.get()).find_map(&mut first_at));
        boards.extend((1..size.get()).rev().find_map(&mut first_at));
    }
    boards
}

/// A solution without its first, a middle or its last queen, and with one more queen.
fn miscounted(size: Size, squares: &[Square], solution: &[Square], random: &mut Random) -> Vec<Vec<Square>> {
    let without = |row: u32| Vec::from_iter(solution.iter().copied().filter(|queen| queen.row != row));
    let mut boards = Vec::from([0, size.get() / 2, size.get() - 1].map(without));
    let mut free = Vec::from_iter(squares.iter().filter(|square| !solution.contains(square)));
    random.shuffle(&mut free);
    // A queen all of whose four lines are taken slips past a validator that only counts the distinct lines.
    for attackers in 2..=4 {
        let extra = free.iter().find(|square| solution.iter().filter(|it| it.attacks(***square)).count() == attackers);
        boards.extend(extra.map(|&&extra| [solution, &[extra]].concat()));
    }
    boards
}

/// Adds a queen at random to each row (or column) that has none. A new queen clashes only where `may_clash` allows.
fn fill(
    size: Size,
    queens: &[Square],
    by_columns: bool,
    may_clash: &dyn Fn(Pair) -> bool,
    random: &mut Random,
) -> Option<Vec<Square>> {
    let is_free = |line: &u32| queens.iter().all(|queen| *line != if by_columns { queen.column } else { queen.row });
    let Some(line) = (0..size.get()).find(is_free) else { return Some(queens.to_vec()) };
    let square = |place| if by_columns { Square::new(place, line) } else { Square::new(line, place) };
    let is_safe = |&new: &Square| queens.iter().all(|&old| !old.attacks(new) || may_clash([old, new]));
    let mut safe = Vec::from_iter((0..size.get()).map(square).filter(is_safe));
    random.shuffle(&mut safe);
    safe.into_iter().find_map(|new| fill(size, &[queens, &[new]].concat(), by_columns, may_clash, random))
}

/// The one thing that is wrong with a board of [`boards`].
#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    Clash(ConflictKind),
    TooFew,
    TooMany,
}

impl Flaw {
    fn of(board: &Position) -> Option<Self> {
        match board.queens().len().cmp(&board.size().as_usize()) {
            std::cmp::Ordering::Less => Some(Self::TooFew),
            std::cmp::Ordering::Greater => Some(Self::TooMany),
            std::cmp::Ordering::Equal => board.validate().conflicts.first().map(|clash| Self::Clash(clash.kind)),
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Clash(ConflictKind::Row) => "two queens in one row",
            Self::Clash(ConflictKind::Column) => "two queens in one column",
            Self::Clash(ConflictKind::Diagonal) => "two queens on a diagonal that runs down to the right",
            Self::Clash(_) => "two queens on a diagonal that runs down to the left",
            Self::TooFew => "too few queens",
            Self::TooMany => "too many queens",
        }
    }
}

/// What a board of [`boards`] tests.
pub(super) fn about(board: &Position) -> String {
    let (queens, size) = (counted(board.queens().len() as u64, "queen"), board.size());
    match Flaw::of(board) {
        None => format!("The board is a solution of size {size}."),
        Some(Flaw::TooFew) => format!("No queen attacks another, but the board has {queens} and needs {size}."),
        Some(Flaw::TooMany) => {
            format!("The board is a solution with one more queen: it has {queens} and needs {size}.")
        }
        Some(Flaw::Clash(_)) => format!("{}, and no other rule is broken.", board.validate().conflicts[0]),
    }
}

/// The cause that wrong answers share. Each board comes with whether the validator's answer to it was wrong.
///
/// A cause is named only if it tells exactly which of the boards with those flaws were accepted.
pub(super) fn diagnosis(answers: &[(&Position, bool)]) -> Option<String> {
    let answers = Vec::from_iter(answers.iter().map(|&(board, is_wrong)| (board, Flaw::of(board), is_wrong)));
    let mut flaws = Vec::new();
    for &(_, flaw, is_wrong) in &answers {
        if is_wrong && !flaws.contains(&flaw) {
            flaws.push(flaw);
        }
    }
    let is_explained_by = |place: Place| {
        answers.iter().filter(|(_, flaw, _)| flaws.contains(flaw)).all(|&(board, _, is_wrong)| {
            let mut clashes = pairs(board.queens()).filter(|[a, b]| a.attacks(*b));
            is_wrong == clashes.all(|pair| place(pair, board.size().get() - 1))
        })
    };
    if flaws == [None] {
        let cause = "It accepts no solution. Is a queen compared with itself?";
        let is_every_one =
            answers.iter().all(|&(board, flaw, is_wrong)| is_wrong || flaw.is_some() || board.size().get() == 1);
        return Some(
            if is_every_one { cause } else { "It refuses some solutions, and accepts no wrong board." }.into(),
        );
    }
    let words = flaws.iter().map(|flaw| flaw.map(Flaw::words)).collect::<Option<Vec<_>>>()?.join(", or ");
    let [right, left] = [ConflictKind::Diagonal, ConflictKind::Antidiagonal].map(|kind| Flaw::Clash(kind).words());
    let words = words.replace(&format!("{right}, or {left}"), "two queens on a diagonal");
    if flaws.is_empty() {
        None
    } else if is_explained_by(|_, _| true) {
        Some(format!("It never checks for {words}."))
    } else if let Some((_, place)) = EDGES.iter().chain(&OTHER_PLACES).find(|(place, _)| is_explained_by(*place)) {
        Some(format!("It misses {words}, exactly when {place}. Check where its loops start and end."))
    } else {
        Some(format!("It accepts some boards with {words}, and is right about all others."))
    }
}
