//! Finds the first wrong step of a walk, from rules that hold for any right solver.
//!
//! - It builds on no unsafe queen. It may put one down, test her and take her straight back.
//! - When it leaves a position, the log reaches each solution that lies there, then or at another time.
//! - It reaches no solution twice.
//!
//! The second needs no search where the solver has tried every safe square of some row or column. Where it has pruned,
//! a search looks for what it left out, within a budget that grows with the log.

use std::task::Poll;

use crate::base::bits::{low_bits, ones};
use crate::board::position::Position;
use crate::board::square::Square;
use crate::grade::boards::Boards;
use crate::grade::log::moves::Move;
use crate::review::outcome::{Fault, FaultKind};
use crate::review::walk::Walk;
use crate::search::exact::bitset::BitsetSearch;
use crate::search::state::residual::{Residual, join};

/// The work of [`BitsetSearch`] that any log may cause: about a second.
const FIRST_WORK: i32 = 500_000_000;
/// The further work for each move.
const WORK_PER_MOVE: i32 = 5000;
/// What it costs to start a search, for each square of the board.
const WORK_PER_SQUARE: i32 = 50;

/// What the walk shows. The fault has no message yet.
#[derive(Default)]
pub(crate) struct Finding {
    pub fault: Option<Fault>,
    /// The moves up to and with the fault.
    pub steps: usize,
    pub solutions: u32,
    /// Whether the fault is that the log ends.
    pub is_at_end: bool,
    /// Whether the solver has tried only one half of the row, and so may add the mirror images itself.
    pub is_halved: bool,
    /// Whether the solver tests a queen after placing her.
    pub tests_after_placing: bool,
    /// Whether some pruning was too costly to check.
    pub is_unproven: bool,
    /// The moves up to the first full board, where one solution was asked for, and otherwise all.
    pub relevant_steps: usize,
}

/// A position on the way down.
#[derive(Clone, Copy, Default)]
struct Level {
    /// The row of the latest queen to be placed at this depth, here or in another branch.
    row: Option<u32>,
    /// The columns that were tried from this position.
    tried: u64,
}

struct Judge<'a> {
    walk: &'a Walk,
    size: usize,
    queens: Vec<Square>,
    levels: Vec<Level>,
    /// For each depth, a word for each row: the squares that are safe, and that no branch before has dealt with.
    open: Vec<u64>,
    /// Every full board of the log, and those so far.
    reached: Boards<'static>,
    seen: Boards<'static>,
    work: i32,
    finding: Finding,
    /// The latest queen, if she is unsafe. Also the first such, and the first that only a given queen yet to come attacks.
    unsafe_now: Option<Suspect>,
    first_unsafe: Option<Suspect>,
    first_doomed: Option<Suspect>,
    has_taken_back: bool,
}

/// A fault, with the moves and the solutions up to it.
#[derive(Clone)]
struct Suspect(Fault, usize, u32);

pub(crate) fn judge(walk: &Walk, wants_one: bool) -> Finding {
    let mut judge = Judge::new(walk);
    let mut suspect = judge.follow(wants_one);
    let is_at_end = suspect.is_none() && !(wants_one && judge.finding.solutions > 0);
    // A solver that never goes on from an unsafe queen is testing her, unless that is only so in the last row.
    let is_testing =
        judge.finding.tests_after_placing || (suspect.is_none() && judge.has_taken_back && judge.unsafe_now.is_none());
    let lacks_given = |Suspect(fault, ..): &Suspect| {
        fault.because.iter().chain([&fault.square]).any(|square| walk.position.queens().contains(square))
    };
    if !is_testing && judge.first_unsafe.is_some() {
        let doomed = judge.first_doomed.take().filter(|_| judge.first_unsafe.as_ref().is_some_and(lacks_given));
        suspect = doomed.or(judge.first_unsafe.take());
    } else if is_at_end {
        suspect = judge.unwind();
        judge.finding.is_at_end = true;
    }
    let mut finding = judge.finding;
    if let Some(Suspect(fault, steps, solutions)) = suspect {
        (finding.fault, finding.steps, finding.solutions) = (Some(fault), steps, solutions);
    }
    finding
}

impl<'a> Judge<'a> {
    fn new(walk: &'a Walk) -> Self {
        let (position, size) = (&walk.position, walk.position.size().as_usize());
        let mut open = vec![0; size * (size + walk.fixed.len() + 2)];
        if !position.has_conflict() {
            let first = &mut open[size * walk.fixed.len()..][..size];
            first.fill(low_bits(size as u32));
            position.blocked().iter().for_each(|square| first[square.row as usize] &= !(1 << square.column));
            for given in position.queens() {
                close_attacked(first, *given);
                first[given.row as usize] = u64::from(!walk.fixed.contains(given)) << given.column;
            }
        }
        Self {
            walk,
            size,
            queens: walk.fixed.clone(),
            levels: vec![Level::default(); open.len() / size],
            open,
            reached: Boards::default(),
            seen: Boards::default(),
            work: FIRST_WORK,
            finding: Finding { relevant_steps: walk.moves.len(), ..Finding::default() },
            unsafe_now: None,
            first_unsafe: None,
            first_doomed: None,
            has_taken_back: false,
        }
    }

    /// Follows the moves, up to the first that is wrong beyond doubt.
    fn follow(&mut self, wants_one: bool) -> Option<Suspect> {
        let moves = &self.walk.moves;
        for (index, step) in moves.iter().enumerate() {
            if !step.is_place() {
                self.queens.pop();
                continue;
            }
            self.queens.push(step.square());
            if self.queens.len() == self.size {
                self.reached.insert_columns(&self.columns());
                if wants_one {
                    self.finding.relevant_steps = self.finding.relevant_steps.min(index + 1);
                }
            }
        }
        // Asked for one solution, a solver that ends with one may leave out what it likes, as on a restart.
        let may_skip = wants_one && self.reached.len() > 0;
        self.queens.truncate(self.walk.fixed.len());
        for (index, &step) in moves.iter().enumerate() {
            self.finding.steps += 1;
            self.work = self.work.saturating_add(WORK_PER_MOVE);
            let suspect = if step.is_place() { self.place(step) } else { self.remove(moves.get(index + 1), may_skip) };
            if suspect.is_some() || (wants_one && self.finding.solutions > 0) {
                return suspect;
            }
        }
        None
    }

    fn place(&mut self, step: Move) -> Option<Suspect> {
        if self.unsafe_now.is_some() {
            return self.unsafe_now.clone();
        }
        let (square, depth, position) = (step.square(), self.queens.len(), &self.walk.position);
        let attacks = |queen: &&Square| queen.attacks(square);
        let in_row = |queen: &&Square| queen.row == square.row && queen.column != square.column;
        let attacker = self.queens.iter().chain(position.queens()).find(in_row).or(self.queens.iter().find(attacks));
        if attacker.is_some() || position.blocked().binary_search(&square).is_ok() {
            self.unsafe_now = Some(self.suspect(FaultKind::Unsafe, square, attacker));
            self.first_unsafe = self.first_unsafe.take().or_else(|| self.unsafe_now.clone());
        } else if self.first_doomed.is_none() && self.first_unsafe.is_none() {
            let given = position.queens().iter().find(attacks);
            self.first_doomed = given.map(|given| self.suspect(FaultKind::Unsafe, square, Some(given)));
        }
        self.levels[depth] = Level { row: Some(square.row), tried: self.levels[depth].tried | 1 << square.column };
        self.levels[depth + 1].tried = 0;
        let (here, below) = self.open[depth * self.size..].split_at_mut(self.size);
        here[square.row as usize] &= !(1 << square.column);
        below[..self.size].copy_from_slice(here);
        close_attacked(&mut below[..self.size], square);
        self.queens.push(square);
        if depth + 1 == self.size && self.unsafe_now.is_none() && !position.has_conflict() {
            if !self.seen.insert_columns(&self.columns()) {
                self.queens.pop();
                return Some(self.suspect(FaultKind::Repeated, square, None));
            }
            self.finding.solutions += 1;
        }
        None
    }

    fn remove(&mut self, next: Option<&Move>, may_skip: bool) -> Option<Suspect> {
        let mut suspect = None;
        if self.unsafe_now.take().is_none() {
            suspect = if may_skip { None } else { self.missed(true) };
        } else if self.queens.len() < self.size {
            // Had the solver thought her safe, it would have gone on to the next row.
            let tries_on = next.is_some_and(|next| Some(next.square().row) == self.queens.last().map(|last| last.row));
            self.finding.tests_after_placing |= tries_on && self.open_lines()[0] == self.size - self.queens.len();
            self.has_taken_back = true;
        }
        self.queens.pop();
        suspect
    }

    /// Leaves the positions that stand at the end of the log, from the deepest up.
    fn unwind(&mut self) -> Option<Suspect> {
        if self.unsafe_now.take().is_some() {
            self.queens.pop();
        }
        loop {
            let is_first = self.queens.len() == self.walk.fixed.len();
            let suspect = self.missed(!is_first);
            if suspect.is_some() || is_first {
                self.finding.is_halved = is_first && self.is_halved();
                return suspect;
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
        self.walk.position.is_empty() && self.queens.iter().all(is_on_axis) && is_one_sided && is_wide
    }

    /// Looks for a solution that lies in this position, and that the log never reaches.
    fn missed(&mut self, may_mirror: bool) -> Option<Suspect> {
        let (depth, size) = (self.queens.len(), self.size as u32);
        if depth >= self.size || self.open_lines() != [self.size - depth; 2] {
            return None;
        }
        let may_mirror = may_mirror && self.is_halved();
        self.work = self.work.max(0) - WORK_PER_SQUARE * (size * size) as i32;
        if self.work < 0 {
            self.finding.is_unproven = true;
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
                    self.finding.is_unproven |= end.is_pending();
                    return None;
                }
            }
            let columns = join(&self.queens, search.queens()).into_columns();
            let mirrored = || Vec::from_iter(columns.iter().map(|column| size - 1 - column));
            if !(self.reached.has(&columns) || may_mirror && self.reached.has(&mirrored())) {
                let row = self.next_row()?;
                return Some(self.suspect(FaultKind::Missed, Square::new(row, columns[row as usize]), None));
            }
        }
    }

    /// The row that the solver fills at this depth: the one that it took last time, or else the nearest free one.
    fn next_row(&self) -> Option<u32> {
        let is_free = |row: &u32| self.queens.iter().all(|queen| queen.row != *row);
        let latest = self.queens.last().map_or(0, |queen| queen.row);
        let nearest = || (0..self.size as u32).filter(is_free).min_by_key(|row| row.abs_diff(latest));
        self.levels[self.queens.len()].row.filter(is_free).or_else(nearest)
    }

    fn columns(&self) -> Vec<u32> {
        let mut columns = vec![0; self.size];
        self.queens.iter().for_each(|queen| columns[queen.row as usize] = queen.column);
        columns
    }

    fn suspect(&self, kind: FaultKind, square: Square, because: Option<&Square>) -> Suspect {
        let Finding { steps, solutions, .. } = self.finding;
        let (line, because) = (self.walk.moves[steps - 1].line, Vec::from_iter(because.copied()));
        Suspect(
            Fault { kind, line, square, queens: self.queens.clone(), because, message: String::new() },
            steps,
            solutions,
        )
    }
}

/// Takes the squares of a queen's row, column and diagonals out of a word for each row.
fn close_attacked(rows: &mut [u64], queen: Square) {
    let column = 1u64 << queen.column;
    for (row, open) in (0u32..).zip(rows) {
        let distance = row.abs_diff(queen.row);
        *open &= if distance == 0 { 0 } else { !(column | column << distance | column >> distance) };
    }
}
