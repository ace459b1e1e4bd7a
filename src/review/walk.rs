//! The readings of a log, each a walk through the tree of positions.
//!
//! A solver that keeps a column for each row need not lift a queen: it overwrites her, and all below her are void. One
//! that keeps a row for each column does the same across. A log does not say which it is, so it has up to three
//! readings: as it is written, and with either kind of overwriting.

use crate::board::position::Position;
use crate::board::square::Square;
use crate::board::symmetry::Symmetry;
use crate::grade::log::{Log, Move, MoveKind};
use crate::grade::mistakes::Axes;

/// Fewer rows than this may be filled in order by chance.
const ROWS_THAT_SHOW_AN_ORDER: usize = 5;

/// A walk in which each `Remove` lifts the latest queen. It always fills rows: a solver's columns are transposed.
pub(super) struct Walk<'a> {
    pub log: &'a Log,
    pub position: Position,
    pub axes: Axes,
    /// Whether a queen is taken to replace the one in her row.
    pub overwrites: bool,
    pub moves: Vec<Move>,
    /// The given queens that the log never places, and that so stand throughout.
    pub fixed: Vec<Square>,
    /// Whether it fills the rows in order from the top, and whether from the bottom.
    pub order: [bool; 2],
    /// Whether it ever has a queen for each row.
    pub fills_board: bool,
    /// The first line that lifts a queen who was never placed, from a board with none.
    pub orphan: Option<u32>,
}

impl<'a> Walk<'a> {
    /// The readings that a log does not contradict.
    pub fn readings(position: &Position, log: &'a Log) -> Vec<Self> {
        let read = |by_columns, overwrites| Self::of(position, log, by_columns, overwrites);
        let names_lifts = log.shows_boards || log.moves.iter().any(|step| !step.is_place());
        let written = names_lifts.then(|| read(false, false)).flatten().map(|by_rows| match by_rows.is_in_order() {
            true => by_rows,
            false => read(true, false).filter(Self::is_in_order).unwrap_or(by_rows),
        });
        let is_new = |walk: &Self| written.as_ref().is_none_or(|written| !written.has_lifts_of(walk));
        let axes = [false, true].into_iter().filter(|_| !log.shows_boards);
        let overwriting = Vec::from_iter(axes.filter_map(|by_columns| read(by_columns, true).filter(is_new)));
        written.into_iter().chain(overwriting).collect()
    }

    /// One reading. The log contradicts it by lifting a queen who was overwritten, or by leaving more queens than rows.
    fn of(position: &Position, log: &'a Log, by_columns: bool, overwrites: bool) -> Option<Self> {
        let position = if by_columns { Symmetry::TRANSPOSE.position(position) } else { position.clone() };
        let size = position.size().as_usize();
        let (mut moves, mut queens, mut orphan) = (Vec::with_capacity(log.moves.len()), Vec::<Square>::new(), None);
        let mut deepest = 0;
        // The squares that have had a queen, and those of them that the log has not lifted: a word for each row.
        let (mut placed, mut unlifted) = (vec![0u64; size], vec![0u64; size]);
        let has = |rows: &[u64], at: Square| {
            at.column < 64 && rows.get(at.row as usize).is_some_and(|row| row >> at.column & 1 == 1)
        };
        for step in log.moves.iter().map(|&step| if by_columns { step.transposed() } else { step }) {
            let square = step.square();
            let depth = match step.kind {
                MoveKind::Place => queens.iter().position(|queen| overwrites && queen.row == square.row),
                MoveKind::Remove => queens.iter().rposition(|&queen| step.may_name(queen)),
            };
            let lifted = depth.map(|depth| queens[depth]);
            let void = queens.drain(depth.unwrap_or(queens.len())..).rev();
            moves.extend(void.map(|queen| Move::new(MoveKind::Remove, queen, step.line)));
            if step.is_place() {
                placed[square.row as usize] |= 1 << square.column;
                unlifted[square.row as usize] |= 1 << square.column;
                queens.push(square);
                moves.push(step);
                deepest = deepest.max(queens.len());
                (queens.len() <= size || log.shows_boards).then_some(())?;
            } else if let Some(queen) = lifted {
                unlifted[queen.row as usize] &= !(1 << queen.column);
            } else if overwrites && has(&unlifted, square) {
                return None;
            } else if queens.is_empty() && step.reach() as usize <= size && !has(&placed, square) {
                // A solver may also print `remove` for a square that it refused, which does no harm.
                let is_refused = position.blocked().contains(&square)
                    || position.queens().iter().any(|&queen| queen == square || queen.attacks(square));
                orphan = orphan.or((!is_refused).then_some(step.line));
            }
        }
        let fixed = Vec::from_iter(position.queens().iter().copied().filter(|&queen| !has(&placed, queen)));
        let fills_board = deepest + fixed.len() >= size;
        let order = [false, true].map(|is_upward| fills_in_order(&position, &moves, is_upward));
        let bases = if by_columns { [log.bases[1], log.bases[0]] } else { log.bases };
        let axes = Axes { by_columns, bases };
        Some(Self { log, position, axes, overwrites, moves, fixed, order, fills_board, orphan })
    }

    fn has_lifts_of(&self, other: &Self) -> bool {
        self.moves.iter().map(|step| step.kind).eq(other.moves.iter().map(|step| step.kind))
    }

    pub fn is_in_order(&self) -> bool {
        self.order.contains(&true)
    }

    /// Whether a solver that is filling `row` has come to the row of a given queen. Only one that keeps an order down to
    /// a full board shows it: by filling her row, or by passing over it, as it does with every given queen.
    pub fn has_come_to(&self, given: Square, row: u32) -> bool {
        let (givens, size) = (self.position.queens().len(), self.position.size().as_usize());
        let skips_givens = self.fixed.len() == givens && size >= givens + ROWS_THAT_SHOW_AN_ORDER;
        let is_past = if self.order[0] { given.row < row } else { given.row > row };
        self.fills_board && self.is_in_order() && (given.row == row || (skips_givens && is_past))
    }

    /// Whether it starts as a search does, which tries no square twice from one position.
    pub fn is_tree(&self) -> bool {
        let mut tried = vec![Vec::new()];
        self.moves.iter().take(5000).all(|step| {
            let Some(mut here) = tried.pop().filter(|_| step.is_place()) else { return true };
            let is_new = !here.contains(&step.square());
            here.push(step.square());
            tried.extend([here, Vec::new()]);
            is_new
        })
    }
}

/// Whether each queen goes in the row after that of the queen before, with only the rows of given queens left out.
fn fills_in_order(position: &Position, moves: &[Move], is_upward: bool) -> bool {
    let turned = |row: u32| if is_upward { position.size().get() - 1 - row } else { row };
    let is_given = |row: u32| position.queens().iter().any(|given| turned(given.row) == row);
    // For each position on the way down, the first row that it leaves to fill.
    let mut next_rows = vec![0];
    moves.iter().all(|step| {
        if !step.is_place() {
            return next_rows.pop().is_some();
        }
        let (next, row) = (next_rows[next_rows.len() - 1], turned(step.row.into()));
        let is_set_up = next == 0 && position.queens().contains(&step.square());
        next_rows.push(if is_set_up { next } else { row + 1 });
        is_set_up || (row >= next && (next..row).all(is_given))
    })
}
