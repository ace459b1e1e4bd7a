//! The third rule of a right solver: when it leaves a position, the log reaches each solution that lies there, then or
//! at another time.
//!
//! This needs no search where the solver has tried every safe square of some row or column. Where it has pruned, a
//! search looks for what it left out, within a budget that grows with the log.

use std::task::Poll;

use crate::base::bits::{low_bits, ones};
use crate::board::position::Position;
use crate::board::square::Square;
use crate::grade::boards::Boards;
use crate::review::outcome::{FaultKind, Suspect};
use crate::review::safety::close_attacked;
use crate::review::walk::Walk;
use crate::search::exact::bitset::BitsetSearch;
use crate::search::state::residual::{Residual, join};

/// The work of [`BitsetSearch`] that any log may cause: about a second.
const FIRST_WORK: i32 = 500_000_000;
/// The further work for each move.
const WORK_PER_MOVE: i32 = 5000;
/// What it costs to start a search, for each square of the board.
const WORK_PER_SQUARE: i32 = 50;

/// A position on the way down.
#[derive(Clone, Copy, Default)]
struct Level {
    /// The row of the latest queen to be placed at this depth, here or in another branch.
    row: Option<u32>,
    /// The columns that were tried from this position.
    tried: u64,
}

/// Follows a walk, and keeps the squares that it has yet to try.
pub(super) struct Coverage<'a> {
    walk: &'a Walk<'a>,
    reached: &'a Boards<'static>,
    size: usize,
    queens: Vec<Square>,
    levels: Vec<Level>,
    /// For each depth, a word for each row: the squares that are safe, and that no branch before has dealt with.
    open: Vec<u64>,
    work: i32,
    /// The first solution that was left out below the first row, where the solver may add it as a mirror image.
    mirrored: Option<Suspect>,
    /// Whether some pruning was too costly to check.
    pub is_unproven: bool,
}

impl<'a> Coverage<'a> {
    pub fn new(walk: &'a Walk, reached: &'a Boards<'static>) -> Self {
        let (position, size) = (&walk.position, walk.position.size().as_usize());
        let levels = vec![Level::default(); size + walk.fixed.len() + 2];
        let mut open = vec![0; size * levels.len()];
        if !position.has_conflict() {
            let first = &mut open[size * walk.fixed.len()..][..size];
            first.copy_from_slice(&position.unblocked_columns());
            for given in position.queens() {
                close_attacked(first, *given);
                first[given.row as usize] = u64::from(!walk.fixed.contains(given)) << given.column;
            }
        }
        let (queens, work) = (walk.fixed.clone(), FIRST_WORK);
        Self { walk, reached, size, queens, levels, open, work, mirrored: None, is_unproven: false }
    }

    /// Follows so many moves, up to the first that leaves a solution behind.
    pub fn follow(&mut self, moves: usize) -> Option<Suspect> {
        (1..).zip(&self.walk.moves[..moves]).find_map(|(steps, step)| {
            self.work = self.work.saturating_add(WORK_PER_MOVE);
            if step.is_place() {
                self.place(step.square());
                return None;
            }
            let suspect = self.missed(steps, true);
            self.queens.pop();
            suspect
        })
    }

    fn place(&mut self, square: Square) {
        let (depth, bit) = (self.queens.len(), 1 << square.column);
        self.levels[depth] = Level { row: Some(square.row), tried: self.levels[depth].tried | bit };
        self.levels[depth + 1].tried = 0;
        let (here, below) = self.open[depth * self.size..][..2 * self.size].split_at_mut(self.size);
        if here[square.row as usize] & bit == 0 {
            below.fill(0);
        } else {
            here[square.row as usize] &= !bit;
            below.copy_from_slice(here);
            close_attacked(below, square);
        }
        self.queens.push(square);
    }

    /// Leaves the positions that stand at the end of the log, from the deepest up. With a solution that lay in one, it
    /// says whether that is only because the solver has tried just one half of its first row.
    pub fn unwind(&mut self) -> Option<(Suspect, bool)> {
        loop {
            let is_first = self.queens.len() == self.walk.fixed.len();
            let suspect = self.missed(self.walk.moves.len(), !is_first);
            if suspect.is_some() || is_first {
                let is_halved = is_first && (suspect.is_none() || self.is_halved());
                return Some((suspect.or(self.mirrored)?, is_halved));
            }
            self.queens.pop();
        }
    }

    /// The numbers of rows and of columns that have an open square.
    fn open_lines(&self) -> [usize; 2] {
        let open = &self.open[self.queens.len() * self.size..][..self.size];
        let columns = open.iter().fold(0, |columns, row| columns | row);
        [open.iter().filter(|&&row| row != 0).count(), columns.count_ones() as usize]
    }

    /// Whether this position is its own mirror image, and the solver has tried just one half of its row.
    fn is_halved(&self) -> bool {
        let (size, tried) = (self.size as u32, self.levels[self.queens.len()].tried);
        let is_one_sided = tried & low_bits(size / 2) == 0 || tried >> size.div_ceil(2) == 0;
        let is_on_axis = |queen: &Square| 2 * queen.column + 1 == size;
        let is_wide = tried.count_ones() + self.queens.len() as u32 >= size / 2;
        let is_plain = self.walk.position.is_empty() && self.walk.is_in_order();
        is_plain && self.queens.iter().all(is_on_axis) && is_one_sided && is_wide
    }

    /// Looks for a solution that lies in this position, and that the log never reaches.
    fn missed(&mut self, steps: usize, may_mirror: bool) -> Option<Suspect> {
        let (depth, size) = (self.queens.len(), self.size as u32);
        if depth >= self.size || self.open_lines() != [self.size - depth; 2] {
            return None;
        }
        let may_mirror = may_mirror && self.is_halved();
        self.work = self.work.max(0) - WORK_PER_SQUARE * (size * size) as i32;
        if self.work < 0 {
            self.is_unproven = true;
            return None;
        }
        let mut closed = Vec::new();
        for (row, &open) in (0..size).zip(&self.open[depth * self.size..]).filter(|&(_, &open)| open != 0) {
            closed.extend(ones(!open & low_bits(size)).map(|column| Square::new(row, column)));
        }
        let rest = Position::new(self.walk.position.size(), self.queens.clone(), closed).ok()?;
        let mut search = BitsetSearch::new(&Residual::of(&rest)?, None, None);
        loop {
            match search.advance(&mut self.work) {
                Poll::Ready(true) => self.work -= WORK_PER_SQUARE * size as i32,
                end => {
                    self.is_unproven |= end.is_pending();
                    return None;
                }
            }
            let columns = join(&self.queens, search.queens()).into_columns();
            if self.reached.has(&columns) {
                continue;
            }
            let row = self.next_row()?;
            let square = Square::new(row, columns[row as usize]);
            let suspect = Suspect { depth: Some(depth), ..Suspect::new(FaultKind::Missed, steps, square, None) };
            if !may_mirror || !self.reached.has(&Vec::from_iter(columns.iter().map(|column| size - 1 - column))) {
                return Some(suspect);
            }
            self.mirrored.get_or_insert(suspect);
        }
    }

    /// The row that the solver fills at this depth: the one that it took last time, or else the nearest free one.
    fn next_row(&self) -> Option<u32> {
        let is_free = |row: &u32| self.queens.iter().all(|queen| queen.row != *row);
        let latest = self.queens.last().map_or(0, |queen| queen.row);
        let nearest = || (0..self.size as u32).filter(is_free).min_by_key(|row| row.abs_diff(latest));
        self.levels[self.queens.len()].row.filter(is_free).or_else(nearest)
    }
}
