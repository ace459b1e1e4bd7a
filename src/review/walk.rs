//! Turns the moves of a log into a walk through the tree of positions.
//!
//! A solver that keeps a column for each row need not lift a queen: it overwrites her, and all below her are void. One
//! that keeps a row for each column does the same across. The log does not say which, so both readings are tried.

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::board::square::Square;
use crate::grade::bugs::transposed_position;
use crate::grade::log::moves::{Log, Move, MoveKind};

/// The moves that decide between rows and columns.
const MOVES_SAMPLED: usize = 5000;
/// A log with fewer moves than this is taken to fill rows.
const FEWEST_MOVES_BY_COLUMNS: usize = 4;

/// A walk in which each `Remove` lifts the latest queen. It always fills rows: a solver's columns are transposed.
pub(crate) struct Walk {
    pub position: Position,
    pub by_columns: bool,
    /// The given queens that the log never places, and that so stand throughout.
    pub fixed: Vec<Square>,
    pub moves: Vec<Move>,
    /// The log, without its moves.
    pub log: Log,
}

impl Walk {
    pub fn of(position: &Position, mut log: Log) -> Result<Self> {
        let mut moves = std::mem::take(&mut log.moves);
        let turned = transposed_position(position);
        let sample = &moves[..moves.len().min(MOVES_SAMPLED)];
        let turned_sample = Vec::from_iter(sample.iter().map(|step| step.transposed()));
        let by_columns = sample.len() >= FEWEST_MOVES_BY_COLUMNS
            && ByRows::of(&turned, &turned_sample, &log).implausibility()
                < ByRows::of(position, sample, &log).implausibility();
        if by_columns {
            moves.iter_mut().for_each(|step| *step = step.transposed());
        }
        let position = if by_columns { turned } else { position.clone() };
        let ByRows { moves, placed, orphan, .. } = ByRows::of(&position, &moves, &log);
        if let Some(line) = orphan {
            let cause = "this queen was never placed, so the start of the log is missing: a terminal keeps only the \
                last lines, so save the output to a file";
            return Err(Error::InvalidText { line, column: 1, cause: cause.into() });
        }
        let mut fixed = position.queens().to_vec();
        fixed.retain(|queen| placed[queen.row as usize] >> queen.column & 1 == 0);
        Ok(Self { position, by_columns, fixed, moves, log })
    }
}

/// The reading of some moves as those of a solver that fills rows, with what speaks against it.
#[derive(Default)]
struct ByRows {
    moves: Vec<Move>,
    queens: Vec<Square>,
    /// The squares that have had a queen, a word for each row.
    placed: Vec<u64>,
    /// The first line that lifts a queen who was never placed, from a board with none.
    orphan: Option<u32>,
    /// Lifts of a queen who does not stand.
    strays: u32,
    /// Queens that pass over a row on their way from the one before.
    jumps: u32,
    clashes: u32,
    /// Queens placed straight on top of one that clashes, which a solver that tests after placing never does.
    built_on_clashes: u32,
    has_just_clashed: bool,
    deepest: usize,
}

impl ByRows {
    fn of(position: &Position, moves: &[Move], log: &Log) -> Self {
        let mut reading = Self { placed: vec![0; position.size().as_usize()], ..Self::default() };
        reading.moves.reserve(moves.len());
        for &step in moves {
            if step.is_place() {
                reading.place(step, position, !log.shows_boards)
            } else {
                reading.remove(step, position)
            }
        }
        reading
    }

    fn place(&mut self, step: Move, position: &Position, overwrites: bool) {
        let square = step.square();
        if let Some(depth) = self.queens.iter().position(|queen| overwrites && queen.row == square.row) {
            self.lift_to(depth, step.line);
        }
        let last = self.queens.last().map_or(square.row, |last| last.row);
        let is_free = |row: u32| position.queens().iter().all(|given| given.row != row);
        self.jumps += u32::from((last.min(square.row) + 1..last.max(square.row)).any(is_free));
        self.built_on_clashes += u32::from(self.has_just_clashed);
        self.has_just_clashed = self.queens.iter().any(|queen| queen.attacks(square));
        self.clashes += u32::from(self.has_just_clashed);
        self.placed[square.row as usize] |= 1 << square.column;
        self.queens.push(square);
        self.moves.push(step);
        self.deepest = self.deepest.max(self.queens.len());
    }

    /// A solver may also print `remove` for a square that it refused, which does no harm.
    fn remove(&mut self, step: Move, position: &Position) {
        let fits = |said: u8, line: u32| said == Move::UNSAID || u32::from(said) == line;
        let square = step.square();
        match self.queens.iter().rposition(|queen| fits(step.row, queen.row) && fits(step.column, queen.column)) {
            Some(depth) => self.lift_to(depth, step.line),
            None => {
                self.strays += 1;
                let is_orphan = self.queens.is_empty()
                    && step.row.max(step.column) != Move::UNSAID
                    && self.placed[square.row as usize] >> square.column & 1 == 0
                    && !position.blocked().contains(&square)
                    && !position.queens().iter().any(|&queen| queen == square || queen.attacks(square));
                self.orphan = self.orphan.or(is_orphan.then_some(step.line));
            }
        }
    }

    fn lift_to(&mut self, depth: usize, line: u32) {
        self.has_just_clashed = false;
        while self.queens.len() > depth {
            self.moves.extend(self.queens.pop().map(|queen| Move::new(MoveKind::Remove, queen, line)));
        }
    }

    /// The signs that this reading is wrong, weightiest first. Of two readings, the one that compares less is taken.
    /// A solver that is read the right way round either takes its rows in order or makes no clash.
    fn implausibility(&self) -> [u32; 6] {
        let is_flat = u32::from(self.deepest < 2);
        [self.strays, self.jumps.min(self.clashes), is_flat, self.built_on_clashes, self.clashes, self.jumps]
    }
}
